// The word aligner's work on every cell of a sentence pair's matrix, in AssemblyScript, four cells at a time.
// scripts/assembly.mjs compiles it, and src/align/words/matrix.ts is its only caller.
//
// A matrix has a row for each source item and a column for each target item. Its rows are padded to a multiple of four
// cells, and the padding has a score of zero. Pointers and the loops over them count bytes: 4 a cell, and 16 a vector.

/** The most items on a side. */
export const LONGEST = 1000;
/** Room for the tags of pair.ts, and for the jump weights of one direction. */
const MAX_TAGS = 16;
const MAX_JUMPS = 4096;

let reserved = 1024;

/** Zeros stand on either side of an array, so that `spread` needs no test of its bounds. */
function reserve(cells: i32): i32 {
  const start = reserved;
  reserved += 4 * cells + 128;
  return start;
}

// What the caller fills in. The evidence of a cell is its links and its likeness of spelling, at one level.
export const lemmaEvidence = reserve(LONGEST * LONGEST);
export const stemEvidence = reserve(LONGEST * LONGEST);
export const tagWeights = reserve(MAX_TAGS * MAX_TAGS);
export const sourceJumps = reserve(MAX_JUMPS);
export const targetJumps = reserve(MAX_JUMPS);
// For each item, and for a context also the end of the text.
export const sourceTags = reserve(LONGEST);
export const targetTags = reserve(LONGEST);
export const sourceContexts = reserve(LONGEST + 4);
export const targetContexts = reserve(LONGEST + 4);
export const sourceLemmaRarity = reserve(LONGEST);
export const targetLemmaRarity = reserve(LONGEST);
export const sourceStemRarity = reserve(LONGEST);
export const targetStemRarity = reserve(LONGEST);
export const sourceUnlinked = reserve(LONGEST);
export const targetUnlinked = reserve(LONGEST);

// What the caller reads.
export const scores = reserve(LONGEST * LONGEST);
export const ofSource = reserve(LONGEST * LONGEST);
export const ofTarget = reserve(LONGEST * LONGEST);
export const likely = reserve(LONGEST * LONGEST);
/** For each item, the chance that it has a link. */
export const sourceLinked = reserve(LONGEST);
export const targetLinked = reserve(LONGEST);

// Working space.
const turnedPosteriors = reserve(LONGEST * LONGEST);
const weightsByTag = reserve(MAX_TAGS * LONGEST);
const mass = reserve(LONGEST + 4);
const weighted = reserve(LONGEST + 4);
const moved = reserve(LONGEST + 4);
const scales = reserve(LONGEST);
const columnSums = reserve(LONGEST);

memory.grow((reserved >> 16) + 1 - memory.size());

/** The sparse prior: two keys that were never linked count as linked this often. */
const PRIOR_LINKS: f32 = 0.0003;
const STEM_WEIGHT: f32 = 0.7;
const MIN_SCORE: f32 = 0.05;
/** Without word order, a word is less readily left unlinked. */
const DIAGONAL_UNLINKED: f32 = 0.5;
/** What each further place leaves of a far jump's weight. */
export const FAR_DECAY: f32 = 0.75;
/** Shared among all places, so that a clause can move any distance. */
export const ANYWHERE: f32 = 0.02;

function padded(cells: i32): i32 {
  return 4 * ((cells + 3) & ~3);
}

function floatAt(array: i32, at: i32): f32 {
  return load<f32>(array + 4 * at);
}

