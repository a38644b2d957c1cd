// Times every command, library call and route on a small input, a large one and ten times that, and prints the table
// that times.md keeps. It fails if a command or a route is not in it. Run `npm run build` first.
// npx tsx bench/survey/index.ts [--units 100,2000,20000] [--only commands|library|routes] PAIRS.tsv FROM TO
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { timeCommands } from "./commands.ts";
import { type Inputs, type Timer, UNITS_PER_SEGMENT, writeInputs } from "./inputs.ts";
import { timeLibrary } from "./library.ts";
import { timeRoutes } from "./routes.ts";

const PARTS: Record<string, (inputs: Inputs, time: Timer) => Promise<void>> = {
  commands: timeCommands,
  library: timeLibrary,
  routes: timeRoutes,
};

const { values, positionals } = parseArgs({
  options: { units: { type: "string", default: "100,2000,20000" }, only: { type: "string" } },
  allowPositionals: true,
});
const [file, from, to] = positionals;
if (!file || !from || !to || (values.only && !Object.hasOwn(PARTS, values.only))) {
  console.error("usage: npx tsx bench/survey/index.ts [--units N,N,N] [--only PART] PAIRS.tsv FROM TO");
  process.exit(2);
}
const sizes = values.units.split(",").map(Number);
const work = mkdtempSync(join(tmpdir(), "precedent-"));
process.on("exit", () => rmSync(work, { recursive: true }));
process.env.PRECEDENT_HOME = join(work, "home");

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]!;
const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

console.log(`# Times of every command, library call and route

Milliseconds on the clock, from \`bench/survey/index.ts\` on \`${basename(file)}\`, with no engine. The columns give the
memory's units. A document has a segment for each ${UNITS_PER_SEGMENT} units, and a collection as many sentences as the memory. A
command counts from its start, and a route that starts a job until the job ends. A call that is made several times has
its median. Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]!.model}.`);

for (const [part, timePart] of Object.entries(PARTS)) {
  if (values.only && values.only !== part) continue;
  const rows = new Map<string, number[][]>();
  for (const [column, units] of sizes.entries()) {
    const inputs = writeInputs(join(work, `${part}-${units}`), file, { from, to }, units);
    await timePart(inputs, async (name, call) => {
      const started = performance.now();
      const result = await call();
      if (!rows.has(name))
        rows.set(
          name,
          Array.from(sizes, () => []),
        );
      rows.get(name)![column]!.push(performance.now() - started);
      return result;
    });
  }
  console.log(`\n${row([`Of the ${part}`, ...sizes.map(figure)])}\n${row(["---", ...sizes.map(() => "--:")])}`);
  for (const [name, columns] of rows)
    console.log(row([`\`${name}\``, ...columns.map((times) => (times.length > 0 ? figure(median(times)) : ""))]));
}
