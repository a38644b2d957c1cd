import type { Progress } from "../../model/progress.ts";
import { ThreadPool, threadCount } from "../../parallel/pool.ts";
import { hashInteger, rehash } from "../../util/hash.ts";
import { type Allocate, Counts } from "./counts.ts";
import { type Block, type Desk, INFER_BLOCK, inferBlock } from "./e-step.ts";
import { Grid, HabitCounts } from "./matrix.ts";
import type { Model } from "./model.ts";
import { type AnalysedPair, cellsOf, hashOf, type KeyedPair, keyedPair, type Side, termOfLemma } from "./pair.ts";

/** A glossary pair, as lemmas. */
export type Hint = readonly [readonly string[], readonly string[]];

const STAGE = "Learning word alignment";
/** A glossary pair counts as this many sure links. */
const HINT_WEIGHT = 3;
const LONGEST_HINT = 8;
const FIRST_GUESS = 0.2;
/** The pull to the diagonal in each loose pass, and the number of ordered passes that follow. */
const THOROUGH = { pulls: [0, 0, 0, 2, 5], orderedPasses: 4 };
/** A large memory settles sooner, since counts change all through a pass. */
const BRISK = { pulls: [1, 3], orderedPasses: 2 };
const MANY_CELLS = 4_000_000;
/** From this size on, counts change only after each block of a pass, and threads can share a block. */
const CELLS_FOR_BLOCKS = 1_000_000;
const BLOCKS = 32;

const cellsOfAll = (pairs: readonly KeyedPair[]): number => pairs.reduce((sum, pair) => sum + cellsOf(pair), 0);

/** One training. Its blocks depend on the pairs alone, so the model is the same for any number of threads. */
class Training {
  readonly desk: Desk;
  readonly #counts: Counts;
  readonly #cells: number;
  readonly #blockCells: number;
  #habits = new HabitCounts().habits();

  constructor(pairs: readonly KeyedPair[], hints: Iterable<Hint>, cellsForBlocks: number, allocate: Allocate) {
    const counts = new Counts([...pairs, ...hintPairs(hints)], allocate);
    this.#counts = counts;
    this.#cells = cellsOfAll(pairs);
    this.#blockCells = this.#cells < cellsForBlocks ? 1 : Math.ceil(this.#cells / BLOCKS);
    const mostCells = counts.placed.reduce((most, { pair }) => Math.max(most, cellsOf(pair)), 0);
    const shares = new Float32Array(allocate(4 * (this.#blockCells + mostCells)));
    const examples = counts.placed.slice(0, pairs.length).map(({ pair: { source, target, anchors }, ...place }) => ({
      ...place,
      pair: { source: { roles: source.roles }, target: { roles: target.roles }, anchors },
    }));
    this.desk = { ledger: counts.ledger, examples, shares, next: new Int32Array(allocate(4)) };
    // The first guess links everything to everything. Hints keep that guess, at their greater weight.
    counts.placed.forEach((placed, at) => {
      const { source, target } = placed.pair;
      const share =
        (at < pairs.length ? FIRST_GUESS : HINT_WEIGHT) / Math.max(source.terms.length, target.terms.length);
      counts.replace(placed, shares.fill(share, 0, cellsOf(placed.pair)));
    });
  }

  /** Each block is to be inferred, with its habits added to the counts beside it, before the next is asked for. */
  *blocks(progress?: Progress): Generator<[Block, HabitCounts]> {
    const { examples, shares, next } = this.desk;
    const { pulls, orderedPasses } = this.#cells > MANY_CELLS ? BRISK : THOROUGH;
    const passes = pulls.length + orderedPasses;
    for (let pass = 0; pass < passes; pass++) {
      const seen = new HabitCounts();
      for (let from = 0, to = 0; from < examples.length; from = to) {
        const { firstCell } = examples[from]!;
        while (to < examples.length && examples[to]!.firstCell < firstCell + this.#blockCells) to++;
        if (to > from + 1 || from % 256 === 0)
          progress?.(STAGE, pass * examples.length + from, passes * examples.length);
        next[0] = from;
        yield [{ from, to, habits: this.#habits, pull: pulls[pass] }, seen];
        for (const placed of examples.slice(from, to))
          this.#counts.replace(placed, shares.subarray(placed.firstCell - firstCell));
      }
      this.#habits = seen.habits();
    }
  }

  model(): Model {
    return { ...this.#counts.tables(), habits: this.#habits };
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
  const grid = new Grid();
  for (const [block, seen] of training.blocks(progress)) inferBlock(training.desk, block, grid, seen);
  return training.model();
}

/** The same model as `trainModel` gives. */
export async function trainModelOnThreads(pairs: readonly KeyedPair[], options: TrainingOptions): Promise<Model> {
  const { hints = [], progress, cellsForBlocks = CELLS_FOR_BLOCKS } = options;
  const helpers = threadCount() - 1;
  if (helpers === 0 || cellsOfAll(pairs) < cellsForBlocks) return trainModel(pairs, options);
  const training = new Training(pairs, hints, cellsForBlocks, (bytes) => new SharedArrayBuffer(bytes));
  const pool = await ThreadPool.start(helpers);
  const { perform } = pool.load(INFER_BLOCK, training.desk);
  const grid = new Grid();
  try {
    for (const [block, seen] of training.blocks(progress)) {
      const helping = Promise.all(Array.from({ length: helpers }, () => perform(block)));
      inferBlock(training.desk, block, grid, seen);
      for (const counted of await helping) seen.addAll(counted);
    }
  } finally {
    await pool.stop();
  }
  return training.model();
}

function hintPairs(hints: Iterable<Hint>): KeyedPair[] {
  const sideOf = (lemmas: readonly string[]): Side => ({
    terms: lemmas.map(termOfLemma),
    roles: new Uint8Array(lemmas.length),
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
const MOST_CELLS = 150 * 150;

interface Entry {
  readonly rank: number;
  readonly pair: KeyedPair;
}

/** Distinct pairs, as many as the budget allows. They are chosen and ordered by a hash, so input order is of no account. */
export function samplePairs(pairs: Iterable<AnalysedPair>, budget = CELL_BUDGET): KeyedPair[] {
  const kept = new Map<number, KeyedPair>();
  let cost = 0;
  let firstRefused = Number.POSITIVE_INFINITY;
  const trim = (): Entry[] => {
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
    if (cells === 0 || cells > MOST_CELLS) continue;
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
