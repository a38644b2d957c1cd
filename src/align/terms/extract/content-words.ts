import type { Analysis, Item } from "../../../entities/analyzer.ts";
import type { Language } from "../../../language/language.ts";
import type { WordClass } from "../../../model/token.ts";
import { Tally } from "./tally.ts";

const OPEN_CLASSES: ReadonlySet<WordClass> = new Set(["NOUN", "PROPN", "ADJ", "VERB", "ADV", "X"]);

/** With no stop list, a word is grammar where it is very short, or is short, frequent and no name. */
const GUESS = { veryShort: 3, short: 5, shareOfTexts: 0.02, leastTexts: 10 } as const;

function guessedFunctionWords(texts: readonly Analysis[]): Set<string> {
  const counts = new Tally();
  for (const { items } of texts) {
    const words = items.filter(
      ({ kind, text }) => kind === "word" && text.length <= GUESS.short && /^\p{Ll}/u.test(text),
    );
    for (const word of new Set(words.map(({ text }) => text))) counts.add(word);
  }
  const least = Math.max(GUESS.leastTexts, texts.length * GUESS.shareOfTexts);
  return new Set(counts.ranked().flatMap(([word, count]) => (count >= least ? [word] : [])));
}

/** Tells the words that carry a term's meaning from grammar, figures, marks and entities. */
export function contentTest(language: Language, texts: readonly Analysis[]): (item: Item) => boolean {
  const hasStopList = texts.some(({ items }) => items.some(({ text }) => language.isStopWord(text)));
  const guessed = hasStopList ? undefined : guessedFunctionWords(texts);
  return (item) => {
    if (item.kind !== "word" || item.text.length < 2 || !OPEN_CLASSES.has(item.wordClass)) return false;
    if (language.isStopWord(item.text) || language.isNegation(item.text)) return false;
    if (!guessed) return true;
    // Two letters are a whole word in a script that has no capitals, such as Chinese.
    const isVeryShort = item.text.length <= GUESS.veryShort && /\p{Cased}/u.test(item.text);
    return !isVeryShort && !guessed.has(item.text.toLowerCase());
  };
}
