import type { Phrase } from "../../align/phrases/phrase-table.ts";
import type { Message } from "../../messages/index.ts";
import type { Warning } from "../../model/suggestion.ts";
import { SCORE_WEIGHTS, TRUST_WEIGHTS } from "./weights.ts";

/** Words for the draft. Spans of warnings are offsets into `text` and into the input. */
export interface OptionText {
  readonly text: string;
  /** Gaps and marks have none. */
  readonly evidence?: Message;
  readonly warnings: readonly Warning[];
  /** The source words that `text` translates where it was found, which may be other forms than the input's. */
  readonly translates?: string;
}

/** One way to translate a run of the input's items. */
export interface TranslationOption {
  readonly start: number;
  /** Exclusive. */
  readonly end: number;
  readonly origin: "term" | "proposed term" | "clause" | "phrase" | "rule" | "copy" | "mark" | "gap";
  /** The forms of its translation, for judging how it joins its neighbours. */
  readonly forms: Uint32Array;
  /** Adds up along a derivation of options. */
  readonly score: number;
  /** The log odds that its words will be kept, before its joins are known. */
  readonly odds: number;
  readonly phrase?: Phrase;
  /** Whether it has a wording, which is quicker to tell than to make. Absent where it surely has. */
  isUsable?(): boolean;
  /** Worked out only for an option that is chosen. Undefined where its entities cannot be made to fit. */
  wording(): OptionText | undefined;
}

export function scoreOf({ share, support, otherForms, strength }: Phrase): number {
  return (
    SCORE_WEIGHTS.share * Math.log(share) +
    SCORE_WEIGHTS.support * Math.log(support / (support + 1)) +
    SCORE_WEIGHTS.otherForm * otherForms +
    SCORE_WEIGHTS.strength * (strength - 1) +
    SCORE_WEIGHTS.option
  );
}

/** What the trust in a phrase is judged by. `joins` counts the neighbours that the memory has it beside. */
export const trustFeatures = (phrase: Phrase, joins = 0): typeof TRUST_WEIGHTS => ({
  bias: 1,
  length: Math.log(phrase.end - phrase.start),
  share: phrase.share,
  support: Math.log(phrase.support),
  otherForms: phrase.otherForms / (phrase.end - phrase.start),
  strength: phrase.strength,
  wholeUnit: Number(phrase.isWholeUnit),
  joins,
});

/** The weighted sum of `trustFeatures` with no joins. It is written out, since a sentence has hundreds of phrases. */
export function oddsOf({ start, end, share, support, otherForms, strength, isWholeUnit }: Phrase): number {
  return (
    TRUST_WEIGHTS.bias +
    TRUST_WEIGHTS.length * Math.log(end - start) +
    TRUST_WEIGHTS.share * share +
    TRUST_WEIGHTS.support * Math.log(support) +
    TRUST_WEIGHTS.otherForms * (otherForms / (end - start)) +
    TRUST_WEIGHTS.strength * strength +
    TRUST_WEIGHTS.wholeUnit * Number(isWholeUnit)
  );
}

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));
export const oddsFor = (chance: number): number => Math.log(chance / (1 - chance));
