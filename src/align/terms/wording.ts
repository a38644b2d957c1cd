import type { Analyzer, Item } from "../../entities/analyzer.ts";
import { fold } from "../../language/words.ts";
import type { Span } from "../../model/segment.ts";
import type { Token, WordClass } from "../../model/token.ts";

/** A word as terms are matched by it. */
export interface Word extends Span {
  readonly form: string;
  readonly lemma: string;
  readonly wordClass: WordClass;
  /** The place of its item. The words of an entity share one. */
  readonly place: number;
}

/** `sub-licence` is `sub licence`, and a final abbreviation's stop comes as an empty item. */
const isSilent = ({ text }: Token): boolean => /^[-‐‑]?$/.test(text);

function wordOf(token: Token, analyzer: Analyzer, place: number, offset = 0): Word {
  const form = fold(token.text);
  const { lemma, wordClass } =
    token.kind === "word" ? analyzer.reading(token.text) : ({ lemma: form, wordClass: "X" } as const);
  return { form, lemma, wordClass, place, start: token.start + offset, end: token.end + offset };
}

export function wordsOfText(text: string, analyzer: Analyzer, place = 0, offset = 0): Word[] {
  const tokens = analyzer.language.tokenize(text).filter((token) => !isSilent(token));
  return tokens.map((token) => wordOf(token, analyzer, place, offset));
}

export function firstWordOf(text: string, analyzer: Analyzer): Word | undefined {
  const token = analyzer.language.tokenize(text).find((one) => !isSilent(one));
  return token && wordOf(token, analyzer, 0);
}

/** Entities are opened, since a term such as `Civil Code` may be one, or stand inside one. */
export function wordsOfItems(items: readonly Item[], analyzer: Analyzer): Word[] {
  return items.flatMap((item, place) => {
    if (item.kind === "entity") return wordsOfText(item.text, analyzer, place, item.start);
    return isSilent(item) ? [] : [wordOf(item, analyzer, place)];
  });
}

/** Lemmas are read out of context, so a dictionary form may itself be read as a form of another word. */
function isSameWord(a: Word, b: Word): boolean {
  return a.lemma === b.lemma || a.form === b.lemma || a.lemma === b.form;
}

/** The place of the last word of `wording`, where it stands in `words` from `from` on. */
export function endOfWording(wording: readonly Word[], words: readonly Word[], from: number): number | undefined {
  let next = from;
  for (const [at, word] of wording.entries()) {
    const found = words[next];
    if (found && isSameWord(word, found)) next++;
    // `termination of the contract` is also `termination of a contract`, and `termination of contracts`.
    else if (word.wordClass !== "DET" || at === 0 || at === wording.length - 1) return undefined;
    else if (found?.wordClass === "DET") next++;
  }
  return next > from ? next - 1 : undefined;
}

export function isSameWording(a: readonly Word[], b: readonly Word[]): boolean {
  return endOfWording(a, b, 0) === b.length - 1;
}
