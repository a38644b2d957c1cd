import type { Grid } from "./grid.ts";
import { cellsOf, type KeyedPair } from "./pair.ts";
import { cellScore, levelScore, rarityOf, unlinkedScore } from "./scores.ts";
import { likeness } from "./spelling.ts";
import type { Table } from "./table.ts";
import { Tally, type Vocabulary } from "./tally.ts";
import type { Level } from "./terms.ts";

/** A pair, and where its items and cells start in the arrays that hold those of all pairs. */
export interface Placed {
  readonly pair: KeyedPair;
  readonly firstSource: number;
  readonly firstTarget: number;
  readonly firstCell: number;
}

const RECORD = 3;
const LIKENESS = 1;
const STEM_SLOT = 2;

/**
 * The expected links of all training pairs. Each cell's own share is remembered, so that it can be scored by the
 * evidence of the others alone: otherwise a rare word would only ever confirm its first guess.
 */
export class Counts {
  readonly placed: Placed[] = [];
  readonly #lemmas: Tally;
  readonly #stems: Tally;
  readonly #recordOfCell: Int32Array;
  readonly #shareOfCell: Float32Array;
  readonly #shareOfSource: Float64Array;
  readonly #shareOfTarget: Float64Array;
  /** For each lemma slot, side by side so that one read from memory brings all: links, likeness and stem slot. */
  readonly #records: Float32Array;
  readonly #recordIntegers: Int32Array;
  /** By stem slot. */
  readonly #stemLinks: Float32Array;
  #total = 0;

  constructor(pairs: readonly KeyedPair[]) {
    let [firstSource, firstTarget, firstCell] = [0, 0, 0];
    for (const pair of pairs) {
      this.placed.push({ pair, firstSource, firstTarget, firstCell });
      firstSource += pair.source.terms.length;
      firstTarget += pair.target.terms.length;
      firstCell += cellsOf(pair);
    }
    this.#lemmas = new Tally(pairs, "lemma", firstCell);
    this.#stems = new Tally(pairs, "stem", firstCell);
    this.#recordOfCell = new Int32Array(firstCell);
    this.#shareOfCell = new Float32Array(firstCell);
    this.#shareOfSource = new Float64Array(firstSource);
    this.#shareOfTarget = new Float64Array(firstTarget);
    // There are at most as many slots as cells; pages that are never written take no memory.
    this.#records = new Float32Array(RECORD * firstCell);
    this.#recordIntegers = new Int32Array(this.#records.buffer);
    this.#findSlots();
    this.#stemLinks = new Float32Array(this.#stems.slots);
  }

