// The E-step of alignment by agreement, for one pair.
import type { Side } from "../../model/unit.ts";
import { type ExpectedCounts, lengthOf, SHARE_UNIT, type SideCounts } from "./counts.ts";
import type { Block, BlockEvidence } from "./evidence.ts";
import { type AlignmentMatrix, columnOf, type MatrixSide, rowOf, threadMatrix } from "./matrix.ts";
import { LONGEST_SIDE } from "./pair.ts";
import { cognatesOf, type Spelling } from "./spelling.ts";
import type { TagCounts, TagModel } from "./tag-model.ts";
import { rarityOf, unlinkedScore } from "./translation-table.ts";

/** Smaller shares are dropped, which spares most cells a write to the counts. */
const MIN_SHARE = 0.002;
/** The weight of one direction's posterior alone: without it a compound is not learned as the translation of two words. */
const ONE_SIDED_WEIGHT = 0.02;

/** What one pass over the pairs scores them by, beside the counts. */
export interface Pass {
  readonly tagModel: TagModel;
  /** The strength of the prior for the diagonal. An HMM pass has none. */
  readonly tension: number | undefined;
}

/** Each pair's cognates, as the first pass has found them. */
export interface Cognates {
  /** For each pair, the start and the end of its list; -1 where it has none. */
  readonly bounds: Int32Array;
  /** Once they are full, the other pairs' cognates are found again in each pass. */
  readonly lists: Float32Array;
  /** One number: where the next list goes. */
  readonly end: Int32Array;
}

export interface InferenceState {
  readonly counts: ExpectedCounts;
  readonly evidence: BlockEvidence;
  readonly cognates: Cognates;
}

/** Gives a pair its new shares. No other pair of its block reads them, so pairs may go in any order and on any thread. */
export function inferPair(state: InferenceState, block: Block, pair: number, pass: Pass, seen: TagCounts): void {
  const { counts } = state;
  const { tagModel, tension } = pass;
  const matrix = threadMatrix();
  matrix.resize(lengthOf(counts.source, pair), lengthOf(counts.target, pair));
  fillSide(counts.source, pair, matrix.source, counts.total[0]! + 1);
  fillSide(counts.target, pair, matrix.target, 1);
  fillEvidence(state, block, pair, matrix);
  addCognates(state, pair, matrix);
  matrix.score(tagModel);
  const { anchors, anchorStarts } = counts;
  for (let at = anchorStarts[pair]!; at < anchorStarts[pair + 1]!; at += 3)
    matrix.anchor(anchors[at]!, anchors[at + 1]!, anchors[at + 2]!);
  if (tension !== undefined) matrix.inferDiagonal(tension);
  else {
    matrix.inferHmm();
    countJumps(matrix, "source", seen);
    countJumps(matrix, "target", seen);
  }
  agree(counts, pair, matrix, seen);
}

/** From the counts of all other items (leave-one-out). */
function fillSide({ starts, tags, shares, lemma, stem }: SideCounts, pair: number, side: MatrixSide, total: number) {
  for (let at = 0, item = starts[pair]!; at < side.length; at++, item++) {
    const links = lemma.links[lemma.items[item]!]! - shares[item]!;
    side.tags[at] = tags[item]!;
    side.lemmaRarity[at] = total * rarityOf(links);
    side.stemRarity[at] = total * rarityOf(stem.links[stem.items[item]!]! - shares[item]!);
    side.unlinked[at] = unlinkedScore(lemma.occurrences[lemma.items[item]!]! - 1, links);
  }
}

/** From the shares of all other cells. */
function fillEvidence({ counts, evidence }: InferenceState, block: Block, pair: number, matrix: AlignmentMatrix): void {
  const { rowOfItem, capacity, lengths, columns, shares } = counts.rows;
  const { lemmaEvidence, stemEvidence, width } = matrix;
  const start = evidence.firstCells[pair]! - evidence.firstCells[block.from]!;
  const end = start + matrix.source.length * width;
  lemmaEvidence.set(evidence.lemma.subarray(start, end));
  stemEvidence.set(evidence.stem.subarray(start, end));
  for (let item = counts.source.starts[pair]!, first = 0; first < end - start; item++, first += width) {
    const row = rowOfItem[item]!;
    for (let at = row * capacity, last = at + lengths[row]!; at < last; at++) {
      lemmaEvidence[first + columns[at]!]! -= shares[at]! * SHARE_UNIT;
      stemEvidence[first + columns[at]!]! -= shares[at]! * SHARE_UNIT;
    }
  }
}

