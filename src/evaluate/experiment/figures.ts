import type { Language } from "../../language/language.ts";
import type { Suggestion } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { offeredText } from "../metrics/gaps.ts";
import { effortWithoutSuggestion, lemmatizedEffort } from "../metrics/lemmatized-effort.ts";
import { strictEdits } from "../metrics/strict-edits.ts";
import { wordEdits } from "../metrics/word-edits.ts";

const NOTHING = {
  segments: 0,
  sourceWords: 0,
  /** With an example at the threshold or above: the paper's "sentences translated". */
  matched: 0,
  /** With any draft that offers a word, however many gaps it has. */
  drafted: 0,
  effortOfMatched: 0,
  effort: 0,
  /** As the paper's engine would have it: a draft with no match counts as none. */
  effortByMatches: 0,
  wordEdits: 0,
  strictEdits: 0,
};

/** Counts that add up over segments. */
export type Tally = Readonly<typeof NOTHING>;

export function tallyOf(draft: Suggestion, reference: string, min: number, language: Language): Tally {
  const { source, target, score } = draft;
  const isDrafted = offeredText(target) !== null;
  const isMatched = isDrafted && draft.example !== undefined && score >= min;
  const effort = lemmatizedEffort(target, reference, source, language);
  return {
    segments: 1,
    sourceWords: plainWords(source).length,
    matched: Number(isMatched),
    drafted: Number(isDrafted),
    effortOfMatched: isMatched ? effort : 0,
    effort,
    effortByMatches: isMatched ? effort : effortWithoutSuggestion(source),
    wordEdits: wordEdits(target, reference),
    strictEdits: strictEdits(target, reference),
  };
}

const COUNTS = Object.keys(NOTHING) as (keyof Tally)[];

export function total(tallies: readonly Tally[]): Tally {
  const sum = { ...NOTHING };
  for (const tally of tallies) for (const count of COUNTS) sum[count] += tally[count];
  return sum;
}

/** The first two are in per cent of the segments. */
export function ratesOf({ segments, matched, drafted, effortOfMatched }: Tally) {
  return {
    recall: (100 * matched) / segments,
    anyDraft: (100 * drafted) / segments,
    effortPerMatch: effortOfMatched / matched,
  };
}

/** By how many per cent each total is lower with the list. */
export function savingsOf(without: Tally, withList: Tally) {
  const saved = (count: keyof Tally): number => (100 * (without[count] - withList[count])) / without[count];
  return {
    effort: saved("effort"),
    effortByMatches: saved("effortByMatches"),
    wordEdits: saved("wordEdits"),
    strictEdits: saved("strictEdits"),
  };
}

/** A saving grows with the text that is drafted, so it is given for a text of this many words. */
export const NEW_WORDS = 100_000;

export function editsSavedPerWord(without: Tally, withList: Tally, wordsBought: number): number {
  return (((without.wordEdits - withList.wordEdits) / without.sourceWords) * NEW_WORDS) / wordsBought;
}
