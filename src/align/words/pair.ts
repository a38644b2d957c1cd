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

export const lexemeOfLemma: (lemma: string) => Lexeme = cachedByWord((lemma) => {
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

const NO_VALUES: readonly string[] = [];
const withoutZeros = (word: string): string => (word.startsWith("0") ? word.replace(/^0+(?=\d)/, "") : word);
const wordsOfValue = cachedByWord((value) => plainWords(value).map(withoutZeros), 10_000);

/** Empty for an ordinary word or mark. */
function valuesOf(item: Item): readonly string[] {
  if (item.kind !== "entity")
    return (item.kind === "number" && item.text.match(/\d+/g)?.map(withoutZeros)) || NO_VALUES;
  const values: string[] = [];
  const fields = item.fields.filter(({ role }) => role !== "ending");
  for (const { value } of fields.length > 0 ? fields : [{ value: item.text }]) values.push(...wordsOfValue(value));
  return values;
}

function overlap(a: readonly string[], b: readonly string[]): number {
  const left = [...b];
  for (const value of a) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  const shared = b.length - left.length;
  return (shared / a.length + shared / b.length) / 2;
}

/** A word that may be a part of a name, as values are written. */
const namePartOf = ({ text }: Item): string => (text.length >= SHORTEST_NAME_PART ? text.toLowerCase() : "");

/** Values say nothing of two words, or of a word and an entity that does not hold it. */
export function anchorsOf(sources: readonly Item[], targets: readonly Item[]): Anchor[] {
  const anchors: Anchor[] = [];
  const [sourceValues, targetValues] = [sources.map(valuesOf), targets.map(valuesOf)];
  const everyTarget = targets.map((_, target) => target);
  const valuedTargets = everyTarget.filter((target) => targetValues[target]!.length > 0);
  let targetParts: string[] | undefined;
  sourceValues.forEach((inSource, source) => {
    if (inSource.length > 0) targetParts ??= targets.map(namePartOf);
    else if (valuedTargets.length === 0) return;
    const sourcePart = namePartOf(sources[source]!);
    for (const target of inSource.length > 0 ? everyTarget : valuedTargets) {
      const inTarget = targetValues[target]!;
      const values = inSource.length > 0 ? inSource : inTarget;
      if (inSource.length > 0 && inTarget.length > 0)
        anchors.push({ source, target, agreement: overlap(inSource, inTarget) });
      else if (values.includes(inSource.length > 0 ? targetParts![target]! : sourcePart)) {
        anchors.push({ source, target, agreement: (1 + 1 / values.length) / 2 });
      }
    }
  });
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

export interface PairSide {
  readonly lexemes: readonly Lexeme[];
  readonly tags: Uint8Array;
}

/** All that inference needs of a pair. Its matrix has a row for each source item and a column for each target item. */
export interface TaggedPair {
  readonly source: Pick<PairSide, "tags">;
  readonly target: Pick<PairSide, "tags">;
  readonly anchors: readonly Anchor[];
}

/** All that the aligner keeps of a pair. */
export interface KeyedPair extends TaggedPair {
  readonly source: PairSide;
  readonly target: PairSide;
}

function sideOf(items: readonly Item[]): PairSide {
  return { lexemes: items.map(lexemeOf), tags: new Uint8Array(items.map(tagOf)) };
}

export function keyedPair(source: readonly Item[], target: readonly Item[]): KeyedPair {
  return { source: sideOf(source), target: sideOf(target), anchors: anchorsOf(source, target) };
}

export function cellsOf({ source, target }: TaggedPair): number {
  return source.tags.length * target.tags.length;
}
