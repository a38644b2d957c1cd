// Texts as numbers. An entry of a vocabulary is one way of writing an item, with the white space before it, so the
// entries of a text give it back whole. Each text ends with an entry that has no item, and whose key is zero.
import { hashPair } from "../../util/hash.ts";
import { StringTable } from "../../util/string-table.ts";

/** The entry that ends a text with nothing after its last item. By itself, it is the empty text. */
export const END = 0;
/** Tells an entry that ends a text from any item's. */
const END_SENSE = -1;

/** Plain data, with a value in each list for each entry. Keys and forms are signed here. */
export interface Entries {
  readonly texts: string[];
  /** How many characters stand before the item. */
  readonly leads: number[];
  readonly keys: number[];
  readonly forms: number[];
  readonly kinds: number[];
  /** What tells apart entries that are written alike. */
  readonly senses: number[];
}

/** Texts end to end, as the numbers of their entries. */
export interface NumberedTexts {
  readonly entries: Entries;
  readonly items: Uint32Array;
  /** Where each text starts, and at last where they all end. */
  readonly starts: Uint32Array;
}

export class Vocabulary {
  readonly entries: Entries = { texts: [], leads: [], keys: [], forms: [], kinds: [], senses: [] };
  readonly #spellings = new StringTable();
  /** Lists of the entries that are written alike: the last of each spelling, and for each entry the one before, or -1. */
  readonly #lastOfSpelling: number[] = [];
  readonly #before: number[] = [];

  constructor() {
    this.endOf("", 0);
  }

  /** The number of the entry for a part of a text, or -1. No string is made. */
  find(text: string, start: number, end: number, sense: number): number {
    const spelling = this.#spellings.find(text, start, end);
    let entry = spelling < 0 ? -1 : this.#lastOfSpelling[spelling]!;
    while (entry >= 0 && this.entries.senses[entry] !== sense) entry = this.#before[entry]!;
    return entry;
  }

  add(text: string, sense: number, lead: number, key: number, form: number, kind: number): number {
    const { texts, leads, keys, forms, kinds, senses } = this.entries;
    const spelling = this.#spellings.add(text);
    this.#before.push(this.#lastOfSpelling[spelling] ?? -1);
    this.#lastOfSpelling[spelling] = texts.length;
    leads.push(lead);
    keys.push(key | 0);
    forms.push(form | 0);
    kinds.push(kind);
    senses.push(sense);
    return texts.push(this.#spellings.strings[spelling]!) - 1;
  }

  /** The entry of an item that stands from `from` to `to`, after one that ended at `start`. */
  itemOf(text: string, start: number, from: number, to: number, key: number, form: number, kind: number): number {
    const sense = hashPair(hashPair(key | 0, form | 0), (from - start) * 8 + kind);
    const known = this.find(text, start, to, sense);
    return known >= 0 ? known : this.add(text.slice(start, to), sense, from - start, key, form, kind);
  }

  /** The entry that ends a text whose last item ends at `start`. */
  endOf(text: string, start: number): number {
    const known = this.find(text, start, text.length, END_SENSE);
    return known >= 0 ? known : this.add(text.slice(start), END_SENSE, 0, 0, 0, 0);
  }
}
