// A pair's matrix of link posteriors in both directions, and the tag model that is estimated from such matrices.
import { forwardBackward, type Hmm, JUMP_TABLE_SIZE, jumpContext, jumpKind, jumpShares } from "./hmm.ts";
import { cellsOf, TAG_COUNT, type TaggedPair } from "./pair.ts";

/** The part of the model that depends on tags, and not on words. */
export interface TagModel {
  /** How much more often than by chance a source tag is linked to a target tag. */
  readonly tagWeights: Float32Array;
  /** The jump probabilities of the HMM that steps through that side. */
  readonly sourceJumps: Float32Array;
  readonly targetJumps: Float32Array;
}

/** The score that equal values add, and what different ones leave of a score. */
const SAME_VALUES = 2000;
const OTHER_VALUES = 0.02;
/** Without word order, a word is less readily left unlinked. */
const DIAGONAL_UNLINKED = 0.5;

/** The working space of one pair. Its caller fills in the lexical scores, and it turns them into posteriors. */
export class AlignmentMatrix {
  /** How much more often than by chance the two items of a cell translate each other; it serves both directions. */
  scores = new Float32Array(0);
  sourceUnlinked = new Float64Array(0);
  targetUnlinked = new Float64Array(0);
  /** The chance that a cell's source item comes from its target item. */
  ofSource = new Float32Array(0);
  ofTarget = new Float32Array(0);

  fit(pair: TaggedPair): void {
    const cells = cellsOf(pair);
    if (cells <= this.scores.length) return;
    this.scores = new Float32Array(cells);
    this.ofSource = new Float32Array(cells);
    this.ofTarget = new Float32Array(cells);
    this.sourceUnlinked = new Float64Array(cells);
    this.targetUnlinked = new Float64Array(cells);
  }

  inferHmm(pair: TaggedPair, tagModel: TagModel): void {
    this.#weigh(pair, tagModel);
    const [sourceHmm, targetHmm] = this.hmms(pair, tagModel);
    forwardBackward(sourceHmm, this.scores, this.ofSource);
    forwardBackward(targetHmm, this.scores, this.ofTarget);
  }

  /** IBM Model 2 with a prior for the diagonal, or Model 1 at a tension of 0. It is cheap, and safe while the lexicon is poor. */
  inferDiagonal(pair: TaggedPair, tagModel: TagModel, tension: number): void {
    this.#weigh(pair, tagModel);
    const { scores, ofSource, ofTarget } = this;
    const [rows, columns] = [pair.source.tags.length, pair.target.tags.length];
    const columnSums = this.targetUnlinked.slice(0, columns).map((score) => score * rows * DIAGONAL_UNLINKED);
    const columnStep = 1 / columns;
    for (let row = 0; row < rows; row++) {
      const start = row * columns;
      const height = (row + 0.5) / rows;
      let sum = this.sourceUnlinked[row]! * columns * DIAGONAL_UNLINKED;
      for (let column = 0; column < columns; column++) {
        const distance = tension * Math.abs(height - (column + 0.5) * columnStep);
        const score = scores[start + column]! / ((1 + distance) * (1 + distance));
        ofTarget[start + column] = score;
        columnSums[column]! += score;
        sum += score;
      }
      for (let cell = start; cell < start + columns; cell++) ofSource[cell] = ofTarget[cell]! / sum;
    }
    for (let cell = 0; cell < rows * columns; cell += columns) {
      for (let column = 0; column < columns; column++) ofTarget[cell + column]! /= columnSums[column]!;
    }
  }

  hmms({ source, target }: TaggedPair, { sourceJumps, targetJumps }: TagModel): [Hmm, Hmm] {
    const [rows, columns] = [source.tags.length, target.tags.length];
    return [
      {
        tags: source.tags,
        places: columns,
        stepStride: columns,
        placeStride: 1,
        unlinked: this.sourceUnlinked,
        jumps: sourceJumps,
      },
      {
        tags: target.tags,
        places: rows,
        stepStride: 1,
        placeStride: columns,
        unlinked: this.targetUnlinked,
        jumps: targetJumps,
      },
    ];
  }

