import { hashWords } from "./hash.ts";
import { IntBuffer } from "./lists.ts";
import { FIGURE_CELLS, type Print, printOf } from "./print.ts";
import { Rivals } from "./rivals.ts";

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
  readonly #printAt: (document: number) => Print;
  readonly #parents = new IntBuffer();
  readonly #sketches: Int32Array[] = [];
  readonly #byShingle = new Rivals(() => true);
  /** Among many documents on one form, only its rare wordings, or all of them together, lead to a document's copy. */
  readonly #byWording = new Rivals((key) => key < 0);

  /** Keeps only a sketch of each print, and asks for an earlier one again where that looks close. */
  constructor(printAt: (document: number) => Print) {
    this.#printAt = printAt;
  }

  add(own: Print): void {
    const { wordings, shingles } = own;
    const document = this.#parents.length;
    const sketch = shingles.slice(0, SKETCH_SIZE);
    this.#parents.push(document);
    this.#sketches.push(sketch);
    const keys = new Set(wordings.map((hash) => hash >>> 1)).add(hashWords(wordings, 0, wordings.length) | (1 << 31));
    for (const other of new Set([...this.#byShingle.meet(document, sketch), ...this.#byWording.meet(document, keys)])) {
      if (this.#rootOf(other) === this.#rootOf(document)) continue;
      if (overlap(sketch, this.#sketches[other]!) < SKETCH_OVERLAP) continue;
      const theirs = this.#printAt(other);
      if (overlap(shingles, theirs.shingles) < VERSION_OVERLAP || areOtherCases(own, theirs)) continue;
      this.#parents.values[this.#rootOf(document)] = this.#rootOf(other);
    }
  }

  /** The family of each document so far. */
  numbers(): Int32Array {
    return renumbered(this.#parents.toArray().map((_, document) => this.#rootOf(document)));
  }

  #rootOf(document: number): number {
    const parents = this.#parents.values;
    let root = document;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  }
}

/** For documents that are all at hand. */
export function findFamilies(documents: readonly (readonly string[])[]): Int32Array {
  const prints = documents.map((document) => printOf(document).print);
  const families = new Families((document) => prints[document]!);
  for (const print of prints) families.add(print);
  return families.numbers();
}

/** From 0, in the order of first appearance. */
export function renumbered(labels: Int32Array): Int32Array {
  const numbers = new Map<number, number>();
  return labels.map((label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1);
}

/** Whether each has figures of its own, in sentences that the other lacks. */
function areOtherCases(one: Print, other: Print): boolean {
  const [ours, theirs] = [figuresApart(one, other), figuresApart(other, one)];
  return hasOwnFigures(ours, theirs) && hasOwnFigures(theirs, ours);
}

interface Figure {
  readonly wording: number;
  readonly inContext: number;
  readonly value: number;
}

function figuresApart({ figures }: Print, { wordings }: Print): Figure[] {
  const shared = new Set(wordings);
  const apart: Figure[] = [];
  for (let at = 0; at < figures.length; at += FIGURE_CELLS) {
    if (!shared.has(figures[at]!))
      apart.push({ wording: figures[at]!, inContext: figures[at + 1]!, value: figures[at + 2]! });
  }
  return apart;
}

function hasOwnFigures(ours: readonly Figure[], theirs: readonly Figure[]): boolean {
  const known = new Set(theirs.map(({ inContext }) => inContext));
  const own = ours.filter(({ inContext }) => !known.has(inContext));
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
