import type { Lexicon, Word } from "./lexicon.ts";

export const QUOTED = /["„“«]([^"„“”«»]{2,60})["”»]/gu;
/** As in `3. Abonent – osoba, która…`. */
const HEADWORD = /^\P{L}{0,8}(?:\p{Ll}[.)] )?([\p{L} ]{2,60}?)(?: [-–—] |:)/u;
const ABBREVIATION = /^\p{Lu}{2,6}(?=s?$)/u;

export interface Abbreviation {
  readonly word: Word;
  readonly spelledOut: readonly Word[];
}

/** The words of the terms that a sentence defines, or at least quotes. */
export function definedWords(text: string, lexicon: Lexicon): Word[] {
  return [...text.matchAll(QUOTED), HEADWORD.exec(text)].flatMap((term) => lexicon.wordsOf(term?.[1] ?? ""));
}

/** Those that the sentence spells out, as in `Joint Steering Committee ("JSC")`. */
export function abbreviationsIn(text: string, words: readonly Word[], lexicon: Lexicon): Abbreviation[] {
  const { beforeShortName } = lexicon.language.standIns;
  return words.flatMap((word) => {
    const letters = ABBREVIATION.exec(word.text)?.[0];
    if (!letters) return [];
    const lead = text.slice(0, word.start);
    const isDefined = /["„“«(]$/u.test(lead) || beforeShortName.test(lead) || HEADWORD.exec(text)?.[1] === word.text;
    if (!isDefined) return [];
    // Two initials meet by chance in any long sentence.
    const others = words.filter((other) => other !== word && (letters.length > 2 || other.hasCapital));
    const telling = others.filter((other) => !lexicon.isGrammar(other));
    const spelledOut = [others, telling].map((some) => withInitials(letters, some)).find(Boolean);
    return spelledOut
      ? [{ word, spelledOut }]
      : isOfAnAct(letters, text, telling, lexicon)
        ? [{ word, spelledOut: [] }]
        : [];
  });
}

const initialsOf = (words: readonly Word[]): string => words.map(({ text }) => text[0]!.toUpperCase()[0]).join("");

function withInitials(letters: string, words: readonly Word[]): readonly Word[] | undefined {
  const at = initialsOf(words).lastIndexOf(letters);
  return at < 0 ? undefined : words.slice(at, at + letters.length);
}

/** An act's title is broken by its date, so its initials only come in the right order. */
function isOfAnAct(letters: string, text: string, words: readonly Word[], lexicon: Lexicon): boolean {
  return (
    lexicon.language.standIns.citesAnAct.test(text) && new RegExp([...letters].join(".{0,8}")).test(initialsOf(words))
  );
}
