import type { Item } from "../../entities/analyzer.ts";
import { cachedByWord } from "../../util/cache.ts";
import { hashText } from "../../util/hash.ts";
import { type Spelling, spellingOf, withoutAccents } from "./spelling.ts";

/** What the tables know of an item. Keys are hashes, so a model holds no words and needs no dictionary rebuilt. */
export interface Term extends Spelling {
  readonly lemma: number;
  /** The lemma's first letters, which pool the evidence of related and of badly lemmatised words. */
  readonly stem: number;
}

/** The two keys that links are counted under. */
export type Level = "lemma" | "stem";

const STEM_LETTERS = 4;
const SILENT: Spelling = { sounds: "", length: 0, pairs: 0 };

/** Signed, as the tables keep it. */
export const hashOf = (text: string): number => hashText(text) | 0;

export const termOfLemma: (lemma: string) => Term = cachedByWord((lemma) => {
  const word = lemma
    .toLowerCase()
    .replace(/^[\p{Pi}\p{Pf}„‚'"]$/u, '"')
    .replace(/^\p{Pd}$/u, "-");
  // Short words of two languages are spelled alike only by chance.
  const { sounds, length, pairs } = /^\p{L}{1,2}$/u.test(word) ? SILENT : spellingOf(word);
  return { sounds, length, pairs, lemma: hashOf(word), stem: hashOf(withoutAccents(word).slice(0, STEM_LETTERS)) };
});

const termOfType = cachedByWord((type): Term => {
  const key = hashOf(` ${type}`);
  return { sounds: "", length: 0, pairs: 0, lemma: key, stem: key };
});

export function termOf(item: Item): Term {
  if (item.kind === "entity") return termOfType(item.type);
  return item.kind === "number" ? termOfType("number") : termOfLemma(item.lemma);
}
