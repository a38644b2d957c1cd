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

/**
 * The expected links of all training pairs. Each cell's own share is remembered, so that it can be scored by the
 * evidence of the others alone: otherwise a rare word would only ever confirm its first guess.
 */
export class Counts {
  readonly placed: Placed[] = [];
  readonly #lemmas: Tally;
  readonly #stems: Tally;
  readonly #slotOfCell: Int32Array;
  readonly #shareOfCell: Float32Array;
  readonly #shareOfSource: Float64Array;
  readonly #shareOfTarget: Float64Array;
  /** By lemma slot. */
  readonly #stemSlots: Int32Array;
  readonly #likeness: Float32Array;
  readonly #lemmaLinks: Float32Array;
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
    this.#slotOfCell = new Int32Array(firstCell);
    this.#shareOfCell = new Float32Array(firstCell);
    this.#shareOfSource = new Float64Array(firstSource);
    this.#shareOfTarget = new Float64Array(firstTarget);
    // There are at most as many slots as cells; pages that are never written take no memory.
    this.#stemSlots = new Int32Array(firstCell);
    this.#likeness = new Float32Array(firstCell);
    this.#findSlots();
    this.#lemmaLinks = new Float32Array(this.#lemmas.slots);
    this.#stemLinks = new Float32Array(this.#stems.slots);
  }

  score({ pair, firstSource, firstTarget, firstCell }: Placed, grid: Grid): void {
    const [rows, columns] = [pair.source.terms.length, pair.target.terms.length];
    const [lemmas, stems] = [this.#lemmas, this.#stems];
    const slotOfCell = this.#slotOfCell;
    const shareOfCell = this.#shareOfCell;
    const stemSlots = this.#stemSlots;
    const likenesses = this.#likeness;
    const lemmaLinks = this.#lemmaLinks;
    const stemLinks = this.#stemLinks;
    const { scores } = grid;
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
        const slot = slotOfCell[firstCell + cell]!;
        const own = shareOfCell[firstCell + cell]!;
        const alike = likenesses[slot]!;
        scores[cell] = cellScore(
          levelScore(Math.abs(lemmaLinks[slot]! - own), alike, rowLemma * columnLemmas[column]!),
          levelScore(Math.abs(stemLinks[stemSlots[slot]!]! - own), alike, rowStem * columnStems[column]!),
        );
      }
    }
  }

  /** Puts new shares in the place of a pair's old ones. */
  replace({ pair, firstSource, firstTarget, firstCell }: Placed, shares: Float32Array): void {
    const [rows, columns] = [pair.source.terms.length, pair.target.terms.length];
    const slotOfCell = this.#slotOfCell;
    const shareOfCell = this.#shareOfCell;
    const stemSlots = this.#stemSlots;
    const lemmaLinks = this.#lemmaLinks;
    const stemLinks = this.#stemLinks;
    const columnChanges = new Array<number>(columns).fill(0);
    for (let row = 0, cell = 0; row < rows; row++) {
      let rowChange = 0;
      for (let column = 0; column < columns; column++, cell++) {
        const change = shares[cell]! - shareOfCell[firstCell + cell]!;
        if (change === 0) continue;
        const slot = slotOfCell[firstCell + cell]!;
        shareOfCell[firstCell + cell] = shares[cell]!;
        lemmaLinks[slot]! += change;
        stemLinks[stemSlots[slot]!]! += change;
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
      lemma: this.#lemmas.toTable((slot) => this.#lemmaLinks[slot]!, this.#total),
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
      this.#slotOfCell[rowStart + column] = slot;
      if (slot < known) continue;
      this.#stemSlots[slot] = stems.slotOf(stems.source.items[item]!, stems.target.items[firstTarget + column]!);
      this.#likeness[slot] = likeness(term, terms[column]!);
    }
  }
}

function linksOfOthers({ items, links }: Vocabulary, item: number, share: number): number {
  return links[items[item]!]! - share;
}

function unlinkedByOthers(vocabulary: Vocabulary, item: number, share: number): number {
  return unlinkedScore(vocabulary.occurrences[vocabulary.items[item]!]! - 1, linksOfOthers(vocabulary, item, share));
}
