// The one comparison of two segments: a weighted edit distance over words, punctuation and entities (Wagner and
// Fischer). The scores, the highlighting and the repair all read its steps. match-score.ts makes the match score from
// it, similarity.ts has the measures of Jaworski and Jassem, and edit-distance.ts has the plain `words` measure.
// versions.ts pairs the sentences of two versions of a whole text.
//
// The costs of half a word for another form and a quarter for punctuation come from Jaworski and Jassem, "Building high
// quality translation memories acquired from monolingual corpora", Table 2. No cost here is fitted.
import type { Analysis, Item } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import { type Entity, fieldsByRole } from "../model/entity.ts";
import type { TaggedToken } from "../model/token.ts";
import { plainWords } from "../model/words.ts";
import { cachedByWord } from "../util/cache.ts";
import { hashText } from "../util/hash.ts";

/** The weight of one word. It is 20 so that all weights and costs are whole numbers, and scores are exact. */
export const WORD_WEIGHT = 20;
export const PUNCTUATION_WEIGHT = 5;

/** The words of an entity. A date has the same parts however it is spelled. */
export function partsOf(entity: Entity): string[] {
  return entity.type === "date" ? entity.fields.map(({ role, value }) => `${role} ${value}`) : plainWords(entity.text);
}

/** An entity weighs as much as its words together. */
export function weightOf(item: Item, parts?: readonly string[]): number {
  if (item.kind === "entity") return WORD_WEIGHT * Math.max(1, (parts ?? partsOf(item)).length);
  return item.kind === "punctuation" ? PUNCTUATION_WEIGHT : WORD_WEIGHT;
}

/** Items with one key are forms of one thing: words of one lemma, entities of one type, or kinds of one mark. */
export function keyOf(item: Item): string {
  if (item.kind === "entity") return `<${item.type}>`;
  return item.kind === "punctuation" ? plainMark(item.text) : item.lemma;
}

