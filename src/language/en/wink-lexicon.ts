import { readFileSync } from "node:fs";
import { EMPTY_HASH, hashLetter, hashText } from "../../util/hash.ts";

/** What is read of `eng-core-web-model.json`, beside its words and their packed properties. */
export interface CoreModel {
  readonly packing: {
    readonly size: number;
    /** By property: which of a word's numbers holds it, a mask and a shift. */
    readonly layout: Readonly<Record<Property, readonly [number, number, number]>>;
    readonly config: unknown;
  };
  readonly features: { readonly posClusters: { readonly list: readonly string[] } };
  readonly pos: { readonly list: readonly string[] };
  readonly tcat: { readonly hash: unknown };
  readonly trex: unknown;
  readonly preserve: unknown;
  readonly xpansions: string;
}

type Property =
  | "pos"
  | "posHint"
  | "lexemeCID"
  | "lemma"
  | "normal"
  | "isBaseForm"
  | "isSLemma"
  | "isContraction"
  | "isSpellingMapped";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** Three slots for each of the model's 87,593 words. */
const SLOTS = 1 << 18;

function numbersIn(base64: string): Uint32Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, "base64");
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** A word as the file spells it, with a character for each byte. */
const inFile = (word: string): string =>
  /^[\w']*$/.test(word) ? word : Buffer.from(JSON.stringify(word).slice(1, -1)).toString("latin1");

/**
 * The words of wink's English model. The model's own loader parses its file twice and makes an object of the words,
 * which takes 200 ms and 20 MB on each thread. Here they stay bytes, under a hash table.
 */
export class WinkLexicon {
  readonly model: CoreModel;
  /** Four numbers for each part of a contraction: its word, its normal form, its lemma and its class. */
  readonly expansions: Uint32Array;
  readonly #properties: Uint32Array;
  /** The list of words as it stands in the file. */
  readonly #list: Buffer;
  /** Where each word starts. Three bytes, `","`, stand between one and the next. */
  readonly #starts: Uint32Array;
  /** Words' numbers, counted from 1. */
  readonly #slots = new Uint32Array(SLOTS);

  constructor(path: string) {
    const file = readFileSync(path);
    const after = (text: string, from: number): number => file.indexOf(text, from) + text.length;
    const propertiesStart = after('"lexicon":"', 0);
    const propertiesEnd = file.indexOf(QUOTE, propertiesStart);
    const listStart = after('"lexeme":{"list":[', propertiesEnd);
    const listEnd = file.lastIndexOf(']},"tokenType"');
    this.model = JSON.parse(
      file.toString("utf8", 0, propertiesStart) +
        file.toString("utf8", propertiesEnd, listStart) +
        file.toString("utf8", listEnd),
    );
    this.expansions = numbersIn(this.model.xpansions);
    this.#properties = numbersIn(file.toString("latin1", propertiesStart, propertiesEnd));
    this.#list = Buffer.from(file.subarray(listStart, listEnd));
    this.#starts = new Uint32Array(this.#properties.length / this.model.packing.size + 1);
    indexWords(this.#list, this.#starts, this.#slots);
  }

  /** A word's number, or -1. Letter case counts. */
  find(word: string): number {
    const key = inFile(word);
    const [list, starts, slots] = [this.#list, this.#starts, this.#slots];
    for (let slot = hashText(key) & (SLOTS - 1); slots[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      const number = slots[slot]! - 1;
      const start = starts[number]!;
      if (starts[number + 1]! - 3 - start !== key.length) continue;
      let at = 0;
      while (at < key.length && list[start + at] === key.charCodeAt(at)) at++;
      if (at === key.length) return number;
    }
    return -1;
  }

  word(number: number): string {
    const spelt = this.#list.toString("utf8", this.#starts[number], this.#starts[number + 1]! - 3);
    return spelt.includes("\\") ? JSON.parse(`"${spelt}"`) : spelt;
  }

  property(number: number, name: Property): number {
    const { size, layout } = this.model.packing;
    const place = layout[name];
    return (this.#properties[number * size + place[0]]! & place[1]) >>> place[2];
  }
}

function indexWords(list: Uint8Array, starts: Uint32Array, slots: Uint32Array): void {
  let at = 1;
  for (let number = 1; number < starts.length; number++, at += 3) {
    starts[number - 1] = at;
    let hash = EMPTY_HASH;
    for (let byte = list[at]!; byte !== QUOTE && at < list.length; byte = list[++at]!) {
      hash = hashLetter(hash, byte);
      if (byte === BACKSLASH) hash = hashLetter(hash, list[++at]!);
    }
    let slot = hash & (SLOTS - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
    slots[slot] = number;
  }
  starts[starts.length - 1] = at;
}
