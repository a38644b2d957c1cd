// The count filter's counters. They lie in the memory of counters.wasm, which is compiled from assembly/counters.ts and
// says what each of its functions and arrays is for.
import { instantiate } from "../util/assembly.ts";
import { lazy } from "../util/cache.ts";

interface Kernels {
  start(firstCell: number, endCell: number, words: number): void;
  countPlaces(count: number): void;
  listCells(dense: number, common: number, lengths: number, words: number, length: number, slope: number): number;
  listPlaces(cell: number, common: number, before: number): number;
}

export class Counters {
  readonly kernels: Kernels;
  readonly maxWords: number;
  readonly places: Uint16Array;
  readonly denseBitmaps: Int32Array;
  readonly commonBitmaps: Int32Array;
  readonly fineWords: Int32Array;
  readonly cells: Int32Array;
  readonly found: Uint16Array;
  /** The whole memory, which never grows. Its free part holds the coarse bitmaps of all shards. */
  readonly memory: Int32Array;
  /** Grows each time that the free part is full, and is taken back. */
  generation = 0;
  readonly #firstFree: number;
  #next: number;

  constructor() {
    const exports = instantiate<Kernels>(new URL("counters.wasm", import.meta.url));
    const { buffer } = exports.memory;
    const numberOf = (name: string): number => exports[name]!.value;
    this.kernels = exports;
    this.maxWords = numberOf("MAX_WORDS");
    this.places = new Uint16Array(buffer, numberOf("places"), numberOf("MAX_PLACES"));
    this.denseBitmaps = new Int32Array(buffer, numberOf("denseBitmaps"));
    this.commonBitmaps = new Int32Array(buffer, numberOf("commonBitmaps"));
    this.fineWords = new Int32Array(buffer, numberOf("fineWords"));
    this.cells = new Int32Array(buffer, numberOf("cells"));
    this.found = new Uint16Array(buffer, numberOf("found"));
    this.memory = new Int32Array(buffer);
    this.#firstFree = numberOf("free") / 4;
    this.#next = this.#firstFree;
  }

  /** Makes sure that so many words of `memory` can be allocated, if need be by taking all earlier ones back. */
  makeRoom(words: number): void {
    if (this.#next + words <= this.memory.length) return;
    this.#next = this.#firstFree;
    this.generation++;
  }

  /** Gives the place in `memory` of so many zeros. */
  allocate(words: number): number {
    this.memory.fill(0, this.#next, this.#next + words);
    this.#next += words;
    return this.#next - words;
  }
}

/** A thread has one set, since a count is never interrupted. */
export const sharedCounters = lazy(() => new Counters());
