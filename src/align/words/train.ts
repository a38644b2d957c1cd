// Training by incremental expectation maximisation: the counts change after each block of pairs.
import type { Progress } from "../../model/progress.ts";
import type { Task } from "../../parallel/task.ts";
import type { ThreadTeam } from "../../parallel/team.ts";
import { runningTotals, sharedArray } from "../../util/packed.ts";
import { initialCounts, replaceShares } from "./counts.ts";
import { type InferenceState, inferPair, type Pass } from "./e-step.ts";
import { type Block, LinkCounter } from "./evidence.ts";
import { paddedWidth } from "./matrix.ts";
import type { Model } from "./model.ts";
import { cellsOf, type KeyedPair, keyedLemma } from "./pair.ts";
import { TagCounts } from "./tag-model.ts";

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
const SHORT_SCHEDULE = { tensions: [2], hmmPasses: 2 };
const MANY_CELLS = 4_000_000;
/** Counts settle sooner with more blocks, but each block adds up all pairs' shares again: about this many cells' in a pass. */
const CELLS_ADDED_UP = 8_000_000;
const FEWEST_BLOCKS = 4;
const MOST_BLOCKS = 64;
/** A thread takes so many source stems at a time. */
const STEMS_AT_ONCE = 16;
/** Room for one cell in thirty to be a cognate, which takes three numbers. */
const COGNATE_ROOM = 0.1;

export interface TrainingOptions {
  readonly hints?: Iterable<Hint>;
  readonly progress?: Progress;
}

/** What all threads of one training work on. */
interface TrainingState extends InferenceState {
  readonly blocks: readonly Block[];
  /** One number: the next stem or pair that nobody has taken. */
  readonly next: Int32Array;
}

/** What all threads do together. Only the end of a pass has an output: the tags that the thread has counted in it. */
type Step =
  | { readonly kind: "start pass"; readonly pass: Pass }
  | { readonly kind: "add up" | "infer"; readonly block: Block }
  | { readonly kind: "end pass" };

function performerOf(state: TrainingState): (step: Step) => Float64Array | undefined {
  const { counts, evidence, next } = state;
  const counter = new LinkCounter(counts);
  const stems = counts.source.stem.keys.length;
  let pass: Pass;
  let seen: TagCounts;
  function addUp(block: Block): void {
    for (let first = Atomics.add(next, 0, STEMS_AT_ONCE); first < stems; first = Atomics.add(next, 0, STEMS_AT_ONCE)) {
      for (let stem = first; stem < Math.min(stems, first + STEMS_AT_ONCE); stem++)
        counter.writeEvidence(stem, block, evidence);
    }
  }
  function infer(block: Block): void {
    for (let pair = Atomics.add(next, 0, 1); pair < block.until; pair = Atomics.add(next, 0, 1))
      inferPair(state, block, pair, pass, seen);
  }
  return (step) => {
    if (step.kind === "end pass") return seen.all;
    if (step.kind === "start pass") [pass, seen] = [step.pass, new TagCounts()];
    else (step.kind === "add up" ? addUp : infer)(step.block);
    return undefined;
  };
}

export const TRAIN_ALIGNER: Task<TrainingState, Step, Float64Array | undefined> = {
  name: "train the aligner",
  module: import.meta.url,
  prepare: async (state) => ({ perform: performerOf(state) }),
};

function hintPairs(hints: Iterable<Hint>): KeyedPair[] {
  return [...hints]
    .filter((hint) => hint.every(({ length }) => length > 0 && length <= LONGEST_HINT))
    .map(([source, target]) => ({ source: source.map(keyedLemma), target: target.map(keyedLemma) }));
}

const cellsOfAll = (pairs: readonly KeyedPair[]): number => pairs.reduce((sum, pair) => sum + cellsOf(pair), 0);

function blocksOf(pairs: readonly KeyedPair[]): Block[] {
  const wanted = Math.max(FEWEST_BLOCKS, Math.round(CELLS_ADDED_UP / cellsOfAll(pairs)));
  const length = Math.min(wanted, MOST_BLOCKS, pairs.length);
  const edge = (block: number): number => Math.floor((pairs.length * block) / length);
  return Array.from({ length }, (_, block) => ({ from: edge(block), until: edge(block + 1) }));
}

/** The first estimate links everything to everything. Hints keep that estimate, at their greater weight. */
function initialState(pairs: readonly KeyedPair[], { hints = [] }: TrainingOptions): TrainingState {
  const all = [...pairs, ...hintPairs(hints)];
  const shares = all.map(
    ({ source, target }, at) =>
      (at < pairs.length ? INITIAL_SHARE : HINT_WEIGHT) / Math.max(source.length, target.length),
  );
  const blocks = blocksOf(pairs);
  const firstCells = runningTotals(pairs.map(({ source, target }) => source.length * paddedWidth(target.length)));
  const room = Math.max(0, ...blocks.map(({ from, until }) => firstCells[until]! - firstCells[from]!));
  return {
    counts: initialCounts(all, shares),
    evidence: { firstCells, lemma: sharedArray(Float32Array, room), stem: sharedArray(Float32Array, room) },
    cognates: {
      bounds: sharedArray(Int32Array, 2 * pairs.length).fill(-1),
      lists: sharedArray(Float32Array, Math.ceil(COGNATE_ROOM * firstCells.at(-1)!)),
      end: sharedArray(Int32Array, 1),
    },
    blocks,
    next: sharedArray(Int32Array, 1),
  };
}

/**
 * Yields each step, and is given the outputs of all threads for it. The blocks depend on the pairs alone, so the model
 * is the same for any number of threads.
 */
function* stepsOf(
  { counts, blocks, next }: TrainingState,
  pairs: readonly KeyedPair[],
  options: TrainingOptions,
): Generator<Step, Model, readonly (Float64Array | undefined)[]> {
  const { tensions, hmmPasses } = cellsOfAll(pairs) > MANY_CELLS ? SHORT_SCHEDULE : FULL_SCHEDULE;
  const passes = tensions.length + hmmPasses;
  let tagModel = new TagCounts().tagModel();
  for (let pass = 0; pass < passes; pass++) {
    yield { kind: "start pass", pass: { tagModel, tension: tensions[pass] } };
    for (const block of blocks) {
      options.progress?.(STAGE, pass * pairs.length + block.from, passes * pairs.length);
      next[0] = 0;
      yield { kind: "add up", block };
      next[0] = block.from;
      yield { kind: "infer", block };
      replaceShares(counts, block.from, block.until);
    }
    const seen = new TagCounts();
    for (const counted of yield { kind: "end pass" }) seen.addAll(counted!);
    tagModel = seen.tagModel();
  }
  return { ...new LinkCounter(counts).tables(), tagModel };
}

export function trainModel(pairs: readonly KeyedPair[], options: TrainingOptions): Model {
  const state = initialState(pairs, options);
  const [steps, perform] = [stepsOf(state, pairs, options), performerOf(state)];
  for (let step = steps.next(); ; step = steps.next([perform(step.value)])) if (step.done) return step.value;
}

/** The same model as `trainModel` gives. */
export async function trainModelInTeam(
  pairs: readonly KeyedPair[],
  options: TrainingOptions,
  team: ThreadTeam,
): Promise<Model> {
  const state = initialState(pairs, options);
  const [steps, job] = [stepsOf(state, pairs, options), await team.load(TRAIN_ALIGNER, state)];
  for (let step = steps.next(); ; step = steps.next(await job.onEachThread(step.value)))
    if (step.done) return step.value;
}
