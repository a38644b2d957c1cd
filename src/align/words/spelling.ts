// Finding cognates by their spelling.
import { hashInteger } from "../../util/hash.ts";
import { bitCount } from "../../util/packed.ts";

/** A word as it roughly sounds, for finding cognates. */
export interface Spelling {
  readonly sounds: string;
  /** Of `sounds`, so that most comparisons need not fetch the string. */
  readonly length: number;
  /** A bit for each pair of neighbouring sounds: most words are told apart by this alone. */
  readonly pairs: number;
}

/** Each sound needs a bit of one integer. */
const LONGEST = 24;
const SHORTEST_INEXACT = 4;
/** The share of sounds that unrelated words may have in common. */
const BY_CHANCE = 0.5;
const ALIKE: Readonly<Record<string, string>> = {
  ph: "f",
  th: "t",
  ch: "k",
  sz: "s",
  qu: "kv",
  c: "k",
  x: "ks",
  w: "v",
  y: "i",
  j: "i",
  z: "s",
  ł: "l",
};
const SPELLED_MANY_WAYS = new RegExp(Object.keys(ALIKE).join("|"), "g");

export function withoutAccents(word: string): string {
  return word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

export function spellingOf(word: string): Spelling {
  const sounds = withoutAccents(word)
    .replace(SPELLED_MANY_WAYS, (letters) => ALIKE[letters]!)
    .replace(/(\p{L})\1/gu, "$1")
    .slice(0, LONGEST);
  let pairs = 0;
  for (let at = 1; at < sounds.length; at++) {
    pairs |= 1 << (hashInteger(sounds.charCodeAt(at - 1) * 131 + sounds.charCodeAt(at)) >>> 27);
  }
  return { sounds, length: sounds.length, pairs };
}

/** How many pairs of sounds two words must share to be compared at all, by the length of the shorter. */
const pairsNeeded = (length: number): number => (length > 10 ? 4 : length > 7 ? 3 : 2);

/** The longest common subsequence ratio: from 0, for words that are no more alike than chance makes them, to 1. */
export function spellingSimilarity(a: Spelling, b: Spelling): number {
  const shorter = Math.min(a.length, b.length);
  if (shorter < SHORTEST_INEXACT) return shorter > 0 && a.pairs === b.pairs && a.sounds === b.sounds ? 1 : 0;
  if (bitCount(a.pairs & b.pairs) < pairsNeeded(shorter)) return 0;
  markSounds(a.sounds);
  const similarity = similarityToMarked(a.length, b.sounds);
  unmarkSounds(a.sounds);
  return similarity;
}

/** The row, the column and the similarity of each two words that are alike. */
export function cognatesOf(rows: readonly Spelling[], columns: readonly Spelling[]): number[] {
  // The words that are long enough to be alike without being the same: a place, pairs and `pairsNeeded` for each.
  const long: number[] = [];
  const short: number[] = [];
  for (let column = 0; column < columns.length; column++) {
    const { length, pairs } = columns[column]!;
    if (length >= SHORTEST_INEXACT) long.push(column, pairs, pairsNeeded(length));
    else if (length > 0) short.push(column);
  }
  const found: number[] = [];
  for (let row = 0; row < rows.length; row++) {
    const word = rows[row]!;
    const { length, pairs } = word;
    if (length < SHORTEST_INEXACT) {
      for (let at = 0; length > 0 && at < short.length; at++)
        if (spellingSimilarity(word, columns[short[at]!]!) > 0) found.push(row, short[at]!, 1);
      continue;
    }
    const needed = pairsNeeded(length);
    markSounds(word.sounds);
    for (let at = 0; at < long.length; at += 3) {
      const shared = bitCount(pairs & long[at + 1]!);
      if (shared < needed && shared < long[at + 2]!) continue;
      const alike = similarityToMarked(length, columns[long[at]!]!.sounds);
      if (alike > 0) found.push(row, long[at]!, alike);
    }
    unmarkSounds(word.sounds);
  }
  return found;
}

/** For each sound, a bit for each place that it has in the marked word. */
const placesOfSound = new Int32Array(0x10000);

function markSounds(sounds: string): void {
  for (let at = 0; at < sounds.length; at++) placesOfSound[sounds.charCodeAt(at)]! |= 1 << at;
}

function unmarkSounds(sounds: string): void {
  for (let at = 0; at < sounds.length; at++) placesOfSound[sounds.charCodeAt(at)] = 0;
}

/** The longest common subsequence is found by the bit-parallel method. */
function similarityToMarked(markedLength: number, sounds: string): number {
  const all = (1 << markedLength) - 1;
  let unmatched = all;
  for (let at = 0; at < sounds.length; at++) {
    const matches = unmatched & placesOfSound[sounds.charCodeAt(at)]!;
    unmatched = ((unmatched + matches) | (unmatched - matches)) & all;
  }
  // The shorter word counts double, since the longer often has an ending or is a compound.
  const length = (2 * Math.min(markedLength, sounds.length) + Math.max(markedLength, sounds.length)) / 3;
  return Math.max(0, ((markedLength - bitCount(unmatched)) / length - BY_CHANCE) / (1 - BY_CHANCE));
}
