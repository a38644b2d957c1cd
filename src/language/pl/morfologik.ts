import { readFileSync } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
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
  // All the forms that inflect alike lead to one node, so what follows it is read once.
  const recipesAt = cachedByWord((node) => automaton().completions(Number(node)).map(recipeOf), 10_000);
  const lookUp = (form: string): Entry[] => {
    if (3 * form.length >= LONGEST_KEY) return [];
    const length = key.write(form);
    key[length] = SEPARATOR;
    const node = automaton().nodeAfter(key, length + 1);
    return node === 0 ? [] : recipesAt(String(node)).map((recipe) => entryOf(length, recipe));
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

/** How to make an entry of a form: the bytes to cut from its start and from its end, and the lemma's own ending. */
interface Recipe {
  readonly cutStart: number;
  readonly cutEnd: number;
  readonly ending: Uint8Array;
  readonly tags: readonly string[];
}

/** Takes what follows a form in the dictionary. */
function recipeOf(rest: Buffer): Recipe {
  const separator = rest.indexOf(SEPARATOR, 2);
  return {
    cutStart: (rest[0]! - COUNT_BASE) & 0xff,
    cutEnd: (rest[1]! - COUNT_BASE) & 0xff,
    ending: new Uint8Array(rest.subarray(2, separator)),
    tags: rest.toString("utf8", separator + 1).split("+"),
  };
}

/** In bytes; the dictionary has no form that comes near it. */
const LONGEST_KEY = 512;
/** The form in hand, and its lemma. */
const key = Buffer.alloc(LONGEST_KEY);
const lemma = Buffer.alloc(2 * LONGEST_KEY);

function entryOf(formLength: number, { cutStart, cutEnd, ending, tags }: Recipe): Entry {
  let length = 0;
  if (cutStart !== WHOLE_FORM && cutEnd !== WHOLE_FORM)
    for (let at = cutStart; at < formLength - cutEnd; at++) lemma[length++] = key[at]!;
  lemma.set(ending, length);
  return { lemma: lemma.toString("utf8", 0, length + ending.length), tags };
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

  /** The node that the first `length` bytes lead to, or 0. */
  nodeAfter(bytes: Uint8Array, length = bytes.length, start = this.#target(0)): number {
    let node = start;
    for (let at = 0; at < length; at++) {
      let arc = node;
      while (arc !== 0 && this.#label(arc) !== bytes[at]) arc = this.#sibling(arc);
      if (arc === 0) return 0;
      node = this.#target(arc);
    }
    return node;
  }

  /** The rest of every string that goes through a node. */
  completions(node: number): Buffer[] {
    const found: Buffer[] = [];
    this.#collect(node, [], found);
    return found;
  }

  /** The indexes of the continuations that some string has right after the prefix. */
  continuing(prefix: Uint8Array, continuations: readonly Uint8Array[]): number[] {
    const node = this.nodeAfter(prefix);
    const goesOn = (bytes: Uint8Array): boolean => this.nodeAfter(bytes, bytes.length, node) !== 0;
    return node === 0 ? [] : [...continuations.keys()].filter((index) => goesOn(continuations[index]!));
  }

  #collect(node: number, path: number[], found: Buffer[]): void {
    for (let arc = node; arc !== 0; arc = this.#sibling(arc)) {
      path.push(this.#label(arc));
      if (this.#arcs[arc]! & FINAL_ARC) found.push(Buffer.from(path));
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