function spellingsOf({ starts, lemma, spellings }: SideCounts, pair: number): Spelling[] {
  const found: Spelling[] = [];
  for (let item = starts[pair]!; item < starts[pair + 1]!; item++) found.push(spellings[lemma.items[item]!]!);
  return found;
}

function addCognates({ counts, cognates }: InferenceState, pair: number, matrix: AlignmentMatrix): void {
  const { bounds, lists, end } = cognates;
  if (bounds[2 * pair]! >= 0) {
    matrix.addCognates(lists, bounds[2 * pair], bounds[2 * pair + 1]);
    return;
  }
  const found = new Float32Array(cognatesOf(spellingsOf(counts.source, pair), spellingsOf(counts.target, pair)));
  matrix.addCognates(found);
  const start = Atomics.add(end, 0, found.length);
  if (start + found.length > lists.length) return;
  lists.set(found, start);
  bounds[2 * pair] = start;
  bounds[2 * pair + 1] = start + found.length;
}

/** A link counts by the product of both directions' posteriors. */
function agree({ source, target, rows }: ExpectedCounts, pair: number, matrix: AlignmentMatrix, seen: TagCounts): void {
  const { ofSource, ofTarget, likely, likelyCount } = matrix;
  const { rowOfItem, capacity, lengths, columns, partners, shares } = rows;
  const firstSource = source.starts[pair]!;
  const firstTarget = target.starts[pair]!;
  target.nextShares.fill(0, firstTarget, target.starts[pair + 1]);
  for (let place = 0, next = 0; place < matrix.source.length; place++) {
    const row = rowOfItem[firstSource + place]!;
    const first = row * capacity;
    let end = first;
    for (; next < likelyCount && rowOf(likely[next]!) === place; next++) {
      const cell = matrix.cellAt(likely[next]!);
      const one = ofSource[cell]!;
      const other = ofTarget[cell]!;
      const share = (1 - 2 * ONE_SIDED_WEIGHT) * one * other + ONE_SIDED_WEIGHT * (one + other);
      if (share < MIN_SHARE) continue;
      const isFull = end === first + capacity;
      const at = isFull ? placeOfLeast(shares, first, end) : end++;
      if (isFull && shares[at]! * SHARE_UNIT >= share) continue;
      columns[at] = columnOf(likely[next]!);
      shares[at] = share / SHARE_UNIT + 0.5;
    }
    lengths[row] = end - first;
    let sum = 0;
    for (let at = first; at < end; at++) {
      const share = shares[at]! * SHARE_UNIT;
      partners[at] = target.lemma.items[firstTarget + columns[at]!]!;
      target.nextShares[firstTarget + columns[at]!]! += share;
      seen.addLink(matrix.source.tags[place]!, matrix.target.tags[columns[at]!]!, share);
      sum += share;
    }
    source.nextShares[firstSource + place] = sum;
  }
}

function placeOfLeast(numbers: Uint16Array, start: number, end: number): number {
  let least = start;
  for (let at = start + 1; at < end; at++) if (numbers[at]! < numbers[least]!) least = at;
  return least;
}

// Working space: each step's likeliest place, and its chance.
const bestPlaces = new Int32Array(LONGEST_SIDE);
const bestChances = new Float32Array(LONGEST_SIDE);

/** Counts the jumps between the steps' likeliest places, which costs far less than exact expectations. */
function countJumps(matrix: AlignmentMatrix, side: Side, seen: TagCounts): void {
  const isSource = side === "source";
  const { length: steps, contexts, linked } = isSource ? matrix.source : matrix.target;
  const posteriors = isSource ? matrix.ofSource : matrix.ofTarget;
  bestChances.fill(0, 0, steps);
  for (let at = 0; at < matrix.likelyCount; at++) {
    const place = matrix.likely[at]!;
    const step = isSource ? rowOf(place) : columnOf(place);
    const chance = posteriors[matrix.cellAt(place)]!;
    if (chance <= bestChances[step]!) continue;
    bestChances[step] = chance;
    bestPlaces[step] = isSource ? columnOf(place) : rowOf(place);
  }
  let last = -1;
  let lastChance = 1;
  for (let step = 0; step < steps; step++) {
    if (linked[step]! < 0.5) continue;
    // A step with no likely place adds nothing, and neither does the jump from it.
    seen.addJump(side, contexts[step]!, bestPlaces[step]! - last, bestChances[step]! * lastChance);
    last = bestPlaces[step]!;
    lastChance = bestChances[step]!;
  }
  seen.addJump(side, contexts[steps]!, (isSource ? matrix.target : matrix.source).length - last, lastChance);
}