  #weigh({ source, target, anchors }: TaggedPair, { tagWeights }: TagModel): void {
    const { scores } = this;
    const targetTags = target.tags;
    const columns = targetTags.length;
    for (let row = 0, cell = 0; row < source.tags.length; row++) {
      const weights = source.tags[row]! * TAG_COUNT;
      for (let column = 0; column < columns; column++) scores[cell++]! *= tagWeights[weights + targetTags[column]!]!;
    }
    for (const anchor of anchors) {
      const cell = anchor.source * columns + anchor.target;
      const { agreement } = anchor;
      scores[cell] = scores[cell]! * (OTHER_VALUES + agreement) + SAME_VALUES * agreement ** 4;
    }
  }
}

const TAG_SMOOTHING = 5;
/** Below 1, since the counts of known words already reflect their tags. */
const TAG_EXPONENT = 0.7;

const FIXED_POINT = 2 ** 20;

/** Fixed-point numbers add up exactly, so a sum is the same however its parts were shared among threads. */
const toFixedPoint = (weight: number): number => Math.floor(weight * FIXED_POINT + 0.5) / FIXED_POINT;

/** The counts of one pass, from which the next pass's tag model is estimated. */
export class TagCounts {
  readonly all = new Float64Array(TAG_COUNT * TAG_COUNT + 2 * JUMP_TABLE_SIZE);
  readonly #tags = this.all.subarray(0, TAG_COUNT * TAG_COUNT);
  readonly #sourceJumps = this.all.subarray(TAG_COUNT * TAG_COUNT, -JUMP_TABLE_SIZE);
  readonly #targetJumps = this.all.subarray(-JUMP_TABLE_SIZE);

  addAll(others: Float64Array): void {
    for (let at = 0; at < others.length; at++) this.all[at]! += others[at]!;
  }

  addLink({ source, target }: TaggedPair, row: number, column: number, weight: number): void {
    this.#tags[source.tags[row]! * TAG_COUNT + target.tags[column]!]! += toFixedPoint(weight);
  }

  addJumps([sourceHmm, targetHmm]: [Hmm, Hmm], ofSource: Float32Array, ofTarget: Float32Array): void {
    countJumps(sourceHmm, ofSource, this.#sourceJumps);
    countJumps(targetHmm, ofTarget, this.#targetJumps);
  }

  tagModel(): TagModel {
    const [bySource, byTarget] = [new Float64Array(TAG_COUNT), new Float64Array(TAG_COUNT)];
    let total = 1;
    this.#tags.forEach((count, at) => {
      bySource[Math.floor(at / TAG_COUNT)]! += count;
      byTarget[at % TAG_COUNT]! += count;
      total += count;
    });
    const tagWeights = Float32Array.from(this.#tags, (count, at) => {
      const byChance = (bySource[Math.floor(at / TAG_COUNT)]! * byTarget[at % TAG_COUNT]!) / total;
      return ((count + TAG_SMOOTHING) / (byChance + TAG_SMOOTHING)) ** TAG_EXPONENT;
    });
    return { tagWeights, sourceJumps: jumpShares(this.#sourceJumps), targetJumps: jumpShares(this.#targetJumps) };
  }
}

/** Counts the jumps between the steps' likeliest places, which costs far less than exact expectations. */
function countJumps(chain: Hmm, posteriors: Float32Array, counts: Float64Array): void {
  const { tags, places, stepStride, placeStride } = chain;
  let last = -1;
  let lastChance = 1;
  for (let step = 0; step < tags.length; step++) {
    let best = 0;
    let chance = 0;
    let linked = 0;
    for (let place = 0, cell = step * stepStride; place < places; place++, cell += placeStride) {
      const posterior = posteriors[cell]!;
      linked += posterior;
      if (posterior <= chance) continue;
      best = place;
      chance = posterior;
    }
    if (linked < 0.5) continue;
    counts[jumpContext(tags, step) + jumpKind(best - last)]! += toFixedPoint(chance * lastChance);
    last = best;
    lastChance = chance;
  }
  counts[jumpContext(tags, tags.length) + jumpKind(places - last)]! += toFixedPoint(lastChance);
}
