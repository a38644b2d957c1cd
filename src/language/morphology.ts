import { createRequire } from "node:module";
import { isCapitalised } from "../model/letter-case.ts";
import type { TaggedToken, Token, WordClass } from "../model/token.ts";
import { cachedByWord } from "../util/cache.ts";
import type { Resources } from "./language.ts";
import type { Syntax } from "./syntax.ts";
import { type FunctionWord, fold } from "./words.ts";

/** The part of a pack that knows about words. */
export interface Morphology {
  readonly resources: Resources;
  readonly stamp: string;
  readonly tag: (tokens: readonly Token[]) => TaggedToken[];
  readonly tagAlone: (word: Token) => TaggedToken;
  readonly isCommonWord: (word: string) => boolean | undefined;
  readonly syntax?: Syntax;
}

/** Anything longer is no word of a language, and is kept from analysers that are slow on it. */
export const LONGEST_WORD = 48;

export function tagged(token: Token, lemma: string, wordClass: WordClass): TaggedToken {
  return { kind: token.kind, text: token.text, start: token.start, end: token.end, lemma, wordClass };
}

/** Tags a number or a mark, which is the same in every language. */
export function taggedNonWord(token: Token): TaggedToken {
  if (token.kind === "number") return tagged(token, token.text, "NUM");
  return tagged(token, token.text.toLowerCase(), /[\p{S}%‰§]/u.test(token.text) ? "SYM" : "PUNCT");
}

export interface Stemming {
  readonly resources: Resources;
  readonly stamp: string;
  readonly stem: (word: string) => string;
  readonly functionWords?: ReadonlyMap<string, FunctionWord>;
  /** The first pattern that fits a word gives its class. */
  readonly endings?: readonly (readonly [RegExp, WordClass])[];
}

/** Morphology with no dictionary: stems stand in for lemmas, and word classes are guessed. */
export function stemmingMorphology({ resources, stamp, stem, functionWords, endings }: Stemming): Morphology {
  const read = (text: string): FunctionWord => {
    const word = fold(text);
    if (word.length > LONGEST_WORD) return { lemma: word, wordClass: "X" };
    const wordClass = endings?.find(([ending]) => ending.test(word))?.[1] ?? "X";
    return functionWords?.get(word) ?? { lemma: stem(word) || word, wordClass };
  };
  const analyse = cachedByWord(read);
  const tag = (tokens: readonly Token[]): TaggedToken[] =>
    tokens.map((token, index) => {
      if (token.kind !== "word") return taggedNonWord(token);
      const { lemma, wordClass } = analyse(token.text);
      const isName = wordClass === "NOUN" && index > 0 && isCapitalised(token.text);
      return tagged(token, lemma, isName ? "PROPN" : wordClass);
    });
  const tagAlone = (token: Token): TaggedToken => {
    const { lemma, wordClass } = read(token.text);
    return tagged(token, lemma, wordClass);
  };
  return { resources, stamp, tag, tagAlone, isCommonWord: () => undefined };
}

interface Snowball {
  algorithms(): string[];
  newStemmer(algorithm: string): { stem(word: string): string };
}

/** The Snowball stemmer for a language's English name, where there is one. */
export function snowballStemmer(language: string): ((word: string) => string) | undefined {
  const snowball: Snowball = createRequire(import.meta.url)("snowball-stemmers");
  const algorithm = language.toLowerCase();
  if (!snowball.algorithms().includes(algorithm)) return undefined;
  const stemmer = snowball.newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}