function sumOf(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** How much more often than by chance each cell's items are linked: as lemmas, as stems and as tags. */
export function score(rows: i32, columns: i32, tags: i32): void {
  const width = padded(columns);
  const prior = f32x4.splat(PRIOR_LINKS);
  let tagsSeen = 0;
  for (let row = 0; row < rows; row++) {
    const tag = load<i32>(sourceTags + 4 * row);
    const weights = weightsByTag + tag * width;
    if ((tagsSeen & (1 << tag)) === 0) {
      tagsSeen |= 1 << tag;
      v128.store(weights + width - 16, f32x4.splat(0));
      for (let column = 0; column < columns; column++)
        store<f32>(weights + 4 * column, floatAt(tagWeights, tag * tags + load<i32>(targetTags + 4 * column)));
    }
    const lemmaRarity = f32x4.splat((1 - STEM_WEIGHT) * floatAt(sourceLemmaRarity, row));
    const stemRarity = f32x4.splat(STEM_WEIGHT * floatAt(sourceStemRarity, row));
    const start = row * width;
    // Rounding may have left evidence a little below zero.
    for (let at = 0; at < width; at += 16) {
      const byLemma = f32x4.mul(
        f32x4.add(f32x4.abs(v128.load(lemmaEvidence + start + at)), prior),
        f32x4.mul(lemmaRarity, v128.load(targetLemmaRarity + at)),
      );
      const byStem = f32x4.mul(
        f32x4.add(f32x4.abs(v128.load(stemEvidence + start + at)), prior),
        f32x4.mul(stemRarity, v128.load(targetStemRarity + at)),
      );
      const byWords = f32x4.add(f32x4.add(byLemma, byStem), f32x4.splat(MIN_SCORE));
      v128.store(scores + start + at, f32x4.mul(byWords, v128.load(weights + at)));
    }
  }
}

/** IBM Model 2 with a prior for the diagonal, or Model 1 at a tension of 0. */
export function inferDiagonal(rows: i32, columns: i32, tension: f32): void {
  const width = padded(columns);
  const columnStep = f32x4.splat(1 / <f32>columns);
  // The padding's sum must not be zero either.
  v128.store(columnSums + width - 16, f32x4.splat(1));
  for (let column = 0; column < columns; column++)
    store<f32>(columnSums + 4 * column, floatAt(targetUnlinked, column) * <f32>rows * DIAGONAL_UNLINKED);
  for (let row = 0; row < rows; row++) {
    const start = row * width;
    const height = f32x4.splat((<f32>row + 0.5) / <f32>rows);
    let middles = f32x4(0.5, 1.5, 2.5, 3.5);
    let sums = f32x4.splat(0);
    for (let at = 0; at < width; at += 16) {
      const distance = f32x4.abs(f32x4.sub(height, f32x4.mul(middles, columnStep)));
      const penalty = f32x4.add(f32x4.splat(1), f32x4.mul(f32x4.splat(tension), distance));
      const near = f32x4.div(v128.load(scores + start + at), f32x4.mul(penalty, penalty));
      v128.store(ofTarget + start + at, near);
      v128.store(columnSums + at, f32x4.add(v128.load(columnSums + at), near));
      sums = f32x4.add(sums, near);
      middles = f32x4.add(middles, f32x4.splat(4));
    }
    const scale = f32x4.splat(1 / (sumOf(sums) + floatAt(sourceUnlinked, row) * <f32>columns * DIAGONAL_UNLINKED));
    for (let at = start; at < start + width; at += 16)
      v128.store(ofSource + at, f32x4.mul(v128.load(ofTarget + at), scale));
  }
  for (let row = 0; row < rows; row++) {
    const start = ofTarget + row * width;
    for (let at = 0; at < width; at += 16)
      v128.store(start + at, f32x4.div(v128.load(start + at), v128.load(columnSums + at)));
  }
}

/** The HMMs of both directions. That of the target runs on the transposed matrix. */
export function inferHmm(rows: i32, columns: i32): void {
  forwardBackward(scores, ofSource, rows, columns, sourceUnlinked, sourceContexts, sourceJumps, sourceLinked);
  transpose(scores, ofTarget, rows, columns);
  forwardBackward(ofTarget, turnedPosteriors, columns, rows, targetUnlinked, targetContexts, targetJumps, targetLinked);
  transpose(turnedPosteriors, ofTarget, columns, rows);
}

/** Lists the cells that either direction gives at least this chance, in order, as `row << 16 | column`. */
export function listLikely(rows: i32, columns: i32, least: f32): i32 {
  const width = padded(columns);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, at = row * width; column < columns; column += 4, at += 16) {
      const greater = f32x4.pmax(v128.load(ofSource + at), v128.load(ofTarget + at));
      for (let lanes = i32x4.bitmask(f32x4.ge(greater, f32x4.splat(least))); lanes !== 0; lanes &= lanes - 1)
        store<i32>(likely + 4 * count++, (row << 16) | (column + ctz(lanes)));
    }
  }
  return count;
}

