// How many planted faults upkeep finds, and what it flags in the untouched file.
// npx tsx bench/upkeep.ts [--keep FOLDER] [--generic] [--lines N] [--flags] acquis.pl-en.tsv …
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { withMemory } from "../src/memory/memory.ts";
import { type UpkeepReport, upkeep } from "../src/memory/upkeep/index.ts";
import { plainSegment } from "../src/model/segment.ts";
import { chance, type Row, SPOILINGS, spoilt } from "./spoilt-units.ts";

const { values, positionals: paths } = parseArgs({
  options: {
    keep: { type: "string" },
    generic: { type: "boolean" },
    lines: { type: "string" },
    flags: { type: "boolean" },
  },
  allowPositionals: true,
});
if (paths.length === 0) {
  console.error("usage: npx tsx bench/upkeep.ts [--keep FOLDER] [--generic] [--lines N] [--flags] NAME.FROM-TO.tsv…");
  process.exit(2);
}
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "upkeep-"));
mkdirSync(folder, { recursive: true });

/** The weights were fitted on the other documents. */
const isHeldOut = ({ document = "" }: { document?: string }): boolean => chance(document) >= 0.5;
const keyOf = ({ source, target }: Pick<Row, "source" | "target">): string => `${source}\t${target}`;

function reportOn(path: string, state: string, rows: readonly Row[]): Promise<UpkeepReport> {
  const [from, to] = basename(path).split(".").at(-2)!.split("-");
  const name = [basename(path), state, values.lines, values.generic && "generic", "precedent"]
    .filter(Boolean)
    .join(".");
  return withMemory(join(folder, name), { from, to, create: true, generic: values.generic }, async (memory) => {
    if ((await memory.count()) === 0) {
      await memory.add(
        rows.map(({ source, target, document }) => ({
          source: plainSegment(source),
          target: plainSegment(target),
          document,
        })),
      );
    }
    const started = process.cpuUsage();
    const report = await upkeep(memory);
    const seconds = (process.cpuUsage(started).user / 1e6).toFixed(0);
    console.log(`${basename(path)}, ${state}: ${report.checked} units in ${seconds} s`, JSON.stringify(report.counts));
    return report;
  });
}

for (const path of paths) {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  const rows = lines.slice(0, Number(values.lines ?? lines.length)).map((line): Row => {
    const [source = "", target = "", document = ""] = line.split("\t");
    return { source, target, document };
  });
  const planted = spoilt(rows);
  const { faults } = await reportOn(path, "spoilt", planted);
  // A planted fault that shows only as a conflict counts as missed.
  const found = new Set(faults.filter(({ kind }) => kind !== "conflicting").map(keyOf));
  for (const kinds of [...SPOILINGS.map((kind) => [kind]), SPOILINGS]) {
    const tried = planted.filter((row) => kinds.some((kind) => kind === row.fault) && (values.lines || isHeldOut(row)));
    const hits = tried.filter((row) => found.has(keyOf(row))).length;
    console.log(
      `  ${kinds.join(", ")}: found ${hits} of ${tried.length} (${((100 * hits) / tried.length).toFixed(1)}%)`,
    );
  }
  const untouched = await reportOn(path, "untouched", rows);
  for (const fault of values.flags ? untouched.faults : [])
    console.error([isHeldOut(fault) ? "held out" : "tuning", fault.kind, fault.reason, keyOf(fault)].join("\t"));
}
if (!values.keep) rmSync(folder, { recursive: true });
