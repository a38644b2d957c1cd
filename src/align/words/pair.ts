// What the word aligner keeps of a sentence pair: a tag and hashed keys for each item, and anchors between equal
// values.
import type { Analysis, Item } from "../../entities/analyzer.ts";
import type { WordClass } from "../../model/token.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";
import { hashText } from "../../util/hash.ts";
import { type Spelling, spellingOf, withoutAccents } from "./spelling.ts";

/** Coarse part-of-speech tags. The model learns which of them translate which, and how each moves. */
export const Tag = {
  noun: 0,
  verb: 1,
  adjective: 2,
  adverb: 3,
  adposition: 4,
  determiner: 5,
  pronoun: 6,
  auxiliary: 7,
  conjunction: 8,
  particle: 9,
  figure: 10,
  entity: 11,
  punctuation: 12,
  /** A pack with no word classes has only length to go by. */
  shortWord: 13,
  longWord: 14,
} as const;

export const TAG_COUNT = Object.keys(Tag).length;

export const FUNCTION_TAGS: ReadonlySet<number> = new Set(
  (["adposition", "determiner", "pronoun", "auxiliary", "conjunction", "particle", "shortWord"] as const).map(
    (name) => Tag[name],
  ),
);

const LONGEST_SHORT_WORD = 3;
const TAG_OF_CLASS: Partial<Record<WordClass, number>> = {
  NOUN: Tag.noun,
  PROPN: Tag.noun,
  VERB: Tag.verb,
  ADJ: Tag.adjective,
  ADV: Tag.adverb,
  ADP: Tag.adposition,
  DET: Tag.determiner,
  PRON: Tag.pronoun,
  AUX: Tag.auxiliary,
  CCONJ: Tag.conjunction,
  SCONJ: Tag.conjunction,
  PART: Tag.particle,
  NUM: Tag.figure,
  PUNCT: Tag.punctuation,
  SYM: Tag.punctuation,
};

export function tagOf(item: Item): number {
  if (item.kind === "entity") return item.type === "number" ? Tag.figure : Tag.entity;
  return TAG_OF_CLASS[item.wordClass] ?? (item.text.length > LONGEST_SHORT_WORD ? Tag.longWord : Tag.shortWord);
}

/** What the tables know of an item. Keys are hashes, so a model holds no words and needs no dictionary rebuilt. */
export interface Lexeme extends Spelling {
  readonly lemma: number;
  /** The lemma's first letters, which pool the evidence of related and of badly lemmatised words. */
  readonly stem: number;
}

/** The two keys that links are counted under. */
export type Level = "lemma" | "stem";

const STEM_LETTERS = 4;
const NO_SPELLING: Spelling = { sounds: "", length: 0, pairs: 0 };

/** The hash is signed, as the tables keep it. */
export const hashOf = (text: string): number => hashText(text) | 0;

