// How smooth the editor is in a long document, in processor time. Run `npm run build` first.
// The first 1,000 pairs are the memory. The sources after them are the document, with their targets standing as drafts.
// npx tsx bench/editor.ts [--segments 5000] [--chromium /usr/bin/chromium] PAIRS.tsv FROM TO
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { plainDocx } from "../src/formats/docx/new-document.ts";
import { withMemory } from "../src/memory/memory.ts";
import { plainSegment } from "../src/model/segment.ts";
import { startServer } from "../src/server/server.ts";
import { addDocument } from "../src/workbench/documents/records.ts";
import { SegmentTable } from "../src/workbench/documents/segment-table.ts";

const MEMORY_UNITS = 1000;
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
process.on("exit", () => rmSync(folder, { recursive: true }));
const path = join(folder, "m.precedent");

const { id, count } = await withMemory(path, { from, to, create: true }, async (memory) => {
  await memory.add(
    pairs
      .slice(0, MEMORY_UNITS)
      .map(([source, target]) => ({ source: plainSegment(source), target: plainSegment(target) })),
  );
  const head = await addDocument(memory, "long.docx", plainDocx(later.map(([source]) => source)));
  const table = new SegmentTable(memory.records, head);
  await table.catchUp();
  await table.write(
    table.all.map((entry) => {
      const target = plainSegment(later[entry.place.block]![1]);
      return [
        entry,
        { ...entry, state: "draft", target, draft: { target, kind: "fuzzy", score: 0.8, warnings: [], repairs: [] } },
      ];
    }),
  );
  return { id: head.id, count: table.all.length };
});

const server = await startServer({ memory: path, port: 0, web: join(import.meta.dirname, "../dist/web") });
const browser = await chromium.launch({ executablePath: values.chromium, args: ["--disable-gpu"] });
const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, locale: "en-GB" });
page.setDefaultTimeout(120_000);
const tools = await page.context().newCDPSession(page);
await tools.send("Performance.enable", { timeDomain: "threadTicks" });
const pageTime = async (): Promise<number> =>
  1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
const serverTime = async (): Promise<number> => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000;
const frame = (): Promise<unknown> =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

async function measure(
  name: string,
  clock: () => Promise<number>,
  times: number,
  step: (at: number) => Promise<unknown>,
): Promise<void> {
  const costs: number[] = [];
  for (let at = 0; at < times; at++) {
    const before = await clock();
    await step(at);
    costs.push((await clock()) - before);
  }
  const at = (share: number): string => costs.toSorted((a, b) => a - b)[Math.ceil(share * times) - 1]!.toFixed(1);
  console.log(
    `${name}: ${times === 1 ? `${at(1)} ms` : `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times}`}`,
  );
}

console.log(`${count} segments`);
await page.goto(`${server.url}/#/measure`);
await measure("page, opening the document", pageTime, 1, async () => {
  await page.goto(`${server.url}/#/translate/${id}`);
  await page.locator(".tr-field.target:focus").waitFor();
});
await page.keyboard.press("Control+g");
await page.keyboard.type(`${Math.ceil(count / 2)}\n`);
await page.getByRole("region", { name: "Matches" }).waitFor();
const typed = " The Tenant shall return the premises in good order, within seven days of the end of the lease.";
await measure("page, a keystroke", pageTime, typed.length, (at) => page.keyboard.press(typed[at]!).then(frame));
await measure("page, the next segment", pageTime, 30, () => page.keyboard.press("Enter").then(frame));
await measure("page, a frame of scrolling by 100 px", pageTime, 100, () =>
  page.evaluate(`document.querySelector(".tr-grid").scrollTop += 100`).then(frame),
);
console.log(`elements in the page: ${await page.locator("*").count()}`);
await browser.close();

const address = `${server.url}/api/documents/${id}`;
const get = async (rest: string) => (await fetch(address + rest)).json();
const { segments, revision } = await get("/segments");
const settled = async (): Promise<void> => {
  while ((await get(`/segments?after=${revision + 1e6}`)).waiting > 0) await sleep(250);
};
async function confirm(at: number): Promise<void> {
  const { key, edition, target } = segments[50 * at];
  const send = async (accepted: string[]) => {
    const body = JSON.stringify({ edition, target, accepted });
    return (
      await fetch(`${address}/segments/${key}/confirm`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      })
    ).json();
  };
  const { faults } = await send([]);
  if (faults.length > 0) await send(faults.map(({ message }: { message: string }) => message));
}
await settled();
await measure("server, a look-up", serverTime, 10, (at) => get(`/segments/${segments[50 * at].key}/lookup`));
await measure("server, confirming and drafting again", serverTime, 10, (at) => confirm(at).then(settled));
await server.close();
