// The same jobs by this build and by an earlier release, in turn, with no engine. Each makes its own memories.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { miningJob } from "./documents.ts";
import { answered, call, MAIN, type Usage } from "./program.ts";
import { used } from "./scale.ts";
import { type Settings, whole } from "./search.ts";
import { type DataSet, evenSample, loadSet } from "./sets.ts";

/** A short job is run this many times, and its median is taken. */
const RUNS = 9;

interface Build {
  readonly name: string;
  readonly main: string;
}

type Job = (build: Build) => Promise<Usage & { readonly note?: string }>;

const linesOf = (path: string): string[] => readFileSync(path, "utf8").trimEnd().split("\n");

async function median(runs: readonly (() => Promise<Usage>)[]): Promise<Usage> {
  const usages: Usage[] = [];
  for (const run of runs) usages.push(await run());
  return usages.sort((a, b) => a.wall - b.wall)[Math.floor(usages.length / 2)]!;
}

async function jobsOf({ data, work }: Settings): Promise<Record<string, Job>> {
  const [contracts, acquis] = [await loadSet("contracts", data, work), await loadSet("acquis", data, work)];
  const cases = join(data, "../cases/speed");
  const plots = linesOf(join(cases, "plots-memory-5000.tsv"))
    .slice(1)
    .map((line) => line.split("\t") as [string, string]);
  const flood = { name: "plots", from: "pl", to: "en", pairs: plots, queries: [] };
  const pathOf = (set: DataSet, build: Build): string => join(work, `${build.name}-${set.name}.precedent`);

  const importing =
    (set: DataSet): Job =>
    async (build) => {
      const [path, table] = [pathOf(set, build), join(work, "pairs.tsv")];
      for (const ending of ["", "-wal", "-shm"]) rmSync(path + ending, { force: true });
      writeFileSync(table, set.pairs.map((pair) => `${pair.join("\t")}\n`).join(""));
      const words = ["import", table, "--from", set.from, "--to", set.to, "--memory", path];
      const usage = await call(words, undefined, build.main);
      return {
        ...usage,
        note: `the file is ${(statSync(path).size / statSync(table).size).toFixed(1)} times its text`,
      };
    };
  async function memoryOf(set: DataSet, build: Build): Promise<string> {
    if (!existsSync(pathOf(set, build))) await importing(set)(build);
    return pathOf(set, build);
  }
  const asking =
    (set: DataSet, flags: string[], threads: number): Job =>
    async (build) => {
      const usage = await answered(await memoryOf(set, build), flags, set.queries, threads, build.main);
      return { ...usage, note: `${whole(set.queries.length / usage.wall)} a second` };
    };
  const cold =
    (set: DataSet): Job =>
    async (build) => {
      const words = ["suggest", "--memory", await memoryOf(set, build), "--"];
      return median(evenSample(set.queries, RUNS).map((query) => () => call([...words, query], undefined, build.main)));
    };
  const flooded =
    (command: "analyze" | "translate", file: string, share = 1): Job =>
    async (build) => {
      const [lines, document] = [linesOf(join(cases, file)), join(work, "document.txt")];
      writeFileSync(document, lines.slice(0, lines.length * share).join("\n"));
      rmSync(join(work, "draft.txt"), { force: true });
      const rest =
        command === "analyze"
          ? ["--from", "pl"]
          : ["--memory", await memoryOf(flood, build), "--out", join(work, "draft.txt")];
      return call([command, document, ...rest], undefined, build.main);
    };
  const mining = miningJob(join(data, "mono/en/contracts"), "en", "pl");
  const byWords = ["--no-repair", "--measure", "words"];

  return {
    "import of 9,000 units": importing(acquis),
    "import of 100,000 units": importing(contracts),
    "best match at 0.7": asking(contracts, ["--no-repair", "--min", "0.7"], 1),
    "best match at 0.5": asking(contracts, ["--no-repair", "--min", "0.5"], 1),
    "best match by words at 0.7": asking(contracts, [...byWords, "--min", "0.7"], 1),
    "best match by words at 0.5": asking(contracts, [...byWords, "--min", "0.5"], 1),
    "full suggestions": asking(acquis, [], 2),
    "cold start among 9,000 units": cold(acquis),
    "cold start among 100,000 units": cold(contracts),
    help: ({ main }) => median(Array(RUNS).fill(() => call(["--help"], undefined, main))),
    "mining 510 contracts": ({ name, main }) => {
      rmSync(join(work, `${name}.json`), { force: true });
      return call([...mining, "--out", join(work, `${name}.json`)], undefined, main);
    },
    "analyze of 500 near-identical lines": flooded("analyze", "schedule-5000.txt", 0.1),
    "analyze of 5,000 near-identical lines": flooded("analyze", "schedule-5000.txt"),
    "translate of 100 near-identical lines": flooded("translate", "plots-1000.txt", 0.1),
    "translate of 1,000 near-identical lines": flooded("translate", "plots-1000.txt"),
  };
}

export async function besideRelease(settings: Settings): Promise<void> {
  if (!settings.release) return console.log("release: skipped, since no --release names a built checkout");
  const earlier = { name: "release", main: join(settings.release, "dist/cli/main.js") };
  for (const [name, job] of Object.entries(await jobsOf(settings))) {
    if (!new RegExp(settings.jobs).test(name)) continue;
    const [before, now] = [await job(earlier), await job({ name: "this", main: MAIN })];
    const times = (clock: "wall" | "cpu"): string => (before[clock] / now[clock]).toFixed(1);
    console.log(`${name}: ${times("wall")} times as fast (${times("cpu")} by processor time)`);
    console.log(`  the release: ${[used(before), before.note ?? []].flat().join("; ")}`);
    console.log(`  this build:  ${[used(now), now.note ?? []].flat().join("; ")}`);
  }
}
