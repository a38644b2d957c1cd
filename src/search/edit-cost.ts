// The last filter: weighted edit distance over hashes, with a cut-off that leaves most of the table unfilled.
import { changedEntityCost, OTHER_FORM, OTHER_SPELLING, PUNCTUATION, SAME_CLASS, WORD } from "../compare/compare.ts";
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
      const weight = isPlain ? 1 : tokens[at]! < FIRST_WORD ? PUNCTUATION : WORD;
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
  const ourWeight = a.numbers[i + WEIGHT]!;
  const theirWeight = b.numbers[j + WEIGHT]!;
  const ours = a.numbers[i + TRAIT]!;
  const theirs = b.numbers[j + TRAIT]!;
  if (((a.traits[ours]! ^ b.traits[theirs]!) & ENTITY_MEANING) === 0) return Math.abs(ourWeight - theirWeight);
  let shared = 0;
  for (let at = 0; at * WORD < theirWeight; at++) partCounts[b.traits[theirs + at]! & ENTITY_PART] = 0;
  for (let at = 0; at * WORD < ourWeight; at++) partCounts[a.traits[ours + at]! & ENTITY_PART]!++;
  for (let at = 0; at * WORD < theirWeight; at++) if (partCounts[b.traits[theirs + at]! & ENTITY_PART]!-- > 0) shared++;
  return changedEntityCost(ourWeight, theirWeight, shared);
}

const other = new Items();
let costs = new Int32Array(0);

/** What `compare` would charge for the hashed items, which is never more than it charges for the real ones. */
export class EditCostBound {
  readonly #query: Items;

  constructor(query: encoding.EncodedText) {
    this.#query = new Items().read(query);
  }

  /** Any number above `limit` stands for all of them. Only the cells that can still end within it are filled. */
  to(text: encoding.EncodedText, limit: number): number {
    const query = this.#query;
    const ours = query.numbers;
    const { numbers: theirs, count } = other.read(text);
    if (costs.length <= count + 1) costs = new Int32Array(2 * count + 2);
    const row = costs;
    let low = 0;
    let high = 0;
    for (; high <= count; high++) row[high] = text.length - theirs[high * ITEM + REST]!;
    for (let i = 0; i < query.count * ITEM; i += ITEM) {
      const key = ours[i + KEY]!;
      const weight = ours[i + WEIGHT]!;
      const trait = ours[i + TRAIT]!;
      const rest = ours[i + ITEM + REST]!;
      const wordClass = key < TOKENS ? trait >> CLASS_SHIFT : 0;
      const known = high;
      let diagonal = row[low]!;
      let left = diagonal + weight;
      row[low] = left;
      high = low + 1;
      for (let column = low + 1, j = low * ITEM; column <= count; column++, j += ITEM) {
        const theirKey = theirs[j + KEY]!;
        const theirWeight = theirs[j + WEIGHT]!;
        let replaced = Math.max(weight, theirWeight);
        if (theirKey === key) {
          const changes = trait ^ theirs[j + TRAIT]!;
          if (key >= TOKENS) replaced = entityCost(query, i, other, j);
          else
            replaced =
              changes & WORD_MEANING ? (key < FIRST_WORD ? 0 : OTHER_FORM) : changes & WORD_FORM ? OTHER_SPELLING : 0;
        } else if (key < FIRST_WORD !== theirKey < FIRST_WORD) replaced = weight + theirWeight;
        else if (wordClass > 0 && theirKey < TOKENS && wordClass === theirs[j + TRAIT]! >> CLASS_SHIFT)
          replaced = SAME_CLASS;
        const above = column < known ? row[column]! : OVER_LIMIT;
        left = Math.min(diagonal + replaced, above + weight, left + theirWeight);
        diagonal = above;
        row[column] = left;
        if (left + Math.abs(rest - theirs[j + ITEM + REST]!) <= limit) high = column + 1;
        else if (column >= known) break;
      }
      while (low < high && row[low]! + Math.abs(rest - theirs[low * ITEM + REST]!) > limit) low++;
      if (low === high) return OVER_LIMIT;
    }
    return high > count ? row[count]! : OVER_LIMIT;
  }
}
