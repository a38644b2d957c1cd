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
