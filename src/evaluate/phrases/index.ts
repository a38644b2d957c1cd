import { noSyntax } from "../../language/syntax.ts";
import { checkedPair } from "../../memory/languages.ts";
import { type Memory, type OpenOptions, withMemory } from "../../memory/memory.ts";
import { version } from "../../memory/version.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import { plainSegment } from "../../model/segment.ts";
import { type ReferencePair, readPhraseReference } from "../dataset/phrase-reference.ts";
import { withScratchMemory } from "../dataset/scratch-memory.ts";
import { BOOTSTRAP } from "../statistics/bootstrap.ts";
import type { PhraseResult } from "./report.ts";
import { scorePair, summarizePhrases } from "./score.ts";

export interface PhraseOptions extends Pick<OpenOptions, "from" | "to" | "dictionaries" | "generic" | "progress"> {
  /** The memory whose word aligner is used. With none, one is trained on the reference's sentences, without their phrases. */
  readonly memory?: string;
  readonly seed?: number;
}

async function measure(pairs: readonly ReferencePair[], memory: Memory, options: PhraseOptions): Promise<PhraseResult> {
  const { seed = BOOTSTRAP.seed, progress } = options;
  const units = await memory.count();
  if (units === 0) throw new PrecedentError(`the memory ${memory.path} is empty; import some units first`);
  const { source, target, lexicon } = await memory.draftContext();
  const languages = [source.language, target.language];
  for (const { name, syntax, resources } of languages) {
    if (syntax === noSyntax)
      throw new PrecedentError(
        `${name} has no noun phrase chunker${resources.install ? `; ${resources.install}` : ""}`,
      );
  }
  const scored = pairs.map((pair, at) => {
    progress?.("Aligning phrases", at, pairs.length);
    return { ...pair, ...scorePair(pair, { source, target, align: (analysed) => lexicon.align(analysed) }) };
  });
  return {
    ...summarizePhrases(scored, seed),
    settings: {
      version: version(),
      ...memory.languages,
      dictionaries: languages.map(({ resources }) => resources.morphology).join(", "),
      memory: options.memory ? memory.path : "the reference's sentences",
      units,
      seed,
    },
  };
}

/** Precision and recall of both chunkers and of the phrase aligner, against a file of aligned phrases. */
export async function evaluatePhrases(reference: string, options: PhraseOptions): Promise<PhraseResult> {
  const { memory, from, to } = options;
  if (!memory && !(from && to))
    throw new UsageError("give the reference's languages in --from and --to, or a --memory");
  const pairs = await readPhraseReference(reference);
  if (!pairs.some(({ phrases, unpaired }) => phrases.length > 0 || unpaired))
    throw new PrecedentError(`${reference} has no phrase to compare with`);
  const job = (opened: Memory): Promise<PhraseResult> => measure(pairs, opened, options);
  const units = pairs.map(({ source, target }) => ({ source: plainSegment(source), target: plainSegment(target) }));
  const result = memory
    ? await withMemory(memory, options, job)
    : await withScratchMemory(units, { ...options, ...checkedPair({ from: from!, to: to! }) }, job);
  return { ...result, settings: { ...result.settings, reference } };
}
