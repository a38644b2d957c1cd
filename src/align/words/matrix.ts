import { type Chain, forwardBackward, JUMP_TABLE_SIZE, jumpContext, jumpKind, jumpShares } from "./hmm.ts";
import { cellsOf, ROLES, type Shape } from "./pair.ts";

/** What the model has learned that is not about single words. */
export interface Habits {
  /** How much more often than by chance a source role is linked to a target role. */
  readonly roleWeights: Float32Array;
  /** For the chain that steps through that side. */
  readonly sourceJumps: Float32Array;
  readonly targetJumps: Float32Array;
}

/** The score that equal values add, and what different ones leave of a score. */
const SAME_VALUES = 2000;
const OTHER_VALUES = 0.02;
/** Without word order, a word is less readily left unlinked. */
const LOOSE_UNLINKED = 0.5;

/** The working space of one pair. A lexicon fills in the scores; the grid turns them into posteriors. */
export class Grid {
  /** How much more often than by chance the two items of a cell translate each other; it serves both directions. */
  scores = new Float32Array(0);
  sourceUnlinked = new Float64Array(0);
  targetUnlinked = new Float64Array(0);
  /** The chance that a cell's source item comes from its target item. */
  ofSource = new Float32Array(0);
  ofTarget = new Float32Array(0);

  fit(pair: Shape): void {
    const cells = cellsOf(pair);
    if (cells <= this.scores.length) return;
    this.scores = new Float32Array(cells);
    this.ofSource = new Float32Array(cells);
    this.ofTarget = new Float32Array(cells);
    this.sourceUnlinked = new Float64Array(cells);
    this.targetUnlinked = new Float64Array(cells);
  }

  inferInOrder(pair: Shape, habits: Habits): void {
    this.#weigh(pair, habits);
    const [sourceChain, targetChain] = this.chains(pair, habits);
    forwardBackward(sourceChain, this.scores, this.ofSource);
    forwardBackward(targetChain, this.scores, this.ofTarget);
  }

  /** With only a pull towards the diagonal for word order: cheap, and safe while the lexicon is poor. */
  inferLoosely(pair: Shape, habits: Habits, pull: number): void {
    this.#weigh(pair, habits);
    const { scores, ofSource, ofTarget } = this;
    const [rows, columns] = [pair.source.roles.length, pair.target.roles.length];
    const columnSums = this.targetUnlinked.slice(0, columns).map((score) => score * rows * LOOSE_UNLINKED);
    const columnStep = 1 / columns;
    for (let row = 0; row < rows; row++) {
      const start = row * columns;
      const height = (row + 0.5) / rows;
      let sum = this.sourceUnlinked[row]! * columns * LOOSE_UNLINKED;
      for (let column = 0; column < columns; column++) {
        const distance = pull * Math.abs(height - (column + 0.5) * columnStep);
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

  chains({ source, target }: Shape, { sourceJumps, targetJumps }: Habits): [Chain, Chain] {
    const [rows, columns] = [source.roles.length, target.roles.length];
    return [
      {
        roles: source.roles,
        places: columns,
        stepStride: columns,
        placeStride: 1,
        unlinked: this.sourceUnlinked,
        jumps: sourceJumps,
      },
      {
        roles: target.roles,
        places: rows,
        stepStride: 1,
        placeStride: columns,
        unlinked: this.targetUnlinked,
        jumps: targetJumps,
      },
    ];
  }

  #weigh({ source, target, anchors }: Shape, { roleWeights }: Habits): void {
    const { scores } = this;
    const targetRoles = target.roles;
    const columns = targetRoles.length;
    for (let row = 0, cell = 0; row < source.roles.length; row++) {
      const weights = source.roles[row]! * ROLES;
      for (let column = 0; column < columns; column++) scores[cell++]! *= roleWeights[weights + targetRoles[column]!]!;
    }
    for (const anchor of anchors) {
      const cell = anchor.source * columns + anchor.target;
      const { agreement } = anchor;
      scores[cell] = scores[cell]! * (OTHER_VALUES + agreement) + SAME_VALUES * agreement ** 4;
    }
  }
}

const ROLE_SMOOTHING = 5;
/** Below 1, since the counts of known words already reflect their roles. */
const ROLE_TRUST = 0.7;

const GRAINS = 2 ** 20;

/** Such numbers add up exactly, so a sum is the same however its parts were shared among threads. */
const onGrain = (weight: number): number => Math.floor(weight * GRAINS + 0.5) / GRAINS;

/** Gathers, over one pass, what the next pass's habits are made from. */
export class HabitCounts {
  readonly all = new Float64Array(ROLES * ROLES + 2 * JUMP_TABLE_SIZE);
  readonly #roles = this.all.subarray(0, ROLES * ROLES);
  readonly #sourceJumps = this.all.subarray(ROLES * ROLES, -JUMP_TABLE_SIZE);
  readonly #targetJumps = this.all.subarray(-JUMP_TABLE_SIZE);

  addAll(others: Float64Array): void {
    for (let at = 0; at < others.length; at++) this.all[at]! += others[at]!;
  }

  addLink({ source, target }: Shape, row: number, column: number, weight: number): void {
    this.#roles[source.roles[row]! * ROLES + target.roles[column]!]! += onGrain(weight);
  }

  addJumps([sourceChain, targetChain]: [Chain, Chain], ofSource: Float32Array, ofTarget: Float32Array): void {
    countJumps(sourceChain, ofSource, this.#sourceJumps);
    countJumps(targetChain, ofTarget, this.#targetJumps);
  }

  habits(): Habits {
    const [bySource, byTarget] = [new Float64Array(ROLES), new Float64Array(ROLES)];
    let total = 1;
    this.#roles.forEach((count, at) => {
      bySource[Math.floor(at / ROLES)]! += count;
      byTarget[at % ROLES]! += count;
      total += count;
    });
    const roleWeights = Float32Array.from(this.#roles, (count, at) => {
      const byChance = (bySource[Math.floor(at / ROLES)]! * byTarget[at % ROLES]!) / total;
      return ((count + ROLE_SMOOTHING) / (byChance + ROLE_SMOOTHING)) ** ROLE_TRUST;
    });
    return { roleWeights, sourceJumps: jumpShares(this.#sourceJumps), targetJumps: jumpShares(this.#targetJumps) };
  }
}

/** Counts the jumps between the steps' likeliest places, which costs far less than exact expectations. */
function countJumps(chain: Chain, posteriors: Float32Array, counts: Float64Array): void {
  const { roles, places, stepStride, placeStride } = chain;
  let last = -1;
  let lastChance = 1;
  for (let step = 0; step < roles.length; step++) {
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
    counts[jumpContext(roles, step) + jumpKind(best - last)]! += onGrain(chance * lastChance);
    last = best;
    lastChance = chance;
  }
  counts[jumpContext(roles, roles.length) + jumpKind(places - last)]! += onGrain(lastChance);
}
