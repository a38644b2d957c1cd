// Texts as the index holds them: a 16-bit hash for each word, and 16 more bits for its class, meaning and form.
import { type PreparedItem, preparedItem, WORD_WEIGHT } from "../compare/compare.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { visitWords } from "../model/words.ts";
import { cachedByWord } from "../util/cache.ts";
import { extendHash, hashSlice, hashText } from "../util/hash.ts";

/** What the index knows of a text. All of it is hashed, and a collision only loosens a bound. */
export interface EncodedText {
  /** One for each word or mark. An entity has a head, and then one for each word that it weighs, all alike. */
  readonly tokens: ArrayLike<number>;
  /** One for each token, or none at all where equal tokens cost nothing. */
  readonly traits: ArrayLike<number>;
  /** The weight of the text. */
  readonly length: number;
}

/** One way to encode texts. A memory has an index for each. */
export interface Encoder {
  readonly name: string;
  /** Changes whenever the encoding could. */
  readonly stamp: string;
  encode(text: string): EncodedText;
}

export const TOKENS = 0x10000;
/** Smaller tokens are marks, which weigh too little to be worth counting. */
export const FIRST_WORD = 0x100;

// The traits of a word or a mark: 5 bits of class, 7 of meaning and 3 of form.
export const CLASS_SHIFT = 10;
export const WORD_MEANING = 0x3f8;
export const WORD_FORM = 0x7;
// Those of an entity: this flag, and 15 bits of its meaning in its head or of a part in each other token. The head's
// token is a hash of the entity's form, below `FIRST_WORD`.
export const IS_ENTITY = 0x8000;

const NO_TRAITS: readonly number[] = [];

const mixed = (hash: number): number => extendHash(hash, 0) >>> 16;
const bitsOf = (text: string): number => mixed(hashText(text));

export function tokenOf(hash: number): number {
  const token = mixed(hash);
  return token < FIRST_WORD ? token + FIRST_WORD : token;
}

export function encodeKeys(keys: readonly string[]): EncodedText {
  return { tokens: keys.map((key) => tokenOf(hashText(key))), traits: NO_TRAITS, length: keys.length };
}

export function encodeWords(text: string): EncodedText {
  const tokens: number[] = [];
  visitWords(text, (plain, start, end) => tokens.push(tokenOf(hashSlice(plain, start, end))));
  return { tokens, traits: NO_TRAITS, length: tokens.length };
}

function encodeItem({ key, meaning, form, weight, wordClass, isMark }: PreparedItem): {
  token: number;
  trait: number;
  weight: number;
} {
  return {
    token: isMark ? bitsOf(key) % FIRST_WORD : tokenOf(hashText(key)),
    trait: (wordClass << CLASS_SHIFT) | (bitsOf(meaning) & WORD_MEANING) | (bitsOf(form) & WORD_FORM),
    weight,
  };
}

/** For the analyses of one language, in which a spelling always has one reading. */
export function itemEncoder(): (analysis: Analysis) => EncodedText {
  let current: Analysis["items"][number];
  const encodeCurrent = cachedByWord(() => encodeItem(preparedItem(current)));
  return ({ items }) => {
    const [tokens, traits]: [number[], number[]] = [[], []];
    let length = 0;
    for (current of items) {
      if (current.kind === "entity") {
        const { key, meaning, form, parts, weight } = preparedItem(current);
        const token = tokenOf(hashText(key));
        tokens.push(bitsOf(form) % FIRST_WORD);
        traits.push(IS_ENTITY | bitsOf(meaning));
        for (let at = 0; at < weight / WORD_WEIGHT; at++) {
          tokens.push(token);
          traits.push(IS_ENTITY | bitsOf(parts[at] ?? ""));
        }
        length += weight;
      } else {
        const { token, trait, weight } = encodeCurrent(current.text);
        tokens.push(token);
        traits.push(trait);
        length += weight;
      }
    }
    return { tokens, traits, length };
  };
}
