// Near-duplicate detection by word shingles and bottom-k MinHash sketches (Broder 1997). An inverted index proposes
// pairs, their whole fingerprints decide, and union-find joins them. The thresholds were chosen, not fitted.
import { hashNumbers, scramble } from "../../util/hash.ts";
import { findRoot, IntBuffer } from "../structures/lists.ts";
import { FIGURE_CELLS, type Fingerprint, fingerprintOf } from "./fingerprint.ts";

/** Versions of one document share this much of the longer one's shingles. */
const VERSION_OVERLAP = 0.8;
/** So many new figures, in so many sentences, make it another case or deal written on the same form. */
const OWN_FIGURES = 4;
const SENTENCES_WITH_OWN_FIGURES = 3;
const SKETCH_SIZE = 64;
/** The sketches of two versions share less than this only by a chance of some six standard deviations. */
const SKETCH_OVERLAP = 0.4;

/**
 * Finds the family of each document as it comes. Drafts of one lease are a family; leases of twenty flats on one form
 * are twenty, since they are the best sign that a twenty-first will come.
 */
export class Families {
  readonly #fingerprintAt: (document: number) => Fingerprint;
  readonly #parents = new IntBuffer();
  readonly #sketches: Int32Array[] = [];
  readonly #byShingle = new InvertedIndex(() => true);
  /** Among many documents on one form, only its rare wordings, or all of them together, lead to a document's copy. */
  readonly #byWording = new InvertedIndex((key) => key < 0);

  /** Keeps only a sketch of each fingerprint, and asks for an earlier one again where that looks close. */
  constructor(fingerprintAt: (document: number) => Fingerprint) {
    this.#fingerprintAt = fingerprintAt;
  }

  add(own: Fingerprint): void {
    const { wordings, shingles } = own;
    const document = this.#parents.length;
    const sketch = shingles.slice(0, SKETCH_SIZE);
    this.#parents.push(document);
    this.#sketches.push(sketch);
    const keys = new Set(wordings.map((hash) => hash >>> 1)).add(hashNumbers(wordings, 0, wordings.length) | (1 << 31));
    for (const other of new Set([...this.#byShingle.add(document, sketch), ...this.#byWording.add(document, keys)])) {
      if (this.#rootOf(other) === this.#rootOf(document)) continue;
      if (overlap(sketch, this.#sketches[other]!) < SKETCH_OVERLAP) continue;
      const earlier = this.#fingerprintAt(other);
      if (overlap(shingles, earlier.shingles) < VERSION_OVERLAP || areOtherCases(own, earlier)) continue;
      this.#parents.values[this.#rootOf(document)] = this.#rootOf(other);
    }
  }

  /** The family of each document so far. */
  numbers(): Int32Array {
    return renumbered(this.#parents.toArray().map((_, document) => this.#rootOf(document)));
  }

  #rootOf(document: number): number {
    return findRoot(this.#parents.values, document);
  }
}

/** For documents that are all in memory. */
export function findFamilies(documents: readonly (readonly string[])[]): Int32Array {
  const fingerprints = documents.map((document) => fingerprintOf(document).fingerprint);
  const families = new Families((document) => fingerprints[document]!);
  for (const fingerprint of fingerprints) families.add(fingerprint);
  return families.numbers();
}

/** From 0, in the order of first appearance. */
export function renumbered(labels: Int32Array): Int32Array {
  const numbers = new Map<number, number>();
  return labels.map((label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1);
}

/** Whether each has figures of its own, in sentences that the other lacks. */
function areOtherCases(one: Fingerprint, other: Fingerprint): boolean {
  const [inOne, inOther] = [figuresApart(one, other), figuresApart(other, one)];
  return hasOwnFigures(inOne, inOther) && hasOwnFigures(inOther, inOne);
}

interface Figure {
  readonly wording: number;
  readonly inContext: number;
  readonly value: number;
}

function figuresApart({ figures }: Fingerprint, { wordings }: Fingerprint): Figure[] {
  const shared = new Set(wordings);
  const apart: Figure[] = [];
  for (let at = 0; at < figures.length; at += FIGURE_CELLS) {
    if (!shared.has(figures[at]!))
      apart.push({ wording: figures[at]!, inContext: figures[at + 1]!, value: figures[at + 2]! });
  }
  return apart;
}

function hasOwnFigures(inOne: readonly Figure[], inOther: readonly Figure[]): boolean {
  const known = new Set(inOther.map(({ inContext }) => inContext));
  const own = inOne.filter(({ inContext }) => !known.has(inContext));
  return (
    new Set(own.map(({ wording }) => wording)).size >= SENTENCES_WITH_OWN_FIGURES &&
    new Set(own.map(({ value }) => value)).size >= OWN_FIGURES
  );
}

function overlap(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const difference = a[i]! - b[j]!;
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return shared / Math.max(a.length, b.length);
}

/** How many documents are kept for each key. Without a limit, boilerplate would make every pair of them a candidate. */
const HOLDERS_KEPT = 16;
const CANDIDATES_CHECKED = 6;

/** Finds the earlier documents that share most keys with a new one. In typed arrays, since a Map holds only 16 million. */
export class InvertedIndex {
  readonly #countsWhenCommon: (key: number) => boolean;
  // An entry is a key, its holder, and the entry before it in its bucket.
  readonly #keys = new IntBuffer();
  readonly #holders = new IntBuffer();
  readonly #earlier = new IntBuffer();
  #latest = new Int32Array(1024).fill(-1);

  constructor(countsWhenCommon: (key: number) => boolean) {
    this.#countsWhenCommon = countsWhenCommon;
  }

  /** Indexes a document under its distinct keys, and gives the earlier ones that share most of them. */
  add(document: number, keys: Iterable<number>): number[] {
    const votes = new Map<number, number>();
    const holders = new Int32Array(HOLDERS_KEPT);
    for (const key of keys) {
      let count = 0;
      for (let entry = this.#latest[this.#bucketOf(key)]!; entry >= 0; entry = this.#earlier.values[entry]!) {
        if (this.#keys.values[entry] === key) holders[count++] = this.#holders.values[entry]!;
      }
      if (count < HOLDERS_KEPT) this.#post(key, document);
      else if (!this.#countsWhenCommon(key)) continue;
      for (let at = 0; at < count; at++) votes.set(holders[at]!, (votes.get(holders[at]!) ?? 0) + 1);
    }
    return [...votes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, CANDIDATES_CHECKED)
      .map(([other]) => other);
  }

  #bucketOf(key: number): number {
    return scramble(key) & (this.#latest.length - 1);
  }

  #post(key: number, document: number): void {
    this.#keys.push(key);
    this.#holders.push(document);
    this.#earlier.push(-1);
    let entry = this.#keys.length - 1;
    if (entry > 2 * this.#latest.length) {
      this.#latest = new Int32Array(4 * this.#latest.length).fill(-1);
      entry = 0;
    }
    for (; entry < this.#keys.length; entry++) {
      const bucket = this.#bucketOf(this.#keys.values[entry]!);
      this.#earlier.values[entry] = this.#latest[bucket]!;
      this.#latest[bucket] = entry;
    }
  }
}
