import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";
import { lemmasOf } from "../metrics/lemmatized-effort.ts";

export const LONGEST_NGRAM = 6;
const ENDINGS = ["exact", "characters", "lemma"] as const;
/** With endings by characters, two words match if they start with this many same letters… */
export const SHORTEST_STEM = 4;
/** …and neither has more than this many after the letters that they share. */
export const LONGEST_ENDING = 3;

/** Hodász's three refinements, all off by default. */
export interface CoherenceOptions {
  /** An n-gram that touches a longer one which the memory holds is not counted. */
  readonly longestFirst?: boolean;
  /** `false` takes stop words out of both the text and the memory. */
  readonly stopWords?: boolean;
  readonly endings?: (typeof ENDINGS)[number];
}

export function wordsOf(segment: string, language: Language, options: CoherenceOptions): string[] {
  const words = options.endings === "lemma" ? lemmasOf(segment, language) : plainWords(segment);
  return options.stopWords === false ? words.filter((word) => !language.isStopWord(word)) : words;
}

export function coherenceSignature({ code, resources }: Language, options: CoherenceOptions = {}): string {
  const { longestFirst = false, stopWords = true, endings = "exact" } = options;
  const matching = {
    exact: "exact",
    characters: `${LONGEST_ENDING} characters after ${SHORTEST_STEM}`,
    lemma: `lemma, ${resources.morphology}`,
  }[endings];
  const refinements = `longest-first:${longestFirst ? "yes" : "no"}|stop-words:${stopWords ? "kept" : "dropped"}`;
  return `lang:${code}|n:${LONGEST_NGRAM}|weights:n/21|case:lower|${refinements}|endings:${matching}`;
}
