// How fast a store takes in, reads and undoes an import, without any index. The units are a parallel file's, numbered.
// npx tsx bench/store.ts [--units 200000] [--memory postgres://…] PAIRS.tsv
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { plainSegment } from "../src/model/segment.ts";
import { openStore, storeExists } from "../src/store/open.ts";
import type { IncomingUnit } from "../src/store/store.ts";

const { values, positionals } = parseArgs({
  options: { units: { type: "string", default: "200000" }, memory: { type: "string" } },
  allowPositionals: true,
});
const folder = mkdtempSync(join(tmpdir(), "precedent-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const location = values.memory ?? join(folder, "m.precedent");
if (!positionals[0] || (await storeExists(location))) {
  console.error("usage: npx tsx bench/store.ts [--units N] [--memory ADDRESS-WITH-NO-MEMORY] PAIRS.tsv");
  process.exit(2);
}
const count = Number(values.units);
const pairs = readFileSync(positionals[0], "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

function* units(first: number): Generator<IncomingUnit> {
  for (let at = first; at < first + count; at++) {
    const [source, target] = pairs[at % pairs.length]!.map((text) => plainSegment(`${text} ${at}`));
    const neighbours = [at, at + 2] as const;
    yield {
      source: source!,
      target: target!,
      origin: "pairs.tsv",
      context: { source: neighbours, target: neighbours },
    };
  }
}

async function timed(name: string, times: number, work: () => Promise<unknown>): Promise<void> {
  const [start, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  const each = (microseconds: number): string => `${(microseconds / times).toFixed(1)} µs`.padStart(12);
  console.log(`${name.padEnd(28)}${each(1000 * (performance.now() - start))}${each(user + system)} of this process`);
}

const store = await openStore(location, { create: { from: "en", to: "pl" } });
await timed("import, a unit", count, () => store.add(units(0)));
await timed("read in order, a unit", count, async () => {
  for await (const _ of store.since(0));
});
await timed("get one unit", 2000, async () => {
  for (let at = 0; at < 2000; at++) await store.get(1 + ((at * 7919) % count));
});
await timed("ask for news", 2000, async () => {
  for (let at = 0; at < 2000; at++) await store.state();
});
await timed("confirm one unit", 100, async () => {
  for (let at = 0; at < 100; at++) await store.put({ source: plainSegment(`${at}`), target: plainSegment("x") });
});
await timed("browse by text, a unit", count, () => store.browse({ text: "ZAŁĄCZNIK" }));
await timed("import half known, a unit", count, () => store.add(units(Math.floor(count / 2))));
await timed("undo, a unit", count, () => store.undo(1));
await store.close();
console.log(`${count} units; peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
