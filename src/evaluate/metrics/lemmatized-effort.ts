import { editDistance } from "../../compare/edit-distance.ts";
import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";
import { offeredText } from "./gaps.ts";

const SHORTEST_WORD = 3;

export function lemmatizedEffortSignature({ code, resources }: Language, none: string): string {
  return `lang:${code}|lemmas:${resources.morphology}|shortest:${SHORTEST_WORD}|repeats:dropped|gaps:dropped|none:${none}`;
}

/** The lemmas of a text's words and numbers. */
export function lemmasOf(text: string, language: Language): string[] {
  const tokens = language.tag(language.tokenize(text.normalize("NFC")));
  return tokens.filter(({ kind }) => kind !== "punctuation").map(({ lemma }) => lemma);
}

const significant = (words: readonly string[]): string[] => [
  ...new Set(words.filter((word) => [...word].length >= SHORTEST_WORD)),
];

/** Jaworski and Jassem's effort with no suggestion: the source's different words of three characters or more. */
export function effortWithoutSuggestion(source: string): number {
  return significant(plainWords(source)).length;
}

/** Their effort with a suggestion: word edits between lemmas, less short and repeated ones. `language` is the target's. */
export function lemmatizedEffort(
  suggestion: string | null,
  reference: string,
  source: string,
  language: Language,
): number {
  const offered = offeredText(suggestion);
  if (offered === null) return effortWithoutSuggestion(source);
  return editDistance(significant(lemmasOf(offered, language)), significant(lemmasOf(reference, language)));
}
