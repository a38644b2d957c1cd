// Exact similarity search under word edit distance: a prefix filter and a positional filter (Xiao et al. 2008), a bit
// signature, and then the distance itself.
import { scramble } from "../../util/hash.ts";
import { bisect, bitCount } from "../../util/packed.ts";
import { Lists, membersOf } from "../structures/lists.ts";

/** The least score, 1 − word edits / longer length, at which a translator is taken to start from a match. */
const MIN_SCORE = 0.7;

const SIGNATURE_CELLS = 4;
/** A sentence under one of its words: its number, the words that it must keep, and those from this one on, rarest first. */
const ENTRY_CELLS = 3;

export interface Matches {
  readonly sentences: Int32Array;
  readonly scores: Float32Array;
}

const NO_MATCHES: Matches = { sentences: new Int32Array(0), scores: new Float32Array(0) };

/**
 * Finds every sentence that matches a text. Two texts that match share one of the rarest three tenths of their
 * words, so a sentence is listed under those words only, the shortest sentences first.
 */
export class MatchIndex {
  readonly #sentences: Lists;
  /** Each word's place among all, the rarest first. */
  readonly #ranks: Int32Array;
  /** By rank. */
  readonly #entries: Lists;
  /** A bit for each word: a bit that only one text has stands for a word that the other lacks. */
  readonly #signatures: Int32Array;
  readonly #signature = new Int32Array(SIGNATURE_CELLS);
  readonly #distance: EditDistance;
  readonly #lastQuery: Int32Array;
  readonly #minScore: number;
  #ranked = new Int32Array(0);
  #queries = 0;

  constructor(sentences: Lists, vocabularySize: number, minScore = MIN_SCORE) {
    this.#minScore = minScore;
    this.#sentences = sentences;
    this.#distance = new EditDistance(vocabularySize);
    this.#lastQuery = new Int32Array(sentences.count);
    this.#signatures = new Int32Array(SIGNATURE_CELLS * sentences.count);
    const frequencies = new Int32Array(vocabularySize + 1);
    for (let at = 0; at < sentences.values.length; at++) frequencies[sentences.values[at]!]!++;
    this.#ranks = new Int32Array(frequencies.length);
    for (const [rank, word] of membersOf(frequencies).values.entries()) this.#ranks[word] = rank;
    const ranked = new Int32Array(sentences.values.length);
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const words = sentences.at(sentence);
      ranked.set(this.#rarestFirst(words), sentences.starts[sentence]!);
      sign(words, this.#signatures, SIGNATURE_CELLS * sentence);
    }
    const byLength = membersOf(this.#lastQuery.map((_, sentence) => sentences.lengthOf(sentence))).values;
    this.#entries = Lists.grouped(vocabularySize + 1, (add) => {
      for (const sentence of byLength) {
        const [start, end] = [sentences.starts[sentence]!, sentences.starts[sentence + 1]!];
        const keep = this.#wordsToKeep(end - start);
        for (let at = start; at < end && end - at >= keep; at++) {
          if (at > start && ranked[at] === ranked[at - 1]) continue;
          add(ranked[at]!, sentence);
          add(ranked[at]!, keep);
          add(ranked[at]!, end - at);
        }
      }
    });
  }

