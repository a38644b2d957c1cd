// The E-step of alignment by agreement, for a block of pairs that threads may share.
import type { Side } from "../../model/unit.ts";
import { type ExpectedCounts, lengthOf, SIMILARITY, type SideCounts, STEM_SLOT } from "./counts.ts";
import { type AlignmentMatrix, columnOf, type MatrixSide, rowOf, threadMatrix } from "./matrix.ts";
import { LONGEST_SIDE } from "./pair.ts";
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

/** Lists the pair's new shares. It changes no count, so pairs may be taken in any order and on any thread. */
export function inferPair(counts: ExpectedCounts, pair: number, { tagModel, tension }: Pass, seen: TagCounts): void {
  const matrix = threadMatrix();
  matrix.resize(lengthOf(counts.source, pair), lengthOf(counts.target, pair));
  fillSide(counts.source, pair, matrix.source, counts.total[0]! + 1);
  fillSide(counts.target, pair, matrix.target, 1);
  fillEvidence(counts, pair, matrix);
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

/** From the counts of all other cells. Rounding may leave a count a little below zero. */
function fillEvidence(counts: ExpectedCounts, pair: number, matrix: AlignmentMatrix): void {
  const { recordOfCell, records, recordIntegers, stemLinks } = counts;
  const { lemmaEvidence, stemEvidence, width } = matrix;
  const rows = matrix.source.length;
  const columns = matrix.target.length;
  const firstCell = counts.firstCells[pair]!;
  const even = counts.evenShares[pair]!;
  for (let row = 0, from = firstCell; row < rows; row++) {
    for (let cell = row * width, end = cell + columns; cell < end; cell++) {
      const record = recordOfCell[from++]!;
      const alike = records[record + SIMILARITY]!;
      lemmaEvidence[cell] = Math.abs(records[record]! - even) + alike;
      stemEvidence[cell] = Math.abs(stemLinks[recordIntegers[record + STEM_SLOT]!]! - even) + alike;
    }
  }
  const { places, shares, current } = counts.lists;
  for (let at = current[2 * pair]!, end = current[2 * pair + 1]!; at < end; at++) {
    const cell = matrix.cellAt(places[at]!);
    lemmaEvidence[cell] = Math.abs(lemmaEvidence[cell]! - shares[at]!);
    stemEvidence[cell] = Math.abs(stemEvidence[cell]! - shares[at]!);
  }
}

/** A link counts by the product of both directions' posteriors. */
function agree({ lists }: ExpectedCounts, pair: number, matrix: AlignmentMatrix, seen: TagCounts): void {
  const { source, target, ofSource, ofTarget, likely, likelyCount } = matrix;
  const { places, shares, next } = lists;
  let end = Atomics.add(lists.end, 0, likelyCount);
  next[2 * pair] = end;
  for (let at = 0; at < likelyCount; at++) {
    const place = likely[at]!;
    const one = ofSource[matrix.cellAt(place)]!;
    const other = ofTarget[matrix.cellAt(place)]!;
    const share = (1 - 2 * ONE_SIDED_WEIGHT) * one * other + ONE_SIDED_WEIGHT * (one + other);
    if (share < MIN_SHARE) continue;
    places[end] = place;
    shares[end++] = share;
    seen.addLink(source.tags[rowOf(place)]!, target.tags[columnOf(place)]!, share);
  }
  next[2 * pair + 1] = end;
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
