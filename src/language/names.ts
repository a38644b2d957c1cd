// What a pack knows of proper names: their dictionary forms, their inflection, and the words that agree with them.

import type { Span } from "../model/segment.ts";
import { escapeRegExp } from "../util/regexp.ts";

/** A company is `neuter`. */
export type Sex = "male" | "female" | "neuter";
export type NameKind = "person" | "company" | "place" | "street" | "other";

/** A name in its dictionary form. A person's given name comes first. */
export interface Name {
  readonly text: string;
  readonly kind: NameKind;
  readonly sex?: Sex;
}

/** Words that a pack has made. A guess rests on their spelling alone, and is shown to a person. */
export interface Wording {
  readonly text: string;
  readonly isGuess?: boolean;
}

/** A name's place in a sentence, with the cases that it may have there, the likeliest first. */
export interface Mention extends Span {
  readonly cases: readonly string[];
}

/** A word that depends on a name or a number. */
export interface Dependent extends Span {
  /** Its new form. Undefined where that is not known. */
  reword(word: string): string | undefined;
  /** Whether the sentence leaves no doubt that the word must be so. */
  readonly isCertain: boolean;
}

/** One word for a man, a woman and a company. `|` parts spellings, of which the first is written. */
export type BySex = Readonly<Partial<Record<Sex, string>>>;

export interface NameGrammar {
  /** The name that stands at a place. */
  read(sentence: string, place: Span, kind: NameKind): Name & Wording & Pick<Mention, "cases">;
  /** Every place where a name stands, in any form. */
  find(sentence: string, name: Name): Mention[];
  /** A name for the place of another. It may take in the word before, where that must change with it. */
  write(name: Name, sentence: string, place: Mention, old: Name): Wording & Span;
  /** Matches the end of what precedes a place's name. */
  readonly beforePlace?: RegExp;
  /** Words that stand beside a person's name. */
  readonly titles: readonly BySex[];
  /** Other words that refer to a person and show the sex. */
  readonly pronouns: readonly BySex[];
  /** Chooses among the rows of `pronouns` that have one word, by the text after it. */
  pronounBefore?(rows: readonly BySex[], rest: string): BySex | undefined;
  /** The verbs and adjectives that agree with a person, for the other sex. Absent where the pack cannot tell. */
  agreeing?(sentence: string, place: Mention, from: Sex, to: Sex): Dependent[];
  /** In a text where `now` stands at a place for `old`: the words that fit only the old name, and have no other noun. */
  stillAgreeing?(sentence: string, place: Mention, old: Name, now: Name): Dependent[];
  /** Whether two words are one verb or adjective, in two genders. */
  differInGender?(a: string, b: string): boolean;
}

/** The places where a pattern matches whole words. */
export function wholeWords(sentence: string, pattern: string): (Span & { readonly ending: string })[] {
  const found: (Span & { ending: string })[] = [];
  // The edges of words make a pattern slow to compile, and most sentences lack the name.
  if (!new RegExp(pattern, "u").test(sentence)) return found;
  const whole = new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, "gu");
  for (const { 0: text, 1: ending = "", index } of sentence.matchAll(whole))
    found.push({ start: index, end: index + text.length, ending });
  return found;
}

/** A pattern for a name as it is written or in capitals, with any spaces and dashes. */
export const spellingsOf = (name: string): string =>
  `(?:${[name, name.toUpperCase()]
    .map((text) =>
      text
        .split(/\s*[-–—]\s*/)
        .map((part) => escapeRegExp(part).replace(/\s+/g, "\\s+"))
        .join("\\s*[-–—]\\s*"),
    )
    .join("|")})`;

/** For a language whose names do not change. */
export const plainNames: NameGrammar = {
  read: (sentence, { start, end }, kind) => ({ text: sentence.slice(start, end), kind, cases: [] }),
  find: (sentence, { text }) =>
    wholeWords(sentence, spellingsOf(text)).map(({ start, end }) => ({ start, end, cases: [] })),
  write: ({ text }, _, { start, end }) => ({ start, end, text }),
  titles: [],
  pronouns: [],
};

/** For a pack that cannot tell whether a person's name changes. */
export const unknownNames: NameGrammar = {
  ...plainNames,
  read: (sentence, place, kind) => ({ ...plainNames.read(sentence, place, kind), isGuess: kind === "person" }),
  write: (name, ...rest) => ({ ...plainNames.write(name, ...rest), isGuess: name.kind === "person" }),
};

/** Reads rows of `male/female/neuter`. */
export const bySex = (rows: string): BySex[] =>
  (rows.match(/\S+/g) ?? []).map((row) => {
    const [male, female, neuter] = row.split("/");
    return { male, female, neuter };
  });

/**
 * The words whose form a number governs, as they must be after another number. `figure` is the number's place, in
 * digits or in words. Undefined where the pack cannot tell.
 */
export type Counting = (sentence: string, figure: Span, was: number, now: number) => Dependent[] | undefined;
