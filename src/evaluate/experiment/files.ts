import { type OpenOptions, withMemory } from "../../memory/memory.ts";
import { isOfferedTo } from "../../model/client.ts";
import { type Problem, UsageError } from "../../model/problem.ts";
import { type ParallelCorpus, parallelOfMemory, readParallel } from "../data/parallel.ts";
import { shuffled } from "../data/split.ts";
import { type ExperimentOptions, runExperiment } from "./index.ts";
import type { Experiment } from "./result.ts";

export interface ExperimentFileOptions
  extends Omit<ExperimentOptions, "base">,
    Pick<OpenOptions, "from" | "to" | "client"> {
  /** Files that `import` takes, to start from. */
  readonly base?: readonly string[];
  /** A memory whose confirmed units are started from. It is only read. */
  readonly memory?: string;
  /** Starts from a seeded choice of at most this many of those units. */
  readonly baseUnits?: number;
  readonly onProblem?: (problem: Problem) => void;
}

/** The experiment on files and folders that `import` takes. */
export async function experimentOnFiles(
  paths: readonly string[],
  options: ExperimentFileOptions = {},
): Promise<Experiment> {
  const { base: basePaths = [], memory, baseUnits, client, seed = 1, progress, onProblem } = options;
  if (memory !== undefined && basePaths.length > 0) throw new UsageError("give either --base or --memory, not both");
  if (baseUnits !== undefined && memory === undefined && basePaths.length === 0)
    throw new UsageError("--base-units needs --base or --memory");
  const offered = (read: ParallelCorpus): ParallelCorpus => {
    for (const problem of read.problems) onProblem?.(problem);
    return { ...read, units: read.units.filter((unit) => isOfferedTo(client, unit)) };
  };
  const corpus = offered(await readParallel(paths, options));
  let base: ParallelCorpus | undefined;
  if (memory !== undefined) base = offered(await withMemory(memory, { ...corpus.languages, client }, parallelOfMemory));
  if (basePaths.length > 0) base = offered(await readParallel(basePaths, { ...corpus.languages, progress }));
  if (base && baseUnits !== undefined) base = { ...base, units: shuffled(base.units, seed).slice(0, baseUnits) };
  return runExperiment(corpus, { ...options, base });
}
