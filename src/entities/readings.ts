import type { Language } from "../language/language.ts";
import { cleanText } from "../model/clean-text.ts";
import type { TaggedToken } from "../model/token.ts";
import { cachedByWord } from "../util/cache.ts";

export type Reading = Pick<TaggedToken, "lemma" | "wordClass">;

/** `text` is one string for all uses of a spelling, which is quick to look up again and keeps no sentence alive. */
export type Spelled = Reading & Pick<TaggedToken, "text">;

const ofLanguage = new WeakMap<Language, (word: string) => Spelled>();

/** How a language reads a word out of context. All its analyzers share the answers. */
export function readingsOf(language: Language): (word: string) => Spelled {
  const known = ofLanguage.get(language);
  if (known) return known;
  const readings: (word: string) => Spelled = cachedByWord((text): Spelled => {
    const plain = cleanText(text).toLowerCase();
    const [tagged] =
      plain === text ? language.tag([{ kind: "word", text, start: 0, end: text.length }]) : [readings(plain)];
    return { text, lemma: tagged?.lemma ?? text, wordClass: tagged?.wordClass ?? "X" };
  });
  ofLanguage.set(language, readings);
  return readings;
}
