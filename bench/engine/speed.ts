// How fast the built program drafts a document, steered by a memory, beside other programs that run the same model alone.
// npx tsx bench/engine/speed.ts [--units 10000] [--segments 150] [--peers FOLDER] [--python PROGRAM] MODEL PAIRS.tsv FROM TO
// The last document of PAIRS.tsv (source, target, document) is drafted, and the others are grown into the memory.
// FOLDER has @huggingface/transformers installed, and PROGRAM has ctranslate2 and transformers. Both need t5-small.
// Times are by the clock, so the machine must be idle.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { engineThreads } from "../../src/engine/engine.ts";
import { plainWords } from "../../src/model/words.ts";
import { sum } from "../../src/util/lists.ts";
import { importInto } from "../speed/program.ts";
import type { DataSet } from "../speed/sets.ts";
import { grown } from "../speed/synthetic.ts";

const { Memory, planEngine }: typeof import("../../src/index.ts") = await import(
  new URL("../../dist/index.js", import.meta.url).href
);

const SINGLE_SEGMENTS = 25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    units: { type: "string", default: "10000" },
    segments: { type: "string", default: "150" },
    peers: { type: "string" },
    python: { type: "string" },
  },
});
const [model, table, from, to] = positionals as [string, string, string, string];
const rows = readFileSync(table, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t") as [string, string, string]);
const isHeldOut = (row: string[]): boolean => row[2] === rows.at(-1)![2];
const sources = rows.filter(isHeldOut).map(([source]) => source);
const singles = sources.splice(-SINGLE_SEGMENTS);
const document = sources.slice(0, Number(values.segments));
const words = sum(document.map((source) => plainWords(source).length));

function peer<Seconds>(program: string, script: string, ...rest: string[]): Seconds {
  const given = [fileURLToPath(new URL(script, import.meta.url)), `${engineThreads()}`, ...rest];
  return JSON.parse(execFileSync(program, given, { input: JSON.stringify(document), encoding: "utf8" }));
}

async function timed(job: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await job();
  return (performance.now() - started) / 1000;
}

/** Of this process and its children. */
function residentMegabytes(): number {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const own = table
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter((row) => row.slice(0, 2).includes(process.pid));
  return Math.round(sum(own.map((row) => row[2]!)) / 1024);
}

console.log(`${values.units} units; ${document.length} segments of ${words} words; ${engineThreads()} threads`);
const ofCTranslate2 = values.python ? peer<Record<string, number>>(values.python, "ctranslate.py") : {};

function report(name: string, seconds: number): void {
  const ratios = Object.values(ofCTranslate2).map((theirs) => (theirs / seconds).toFixed(2));
  console.log(
    `${name}: ${(words / seconds).toFixed(0)} words a second${ratios.length > 0 ? ` (${ratios.join(", ")})` : ""}`,
  );
}

for (const [way, seconds] of Object.entries(ofCTranslate2)) report(`CTranslate2, greedy, ${way}`, seconds);
if (values.peers)
  report("transformers.js, greedy", peer(process.execPath, "transformers.mjs", resolve(model), resolve(values.peers)));

const work = mkdtempSync(join(tmpdir(), "precedent-engine-"));
process.env.PRECEDENT_HOME = join(work, "home");
await (await planEngine({ from, to, model: resolve(model) })).add();
const known = rows.filter((row) => !isHeldOut(row)).map(([source, target]) => [source, target] as const);
const path = join(work, "m.precedent");
await importInto(path, join(work, "tables"), { from, to } as DataSet, grown(known, Number(values.units)));
const [memory, empty] = [
  await Memory.open(path),
  await Memory.open(join(work, "empty.precedent"), { from, to, create: true }),
];
try {
  console.log(
    `The first draft, which fits the trust: ${(await timed(() => memory.suggest(singles.pop()!))).toFixed(1)} s`,
  );
  const times: number[] = [];
  for (const source of singles) times.push(await timed(() => memory.suggest(source)));
  const median = times.sort((a, b) => a - b)[times.length >> 1]!;
  console.log(`One segment, with its examples to read: ${median.toFixed(2)} s at the median`);
  report("Whole drafts, with their examples to read", await timed(() => memory.suggestAll(document)));
  report("Whole drafts, with their examples read", await timed(() => memory.suggestAll(document)));
  report("Whole drafts, from an empty memory", await timed(() => empty.suggestAll(document)));
  const translator = (await empty.translator())!;
  report(
    "The model alone, with its beam",
    await timed(() => translator.translate(document.map((source) => ({ source })))),
  );
  console.log(`Memory in use: ${residentMegabytes()} MB`);
} finally {
  await Promise.all([memory.close(), empty.close()]);
  rmSync(work, { recursive: true });
}
