// The metrics. As in sacrebleu, each counts a segment, the counts are summed, and a signature names the settings. This
// file runs them all. bleu.ts, nist.ts and chrf.ts share ngrams.ts. word-edits.ts, strict-edits.ts, keystrokes.ts and
// lemmatized-effort.ts measure post-editing effort, on the text that gaps.ts says a suggestion offers.
import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";
import { totalsOf } from "../statistics/bootstrap.ts";
import { BLEU_SIGNATURE, bleu, countBleu } from "./bleu.ts";
import { CHRF_SIGNATURE, chrf, countChrf } from "./chrf.ts";
import { offeredText } from "./gaps.ts";
import { KEYSTROKES_SIGNATURE, keystrokes } from "./keystrokes.ts";
import { effortWithoutSuggestion, lemmatizedEffort, lemmatizedEffortSignature } from "./lemmatized-effort.ts";
import { tokens13a } from "./ngrams.ts";
import { countNist, type Information, informationIn, NIST_SIGNATURE, nist } from "./nist.ts";
import { STRICT_EDITS_SIGNATURE, strictEdits } from "./strict-edits.ts";
import { WORD_EDITS_SIGNATURE, wordEdits } from "./word-edits.ts";

export const METRICS = ["lemmatizedEffort", "wordEdits", "strictEdits", "keystrokes", "bleu", "nist", "chrf"] as const;
export type Metric = (typeof METRICS)[number];

export const METRIC_TITLES: Readonly<Record<Metric, string>> = {
  lemmatizedEffort: "Lemmatised effort",
  wordEdits: "Word edits",
  strictEdits: "Strict word edits",
  keystrokes: "Keystrokes",
  bleu: "BLEU",
  nist: "NIST",
  chrf: "chrF",
};

/** As a report shows them. */
export const signaturesByTitle = (signatures: Readonly<Record<Metric, string>>): Record<string, string> =>
  Object.fromEntries(METRICS.map((metric) => [METRIC_TITLES[metric], signatures[metric]]));

export interface Attempt {
  /** Null or blank where there is none. */
  readonly suggestion: string | null;
  readonly reference: string;
  /** Without it, the reference stands in for it in the effort of a segment with no suggestion. */
  readonly source?: string;
}

export interface ScorerOptions {
  /** BLEU, NIST and chrF too leave gaps out. By default they read a suggestion as other tools would. */
  readonly dropGaps?: boolean;
}

/** Counts every metric for a segment. `scoresOf` turns the counts of any set of segments into scores. */
export class Scorer {
  readonly #language: Language;
  readonly #information: Information;
  readonly #dropGaps: boolean;

  /** `language` is the target's. `references` are all those of the test, since NIST weighs n-grams by them. */
  constructor(language: Language, references: readonly string[], { dropGaps = false }: ScorerOptions = {}) {
    this.#language = language;
    this.#information = informationIn(references.map(tokens13a));
    this.#dropGaps = dropGaps;
  }

  count({ suggestion, reference, source = reference }: Attempt): Counts {
    const offered = offeredText(suggestion);
    const written = (this.#dropGaps ? offered : suggestion) ?? "";
    const [tokens, referenceTokens] = [tokens13a(written), tokens13a(reference)];
    const effort = lemmatizedEffort(offered, reference, source, this.#language);
    return {
      segments: 1,
      suggested: offered === null ? 0 : 1,
      referenceWords: plainWords(reference).length,
      referenceCharacters: keystrokes(null, reference),
      lemmatizedEffort: effort,
      effortWithSuggestion: offered === null ? 0 : effort,
      effortFromScratch: effortWithoutSuggestion(source),
      wordEdits: wordEdits(offered, reference),
      strictEdits: strictEdits(offered, reference),
      keystrokes: keystrokes(offered, reference),
      bleu: countBleu(tokens, referenceTokens),
      nist: countNist(tokens, referenceTokens, this.#information),
      chrf: countChrf(written, reference),
    };
  }

  /** The settings of each metric. */
  signatures(hasSources = true): Record<Metric, string> {
    const gaps = `gaps:${this.#dropGaps ? "dropped" : "kept"}|none:empty`;
    return {
      lemmatizedEffort: lemmatizedEffortSignature(this.#language, hasSources ? "source" : "reference"),
      wordEdits: WORD_EDITS_SIGNATURE,
      strictEdits: STRICT_EDITS_SIGNATURE,
      keystrokes: KEYSTROKES_SIGNATURE,
      bleu: `${BLEU_SIGNATURE}|${gaps}`,
      nist: `${NIST_SIGNATURE}|${gaps}`,
      chrf: `${CHRF_SIGNATURE}|${gaps}`,
    };
  }
}

const TOTALS = [
  "segments",
  "suggested",
  "referenceWords",
  "referenceCharacters",
  "lemmatizedEffort",
  "effortWithSuggestion",
  "effortFromScratch",
  "wordEdits",
  "strictEdits",
  "keystrokes",
] as const;
const LISTS = ["bleu", "nist", "chrf"] as const;

/**
 * `suggested` is the segments with a suggestion, and `effortWithSuggestion` the lemmatised effort of those alone.
 * `effortFromScratch` is what the lemmatised effort would be with no suggestion at all.
 */
type Totals = Readonly<Record<(typeof TOTALS)[number], number>>;

/** Of one segment or of many: counts add up, and scores do not. */
export type Counts = Totals & Readonly<Record<(typeof LISTS)[number], readonly number[]>>;

export type Scores = Totals & Readonly<Record<(typeof LISTS)[number], number>>;

export function sumCounts(list: readonly Counts[]): Counts {
  const lists = LISTS.map((name) => {
    const sums: number[] = [];
    for (const { [name]: own } of list) for (let at = 0; at < own.length; at++) sums[at] = (sums[at] ?? 0) + own[at]!;
    return [name, sums];
  });
  return { ...totalsOf(TOTALS, list), ...Object.fromEntries(lists) };
}

export function scoresOf(list: readonly Counts[]): Scores {
  const sum = sumCounts(list);
  return { ...sum, bleu: bleu(sum.bleu), nist: nist(sum.nist), chrf: chrf(sum.chrf) };
}
