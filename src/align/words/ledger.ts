import type { Grid } from "./grid.ts";
import type { Shape } from "./pair.ts";
import { cellScore, levelScore, rarityOf, unlinkedScore } from "./scores.ts";
import type { Vocabulary } from "./tally.ts";

/** A pair, and where its items and cells start in the arrays that hold those of all pairs. */
export interface Placed<Pair extends Shape = Shape> {
  readonly pair: Pair;
  readonly firstSource: number;
  readonly firstTarget: number;
  readonly firstCell: number;
}

export const RECORD = 3;
export const LIKENESS = 1;
export const STEM_SLOT = 2;

/**
 * The expected links of all training pairs, as plain arrays that any thread can read. Each cell's own share is
 * remembered, so that it can be scored by the evidence of the others alone: otherwise a rare word would only ever
 * confirm its first guess.
 */
export interface Ledger {
  readonly lemmas: Readonly<Record<"source" | "target", Vocabulary>>;
  readonly stems: Readonly<Record<"source" | "target", Vocabulary>>;
  readonly recordOfCell: Int32Array;
  readonly shareOfCell: Float32Array;
  readonly shareOfSource: Float64Array;
  readonly shareOfTarget: Float64Array;
  /** For each lemma slot, side by side so that one read from memory brings all: links, likeness and stem slot. */
  readonly records: Float32Array;
  readonly recordIntegers: Int32Array;
  /** By stem slot. */
  readonly stemLinks: Float32Array;
  /** One number: all links. */
  readonly total: Float64Array;
}

export function scorePair(ledger: Ledger, { pair, firstSource, firstTarget, firstCell }: Placed, grid: Grid): void {
  const [rows, columns] = [pair.source.roles.length, pair.target.roles.length];
  const { lemmas, stems, recordOfCell, shareOfCell, records, recordIntegers, stemLinks } = ledger;
  const total = ledger.total[0]!;
  const { scores, ofSource: stemLinksOfCell } = grid;
  // The reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
  for (let cell = 0, cells = rows * columns; cell < cells; cell++) {
    stemLinksOfCell[cell] = stemLinks[recordIntegers[recordOfCell[firstCell + cell]! + STEM_SLOT]!]!;
  }
  const columnLemmas: number[] = [];
  const columnStems: number[] = [];
  for (let column = 0; column < columns; column++) {
    const item = firstTarget + column;
    const share = ledger.shareOfTarget[item]!;
    columnLemmas.push(rarityOf(linksOfOthers(lemmas.target, item, share)));
    columnStems.push(rarityOf(linksOfOthers(stems.target, item, share)));
    grid.targetUnlinked[column] = unlinkedByOthers(lemmas.target, item, share);
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    const item = firstSource + row;
    const share = ledger.shareOfSource[item]!;
    const rowLemma = (total + 1) * rarityOf(linksOfOthers(lemmas.source, item, share));
    const rowStem = (total + 1) * rarityOf(linksOfOthers(stems.source, item, share));
    grid.sourceUnlinked[row] = unlinkedByOthers(lemmas.source, item, share);
    for (let column = 0; column < columns; column++, cell++) {
      const record = recordOfCell[firstCell + cell]!;
      const own = shareOfCell[firstCell + cell]!;
      const alike = records[record + LIKENESS]!;
      scores[cell] = cellScore(
        levelScore(Math.abs(records[record]! - own), alike, rowLemma * columnLemmas[column]!),
        levelScore(Math.abs(stemLinksOfCell[cell]! - own), alike, rowStem * columnStems[column]!),
      );
    }
  }
}

function linksOfOthers({ items, links }: Vocabulary, item: number, share: number): number {
  return links[items[item]!]! - share;
}

function unlinkedByOthers(vocabulary: Vocabulary, item: number, share: number): number {
  return unlinkedScore(vocabulary.occurrences[vocabulary.items[item]!]! - 1, linksOfOthers(vocabulary, item, share));
}
