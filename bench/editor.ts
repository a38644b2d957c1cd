// How soon the editor answers in a long document, on the clock. Run `npm run build` first.
// The first 1,000 pairs are the memory, and the sources after them are the document. Where the direction has an engine,
// it drafts that document all the while.
// npx tsx bench/editor.ts [--segments 5000] [--chromium /usr/bin/chromium] PAIRS.tsv FROM TO
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { plainDocx } from "../src/formats/docx/new-document.ts";
import { withMemory } from "../src/memory/memory.ts";
import { plainSegment } from "../src/model/segment.ts";
import { addDocument } from "../src/workbench/documents/records.ts";
import type { Changes } from "../src/workbench/documents/types.ts";
import { WorkDocument } from "../src/workbench/documents/work-document.ts";
import { MAIN } from "./speed/program.ts";

const MEMORY_UNITS = 1000;
/** A quick typist's pause between keys, and a reviser's between segments. */
const [KEY_MS, SEGMENT_MS] = [120, 700];
const MOVES = 40;
const TYPED = " The Tenant shall return the premises in good order, within seven days of the end of the lease.";

const { values, positionals } = parseArgs({
  options: {
    segments: { type: "string", default: "5000" },
    chromium: { type: "string", default: "/usr/bin/chromium" },
  },
  allowPositionals: true,
});
const [file, from, to] = positionals;
if (!file || !from || !to) {
  console.error("usage: npx tsx bench/editor.ts [--segments N] [--chromium PATH] PAIRS.tsv FROM TO");
  process.exit(2);
}
const pairs = readFileSync(file, "utf8")
  .split("\n")
  .map((line) => line.split("\t").slice(0, 2))
  .filter((pair): pair is [string, string] => pair.length === 2 && pair.every(Boolean));
const later = pairs.slice(MEMORY_UNITS, MEMORY_UNITS + Number(values.segments));
const folder = mkdtempSync(join(tmpdir(), "precedent-"));
const path = join(folder, "m.precedent");

const id = await withMemory(path, { from, to, create: true }, async (memory) => {
  const units = pairs.slice(0, MEMORY_UNITS);
  await memory.add(units.map(([source, target]) => ({ source: plainSegment(source), target: plainSegment(target) })));
  const head = await addDocument(memory, "long.docx", plainDocx(later.map(([source]) => source)));
  await new WorkDocument(memory, head).drafter.refreshAll();
  return head.id;
});

const server = spawn(process.execPath, [MAIN, "serve", "--memory", path, "--port", "0"], { stdio: "pipe" });
process.on("exit", () => {
  server.kill();
  rmSync(folder, { recursive: true });
});
const url = String(await once(server.stdout, "data")).trim();
const browser = await chromium.launch({ executablePath: values.chromium, args: ["--disable-gpu"] });
const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, locale: "en-GB" });
page.setDefaultTimeout(30_000);

// The page notes the time from each key to the frame that shows it, and how long each look-up takes.
await page.addInitScript(`
  window.delays = { frames: [], lookUps: [] };
  addEventListener("keydown", ({ key, timeStamp }) => {
    if (key === "Control" || key === "Shift") return;
    requestAnimationFrame(() => setTimeout(() => delays.frames.push(performance.now() - timeStamp)));
  }, true);
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name.includes("/lookup")) delays.lookUps.push(duration);
  }).observe({ type: "resource" });`);

function report(name: string, delays: readonly number[]): void {
  const at = (share: number): string =>
    delays.toSorted((a, b) => a - b)[Math.ceil(share * delays.length) - 1]!.toFixed(0);
  if (delays.length > 0)
    console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${delays.length}`);
}

async function measure(name: string, keys: readonly string[], pause: number): Promise<void> {
  await page.evaluate("delays = { frames: [], lookUps: [] }");
  for (const key of keys) await page.keyboard.press(key).then(() => sleep(pause));
  const { frames, lookUps } = await page.evaluate<Record<"frames" | "lookUps", number[]>>("delays");
  report(name, frames);
  report("  its matches from the server", lookUps);
}

const waitingForEngine = async (): Promise<number | undefined> =>
  ((await (await fetch(`${url}/api/documents/${id}/segments?after=1000000000`)).json()) as Changes).engine?.waiting;

const started = performance.now();
await page.goto(`${url}/#/translate/${id}`);
await page.locator("[contenteditable]:focus").waitFor();
console.log(`opening ${later.length} paragraphs: ${(performance.now() - started).toFixed(0)} ms`);
await page.keyboard.press("Control+g");
await page.keyboard.type(`${Math.ceil(later.length / 2)}\n`);
await page.getByRole("region", { name: "Matches" }).waitFor();
const waiting = await waitingForEngine();
await measure("a key", [...TYPED], KEY_MS);
await measure("the next segment", Array(MOVES).fill("Enter"), SEGMENT_MS);
if (waiting) console.log(`the engine had ${waiting} segments to draft, and has ${await waitingForEngine()} left`);
await browser.close();
process.exit();
