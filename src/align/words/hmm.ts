// The HMM alignment model: its jump probabilities, which depend on tags, and the forward-backward algorithm.
import { TAG_COUNT } from "./pair.ts";

/** Jumps up to this far have a weight each; beyond it the weight falls off geometrically. */
export const REACH = 3;
/** The kinds are: far back, each near jump, and far ahead. */
const JUMP_KINDS = 2 * REACH + 3;
/** A jump depends on the tags of the item before it and the item after it; an edge of the text is one more tag. */
const CONTEXTS = (TAG_COUNT + 1) ** 2;
export const JUMP_TABLE_SIZE = CONTEXTS * JUMP_KINDS;

/** What each further place leaves of a far jump's weight. */
export const FAR_DECAY = 0.75;
/** Shared among all places, so that a clause can move any distance. */
export const ANYWHERE = 0.02;

const CONTEXT_SMOOTHING = 10;
/** Pseudo-counts for each kind of jump. */
const PRIOR = [8, 2, 3, 5, 8, 30, 10, 5, 10];

/** Where the weights of the jump that leads to the item at `place` start. */
export function jumpContext(tags: Uint8Array, place: number): number {
  const before = place > 0 ? tags[place - 1]! : TAG_COUNT;
  const after = place < tags.length ? tags[place]! : TAG_COUNT;
  return (before * (TAG_COUNT + 1) + after) * JUMP_KINDS;
}

export function jumpKind(distance: number): number {
  return Math.max(0, Math.min(JUMP_KINDS - 1, distance + REACH + 1));
}

/** The share of each kind of jump in each context, smoothed towards its share in all. */
export function jumpShares(counts: Float64Array): Float32Array {
  const overall = [...PRIOR];
  counts.forEach((count, at) => {
    overall[at % JUMP_KINDS]! += count;
  });
  const total = overall.reduce((sum, count) => sum + count);
  const shares = new Float32Array(JUMP_TABLE_SIZE);
  for (let context = 0; context < JUMP_TABLE_SIZE; context += JUMP_KINDS) {
    const seen = counts.subarray(context, context + JUMP_KINDS).reduce((sum, count) => sum + count);
    for (let kind = 0; kind < JUMP_KINDS; kind++) {
      shares[context + kind] =
        (counts[context + kind]! + (CONTEXT_SMOOTHING * overall[kind]!) / total) / (seen + CONTEXT_SMOOTHING);
    }
  }
  return shares;
}

/** The HMM of one direction. Its steps are the items of one side, and its states the places on the other side. */
export interface Hmm {
  /** One for each step. */
  readonly tags: Uint8Array;
  readonly places: number;
  /** The cell of a step and a place is `step * stepStride + place * placeStride`. */
  readonly stepStride: number;
  readonly placeStride: number;
  /** For each step, the score of the NULL word; the chain then stays in its state. */
  readonly unlinked: Float64Array;
  readonly jumps: Float32Array;
}

/** Zeros on either side of a row, so that the inner loop needs no test of its bounds. */
const MARGIN = REACH + 2;

let workspace = new Float64Array(0);

/**
 * Writes each cell's posterior. The chain starts before the first place and ends after the last.
 * Far jumps are running sums, so the cost is linear in the cells and no jump is ruled out.
 */
export function forwardBackward(chain: Hmm, scores: Float32Array, posteriors: Float32Array): void {
  const { tags, places, stepStride, placeStride, unlinked, jumps } = chain;
  const steps = tags.length;
  const width = places + 2 * MARGIN;
  const size = (steps + 3) * width + steps;
  if (workspace.length < size) workspace = new Float64Array(2 * size);
  const rows = workspace.fill(0, 0, size);
  // A row for each step holds the forward mass that is linked there; three working rows and the scales follow.
  const mass = steps * width + MARGIN;
  const weighted = mass + width;
  const moved = weighted + width;
  const scales = (steps + 3) * width;

  rows[mass - 1] = 1;
  for (let step = 0; step < steps; step++) {
    const linked = step * width + MARGIN;
    const stay = unlinked[step]!;
    spread(rows, mass, linked, places, jumps, jumpContext(tags, step), 1);
    let total = stay;
    for (let place = 0, cell = step * stepStride; place < places; place++, cell += placeStride) {
      const value = rows[linked + place]! * scores[cell]!;
      rows[linked + place] = value;
      total += value;
    }
    const scale = 1 / total;
    rows[scales + step] = scale;
    rows[mass - 1]! *= stay * scale;
    for (let place = 0; place < places; place++) {
      rows[mass + place] = (rows[mass + place]! * stay + rows[linked + place]!) * scale;
    }
  }

  rows[weighted + places] = 1;
  spread(rows, weighted, moved, places, jumps, jumpContext(tags, steps), -1);
  rows[weighted + places] = 0;
  let likelihood = 0;
  for (let place = -1; place < places; place++) likelihood += rows[mass + place]! * rows[moved + place]!;
  // The forward mass is spent, and its row now holds the chance of the rest of the chain.
  const rest = mass;
  for (let place = 0; place < places; place++) rows[rest + place] = rows[moved + place]! / likelihood;

  for (let step = steps - 1; step >= 0; step--) {
    const linked = step * width + MARGIN;
    const scale = rows[scales + step]!;
    const stay = unlinked[step]! * scale;
    for (let place = 0, cell = step * stepStride; place < places; place++, cell += placeStride) {
      const after = rows[rest + place]! * scale;
      posteriors[cell] = rows[linked + place]! * after;
      rows[weighted + place] = scores[cell]! * after;
    }
    spread(rows, weighted, moved, places, jumps, jumpContext(tags, step), -1);
    for (let place = 0; place < places; place++) rows[rest + place] = rows[rest + place]! * stay + rows[moved + place]!;
  }
}

/**
 * Moves the mass of the row at `from` by one jump, with the chain (1) or against it (-1), into the row at `to`.
 * Written out for a `REACH` of 3.
 */
function spread(
  rows: Float64Array,
  from: number,
  to: number,
  places: number,
  jumps: Float32Array,
  context: number,
  direction: 1 | -1,
): void {
  const still = context + (JUMP_KINDS >> 1);
  const farLeft = jumps[still + 4 * direction]! * (1 - FAR_DECAY);
  const left3 = jumps[still + 3 * direction]!;
  const left2 = jumps[still + 2 * direction]!;
  const left1 = jumps[still + direction]!;
  const here = jumps[still]!;
  const right1 = jumps[still - direction]!;
  const right2 = jumps[still - 2 * direction]!;
  const right3 = jumps[still - 3 * direction]!;
  const farRight = jumps[still - 4 * direction]! * (1 - FAR_DECAY);
  let tail = 0;
  let total = rows[from + places]!;
  for (let place = places - 1; place >= -1; place--) {
    tail = tail * FAR_DECAY + rows[from + place + 4]!;
    rows[to + place] = farRight * tail;
    total += rows[from + place]!;
  }
  const anywhere = (ANYWHERE * total) / places;
  // A window of seven neighbours slides along in variables, so that each is read once.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = rows[from - 1]!;
  let e = rows[from]!;
  let f = rows[from + 1]!;
  tail = 0;
  for (let place = -1; place < places; place++) {
    const g = rows[from + place + 3]!;
    const near = left3 * a + left2 * b + (left1 * c + here * d) + (right1 * e + right2 * f + right3 * g);
    rows[to + place]! += near + (farLeft * tail + anywhere);
    tail = tail * FAR_DECAY + a;
    a = b;
    b = c;
    c = d;
    d = e;
    e = f;
    f = g;
  }
}