/** In blocks of four by four. The rows that fill up the last block become the new padding. */
function transpose(from: i32, to: i32, rows: i32, columns: i32): void {
  const width = padded(columns);
  const height = padded(rows);
  memory.fill(from + rows * width, 0, (height / 4 - rows) * width);
  for (let down = 0; down < height; down += 16) {
    for (let across = 0; across < width; across += 16) {
      const block = from + (down / 4) * width + across;
      const first = v128.load(block);
      const second = v128.load(block + width);
      const third = v128.load(block + 2 * width);
      const fourth = v128.load(block + 3 * width);
      const upperLeft = f32x4.shuffle(first, second, 0, 4, 1, 5);
      const upperRight = f32x4.shuffle(first, second, 2, 6, 3, 7);
      const lowerLeft = f32x4.shuffle(third, fourth, 0, 4, 1, 5);
      const lowerRight = f32x4.shuffle(third, fourth, 2, 6, 3, 7);
      const turned = to + (across / 4) * height + down;
      v128.store(turned, i64x2.shuffle(upperLeft, lowerLeft, 0, 2));
      v128.store(turned + height, i64x2.shuffle(upperLeft, lowerLeft, 1, 3));
      v128.store(turned + 2 * height, i64x2.shuffle(upperRight, lowerRight, 0, 2));
      v128.store(turned + 3 * height, i64x2.shuffle(upperRight, lowerRight, 1, 3));
    }
  }
}

/**
 * The forward-backward algorithm, for a chain that takes a step for each row, and whose states are the places in a row.
 * It starts before the first place and ends after the last. On the NULL word, scored by `unlinked`, it stays in place.
 */
function forwardBackward(
  matrix: i32,
  posteriors: i32,
  steps: i32,
  places: i32,
  unlinked: i32,
  contexts: i32,
  jumps: i32,
  linked: i32,
): void {
  const width = padded(places);
  const anywhere = ANYWHERE / <f32>places;
  memory.fill(mass, 0, width + 32);
  memory.fill(weighted, 0, width + 32);

  // A row of `posteriors` first holds the forward mass that is linked at its step.
  store<f32>(mass - 4, 1);
  for (let step = 0; step < steps; step++) {
    const start = step * width;
    spread(mass, width, jumpsAt(jumps, contexts, step), 1, anywhere);
    let sums = f32x4.splat(0);
    for (let at = 0; at < width; at += 16) {
      const here = f32x4.mul(v128.load(moved + at), v128.load(matrix + start + at));
      v128.store(posteriors + start + at, here);
      sums = f32x4.add(sums, here);
    }
    const scale: f32 = 1 / (sumOf(sums) + floatAt(unlinked, step));
    const stay = f32x4.splat(floatAt(unlinked, step) * scale);
    store<f32>(scales + 4 * step, scale);
    v128.store(mass - 16, f32x4.mul(v128.load(mass - 16), stay));
    for (let at = 0; at < width; at += 16) {
      const here = f32x4.mul(v128.load(posteriors + start + at), f32x4.splat(scale));
      v128.store(mass + at, f32x4.add(f32x4.mul(v128.load(mass + at), stay), here));
    }
  }

  const lastJumps = jumpsAt(jumps, contexts, steps);
  spread(mass, padded(places + 1), lastJumps, 1, anywhere);
  store<f32>(weighted + 4 * places, 1 / floatAt(moved, places));
  spread(weighted, padded(places + 1), lastJumps, -1, anywhere);
  store<f32>(weighted + 4 * places, 0);
  // The forward mass is spent, and its row now holds the chance of the rest of the chain.
  const rest = mass;
  memory.fill(rest, 0, width);

  let stay = f32x4.splat(0);
  for (let step = steps - 1; step >= 0; step--) {
    const start = step * width;
    const scale = f32x4.splat(floatAt(scales, step));
    let sums = f32x4.splat(0);
    for (let at = 0; at < width; at += 16) {
      const after = f32x4.mul(f32x4.add(f32x4.mul(v128.load(rest + at), stay), v128.load(moved + at)), scale);
      const posterior = f32x4.mul(v128.load(posteriors + start + at), after);
      v128.store(rest + at, after);
      v128.store(posteriors + start + at, posterior);
      v128.store(weighted + at, f32x4.mul(v128.load(matrix + start + at), after));
      sums = f32x4.add(sums, posterior);
    }
    store<f32>(linked + 4 * step, sumOf(sums));
    stay = f32x4.splat(floatAt(unlinked, step));
    spread(weighted, width, jumpsAt(jumps, contexts, step), -1, anywhere);
  }
}