  score({ pair, firstSource, firstTarget, firstCell }: Placed, grid: Grid): void {
    const [rows, columns] = [pair.source.terms.length, pair.target.terms.length];
    const [lemmas, stems] = [this.#lemmas, this.#stems];
    const recordOfCell = this.#recordOfCell;
    const shareOfCell = this.#shareOfCell;
    const records = this.#records;
    const recordIntegers = this.#recordIntegers;
    const stemLinks = this.#stemLinks;
    const { scores, ofSource: stemLinksOfCell } = grid;
    // The reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
    for (let cell = 0, cells = rows * columns; cell < cells; cell++) {
      stemLinksOfCell[cell] = stemLinks[recordIntegers[recordOfCell[firstCell + cell]! + STEM_SLOT]!]!;
    }
    const columnLemmas: number[] = [];
    const columnStems: number[] = [];
    for (let column = 0; column < columns; column++) {
      const item = firstTarget + column;
      const share = this.#shareOfTarget[item]!;
      columnLemmas.push(rarityOf(linksOfOthers(lemmas.target, item, share)));
      columnStems.push(rarityOf(linksOfOthers(stems.target, item, share)));
      grid.targetUnlinked[column] = unlinkedByOthers(lemmas.target, item, share);
    }
    for (let row = 0, cell = 0; row < rows; row++) {
      const item = firstSource + row;
      const share = this.#shareOfSource[item]!;
      const rowLemma = (this.#total + 1) * rarityOf(linksOfOthers(lemmas.source, item, share));
      const rowStem = (this.#total + 1) * rarityOf(linksOfOthers(stems.source, item, share));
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

  /** Puts new shares in the place of a pair's old ones. */
  replace({ pair, firstSource, firstTarget, firstCell }: Placed, shares: Float32Array): void {
    const [rows, columns] = [pair.source.terms.length, pair.target.terms.length];
    const recordOfCell = this.#recordOfCell;
    const shareOfCell = this.#shareOfCell;
    const records = this.#records;
    const recordIntegers = this.#recordIntegers;
    const stemLinks = this.#stemLinks;
    const columnChanges = new Array<number>(columns).fill(0);
    for (let row = 0, cell = 0; row < rows; row++) {
      let rowChange = 0;
      for (let column = 0; column < columns; column++, cell++) {
        const change = shares[cell]! - shareOfCell[firstCell + cell]!;
        if (change === 0) continue;
        const record = recordOfCell[firstCell + cell]!;
        shareOfCell[firstCell + cell] = shares[cell]!;
        records[record]! += change;
        stemLinks[recordIntegers[record + STEM_SLOT]!]! += change;
        rowChange += change;
        columnChanges[column]! += change;
      }
      this.#addToItem("source", firstSource + row, rowChange);
      this.#total += rowChange;
    }
    for (let column = 0; column < columns; column++) {
      this.#addToItem("target", firstTarget + column, columnChanges[column]!);
    }
  }

  tables(): Record<Level, Table> {
    return {
      lemma: this.#lemmas.toTable((slot) => this.#records[RECORD * slot]!, this.#total),
      stem: this.#stems.toTable((slot) => this.#stemLinks[slot]!, this.#total),
    };
  }

  #addToItem(side: "source" | "target", item: number, change: number): void {
    (side === "source" ? this.#shareOfSource : this.#shareOfTarget)[item]! += change;
    const lemmas = this.#lemmas[side];
    const stems = this.#stems[side];
    lemmas.links[lemmas.items[item]!]! += change;
    stems.links[stems.items[item]!]! += change;
  }

  #findSlots(): void {
    const lemmaOf = this.#lemmas.source.items;
    const stemOf = this.#stems.source.items;
    const pairOf = new Int32Array(lemmaOf.length);
    this.placed.forEach(({ pair, firstSource }, at) => {
      pairOf.fill(at, firstSource, firstSource + pair.source.terms.length);
    });
    const byKey = Array.from(lemmaOf.keys()).sort((a, b) => stemOf[a]! - stemOf[b]! || lemmaOf[a]! - lemmaOf[b]!);
    for (const item of byKey) this.#findSlotsOfRow(item, this.placed[pairOf[item]!]!);
  }

  #findSlotsOfRow(item: number, { pair, firstSource, firstTarget, firstCell }: Placed): void {
    const lemmas = this.#lemmas;
    const stems = this.#stems;
    const term = pair.source.terms[item - firstSource]!;
    const { terms } = pair.target;
    const lemma = lemmas.source.items[item]!;
    const rowStart = firstCell + (item - firstSource) * terms.length;
    for (let column = 0; column < terms.length; column++) {
      const known = lemmas.slots;
      const slot = lemmas.slotOf(lemma, lemmas.target.items[firstTarget + column]!);
      const record = RECORD * slot;
      this.#recordOfCell[rowStart + column] = record;
      if (slot < known) continue;
      const stemSlot = stems.slotOf(stems.source.items[item]!, stems.target.items[firstTarget + column]!);
      this.#recordIntegers[record + STEM_SLOT] = stemSlot;
      this.#records[record + LIKENESS] = likeness(term, terms[column]!);
    }
  }
}

function linksOfOthers({ items, links }: Vocabulary, item: number, share: number): number {
  return links[items[item]!]! - share;
}

function unlinkedByOthers(vocabulary: Vocabulary, item: number, share: number): number {
  return unlinkedScore(vocabulary.occurrences[vocabulary.items[item]!]! - 1, linksOfOthers(vocabulary, item, share));
}