  find(query: Int32Array): Matches {
    const { starts, values: words } = this.#sentences;
    const { starts: firstEntries, values: entries } = this.#entries;
    const found: number[] = [];
    const scores: number[] = [];
    const stamp = ++this.#queries;
    const ranked = this.#rarestFirst(query);
    const ownKeep = this.#wordsToKeep(query.length);
    sign(query, this.#signature.fill(0), 0);
    let isQuerySet = false;
    for (let place = 0, left = query.length; left > 0 && left >= ownKeep; place++, left--) {
      const rank = ranked[place]!;
      if (place > 0 && rank === ranked[place - 1]) continue;
      const last = firstEntries[rank + 1]!;
      // Where this is the rarest word that two texts share, they can keep no more than each has from it on.
      for (let at = this.#firstOfLength(rank, ownKeep); at < last && entries[at + 1]! <= left; at += ENTRY_CELLS) {
        if (entries[at + 2]! < ownKeep) continue;
        const sentence = entries[at]!;
        const keep = Math.max(ownKeep, entries[at + 1]!);
        if (!this.#mayShare(sentence, keep, query.length) || this.#lastQuery[sentence] === stamp) continue;
        this.#lastQuery[sentence] = stamp;
        if (!isQuerySet) this.#distance.setQuery(query);
        isQuerySet = true;
        const [start, end] = [starts[sentence]!, starts[sentence + 1]!];
        if (this.#distance.sharedWords(words, start, end) < keep) continue;
        const longer = Math.max(query.length, end - start);
        const edits = this.#distance.to(words, start, end);
        if (longer - edits < keep) continue;
        found.push(sentence);
        scores.push(1 - edits / longer);
      }
    }
    return found.length > 0 ? { sentences: new Int32Array(found), scores: new Float32Array(scores) } : NO_MATCHES;
  }

  /** Whether two texts match each other. */
  alike(a: Int32Array, b: Int32Array): boolean {
    const longer = Math.max(a.length, b.length);
    if (Math.min(a.length, b.length) < this.#wordsToKeep(longer)) return false;
    this.#distance.setQuery(a);
    return longer - this.#distance.to(b, 0, b.length) >= this.#wordsToKeep(longer);
  }

  /** How many words two texts must keep in common, where the longer has `length`. */
  #wordsToKeep(length: number): number {
    return Math.ceil(this.#minScore * length - 1e-9);
  }

  /** Whether the signatures of the query and a sentence leave room for `keep` words in common. */
  #mayShare(sentence: number, keep: number, queryLength: number): boolean {
    const signature = this.#signature;
    const signatures = this.#signatures;
    const offset = SIGNATURE_CELLS * sentence;
    let spare = queryLength - keep;
    for (let cell = 0; cell < SIGNATURE_CELLS; cell++)
      spare -= bitCount(signature[cell]! & ~signatures[offset + cell]!);
    if (spare < 0) return false;
    spare = this.#sentences.lengthOf(sentence) - keep;
    for (let cell = 0; cell < SIGNATURE_CELLS; cell++)
      spare -= bitCount(signatures[offset + cell]! & ~signature[cell]!);
    return spare >= 0;
  }

  /** The ranks of some words in rising order, in a view that is valid until the next call. */
  #rarestFirst(words: Int32Array): Int32Array {
    if (this.#ranked.length < words.length) this.#ranked = new Int32Array(2 * words.length);
    const ranked = this.#ranked.subarray(0, words.length);
    for (let at = 0; at < words.length; at++) ranked[at] = this.#ranks[words[at]!]!;
    return ranked.sort();
  }

  /** Where the entries of a rank start whose sentences have at least so many words. */
  #firstOfLength(rank: number, length: number): number {
    const { starts, values: entries } = this.#entries;
    const isShorter = (entry: number): boolean => this.#sentences.lengthOf(entries[ENTRY_CELLS * entry]!) < length;
    return ENTRY_CELLS * bisect(starts[rank]! / ENTRY_CELLS, starts[rank + 1]! / ENTRY_CELLS, isShorter);
  }
}

function sign(words: Int32Array, signatures: Int32Array, offset: number): void {
  for (let at = 0; at < words.length; at++) {
    const bit = scramble(words[at]!) & (32 * SIGNATURE_CELLS - 1);
    signatures[offset + (bit >> 5)]! |= 1 << bit;
  }
}

/** Word edit distance from one query to many texts, 32 cells at a time (Myers 1999, in blocks as in Hyyrö 2003). */
export class EditDistance {
  /** For each word of the query, its row in `#masks`; row 0 is for all other words. */
  readonly #rowOfWord: Int32Array;
  #query: Int32Array = new Int32Array(0);
  #masks = new Int32Array(0);
  #rises = new Int32Array(0);
  #falls = new Int32Array(0);
  #counts = new Int32Array(0);
  #unused = new Int32Array(0);

  /** Words go from 0 to `largestWord`. */
  constructor(largestWord: number) {
    this.#rowOfWord = new Int32Array(largestWord + 1);
  }

  setQuery(query: Int32Array): void {
    for (const word of this.#query) this.#rowOfWord[word] = 0;
    this.#query = query;
    let rows = 1;
    for (const word of query) if (this.#rowOfWord[word] === 0) this.#rowOfWord[word] = rows++;
    const blocks = Math.ceil(query.length / 32);
    this.#masks = new Int32Array(rows * blocks);
    this.#rises = new Int32Array(blocks);
    this.#falls = new Int32Array(blocks);
    this.#counts = new Int32Array(rows);
    this.#unused = new Int32Array(rows);
    query.forEach((word, at) => {
      const row = this.#rowOfWord[word]!;
      this.#masks[row * blocks + (at >> 5)]! |= 1 << at;
      this.#counts[row]!++;
    });
  }

  /** Words in common whatever their order: no alignment keeps more. */
  sharedWords(words: Int32Array, start: number, end: number): number {
    const unused = this.#unused;
    unused.set(this.#counts);
    let shared = 0;
    for (let at = start; at < end; at++) if (unused[this.#rowOfWord[words[at]!]!]!-- > 0) shared++;
    return shared;
  }

  to(words: Int32Array, start: number, end: number): number {
    const rises = this.#rises.fill(-1);
    const falls = this.#falls.fill(0);
    const blocks = rises.length;
    const lastBit = (this.#query.length - 1) & 31;
    let distance = this.#query.length;
    for (let at = start; at < end; at++) {
      const row = this.#rowOfWord[words[at]!]! * blocks;
      let carryUp = 1;
      let carryDown = 0;
      for (let block = 0; block < blocks; block++) {
        const rise = rises[block]!;
        const fall = falls[block]!;
        const equal = this.#masks[row + block]! | carryDown;
        const diagonal = (((equal & rise) + rise) ^ rise) | equal | fall;
        const up = fall | ~(diagonal | rise);
        const down = diagonal & rise;
        const shiftedUp = (up << 1) | carryUp;
        rises[block] = (down << 1) | carryDown | ~(diagonal | shiftedUp);
        falls[block] = shiftedUp & diagonal;
        const bit = block === blocks - 1 ? lastBit : 31;
        carryUp = (up >>> bit) & 1;
        carryDown = (down >>> bit) & 1;
      }
      distance += carryUp - carryDown;
    }
    return distance;
  }
}
