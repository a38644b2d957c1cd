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

const { CLASS_SHIFT, ENTITY_MEANING, ENTITY_PART, FIRST_WORD, CONTINUES, IS_ENTITY, TOKENS, WORD_FORM, WORD_MEANING } =
  encoding;

const OVER_LIMIT = 0x3fffffff;
// The numbers of an item. An entity's key lies above all tokens; its trait is the place of its first token.
const KEY = 0;
const WEIGHT = 1;
const TRAIT = 2;
const REST = 3;
const ITEM = 4;

/** An encoded text as items again, with the tokens of each entity joined. */
class Items {
  numbers = new Int32Array(0);
  traits: ArrayLike<number> = [];
  count = 0;

  read({ tokens, traits, length }: encoding.EncodedText): this {
    if (this.numbers.length <= ITEM * tokens.length) this.numbers = new Int32Array(ITEM * (tokens.length + 1));
    const { numbers } = this;
    const isPlain = traits.length === 0;
    let end = 0;
    for (let at = 0, rest = length; at < tokens.length; at++) {
      const trait = isPlain ? 0 : traits[at]!;
      const weight = isPlain ? 1 : tokens[at]! < FIRST_WORD ? PUNCTUATION_WEIGHT : WORD_WEIGHT;
      if (trait & IS_ENTITY && trait & CONTINUES) numbers[end - ITEM + WEIGHT]! += weight;
      else {
        numbers[end + KEY] = tokens[at]! + (trait & IS_ENTITY ? TOKENS : 0);
        numbers[end + WEIGHT] = weight;
        numbers[end + TRAIT] = trait & IS_ENTITY ? at : trait;
        numbers[end + REST] = rest;
        end += ITEM;
      }
      rest -= weight;
    }
    numbers[end + REST] = 0;
    this.traits = traits;
    this.count = end / ITEM;
    return this;
  }
}

const partCounts = new Int32Array(ENTITY_PART + 1);

function entityCost(a: Items, i: number, b: Items, j: number): number {
  const weightOfA = a.numbers[i + WEIGHT]!;
  const weightOfB = b.numbers[j + WEIGHT]!;
  const traitsOfA = a.numbers[i + TRAIT]!;
  const traitsOfB = b.numbers[j + TRAIT]!;
  if (((a.traits[traitsOfA]! ^ b.traits[traitsOfB]!) & ENTITY_MEANING) === 0) return Math.abs(weightOfA - weightOfB);
  let shared = 0;
  for (let at = 0; at * WORD_WEIGHT < weightOfB; at++) partCounts[b.traits[traitsOfB + at]! & ENTITY_PART] = 0;
  for (let at = 0; at * WORD_WEIGHT < weightOfA; at++) partCounts[a.traits[traitsOfA + at]! & ENTITY_PART]!++;
  for (let at = 0; at * WORD_WEIGHT < weightOfB; at++)
    if (partCounts[b.traits[traitsOfB + at]! & ENTITY_PART]!-- > 0) shared++;
  return changedEntityCost(weightOfA, weightOfB, shared);
}

const other = new Items();
let costs = new Int32Array(0);

/** What `compare` would charge for the hashed items, which is never more than it charges for the real ones. */
export class EditCostBound {
  readonly #query: Items;

  constructor(query: encoding.EncodedText) {
    this.#query = new Items().read(query);
  }

  /**
   * The edit cost to a text, or some number above `limit` if it exceeds that. Cells that must exceed it are skipped.
   */
  to(text: encoding.EncodedText, limit: number): number {
    const query = this.#query;
    const queryItems = query.numbers;
    const { numbers: otherItems, count } = other.read(text);
    if (costs.length <= count + 1) costs = new Int32Array(2 * count + 2);
    const row = costs;
    let low = 0;
    let high = 0;
    for (; high <= count; high++) row[high] = text.length - otherItems[high * ITEM + REST]!;
    for (let i = 0; i < query.count * ITEM; i += ITEM) {
      const key = queryItems[i + KEY]!;
      const weight = queryItems[i + WEIGHT]!;
      const trait = queryItems[i + TRAIT]!;
      const rest = queryItems[i + ITEM + REST]!;
      const wordClass = key < TOKENS ? trait >> CLASS_SHIFT : 0;
      const known = high;
      let diagonal = row[low]!;
      let left = diagonal + weight;
      row[low] = left;
      high = low + 1;
      for (let column = low + 1, j = low * ITEM; column <= count; column++, j += ITEM) {
        const otherKey = otherItems[j + KEY]!;
        const otherWeight = otherItems[j + WEIGHT]!;
        let replaced = Math.max(weight, otherWeight);
        if (otherKey === key) {
          const changes = trait ^ otherItems[j + TRAIT]!;
          if (key >= TOKENS) replaced = entityCost(query, i, other, j);
          else
            replaced =
              changes & WORD_MEANING
                ? key < FIRST_WORD
                  ? 0
                  : OTHER_FORM_COST
                : changes & WORD_FORM
                  ? OTHER_SPELLING_COST
                  : 0;
        } else if (key < FIRST_WORD !== otherKey < FIRST_WORD) replaced = weight + otherWeight;
        else if (wordClass > 0 && otherKey < TOKENS && wordClass === otherItems[j + TRAIT]! >> CLASS_SHIFT)
          replaced = SAME_CLASS_COST;
        const above = column < known ? row[column]! : OVER_LIMIT;
        left = Math.min(diagonal + replaced, above + weight, left + otherWeight);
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
