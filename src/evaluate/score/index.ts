// `evaluate score`: every metric of suggestions against references. summary.ts adds savings and intervals.
import { type LanguageOptions, loadLanguage } from "../../language/index.ts";
import { message } from "../../messages/index.ts";
import { canonicalTag } from "../../model/language-tag.ts";
import { PrecedentError, problemIn } from "../../model/problem.ts";
import type { Reporting } from "../../segments/read.ts";
import { version } from "../../util/version.ts";
import { linesBeside, readSegmentFile } from "../dataset/segment-files.ts";
import { SPACES } from "../metrics/ngrams.ts";
import { type Attempt, Scorer, type ScorerOptions } from "../metrics/scorer.ts";
import { BOOTSTRAP } from "../statistics/bootstrap.ts";
import type { ScoreResult } from "./report.ts";
import { summarize } from "./summary.ts";

interface ScoreOptions extends ScorerOptions, LanguageOptions, Reporting {
  /** The language of the suggestions and references. */
  readonly to: string;
  readonly seed?: number;
}

/** Every metric of suggestions against their references. A segment that is blank throughout is not counted. */
export async function scoreSuggestions(attempts: readonly Attempt[], options: ScoreOptions): Promise<ScoreResult> {
  const { to, seed = BOOTSTRAP.seed, progress } = options;
  const references = attempts.map(({ reference }) => reference);
  const scorer = new Scorer(await loadLanguage(to, options), references, options);
  if (!references.some((reference) => reference.trim()))
    throw new PrecedentError(message("evaluate.score.no-reference"));
  const lines = attempts.flatMap((attempt, at) => {
    progress?.("Scoring", at, attempts.length);
    const isBlank = ![attempt.suggestion, attempt.reference, attempt.source].some((text) => text?.replace(SPACES, ""));
    return isBlank ? [] : { line: at + 1, ...attempt, counts: scorer.count(attempt) };
  });
  return {
    ...summarize(lines, seed),
    signatures: scorer.signatures(attempts.every(({ source }) => source !== undefined)),
    settings: { version: version(), to: canonicalTag(to), seed },
  };
}

/** The same for files with a segment a line. The suggestions may also be the output of `suggest --jsonl`. */
export async function scoreFiles(
  suggestions: string,
  references: string,
  options: ScoreOptions & { readonly sources?: string },
): Promise<ScoreResult> {
  const offered = await readSegmentFile(suggestions, options.encoding);
  const wanted = linesBeside(offered, await readSegmentFile(references, options.encoding));
  const sources = options.sources
    ? linesBeside(offered, await readSegmentFile(options.sources, options.encoding))
    : offered.sources;
  const attempts = offered.lines.map((suggestion, at) => ({
    source: sources?.[at],
    suggestion,
    reference: wanted[at]!,
  }));
  const result = await scoreSuggestions(attempts, options);
  if (!sources && result.suggested < result.segments)
    options.onProblem?.(problemIn(suggestions, message("evaluate.score.no-sources")));
  return { ...result, settings: { ...result.settings, suggestions, references, sources: options.sources } };
}
