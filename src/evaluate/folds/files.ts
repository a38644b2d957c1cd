import { basename } from "node:path";
import { checkedPair } from "../../memory/languages.ts";
import { type OpenOptions, withMemory } from "../../memory/memory.ts";
import { isOfferedTo } from "../../model/client.ts";
import { PrecedentError, type Problem, UsageError } from "../../model/problem.ts";
import { plainSegment } from "../../model/segment.ts";
import { type ParallelCorpus, parallelOfMemory, readParallel } from "../data/parallel.ts";
import { type ReferencePair, readPhraseReference } from "../phrases/reference.ts";
import { type CrossValidation, crossValidate, type FoldsOptions } from "./index.ts";

export interface FoldsFileOptions extends Omit<FoldsOptions, "phrases">, Pick<OpenOptions, "from" | "to" | "client"> {
  /** Judged in the place of files. It is only read. */
  readonly memory?: string;
  /** The path of a phrase reference. With no files and no memory, its own pairs are judged. */
  readonly phrases?: string;
  readonly onProblem?: (problem: Problem) => void;
}

async function corpusFor(
  paths: readonly string[],
  options: FoldsFileOptions,
  pairs?: readonly ReferencePair[],
): Promise<ParallelCorpus> {
  const { memory, from, to, client, phrases } = options;
  if (memory !== undefined && paths.length > 0) throw new UsageError("give either files or --memory, not both");
  if (memory !== undefined) return withMemory(memory, { from, to, client }, parallelOfMemory);
  if (paths.length > 0) {
    const corpus = await readParallel(paths, options);
    const units = corpus.units.filter((unit) => isOfferedTo(client, unit));
    if (units.length === 0) throw new PrecedentError(`${corpus.name} has no unit for the client "${client}"`);
    return { ...corpus, units };
  }
  if (!pairs || !phrases) throw new UsageError("give files, a memory or a phrase reference to judge");
  if (!from || !to) throw new UsageError("a phrase reference does not tell its languages: give --from and --to");
  const units = pairs.map(({ source, target }) => ({ source: plainSegment(source), target: plainSegment(target) }));
  return { name: basename(phrases), languages: checkedPair({ from, to }), units, problems: [] };
}

/** Cross-validates files that `import` takes, a memory, or the pairs of a phrase reference. */
export async function crossValidateFiles(
  paths: readonly string[],
  options: FoldsFileOptions = {},
): Promise<CrossValidation> {
  const phrases = options.phrases === undefined ? undefined : await readPhraseReference(options.phrases);
  const corpus = await corpusFor(paths, options, phrases);
  for (const problem of corpus.problems) options.onProblem?.(problem);
  return crossValidate(corpus, { ...options, phrases });
}
