import type { SuggestOptions } from "../../src/draft/index.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { answered, call, type Imported, imported, type Usage } from "./program.ts";
import { type Settings, whole } from "./search.ts";
import { type DataSet, evenSample, loadSet } from "./sets.ts";
import { grown } from "./synthetic.ts";

export const used = ({ wall, cpu, megabytes }: Usage): string =>
  `${wall.toFixed(wall < 100 ? 2 : 0)} s (${cpu.toFixed(cpu < 100 ? 2 : 0)} s of processor time), ${whole(megabytes)} MB`;

const synthetic = (set: DataSet, work: string, units: number): Promise<Imported> =>
  imported(work, `synthetic-${units}`, set, grown(set.pairs, units));

/** Of the library's call, since a lone line of `suggest` first waits for its neighbour. */
export function latency(location: string, queries: readonly string[], options: SuggestOptions): Promise<string> {
  return withMemory(location, {}, async (memory) => {
    await memory.suggest(queries[0]!, options);
    const times: number[] = [];
    for (const query of queries) {
      const started = performance.now();
      await memory.suggest(query, options);
      times.push(performance.now() - started);
    }
    times.sort((a, b) => a - b);
    const [median, high, highest] = [0.5, 0.95, 0.99].map((share) =>
      times[Math.floor(share * times.length)]!.toFixed(2),
    );
    return `median ${median} ms, 95th percentile ${high} ms, 99th ${highest} ms`;
  });
}

export async function atScale({ data, work, units }: Settings): Promise<void> {
  const set = await loadSet("contracts", data, work);
  const memory = await synthetic(set, work, units);
  console.log(`synthetic: ${whole(units)} units, at 0.7`);
  console.log(`  imported and indexed in ${used(memory)}; the file has ${whole(memory.fileMegabytes)} MB`);
  const queries = evenSample(set.queries, 2000);
  for (const [name, options, flags] of [
    ["words, no repair", { measure: "words", repair: false }, ["--measure", "words", "--no-repair"]],
    ["default measure, no repair", { repair: false }, ["--no-repair"]],
    ["full suggestions", {}, []],
  ] as const) {
    const asked = "repair" in options ? queries : evenSample(queries, 100);
    const { opening, megabytes } = await answered(memory.path, ["--min", "0.7", ...flags], asked, 1);
    console.log(`  ${name}: first answer after ${opening.toFixed(1)} s, ${whole(megabytes)} MB`);
    console.log(`    ${await latency(memory.path, asked, { ...options, min: 0.7 })}`);
  }
}

export async function coldStart({ data, work }: Settings): Promise<void> {
  const set = await loadSet("contracts", data, work);
  const { path } = await imported(work, set.name, set, set.pairs);
  console.log(`contracts: one suggest in a new process, ${whole(set.pairs.length)} units; the median of 9 sentences`);
  for (const flags of [[], ["--no-repair"], ["--no-repair", "--measure", "words"]]) {
    const usages: Usage[] = [];
    for (const query of evenSample(set.queries, 9))
      usages.push(await call(["suggest", "--memory", path, ...flags, "--", query]));
    console.log(`  ${flags.join(" ") || "default"}: ${used(usages.sort((a, b) => a.wall - b.wall)[4]!)}`);
  }
}

export async function growth({ data, work, units }: Settings): Promise<void> {
  const set = await loadSet("contracts", data, work);
  const [small, large] = [await synthetic(set, work, Math.round(units / 10)), await synthetic(set, work, units)];
  console.log("synthetic: import, with indexing and word alignment");
  console.log(`  ${whole(units / 10)} units: ${used(small)}\n  ${whole(units)} units: ${used(large)}`);
  console.log(`  ${(large.wall / small.wall).toFixed(1)} (${(large.cpu / small.cpu).toFixed(1)}) times the time`);
}
