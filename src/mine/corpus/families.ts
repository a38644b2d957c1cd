import { hashWords } from "./hash.ts";
import { IntBuffer, type Lists } from "./lists.ts";

const SHINGLE_WORDS = 4;
/** Versions of one document share this much of the longer one's shingles. */
const VERSION_OVERLAP = 0.8;
/** So many new figures, in so many sentences, make it another case or deal written on the same form. */
const OWN_FIGURES = 4;
const SENTENCES_WITH_OWN_FIGURES = 3;
/** A figure with the word before it. */
const FIGURE = /(?<!\p{L})\p{L}*[^\p{L}\p{N}]{0,3}\p{N}+(?:[./,-]\p{N}+)*/gu;
const SKETCH_SIZE = 64;
/** A key remembers only its first holders, so boilerplate never makes all pairs meet. */
const HOLDERS_KEPT = 16;
const RIVALS_CHECKED = 6;

export interface FamilyInput {
  readonly documents: Lists;
  readonly texts: readonly string[];
  readonly sentenceOfWording: Int32Array;
  readonly sentences: Lists;
}

/**
 * The family of each document, numbered in the order of first appearance. Drafts of one lease are a family; leases
 * of twenty flats on one form are twenty, since they are the best sign that a twenty-first will come.
 */
export function findFamilies(input: FamilyInput): Int32Array {
  const { documents } = input;
  const parents = Int32Array.from({ length: documents.count }, (_, document) => document);
  const rootOf = (document: number): number => {
    let root = document;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  const shingles: Int32Array[] = [];
  const byShingle = new Holders();
  const byWording = new Holders();

  for (let document = 0; document < documents.count; document++) {
    const wordings = documents.at(document);
    const own = shinglesOf(wordings, input);
    shingles.push(own);
    // Among many documents on one form, only its rare wordings, or all of them together, lead to a document's copy.
    const exactKeys = new Set([...wordings, hashWords(wordings, 0, wordings.length) | (1 << 31)]);
    const rivals = [
      ...byShingle.meet(document, own.subarray(0, SKETCH_SIZE), true),
      ...byWording.meet(document, exactKeys, false),
    ];
    for (const other of new Set(rivals)) {
      if (rootOf(other) === rootOf(document) || overlap(own, shingles[other]!) < VERSION_OVERLAP) continue;
      const theirs = documents.at(other);
      if (hasOwnFigures(wordings, theirs, input.texts) && hasOwnFigures(theirs, wordings, input.texts)) continue;
      parents[rootOf(document)] = rootOf(other);
    }
  }

  const numbers = new Map<number, number>();
  return parents.map((_, document) => {
    const root = rootOf(document);
    if (!numbers.has(root)) numbers.set(root, numbers.size);
    return numbers.get(root)!;
  });
}

class Holders {
  readonly #ofKey = new Map<number, number[]>();

  /** Files a document under its keys, and returns the earlier ones that share most of them. */
  meet(document: number, keys: Iterable<number>, commonKeysCount: boolean): number[] {
    const votes = new Map<number, number>();
    for (const key of keys) {
      const earlier = this.#ofKey.get(key);
      if (!earlier) {
        this.#ofKey.set(key, [document]);
        continue;
      }
      const common = earlier.length === HOLDERS_KEPT;
      if (commonKeysCount || !common || key < 0)
        for (const other of earlier) votes.set(other, (votes.get(other) ?? 0) + 1);
      if (!common) earlier.push(document);
    }
    return [...votes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, RIVALS_CHECKED)
      .map(([other]) => other);
  }
}

function hasOwnFigures(wordings: Int32Array, others: Int32Array, texts: readonly string[]): boolean {
  const figuresApart = (these: Int32Array, those: Int32Array): string[][] =>
    [...new Set(these)]
      .filter(notIn(new Set(those)))
      .map((wording) => texts[wording]!.toLowerCase().replace(/\s+/g, " ").match(FIGURE) ?? []);
  const theirs = new Set(figuresApart(others, wordings).flat());
  const own = figuresApart(wordings, others)
    .map((figures) => figures.filter(notIn(theirs)))
    .filter((figures) => figures.length > 0);
  const values = new Set(own.flat().map((figure) => figure.replace(/^\P{N}+/u, "")));
  return own.length >= SENTENCES_WITH_OWN_FIGURES && values.size >= OWN_FIGURES;
}

function notIn<T>(set: ReadonlySet<T>): (member: T) => boolean {
  return (member) => !set.has(member);
}

/** Distinct hashes, in rising order, so that the first few are a fair sample. */
function shinglesOf(wordings: Int32Array, { sentences, sentenceOfWording }: FamilyInput): Int32Array {
  const hashes = new IntBuffer();
  for (const wording of wordings) {
    const sentence = sentenceOfWording[wording]!;
    const end = sentences.starts[sentence + 1]!;
    const size = Math.min(SHINGLE_WORDS, sentences.lengthOf(sentence));
    for (let at = sentences.starts[sentence]!; at + size <= end; at++)
      hashes.push(hashWords(sentences.values, at, at + size));
  }
  const sorted = hashes.toArray().sort();
  let kept = 0;
  for (const hash of sorted) if (kept === 0 || hash !== sorted[kept - 1]) sorted[kept++] = hash;
  return sorted.subarray(0, kept);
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
