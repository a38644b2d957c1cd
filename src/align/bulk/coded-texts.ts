// Analysed texts in the small form that training and aligning read: a number for each item, and a vocabulary that says
// what the aligner and the phrase table know of it. All is plain data, which can be sent to a thread.
import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import { cleanText } from "../../model/clean-text.ts";
import { hashPair } from "../../util/hash.ts";
import { runningTotals, sharedArray } from "../../util/packed.ts";
import { MAX_CHARACTERS, MAX_ITEMS } from "../phrases/aligned-shard.ts";
import { symbolOfItem } from "../phrases/symbols.ts";
import { type NumberedTexts, Vocabulary } from "../phrases/vocabulary.ts";
import { hashOf, type KeyedItem, keyedItem, keyedLemma } from "../words/pair.ts";

/** Clean texts. One that is too long to align has no entries at all, not even its end. */
export interface CodedTexts extends NumberedTexts {
  /** For each entry. */
  readonly keyed: readonly KeyedItem[];
  /** For each text. */
  readonly hashes: Int32Array;
}

/** What stands for an entry that ends a text. */
const NO_ITEM = keyedLemma("");

/** A spelling always has one reading. Only an entity, or a full stop that an entity has taken, may be read in several. */
function senseOf(item: Item): number {
  if (item.kind !== "entity") return item.end > item.start ? 0 : 1;
  let sense = hashPair(hashOf(item.type), item.text.length);
  for (const { role, value } of item.fields) sense = hashPair(hashPair(sense, hashOf(role)), hashOf(value));
  return sense;
}

export class TextCoder {
  readonly #analyzer: Analyzer;
  readonly #vocabulary = new Vocabulary();
  readonly #keyed: KeyedItem[] = [NO_ITEM];
  readonly #lengths: number[] = [];
  readonly #hashes: number[] = [];
  #items = new Uint32Array(4 * MAX_ITEMS);
  #end = 0;

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  /** `known` is the text's analysis, where the caller has it. */
  add(written: string, known?: Analysis): void {
    const text = cleanText(written);
    const start = this.#end;
    if (text.length <= MAX_CHARACTERS) this.#addItems(known?.text === text ? known : this.#analyzer.analyzeOnce(text));
    this.#lengths.push(this.#end - start);
    this.#hashes.push(hashOf(text));
  }

  finish(): CodedTexts {
    const items = sharedArray(Uint32Array, this.#end);
    items.set(this.#items.subarray(0, this.#end));
    const { entries } = this.#vocabulary;
    const hashes = new Int32Array(this.#hashes);
    return { entries, keyed: this.#keyed, items, starts: runningTotals(this.#lengths), hashes };
  }

  #addItems({ text, items }: Analysis): void {
    if (items.length > MAX_ITEMS) return;
    if (this.#end + items.length >= this.#items.length) {
      const larger = new Uint32Array(2 * this.#items.length);
      larger.set(this.#items);
      this.#items = larger;
    }
    let offset = 0;
    for (const item of items) {
      const sense = senseOf(item);
      const known = this.#vocabulary.find(text, offset, item.end, sense);
      this.#items[this.#end++] = known >= 0 ? known : this.#addEntry(item, text, offset, sense);
      offset = item.end;
    }
    const last = this.#vocabulary.endOf(text, offset);
    this.#keyed[last] = NO_ITEM;
    this.#items[this.#end++] = last;
  }

  #addEntry(item: Item, text: string, offset: number, sense: number): number {
    const { key, form, kind } = symbolOfItem(item, this.#analyzer.language);
    this.#keyed.push(keyedItem(item));
    return this.#vocabulary.add(text.slice(offset, item.end), sense, item.start - offset, key, form, kind);
  }
}

/** -1 for a text that was too long. */
export const itemCountOf = ({ starts }: CodedTexts, text: number): number => starts[text + 1]! - starts[text]! - 1;

export function keyedItemsOf({ items, starts, keyed }: CodedTexts, text: number): KeyedItem[] {
  const found: KeyedItem[] = [];
  for (let at = starts[text]!, end = starts[text + 1]! - 1; at < end; at++) found.push(keyed[items[at]!]!);
  return found;
}

/** The texts of all the parts, under one vocabulary. */
export function joinTexts(parts: readonly CodedTexts[]): CodedTexts {
  if (parts.length === 1) return parts[0]!;
  const vocabulary = new Vocabulary();
  const keyed = [NO_ITEM];
  const firstItems = runningTotals(parts.map(({ items }) => items.length));
  const firstTexts = runningTotals(parts.map(({ hashes }) => hashes.length));
  const items = sharedArray(Uint32Array, firstItems.at(-1)!);
  const starts = new Uint32Array(firstTexts.at(-1)! + 1);
  const hashes = new Int32Array(firstTexts.at(-1)!);
  for (const [number, part] of parts.entries()) {
    const { texts, senses, leads, keys, forms, kinds } = part.entries;
    const newNumbers = texts.map((text, entry) => {
      const known = vocabulary.find(text, 0, text.length, senses[entry]!);
      if (known >= 0) return known;
      keyed.push(part.keyed[entry]!);
      return vocabulary.add(text, senses[entry]!, leads[entry]!, keys[entry]!, forms[entry]!, kinds[entry]!);
    });
    const firstItem = firstItems[number]!;
    for (let at = 0; at < part.items.length; at++) items[firstItem + at] = newNumbers[part.items[at]!]!;
    starts.set(
      part.starts.map((start) => firstItem + start),
      firstTexts[number],
    );
    hashes.set(part.hashes, firstTexts[number]);
  }
  return { entries: vocabulary.entries, keyed, items, starts, hashes };
}
