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
  readonly item: Item;
  readonly key: string;
  /** The hash of `key`, which is faster to compare. */
  readonly hash: number;
  readonly wordClass: string | undefined;
  readonly isMark: boolean;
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
const spellingOf = cachedByWord((text) => {
  const form = cleanText(text).replace(/\s+/g, " ");
  return { form, lowered: form.toLowerCase() };
});

export function preparedItem(item: Item): PreparedItem {
  const key = keyOf(item);
  const { form, lowered } = spellingOf(item.text);
  const parts = item.kind === "entity" ? partsOf(item) : NO_PARTS;
  return {
    item,
    key,
    hash: hashText(key) >> 1,
    wordClass: item.kind === "word" ? item.wordClass : undefined,
    isMark: item.kind === "punctuation",
    weight: weightOf(item, parts),
    form,
    meaning: item.kind === "entity" ? valueOfEntity(item) : item.kind === "word" ? lowered : key,
    parts,
  };
}

const preparedItems = new WeakMap<Analysis, readonly PreparedItem[]>();

function prepared(analysis: Analysis): readonly PreparedItem[] {
  const items = preparedItems.get(analysis) ?? analysis.items.map(preparedItem);
  preparedItems.set(analysis, items);
  return items;
}

function likenessOf(a: PreparedItem, b: PreparedItem): Likeness {
  if (a.hash === b.hash && a.key === b.key && a.isMark === b.isMark) {
    return a.meaning !== b.meaning ? "lemma" : a.form === b.form ? "identical" : "spelling";
  }
  return a.wordClass !== undefined && a.wordClass === b.wordClass ? "class" : "none";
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
  switch (likenessOf(a, b)) {
    case "identical":
      return 0;
    case "spelling":
      return OTHER_SPELLING_COST + Math.abs(a.weight - b.weight);
    case "lemma":
      return a.item.kind === "entity" ? changedEntityCost(a.weight, b.weight, sharedParts(a, b)) : OTHER_FORM_COST;
    case "class":
      return SAME_CLASS_COST;
    case "none":
      // Replacing a word with punctuation costs as much as a deletion and an insertion.
      return a.isMark === b.isMark ? Math.max(a.weight, b.weight) : a.weight + b.weight;
  }
}

const table = new Int32Array(0x10000);

function cheapestSteps(a: readonly PreparedItem[], b: readonly PreparedItem[]): Step[] {
  const width = b.length + 1;
  // `rest` holds the edit distance between the suffixes from i and from j, so the steps can be read from the front.
  const cells = (a.length + 1) * width;
  const rest = cells <= table.length ? table : new Int32Array(cells);
  rest[cells - 1] = 0;
  for (let j = b.length - 1; j >= 0; j--) rest[a.length * width + j] = rest[a.length * width + j + 1]! + b[j]!.weight;
  for (let i = a.length - 1; i >= 0; i--) {
    const x = a[i]!;
    rest[i * width + b.length] = rest[(i + 1) * width + b.length]! + x.weight;
    for (let j = b.length - 1, at = i * width + j; j >= 0; j--, at--) {
      const y = b[j]!;
      rest[at] = Math.min(
        rest[at + width + 1]! + substitutionCost(x, y),
        rest[at + width]! + x.weight,
        rest[at + 1]! + y.weight,
      );
    }
  }
  const steps: Step[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const [x, y, at] = [a[i], b[j], i * width + j];
    const cost = x && y ? substitutionCost(x, y) : 0;
    if (x && y && cost < x.weight + y.weight && rest[at] === rest[at + width + 1]! + cost) {
      steps.push({ a: i++, b: j++, likeness: likenessOf(x, y), cost });
    } else if (x && rest[at] === rest[at + width]! + x.weight) steps.push({ a: i++, likeness: "none", cost: x.weight });
    else steps.push({ b: j++, likeness: "none", cost: y!.weight });
  }
  return steps;
}

/** The cheapest way to turn one segment into the other. Swapping the two only swaps the sides of each step. */
export function compare(a: Analysis, b: Analysis): Comparison {
  if (cleanText(a.text) <= cleanText(b.text)) return { a, b, steps: cheapestSteps(prepared(a), prepared(b)) };
  const swapped = cheapestSteps(prepared(b), prepared(a));
  return { a, b, steps: swapped.map((step) => ({ ...step, a: step.b, b: step.a })) };
}

/** A segment's length, as the sum of its items' weights. */
export function totalWeight(analysis: Analysis): number {
  return prepared(analysis).reduce((sum, { weight }) => sum + weight, 0);
}

/** One side's item in a step, where it has one. */
export const itemAt = ({ items }: Analysis, at: number | undefined): Item | undefined =>
  at === undefined ? undefined : items[at];