const lexemeOfLemma: (lemma: string) => Lexeme = cachedByWord((lemma) => {
  const word = lemma
    .toLowerCase()
    .replace(/^[\p{Pi}\p{Pf}„‚'"]$/u, '"')
    .replace(/^\p{Pd}$/u, "-");
  // Short words of two languages are spelled alike only by chance.
  const { sounds, length, pairs } = /^\p{L}{1,2}$/u.test(word) ? NO_SPELLING : spellingOf(word);
  return { sounds, length, pairs, lemma: hashOf(word), stem: hashOf(withoutAccents(word).slice(0, STEM_LETTERS)) };
});

const lexemeOfType = cachedByWord((type): Lexeme => {
  const key = hashOf(` ${type}`);
  return { ...NO_SPELLING, lemma: key, stem: key };
});

export function lexemeOf(item: Item): Lexeme {
  if (item.kind === "entity") return lexemeOfType(item.type);
  return item.kind === "number" ? lexemeOfType("number") : lexemeOfLemma(item.lemma);
}

/** Two items whose values say whether they belong together, whatever the tables say of their keys. */
export interface Anchor {
  readonly source: number;
  readonly target: number;
  /** 1 for the same values, at least a half where one holds all of the other's, 0 for none in common. */
  readonly agreement: number;
}

const SHORTEST_NAME_PART = 4;

const NO_VALUES: readonly number[] = [];
const hashOfValue = (word: string): number => hashOf(word.startsWith("0") ? word.replace(/^0+(?=\d)/, "") : word);
const wordsOfValue = cachedByWord((value) => plainWords(value).map(hashOfValue), 10_000);

function valuesOf(item: Item): readonly number[] {
  if (item.kind !== "entity") return (item.kind === "number" && item.text.match(/\d+/g)?.map(hashOfValue)) || NO_VALUES;
  const values: number[] = [];
  const fields = item.fields.filter(({ role }) => role !== "ending");
  for (const { value } of fields.length > 0 ? fields : [{ value: item.text }]) values.push(...wordsOfValue(value));
  return values;
}

/** All that the aligner keeps of an item. */
export interface KeyedItem extends Lexeme {
  readonly tag: number;
  /** The hashes of the words in its values. An ordinary word or mark has none. */
  readonly values: readonly number[];
  /** The hash of a word that may be a part of a name, as values are written, or zero. */
  readonly namePart: number;
}

export function keyedItem(item: Item): KeyedItem {
  const { sounds, length, pairs, lemma, stem } = lexemeOf(item);
  const namePart = item.text.length >= SHORTEST_NAME_PART ? hashOf(item.text.toLowerCase()) : 0;
  return { sounds, length, pairs, lemma, stem, tag: tagOf(item), values: valuesOf(item), namePart };
}

export const keyedLemma = (lemma: string): KeyedItem => ({
  ...lexemeOfLemma(lemma),
  tag: Tag.noun,
  values: NO_VALUES,
  namePart: 0,
});

function overlap(a: readonly number[], b: readonly number[]): number {
  let shared = 0;
  // A value that `a` has for the n-th time is shared if `b` has it n times.
  for (let at = 0; at < a.length; at++) {
    let spare = 0;
    for (let other = 0; other < b.length; other++) if (b[other] === a[at]) spare++;
    for (let before = 0; before < at && spare > 0; before++) if (a[before] === a[at]) spare--;
    if (spare > 0) shared++;
  }
  return (shared / a.length + shared / b.length) / 2;
}

/** Values say nothing of two words, or of a word and an entity that does not hold it. */
export function agreementOf(one: KeyedItem, other: KeyedItem): number | undefined {
  const isValued = one.values.length > 0;
  if (isValued && other.values.length > 0) return overlap(one.values, other.values);
  const { values } = isValued ? one : other;
  const { namePart } = isValued ? other : one;
  for (let at = 0; at < values.length; at++) if (values[at] === namePart) return (1 + 1 / values.length) / 2;
  return undefined;
}

export function anchorsOf({ source: sources, target: targets }: KeyedPair): Anchor[] {
  const anchors: Anchor[] = [];
  const valuedTargets: number[] = [];
  for (let target = 0; target < targets.length; target++)
    if (targets[target]!.values.length > 0) valuedTargets.push(target);
  for (let source = 0; source < sources.length; source++) {
    const item = sources[source]!;
    const isValued = item.values.length > 0;
    const count = isValued ? targets.length : item.namePart === 0 ? 0 : valuedTargets.length;
    for (let at = 0; at < count; at++) {
      const target = isValued ? at : valuedTargets[at]!;
      const agreement = agreementOf(item, targets[target]!);
      if (agreement !== undefined) anchors.push({ source, target, agreement });
    }
  }
  return anchors;
}

export interface AnalysedPair {
  readonly source: Analysis;
  readonly target: Analysis;
}

export interface WordLink {
  /** Places in `items`. */
  readonly source: number;
  readonly target: number;
  /** The mean of both directions' posteriors; for words linked only as known translations, their affinity. */
  readonly probability: number;
  /** Set where a function word with no counterpart was given the link of its head word. */
  readonly attached?: true;
}

/** The most items on a side of a pair's matrix, which has a row for each source item and a column for each target item. */
export const LONGEST_SIDE = 1000;

export interface KeyedPair {
  readonly source: readonly KeyedItem[];
  readonly target: readonly KeyedItem[];
}

export function keyedPair({ source, target }: AnalysedPair): KeyedPair {
  return { source: source.items.map(keyedItem), target: target.items.map(keyedItem) };
}

export const cellsOf = ({ source, target }: KeyedPair): number => source.length * target.length;