/** All quotation marks are one, and so are all dashes. */
export const plainMark: (text: string) => string = cachedByWord((text) =>
  cleanText(text)
    .replace(/[\p{Pi}\p{Pf}'„‚`]/u, '"')
    .replace(/\p{Pd}/u, "-"),
);

/**
 * How two items in the same place are alike: not at all, by word class, by lemma or entity type,
 * in all but letter case or spelling, or wholly.
 */
export type Likeness = "none" | "class" | "lemma" | "spelling" | "identical";

/** One step through both segments. Where `a` or `b` is absent, that segment lacks the item. */
export interface Step {
  /** Places in the two lists of items. */
  readonly a?: number;
  readonly b?: number;
  readonly likeness: Likeness;
  readonly cost: number;
}

export interface Comparison {
  readonly a: Analysis;
  readonly b: Analysis;
  /** Every item of both segments, in order. The differences are the steps that are not `identical`. */
  readonly steps: readonly Step[];
}

/** The costs of replacing a word with another spelling of it, another form of it, or another word of its class. */
export const OTHER_SPELLING_COST = 1;
export const OTHER_FORM_COST = WORD_WEIGHT / 2;
export const SAME_CLASS_COST = 0.9 * WORD_WEIGHT;

export interface PreparedItem {
  readonly key: string;
  /** The hash of `key`, which is faster to compare. */
  readonly hash: number;
  /** A word's class as a number from 1 to 17, and 0 for any other item. */
  readonly wordClass: number;
  readonly isMark: boolean;
  readonly isEntity: boolean;
  readonly weight: number;
  readonly form: string;
  /** Equal where two items differ in spelling alone. */
  readonly meaning: string;
  readonly parts: readonly string[];
}

function valueOfEntity(entity: Entity): string {
  return fieldsByRole(entity)
    .map(({ role, value }) => `${role}=${value}`)
    .join("\n");
}

const NO_PARTS: readonly string[] = [];
const WORD_CLASSES = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");

function prepare(item: Item): PreparedItem {
  const key = keyOf(item);
  const form = cleanText(item.text).replace(/\s+/g, " ");
  const parts = item.kind === "entity" ? partsOf(item) : NO_PARTS;
  return {
    key,
    hash: hashText(key) >> 1,
    wordClass: item.kind === "word" ? WORD_CLASSES.indexOf(item.wordClass) + 1 : 0,
    isMark: item.kind === "punctuation",
    isEntity: item.kind === "entity",
    weight: weightOf(item, parts),
    form,
    meaning: item.kind === "entity" ? valueOfEntity(item) : item.kind === "word" ? form.toLowerCase() : key,
    parts,
  };
}

/** The latest token of each spelling. Another language may read it otherwise. */
const latestOf = cachedByWord((): { token?: TaggedToken; prepared?: PreparedItem } => ({
  token: undefined,
  prepared: undefined,
}));

export function preparedItem(item: Item): PreparedItem {
  if (item.kind === "entity") return prepare(item);
  const latest = latestOf(item.text);
  const { token } = latest;
  if (token?.lemma !== item.lemma || token.wordClass !== item.wordClass || token.kind !== item.kind) {
    latest.token = item;
    latest.prepared = prepare(item);
  }
  return latest.prepared!;
}

const preparedItems = new WeakMap<Analysis, readonly PreparedItem[]>();

function prepared(analysis: Analysis): readonly PreparedItem[] {
  const items = preparedItems.get(analysis) ?? analysis.items.map(preparedItem);
  preparedItems.set(analysis, items);
  return items;
}

const haveOneKey = (a: PreparedItem, b: PreparedItem): boolean =>
  a.hash === b.hash && a.key === b.key && a.isMark === b.isMark;

function likenessOf(a: PreparedItem, b: PreparedItem): Likeness {
  if (haveOneKey(a, b)) return a.meaning !== b.meaning ? "lemma" : a.form === b.form ? "identical" : "spelling";
  return a.wordClass > 0 && a.wordClass === b.wordClass ? "class" : "none";
}

/** Each changed word of an entity costs half, as a changed form of a word does. */
export function changedEntityCost(weightOfA: number, weightOfB: number, sharedParts: number): number {
  const changed = Math.min(weightOfA, weightOfB) - WORD_WEIGHT * sharedParts;
  return Math.max(OTHER_FORM_COST, Math.abs(weightOfA - weightOfB) + changed / 2);
}

function sharedParts(a: PreparedItem, b: PreparedItem): number {
  const rest = [...b.parts];
  return a.parts.filter((part) => rest.includes(part) && rest.splice(rest.indexOf(part), 1)).length;
}

function substitutionCost(a: PreparedItem, b: PreparedItem): number {
  if (haveOneKey(a, b)) {
    if (a.meaning === b.meaning) return a.form === b.form ? 0 : OTHER_SPELLING_COST + Math.abs(a.weight - b.weight);
    return a.isEntity ? changedEntityCost(a.weight, b.weight, sharedParts(a, b)) : OTHER_FORM_COST;
  }
  if (a.wordClass > 0 && a.wordClass === b.wordClass) return SAME_CLASS_COST;
  // Replacing a word with punctuation costs as much as a deletion and an insertion.
  return a.isMark === b.isMark ? Math.max(a.weight, b.weight) : a.weight + b.weight;
}

const areEqual = (a: PreparedItem, b: PreparedItem): boolean =>
  a === b || (a.weight === b.weight && likenessOf(a, b) === "identical");

/** For each place, the weight of the items from there on. */
function remainingWeights(items: readonly PreparedItem[]): number[] {
  const weights = new Array<number>(items.length + 1).fill(0);
  for (let at = items.length - 1; at >= 0; at--) weights[at] = weights[at + 1]! + items[at]!.weight;
  return weights;
}

const table = new Int32Array(0x10000);

/**
 * The edit distance between the suffixes from any two places at or after `start`. Only the part before the common end
 * needs a table: a suffix that lies within that end is a suffix of the other, and they differ by their weights.
 */
function suffixDistances(
  a: readonly PreparedItem[],
  b: readonly PreparedItem[],
  start: number,
): (i: number, j: number) => number {
  let [endOfA, endOfB] = [a.length, b.length];
  for (; endOfA > start && endOfB > start && areEqual(a[endOfA - 1]!, b[endOfB - 1]!); endOfA--) endOfB--;
  const [restOfA, restOfB] = [remainingWeights(a), remainingWeights(b)];
  const width = endOfB - start + 1;
  const cells = (endOfA - start + 1) * width;
  const rest = cells <= table.length ? table : new Int32Array(cells);
  let at = cells - 1;
  for (let j = endOfB; j >= start; j--) rest[at--] = restOfB[j]! - restOfB[endOfB]!;
  for (let i = endOfA - 1; i >= start; i--) {
    const x = a[i]!;
    let least = restOfA[i]! - restOfA[endOfA]!;
    rest[at--] = least;
    for (let j = endOfB - 1; j >= start; j--, at--) {
      const y = b[j]!;
      least = Math.min(rest[at + width + 1]! + substitutionCost(x, y), rest[at + width]! + x.weight, least + y.weight);
      rest[at] = least;
    }
  }
  return (i, j) =>
    i < endOfA && j < endOfB ? rest[(i - start) * width + j - start]! : Math.abs(restOfA[i]! - restOfB[j]!);
}

/** Matching equal items at the start is always among the cheapest ways. */
function commonStart(a: readonly PreparedItem[], b: readonly PreparedItem[]): number {
  let count = 0;
  while (count < a.length && count < b.length && areEqual(a[count]!, b[count]!)) count++;
  return count;
}

function cheapestSteps(a: readonly PreparedItem[], b: readonly PreparedItem[]): Step[] {
  const start = commonStart(a, b);
  const rest = suffixDistances(a, b, start);
  const steps: Step[] = [];
  for (let at = 0; at < start; at++) steps.push({ a: at, b: at, likeness: "identical", cost: 0 });
  for (let i = start, j = start; i < a.length || j < b.length; ) {
    const x = a.at(i);
    const y = b.at(j);
    const cost = x && y ? substitutionCost(x, y) : 0;
    if (x && y && cost < x.weight + y.weight && rest(i, j) === rest(i + 1, j + 1) + cost) {
      steps.push({ a: i++, b: j++, likeness: likenessOf(x, y), cost });
    } else if (x && rest(i, j) === rest(i + 1, j) + x.weight) steps.push({ a: i++, likeness: "none", cost: x.weight });
    else steps.push({ b: j++, likeness: "none", cost: y!.weight });
  }
  return steps;
}

/** The cheapest way to turn one segment into the other. Swapping the two only swaps the sides of each step. */
export function compare(a: Analysis, b: Analysis): Comparison {
  if (cleanText(a.text) <= cleanText(b.text)) return { a, b, steps: cheapestSteps(prepared(a), prepared(b)) };
  const swapped = cheapestSteps(prepared(b), prepared(a));
  return { a, b, steps: swapped.map(({ a, b, likeness, cost }) => ({ a: b, b: a, likeness, cost })) };
}

/** The total cost of the steps that `compare` gives. */
export function editCost(a: Analysis, b: Analysis): number {
  const [ours, theirs] = [prepared(a), prepared(b)];
  const start = commonStart(ours, theirs);
  return suffixDistances(ours, theirs, start)(start, start);
}

/** A segment's length, as the sum of its items' weights. */
export function totalWeight(analysis: Analysis): number {
  return prepared(analysis).reduce((sum, { weight }) => sum + weight, 0);
}

/** One side's item in a step, where it has one. */
export const itemAt = ({ items }: Analysis, at: number | undefined): Item | undefined =>
  at === undefined ? undefined : items[at];
