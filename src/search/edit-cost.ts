// The last filter: weighted edit distance over hashes, with a cut-off that leaves most of the table unfilled.
import {
  changedEntityCost,
  OTHER_FORM_COST,
  OTHER_SPELLING_COST,
  PUNCTUATION_WEIGHT,
  SAME_CLASS_COST,
  WORD_WEIGHT,
} from "../compare/compare.ts";
import * as encoding from "./encoding.ts";
import { LENGTH, RECORD, START, type Texts } from "./shard-texts.ts";

const { CLASS_SHIFT, FIRST_WORD, IS_ENTITY, TOKENS, WORD_FORM, WORD_MEANING } = encoding;

const OVER_LIMIT = 0x3fffffff;
// The numbers of an item. An entity's key lies above all tokens; its trait is the place of its head.
const KEY = 0;
const WEIGHT = 1;
const TRAIT = 2;
/** The weight of this item and of those after it. */
const REST = 3;
const ITEM = 4;

/** A stretch of encoded text as items again, with the tokens of each entity joined. */
class Items {
  numbers = new Int32Array(0);
  tokens = new Uint16Array(0) as Uint16Array;
  traits = this.tokens;
  /** Where the numbers of the last item end. */
  end = 0;

  read(tokens: Uint16Array, traits: Uint16Array, start: number, stop: number, length: number): this {
    if (this.numbers.length <= ITEM * (stop - start)) this.numbers = new Int32Array(2 * ITEM * (stop - start + 1));
    const { numbers } = this;
    const isPlain = traits.length === 0;
    let end = 0;
    for (let at = start, rest = length; at < stop; at++, end += ITEM) {
      let key = tokens[at]!;
      let trait = isPlain ? 0 : traits[at]!;
      let weight = isPlain ? 1 : key < FIRST_WORD ? PUNCTUATION_WEIGHT : WORD_WEIGHT;
      if (trait & IS_ENTITY) {
        trait = at;
        while (at + 1 < stop && traits[at + 1]! & IS_ENTITY && tokens[at + 1]! >= FIRST_WORD) at++;
        key = TOKENS + tokens[at]!;
        weight = WORD_WEIGHT * (at - trait);
      }
      numbers[end + KEY] = key;
      numbers[end + WEIGHT] = weight;
      numbers[end + TRAIT] = trait;
      numbers[end + REST] = rest;
      rest -= weight;
    }
    numbers[end + REST] = 0;
    this.tokens = tokens;
    this.traits = traits;
    this.end = end;
    return this;
  }
}

const partCounts = new Int16Array(TOKENS);

/** The cost of replacing one entity with another of its type. */
function entityCost(a: Items, i: number, b: Items, j: number): number {
  const weightOfA = a.numbers[i + WEIGHT]!;
  const weightOfB = b.numbers[j + WEIGHT]!;
  const headOfA = a.numbers[i + TRAIT]!;
  const headOfB = b.numbers[j + TRAIT]!;
  if (a.traits[headOfA] === b.traits[headOfB])
    return Math.max(Math.abs(weightOfA - weightOfB), a.tokens[headOfA] === b.tokens[headOfB] ? 0 : OTHER_SPELLING_COST);
  let shared = 0;
  for (let at = 1; at * WORD_WEIGHT <= weightOfA; at++) partCounts[a.traits[headOfA + at]!]!++;
  for (let at = 1; at * WORD_WEIGHT <= weightOfB; at++) {
    if (partCounts[b.traits[headOfB + at]!] === 0) continue;
    partCounts[b.traits[headOfB + at]!]!--;
    shared++;
  }
  for (let at = 1; at * WORD_WEIGHT <= weightOfA; at++) partCounts[a.traits[headOfA + at]!] = 0;
  return changedEntityCost(weightOfA, weightOfB, shared);
}

function substitutionCost(a: Items, i: number, b: Items, j: number): number {
  const key = a.numbers[i + KEY]!;
  const otherKey = b.numbers[j + KEY]!;
  const changes = a.numbers[i + TRAIT]! ^ b.numbers[j + TRAIT]!;
  if (key === otherKey) {
    if (key >= TOKENS) return entityCost(a, i, b, j);
    if (changes & WORD_MEANING) return key < FIRST_WORD ? 0 : OTHER_FORM_COST;
    return changes & WORD_FORM ? OTHER_SPELLING_COST : 0;
  }
  const weight = a.numbers[i + WEIGHT]!;
  const otherWeight = b.numbers[j + WEIGHT]!;
  if (key < FIRST_WORD !== otherKey < FIRST_WORD) return weight + otherWeight;
  const isOneClass = (key | otherKey) < TOKENS && changes >> CLASS_SHIFT === 0 && a.numbers[i + TRAIT]! >> CLASS_SHIFT;
  return isOneClass ? SAME_CLASS_COST : Math.max(weight, otherWeight);
}

const other = new Items();
let costs = new Int32Array(0);

/** What `compare` would charge for the hashed items, which is never more than it charges for the real ones. */
export class EditCostBound {
  readonly #query: Items;

  constructor({ tokens, traits, length }: encoding.EncodedText) {
    this.#query = new Items().read(new Uint16Array(tokens), new Uint16Array(traits), 0, tokens.length, length);
  }

  /**
   * The edit cost to a shard's text, or some number above `limit` if it exceeds that. Cells that must exceed it are
   * skipped.
   */
  to({ records, tokens, traits }: Texts, place: number, limit: number): number {
    const record = place * RECORD;
    const length = records[record + LENGTH]!;
    const query = this.#query;
    const queryItems = query.numbers;
    const otherItems = other.read(
      tokens,
      traits,
      records[record + START]!,
      records[record + RECORD + START]!,
      length,
    ).numbers;
    const count = other.end / ITEM;
    if (costs.length <= count + 1) costs = new Int32Array(2 * count + 2);
    const row = costs;
    let low = 0;
    let high = 0;
    for (; high <= count; high++) row[high] = length - otherItems[high * ITEM + REST]!;
    for (let i = 0; i < query.end; i += ITEM) {
      const weight = queryItems[i + WEIGHT]!;
      const rest = queryItems[i + ITEM + REST]!;
      const known = high;
      let diagonal = row[low]!;
      let left = diagonal + weight;
      row[low] = left;
      high = low + 1;
      for (let column = low + 1, j = low * ITEM; column <= count; column++, j += ITEM) {
        const above = column < known ? row[column]! : OVER_LIMIT;
        left = Math.min(
          diagonal + substitutionCost(query, i, other, j),
          above + weight,
          left + otherItems[j + WEIGHT]!,
        );
        diagonal = above;
        row[column] = left;
        if (left + Math.abs(rest - otherItems[j + ITEM + REST]!) <= limit) high = column + 1;
        else if (column >= known) break;
      }
      while (low < high && row[low]! + Math.abs(rest - otherItems[low * ITEM + REST]!) > limit) low++;
      if (low === high) return OVER_LIMIT;
    }
    return high > count ? row[count]! : OVER_LIMIT;
  }
}
