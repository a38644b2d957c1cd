import { hashWords } from "./hash.ts";
import { IntBuffer, type Lists } from "./lists.ts";

const SHINGLE_WORDS = 4;
/** Two documents are versions of one when they share this much of the longer one's shingles. */
export const VERSION_OVERLAP = Number(process.env.FAM ?? 0.75);
const SKETCH_SIZE = 64;
/** A shingle remembers only its first holders, so boilerplate never makes all pairs meet. */
const HOLDERS_KEPT = 16;
const RIVALS_CHECKED = 8;

/** The family of each document, numbered in the order of first appearance. */
export function findFamilies(sentencesOfDocument: Lists, sentences: Lists): Int32Array {
  const parents = Int32Array.from({ length: sentencesOfDocument.count }, (_, document) => document);
  const rootOf = (document: number): number => {
    let root = document;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  const shingles: Int32Array[] = [];
  const holders = new Map<number, number[]>();
  const firstWithShingles = new Map<number, number>();

  for (let document = 0; document < parents.length; document++) {
    const own = shinglesOf(sentencesOfDocument.at(document), sentences);
    shingles.push(own);
    const votes = new Map<number, number>();
    for (const shingle of own.subarray(0, SKETCH_SIZE)) {
      const earlier = holders.get(shingle) ?? [];
      for (const other of earlier) votes.set(other, (votes.get(other) ?? 0) + 1);
      if (earlier.length < HOLDERS_KEPT) earlier.push(document);
      holders.set(shingle, earlier);
    }
    const likeliest = [...votes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, RIVALS_CHECKED)
      .map(([other]) => other);
    // A plain copy is found even where all of its shingles are boilerplate.
    const fingerprint = hashWords(own, 0, own.length);
    const copy = firstWithShingles.get(fingerprint);
    if (copy === undefined) firstWithShingles.set(fingerprint, document);
    else likeliest.push(copy);
    for (const other of likeliest) {
      if (rootOf(other) !== rootOf(document) && overlap(own, shingles[other]!) >= VERSION_OVERLAP)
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

/** Distinct hashes, in rising order, so that the first few are a fair sample. */
function shinglesOf(document: Int32Array, sentences: Lists): Int32Array {
  const hashes = new IntBuffer();
  for (const sentence of document) {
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
