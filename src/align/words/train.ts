// Training by incremental expectation maximisation: the counts change after each pair, or after each block of pairs.
import type { Progress } from "../../model/progress.ts";
import { ThreadPool, threadCount } from "../../parallel/pool.ts";
import { hashInteger, rehash } from "../../util/hash.ts";
import { type Allocate, CountAccumulator } from "./counts.ts";
import { type Block, INFER_BLOCK, inferBlock, type TrainingState } from "./e-step.ts";
import { AlignmentMatrix, TagCounts } from "./matrix.ts";
import type { Model } from "./model.ts";
import { type AnalysedPair, cellsOf, hashOf, type KeyedPair, keyedPair, lexemeOfLemma, type PairSide } from "./pair.ts";

/** A glossary pair, as lemmas. */
export type Hint = readonly [readonly string[], readonly string[]];

const STAGE = "Learning word alignment";
/** A glossary pair counts as this many sure links. */
const HINT_WEIGHT = 3;
const LONGEST_HINT = 8;
const INITIAL_SHARE = 0.2;
/** The diagonal's tension in each pass of IBM Model 1 or 2, and the number of HMM passes that follow. */
const FULL_SCHEDULE = { tensions: [0, 0, 0, 2, 5], hmmPasses: 4 };
/** A large memory settles sooner, since counts change all through a pass. */
const SHORT_SCHEDULE = { tensions: [1, 3], hmmPasses: 2 };
const MANY_CELLS = 4_000_000;
/** From this size on, counts change only after each block of a pass, and threads can share a block. */
const CELLS_FOR_BLOCKS = 1_000_000;
const BLOCKS = 32;

const cellsOfAll = (pairs: readonly KeyedPair[]): number => pairs.reduce((sum, pair) => sum + cellsOf(pair), 0);

/** One training. Its blocks depend on the pairs alone, so the model is the same for any number of threads. */
class Training {
  readonly state: TrainingState;
  readonly #counts: CountAccumulator;
  readonly #cells: number;
  readonly #blockCells: number;
  #tagModel = new TagCounts().tagModel();

