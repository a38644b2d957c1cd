import { withMemory } from "../../src/memory/memory.ts";
import { call, converse, type Imported, imported, type Usage } from "./program.ts";
import { type Settings, whole } from "./search.ts";
import { type DataSet, evenSample, loadSet } from "./sets.ts";
import { grown } from "./synthetic.ts";

export const used = ({ wall, cpu, megabytes }: Usage): string =>
  `${wall.toFixed(wall < 100 ? 2 : 0)} s (${cpu.toFixed(cpu < 100 ? 2 : 0)} s of processor time), ${whole(megabytes)} MB`;

const synthetic = (set: DataSet, work: string, units: number): Promise<Imported> =>
  imported(work, `synthetic-${units}`, set, grown(set.pairs, units));

/** The latency is that of the library's call: a lone line of `suggest` first waits for its neighbour. */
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
    const program = await converse(memory.path, ["--min", "0.7", ...flags], queries[0]!, 1);
    await program.ask(asked);
    const { megabytes } = await program.end();
    const times: number[] = [];
    await withMemory(memory.path, {}, async (opened) => {
      await opened.suggest(queries[0]!, { ...options, min: 0.7 });
      for (const query of asked) {
        const started = performance.now();
        await opened.suggest(query, { ...options, min: 0.7 });
        times.push(performance.now() - started);
      }
    });
    const [median, high] = [0.5, 0.95].map((share) =>
      times.sort((a, b) => a - b)[Math.floor(share * times.length)]!.toFixed(1),
    );
    console.log(
      `  ${name}: first answer after ${program.opening.wall.toFixed(1)} s, ${whole(megabytes)} MB; median ${median} ms, 95th percentile ${high} ms`,
    );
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
