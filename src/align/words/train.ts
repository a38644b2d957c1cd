// Training by incremental expectation maximisation: the counts change after each pair, or after each block of pairs.
import type { Progress } from "../../model/progress.ts";
import type { Task } from "../../parallel/task.ts";
import type { ThreadTeam } from "../../parallel/team.ts";
import { sharedArray } from "../../util/packed.ts";
import { type ExpectedCounts, initialCounts, replaceShares } from "./counts.ts";
import { inferPair, type Pass } from "./e-step.ts";
import type { Model } from "./model.ts";
import { cellsOf, type KeyedPair, keyedLemma } from "./pair.ts";
import { findSlots, type SlotPart, slotParts, tableOf } from "./slots.ts";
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
const SHORT_SCHEDULE = { tensions: [1, 3], hmmPasses: 2 };
const MANY_CELLS = 4_000_000;
/** From this size on, counts change only after each block of a pass, and threads can share a block. */
const CELLS_FOR_BLOCKS = 1_000_000;
const BLOCKS = 32;
const SLOT_PARTS = 16;

export interface TrainingOptions {
  readonly hints?: Iterable<Hint>;
  readonly progress?: Progress;
  /** Below this many cells, source items times target items, counts change after every pair. */
  readonly cellsForBlocks?: number;
}

/** What all threads of one training work on. */
interface TrainingState {
  readonly counts: ExpectedCounts;
  readonly parts: readonly SlotPart[];
  /** One number: the next part or pair that nobody has taken. */
  readonly next: Int32Array;
}

/** What all threads do together. Only the end of a pass has an output: the tags that the thread has counted in it. */
type Step =
  | { readonly kind: "find slots" }
  | { readonly kind: "start pass"; readonly pass: Pass }
  | { readonly kind: "infer"; readonly until: number }
  | { readonly kind: "end pass" };

function performerOf({ counts, parts, next }: TrainingState): (step: Step) => Float64Array | undefined {
  const take = (): number => Atomics.add(next, 0, 1);
  let pass: Pass;
  let seen: TagCounts;
  return (step) => {
    if (step.kind === "find slots") for (let at = take(); at < parts.length; at = take()) findSlots(counts, parts[at]!);
    if (step.kind === "start pass") [pass, seen] = [step.pass, new TagCounts()];
    if (step.kind === "infer") for (let at = take(); at < step.until; at = take()) inferPair(counts, at, pass, seen);
    return step.kind === "end pass" ? seen.all : undefined;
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

/** The first estimate links everything to everything. Hints keep that estimate, at their greater weight. */
function initialState(pairs: readonly KeyedPair[], { hints = [] }: TrainingOptions): TrainingState {
  const all = [...pairs, ...hintPairs(hints)];
  const shares = all.map(
    ({ source, target }, at) =>
      (at < pairs.length ? INITIAL_SHARE : HINT_WEIGHT) / Math.max(source.length, target.length),
  );
  const counts = initialCounts(all, shares);
  return { counts, parts: slotParts(counts, SLOT_PARTS), next: sharedArray(Int32Array, 1) };
}

const hasBlocks = (pairs: readonly KeyedPair[], { cellsForBlocks = CELLS_FOR_BLOCKS }: TrainingOptions): boolean =>
  pairs.reduce((sum, pair) => sum + cellsOf(pair), 0) >= cellsForBlocks;

/**
 * Yields each step, and is given the outputs of all threads for it. The blocks depend on the pairs alone, so the model
 * is the same for any number of threads.
 */
function* stepsOf(
  { counts, next }: TrainingState,
  pairs: readonly KeyedPair[],
  options: TrainingOptions,
): Generator<Step, Model, readonly (Float64Array | undefined)[]> {
  const { firstCells, lists } = counts;
  const cells = firstCells[pairs.length]!;
  const blockCells = hasBlocks(pairs, options) ? Math.ceil(cells / BLOCKS) : 1;
  const { tensions, hmmPasses } = cells > MANY_CELLS ? SHORT_SCHEDULE : FULL_SCHEDULE;
  const passes = tensions.length + hmmPasses;
  let tagModel = new TagCounts().tagModel();
  yield { kind: "find slots" };
  for (let pass = 0; pass < passes; pass++) {
    // A pass reads the lists of the one before it, so they take turns with the two halves of the room.
    lists.end[0] = (pass % 2) * cells;
    yield { kind: "start pass", pass: { tagModel, tension: tensions[pass] } };
    for (let from = 0, until = 0; from < pairs.length; from = until) {
      while (until < pairs.length && firstCells[until]! < firstCells[from]! + blockCells) until++;
      if (until > from + 1 || from % 256 === 0)
        options.progress?.(STAGE, pass * pairs.length + from, passes * pairs.length);
      next[0] = from;
      yield { kind: "infer", until };
      for (let pair = from; pair < until; pair++) replaceShares(counts, pair);
    }
    const seen = new TagCounts();
    for (const counted of yield { kind: "end pass" }) seen.addAll(counted!);
    tagModel = seen.tagModel();
  }
  return { lemma: tableOf(counts, "lemma"), stem: tableOf(counts, "stem"), tagModel };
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
  if (!hasBlocks(pairs, options)) return trainModel(pairs, options);
  const state = initialState(pairs, options);
  const [steps, job] = [stepsOf(state, pairs, options), await team.load(TRAIN_ALIGNER, state)];
  for (let step = steps.next(); ; step = steps.next(await job.onEachThread(step.value)))
    if (step.done) return step.value;
}
