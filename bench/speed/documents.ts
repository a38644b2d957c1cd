import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folderOf, grownDocuments, numbered, parallelFolders, realTexts, upTo, withBoilerplate } from "./folders.ts";
import { call, type Usage } from "./program.ts";
import { used } from "./scale.ts";
import { type Settings, whole } from "./search.ts";

export const ALIGNED_PAIRS = 60_000;

/** A call of the program, but for its `--out`. */
export type Job = readonly string[];

/** The real Polish documents as far as they go, which is some 8 million words, and then synthetic ones. */
export function polishFolder({ data, work }: Settings, words: number): string {
  const kinds = ["contracts", "judgments", "statutes"].map((kind) => join(data, "mono", "pl", kind));
  return folderOf(work, `polish-${words}`, () => numbered(upTo(words, grownDocuments(realTexts(...kinds)))));
}

export const miningJob = (folder: string, from: string, to: string): Job => [
  "mine",
  folder,
  "--from",
  from,
  "--to",
  to,
  "--budget",
  "8000",
];

export function aligningJob({ data, work }: Settings, pairs: number): Job {
  return [
    "align",
    ...parallelFolders(work, join(data, "parallel", "acquis.pl-en.tsv"), pairs),
    "--from",
    "pl",
    "--to",
    "en",
  ];
}

export async function written(work: string, job: Job, threads?: number): Promise<Usage & { bytes: string }> {
  const folder = join(work, "written");
  rmSync(folder, { recursive: true, force: true });
  const out = join(folder, job[0] === "mine" ? "list.json" : "pairs.tsv");
  const usage = await call([...job, "--out", out], threads);
  return { ...usage, bytes: readFileSync(out, "utf8") };
}

export function sameness(one: { bytes: string }, other: { bytes: string }): string {
  if (one.bytes === other.bytes) return "the same bytes";
  process.exitCode = 1;
  return "OTHER BYTES";
}

/** A job on a tenth of its input and on all of it. `compared` says which of the two is also run on one thread. */
async function tenfold(work: string, jobs: readonly [Job, Job], compared?: 0 | 1): Promise<void> {
  const runs: Usage[] = [];
  for (const [at, job] of jobs.entries()) {
    const run = await written(work, job);
    console.log(`  ${whole(readdirSync(job[1]!).length)} documents: ${used(run)}`);
    runs.push(run);
    if (at !== compared) continue;
    const alone = await written(work, job, 1);
    console.log(`    on one thread: ${used(alone)}; ${sameness(run, alone)}`);
  }
  const [small, large] = runs as [Usage, Usage];
  console.log(`  ${(large.wall / small.wall).toFixed(1)} (${(large.cpu / small.cpu).toFixed(1)}) times the time`);
}

export async function mining(settings: Settings): Promise<void> {
  const { work, words } = settings;
  const job = (size: number): Job => miningJob(polishFolder(settings, size), "pl", "en");
  console.log(
    `mining, masking and the forecast: ${whole(words / 10)} and ${whole(words)} Polish words, partly synthetic`,
  );
  await tenfold(work, [job(words / 10), job(words)], 0);
}

/** At most so many words that no draw is made, which would hide a square. */
export async function boilerplate({ data, work, words }: Settings): Promise<void> {
  const size = Math.min(words / 8, 9_000_000);
  const texts = (): Iterable<string> =>
    withBoilerplate(grownDocuments(realTexts(join(data, "mono", "en", "contracts"))));
  const job = (own: number): Job =>
    miningJob(
      folderOf(work, `boilerplate-${own}`, () => numbered(upTo(own, texts()))),
      "en",
      "pl",
    );
  console.log(
    `mining with boilerplate in every document: ${whole(size / 10)} and ${whole(size)} English words, synthetic`,
  );
  await tenfold(work, [job(size / 10), job(size)]);
}

export async function aligning(settings: Settings): Promise<void> {
  console.log(
    `aligning two folders: ${whole(ALIGNED_PAIRS / 10)} and ${whole(ALIGNED_PAIRS)} paragraphs of acquis, partly synthetic`,
  );
  await tenfold(settings.work, [aligningJob(settings, ALIGNED_PAIRS / 10), aligningJob(settings, ALIGNED_PAIRS)], 1);
}