  constructor(pairs: readonly KeyedPair[], hints: Iterable<Hint>, cellsForBlocks: number, allocate: Allocate) {
    const counts = new CountAccumulator([...pairs, ...hintPairs(hints)], allocate);
    this.#counts = counts;
    this.#cells = cellsOfAll(pairs);
    this.#blockCells = this.#cells < cellsForBlocks ? 1 : Math.ceil(this.#cells / BLOCKS);
    const maxCells = counts.indexed.reduce((most, { pair }) => Math.max(most, cellsOf(pair)), 0);
    const shares = new Float32Array(allocate(4 * (this.#blockCells + maxCells)));
    const examples = counts.indexed.slice(0, pairs.length).map(({ pair: { source, target, anchors }, ...place }) => ({
      ...place,
      pair: { source: { tags: source.tags }, target: { tags: target.tags }, anchors },
    }));
    this.state = { expected: counts.expected, examples, shares, next: new Int32Array(allocate(4)) };
    // The first estimate links everything to everything. Hints keep that estimate, at their greater weight.
    counts.indexed.forEach((indexed, at) => {
      const { source, target } = indexed.pair;
      const share =
        (at < pairs.length ? INITIAL_SHARE : HINT_WEIGHT) / Math.max(source.lexemes.length, target.lexemes.length);
      counts.replace(indexed, shares.fill(share, 0, cellsOf(indexed.pair)));
    });
  }

  /** The caller runs `inferBlock` on each block, with the `TagCounts` that come with it, before taking the next. */
  *blocks(progress?: Progress): Generator<[Block, TagCounts]> {
    const { examples, shares, next } = this.state;
    const { tensions, hmmPasses } = this.#cells > MANY_CELLS ? SHORT_SCHEDULE : FULL_SCHEDULE;
    const passes = tensions.length + hmmPasses;
    for (let pass = 0; pass < passes; pass++) {
      const seen = new TagCounts();
      for (let from = 0, to = 0; from < examples.length; from = to) {
        const { firstCell } = examples[from]!;
        while (to < examples.length && examples[to]!.firstCell < firstCell + this.#blockCells) to++;
        if (to > from + 1 || from % 256 === 0)
          progress?.(STAGE, pass * examples.length + from, passes * examples.length);
        next[0] = from;
        yield [{ from, to, tagModel: this.#tagModel, tension: tensions[pass] }, seen];
        for (const indexed of examples.slice(from, to))
          this.#counts.replace(indexed, shares.subarray(indexed.firstCell - firstCell));
      }
      this.#tagModel = seen.tagModel();
    }
  }

  model(): Model {
    return { ...this.#counts.tables(), tagModel: this.#tagModel };
  }
}

export interface TrainingOptions {
  readonly hints?: Iterable<Hint>;
  readonly progress?: Progress;
  /** Below this many cells, source items times target items, counts change after every pair. */
  readonly cellsForBlocks?: number;
}

export function trainModel(pairs: readonly KeyedPair[], options: TrainingOptions): Model {
  const { hints = [], progress, cellsForBlocks = CELLS_FOR_BLOCKS } = options;
  const training = new Training(pairs, hints, cellsForBlocks, (bytes) => new ArrayBuffer(bytes));
  const matrix = new AlignmentMatrix();
  for (const [block, seen] of training.blocks(progress)) inferBlock(training.state, block, matrix, seen);
  return training.model();
}

/** The same model as `trainModel` gives. */
export async function trainModelOnThreads(pairs: readonly KeyedPair[], options: TrainingOptions): Promise<Model> {
  const { hints = [], progress, cellsForBlocks = CELLS_FOR_BLOCKS } = options;
  const threads = threadCount() - 1;
  if (threads === 0 || cellsOfAll(pairs) < cellsForBlocks) return trainModel(pairs, options);
  const training = new Training(pairs, hints, cellsForBlocks, (bytes) => new SharedArrayBuffer(bytes));
  const pool = await ThreadPool.start(threads);
  const { perform } = pool.load(INFER_BLOCK, training.state);
  const matrix = new AlignmentMatrix();
  try {
    for (const [block, seen] of training.blocks(progress)) {
      const onThreads = Promise.all(Array.from({ length: threads }, () => perform(block)));
      inferBlock(training.state, block, matrix, seen);
      for (const counted of await onThreads) seen.addAll(counted);
    }
  } finally {
    await pool.stop();
  }
  return training.model();
}

function hintPairs(hints: Iterable<Hint>): KeyedPair[] {
  const sideOf = (lemmas: readonly string[]): PairSide => ({
    lexemes: lemmas.map(lexemeOfLemma),
    tags: new Uint8Array(lemmas.length),
  });
  return [...hints]
    .filter((hint) => hint.every(({ length }) => length > 0 && length <= LONGEST_HINT))
    .map(([source, target]) => ({ source: sideOf(source), target: sideOf(target), anchors: [] }));
}

/** Time and memory grow with cells: source items times target items. */
const CELL_BUDGET = 16_000_000;
/** What a pair costs whatever its length, in cells. */
const OVERHEAD = 120;
/** Longer pairs cost much and teach little. */
const MAX_CELLS = 150 * 150;

interface RankedPair {
  readonly rank: number;
  readonly pair: KeyedPair;
}

/** Distinct pairs, as many as the budget allows. They are chosen and ordered by a hash, so input order is of no account. */
export function samplePairs(pairs: Iterable<AnalysedPair>, budget = CELL_BUDGET): KeyedPair[] {
  const kept = new Map<number, KeyedPair>();
  let cost = 0;
  let firstRefused = Number.POSITIVE_INFINITY;
  const trim = (): RankedPair[] => {
    const entries = Array.from(kept, ([rank, pair]) => ({ rank, pair })).sort((a, b) => a.rank - b.rank);
    while (cost > budget) {
      const { rank, pair } = entries.pop()!;
      kept.delete(rank);
      cost -= cellsOf(pair) + OVERHEAD;
      firstRefused = rank;
    }
    return entries;
  };
  for (const { source, target } of pairs) {
    const cells = source.items.length * target.items.length;
    if (cells === 0 || cells > MAX_CELLS) continue;
    const rank = rankOf(source.text, target.text);
    if (rank >= firstRefused || kept.has(rank)) continue;
    kept.set(rank, keyedPair(source.items, target.items));
    cost += cells + OVERHEAD;
    if (cost > 1.25 * budget) trim();
  }
  return trim().map(({ pair }) => pair);
}

/** 53 bits, of which the highest depend on both sides. */
function rankOf(source: string, target: string): number {
  const targetHash = hashOf(target);
  const mixed = hashInteger(hashOf(source)) + targetHash;
  return (rehash(mixed ^ (mixed >>> 15)) >>> 0) * 2 ** 21 + (targetHash >>> 11);
}