/** The weight of staying in place at a step. Four kinds of jump back stand before it, and four ahead after it. */
function jumpsAt(jumps: i32, contexts: i32, step: i32): i32 {
  return jumps + 4 * (load<i32>(contexts + 4 * step) + 4);
}

/**
 * Moves the mass of a row by one jump, with the chain (1) or against it (-1), into `moved`. Jumps of up to three places
 * have a weight each. Longer ones are running sums, so the cost is linear in the places and no jump is ruled out.
 */
function spread(from: i32, width: i32, still: i32, direction: i32, anywhere: f32): void {
  const zero = f32x4.splat(0);
  const once = f32x4.splat(FAR_DECAY);
  const twice = f32x4.mul(once, once);
  const decays = f32x4.mul(f32x4.shuffle(once, twice, 0, 4, 0, 4), f32x4.shuffle(f32x4.splat(1), twice, 0, 0, 4, 4));

  // A running sum within a vector takes two shifts, and then what the vector before it hands on.
  const farRight = f32x4.splat(floatAt(still, -4 * direction) * (1 - FAR_DECAY));
  const backwardDecays = f32x4.shuffle(decays, decays, 3, 2, 1, 0);
  let total = v128.load(from - 16);
  let tail = zero;
  for (let at = width; at > 0; ) {
    at -= 16;
    v128.store(moved + at, f32x4.mul(farRight, tail));
    let sums = v128.load(from + at);
    total = f32x4.add(total, sums);
    sums = f32x4.add(sums, f32x4.mul(once, f32x4.shuffle(sums, zero, 1, 2, 3, 4)));
    sums = f32x4.add(sums, f32x4.mul(twice, f32x4.shuffle(sums, zero, 2, 3, 4, 5)));
    tail = f32x4.add(sums, f32x4.mul(backwardDecays, f32x4.shuffle(tail, tail, 0, 0, 0, 0)));
  }

  const farLeft = f32x4.splat(floatAt(still, 4 * direction) * (1 - FAR_DECAY));
  const everywhere = f32x4.splat(anywhere * sumOf(total));
  const left3 = f32x4.splat(floatAt(still, 3 * direction));
  const left2 = f32x4.splat(floatAt(still, 2 * direction));
  const left1 = f32x4.splat(floatAt(still, direction));
  const same = f32x4.splat(floatAt(still, 0));
  const right1 = f32x4.splat(floatAt(still, -direction));
  const right2 = f32x4.splat(floatAt(still, -2 * direction));
  const right3 = f32x4.splat(floatAt(still, -3 * direction));
  // Before the first place there is only the start of the chain.
  let before = v128.load(from - 16);
  let here = v128.load(from);
  tail = before;
  for (let at = 0; at < width; at += 16) {
    const after = v128.load(from + at + 16);
    let left = f32x4.add(everywhere, f32x4.mul(left3, f32x4.shuffle(before, here, 1, 2, 3, 4)));
    left = f32x4.add(left, f32x4.mul(left2, f32x4.shuffle(before, here, 2, 3, 4, 5)));
    left = f32x4.add(left, f32x4.mul(left1, f32x4.shuffle(before, here, 3, 4, 5, 6)));
    left = f32x4.add(left, f32x4.mul(farLeft, tail));
    let right = f32x4.add(v128.load(moved + at), f32x4.mul(same, here));
    right = f32x4.add(right, f32x4.mul(right1, f32x4.shuffle(here, after, 1, 2, 3, 4)));
    right = f32x4.add(right, f32x4.mul(right2, f32x4.shuffle(here, after, 2, 3, 4, 5)));
    right = f32x4.add(right, f32x4.mul(right3, f32x4.shuffle(here, after, 3, 4, 5, 6)));
    v128.store(moved + at, f32x4.add(left, right));
    let sums = f32x4.add(here, f32x4.mul(once, f32x4.shuffle(zero, here, 3, 4, 5, 6)));
    sums = f32x4.add(sums, f32x4.mul(twice, f32x4.shuffle(zero, sums, 2, 3, 4, 5)));
    tail = f32x4.add(sums, f32x4.mul(decays, f32x4.shuffle(tail, tail, 3, 3, 3, 3)));
    before = here;
    here = after;
  }
}
