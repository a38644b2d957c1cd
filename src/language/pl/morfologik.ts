import { readFileSync } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { lazy } from "../../util/cache.ts";
import { findDictionary, fingerprint, JAVA_FOLDERS } from "../dictionaries.ts";

/** A lemma that a form may belong to, with every tag that the form has under it. */
export interface Entry {
  readonly lemma: string;
  /** Such as `subst:sg:gen:f`; a field may give alternatives, as in `nom.voc`. */
  readonly tags: readonly string[];
}

export interface Morfologik {
  readonly fingerprint: string;
  /** Letter case counts. */
  lookUp(form: string): Entry[];
  /** Prepares a search for the forms that are made of a stem and one of these endings, in their order. */
  formsEndingIn(endings: readonly string[]): (stems: readonly string[]) => string[];
}

const DICTIONARY = "morfologik/stemming/polish/polish.dict";
const SEPARATOR = 0x3b;
const COUNT_BASE = 0x41;
const WHOLE_FORM = 255;

/** Read straight from the jar's directory, since zlib unpacks it several times sooner than a ZIP library in JavaScript. */
function dictionaryIn(jar: Buffer): Uint8Array {
  // The name follows the 46 bytes of its record in the central directory, which ends the file.
  const record = jar.lastIndexOf(DICTIONARY) - 46;
  if (jar.readUInt32LE(record) !== 0x02014b50) throw new Error("the jar does not list the dictionary");
  const header = jar.readUInt32LE(record + 42);
  const start = header + 30 + jar.readUInt16LE(header + 26) + jar.readUInt16LE(header + 28);
  const stored = jar.subarray(start, start + jar.readUInt32LE(record + 20));
  const bytes = jar.readUInt16LE(record + 10) === 0 ? stored : inflateRawSync(stored, { chunkSize: 2 ** 22 });
  // A damaged automaton would give wrong lemmas, or loop for ever.
  if (crc32(bytes) !== jar.readUInt32LE(record + 16)) throw new Error("the checksum is wrong");
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function openMorfologik(): Morfologik | undefined {
  const path = findDictionary(["morfologik-polish.jar"], JAVA_FOLDERS)?.[0];
  if (!path) return undefined;
  const jar = readFileSync(path);
  const automaton = lazy(() => {
    try {
      return new Automaton(dictionaryIn(jar));
    } catch (cause) {
      throw fileError(path, message("dictionary.unreadable-polish"), undefined, cause);
    }
  });
  const lookUp = (form: string): Entry[] => {
    const key = Buffer.from(`${form};`);
    return automaton()
      .completions(key)
      .map((rest) => decode(key.subarray(0, -1), Buffer.from(rest)));
  };
  const formsEndingIn: Morfologik["formsEndingIn"] = (endings) => {
    const keys = endings.map((ending) => Buffer.from(`${ending};`));
    return (stems) =>
      stems
        .flatMap((stem) =>
          automaton()
            .continuing(Buffer.from(stem), keys)
            .map((rank) => ({ stem, rank })),
        )
        .sort((a, b) => a.rank - b.rank)
        .map(({ stem, rank }) => stem + endings[rank]);
  };
  return { fingerprint: fingerprint(jar), lookUp, formsEndingIn };
}

/** After the form come the bytes to cut from its start and from its end, the lemma's own ending, and the tags. */
function decode(form: Uint8Array, rest: Buffer): Entry {
  const cutStart = (rest[0]! - COUNT_BASE) & 0xff;
  const cutEnd = (rest[1]! - COUNT_BASE) & 0xff;
  const isReplaced = cutStart === WHOLE_FORM || cutEnd === WHOLE_FORM;
  const separator = rest.indexOf(SEPARATOR, 2);
  const stem = isReplaced ? [] : form.subarray(cutStart, form.length - cutEnd);
  const lemma = Buffer.allocUnsafe(stem.length + separator - 2);
  lemma.set(stem);
  rest.copy(lemma, stem.length, 2, separator);
  return { lemma: lemma.toString(), tags: rest.toString("utf8", separator + 1).split("+") };
}

const MAGIC = [0x5c, 0x66, 0x73, 0x61, 0xc6];
const HAS_NUMBERS = 0x01;

const TARGET_FOLLOWS = 0x80;
const LAST_ARC = 0x40;
const FINAL_ARC = 0x20;
const LABEL_INDEX = 0x1f;

/**
 * A set of byte strings in Morfologik's CFSA2 format. A node is a run of arcs. An arc is a byte of flags, its label
 * unless the flags index a table of common ones, and its target as a variable-length number unless that node follows.
 */
export class Automaton {
  readonly #labels: Uint8Array;
  readonly #arcs: Uint8Array;

  constructor(file: Uint8Array) {
    if (MAGIC.some((byte, index) => file[index] !== byte) || file[5]! & HAS_NUMBERS) {
      throw new Error("not a plain CFSA2 automaton");
    }
    const arcsStart = 8 + file[7]!;
    this.#labels = file.subarray(8, arcsStart);
    this.#arcs = file.subarray(arcsStart);
  }

  /** The rest of every string that starts with the prefix. */
  completions(prefix: Uint8Array): Uint8Array[] {
    const found: Uint8Array[] = [];
    this.#collect(this.#follow(this.#target(0), prefix), [], found);
    return found;
  }

  /** The indexes of the continuations that some string has right after the prefix. */
  continuing(prefix: Uint8Array, continuations: readonly Uint8Array[]): number[] {
    const node = this.#follow(this.#target(0), prefix);
    return node === 0
      ? []
      : [...continuations.keys()].filter((index) => this.#follow(node, continuations[index]!) !== 0);
  }

  /** The node that the bytes lead to, or 0. */
  #follow(start: number, bytes: Uint8Array): number {
    let node = start;
    for (const byte of bytes) {
      let arc = node;
      while (arc !== 0 && this.#label(arc) !== byte) arc = this.#sibling(arc);
      if (arc === 0) return 0;
      node = this.#target(arc);
    }
    return node;
  }

  #collect(node: number, path: number[], found: Uint8Array[]): void {
    for (let arc = node; arc !== 0; arc = this.#sibling(arc)) {
      path.push(this.#label(arc));
      if (this.#arcs[arc]! & FINAL_ARC) found.push(Uint8Array.from(path));
      this.#collect(this.#target(arc), path, found);
      path.pop();
    }
  }

  #label(arc: number): number {
    const index = this.#arcs[arc]! & LABEL_INDEX;
    return index ? this.#labels[index]! : this.#arcs[arc + 1]!;
  }

  #afterLabel(arc: number): number {
    return arc + (this.#arcs[arc]! & LABEL_INDEX ? 1 : 2);
  }

  #after(arc: number): number {
    let at = this.#afterLabel(arc);
    if (this.#arcs[arc]! & TARGET_FOLLOWS) return at;
    while (this.#arcs[at]! & 0x80) at++;
    return at + 1;
  }

  /** The node's next arc, or 0. */
  #sibling(arc: number): number {
    return this.#arcs[arc]! & LAST_ARC ? 0 : this.#after(arc);
  }

  /** The node that an arc leads to, or 0. */
  #target(arc: number): number {
    if (this.#arcs[arc]! & TARGET_FOLLOWS) {
      let last = arc;
      while (!(this.#arcs[last]! & LAST_ARC)) last = this.#after(last);
      return this.#after(last);
    }
    let node = 0;
    for (let at = this.#afterLabel(arc), shift = 0; ; at++, shift += 7) {
      node |= (this.#arcs[at]! & 0x7f) << shift;
      if (!(this.#arcs[at]! & 0x80)) return node;
    }
  }
}
