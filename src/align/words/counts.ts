import { type Ledger, LIKENESS, type Placed, RECORD, STEM_SLOT } from "./ledger.ts";
import { cellsOf, type KeyedPair } from "./pair.ts";
import { likeness } from "./spelling.ts";
import type { Table } from "./table.ts";
import { type Allocate, Tally } from "./tally.ts";
import type { Level } from "./terms.ts";

/** Sets up the ledger of some pairs, and is alone in writing to it. */
export class Counts {
  readonly placed: Placed<KeyedPair>[] = [];
  readonly ledger: Ledger;
  readonly #lemmas: Tally;
  readonly #stems: Tally;

  constructor(pairs: readonly KeyedPair[], allocate: Allocate) {
    let [firstSource, firstTarget, firstCell] = [0, 0, 0];
    for (const pair of pairs) {
      this.placed.push({ pair, firstSource, firstTarget, firstCell });
      firstSource += pair.source.terms.length;
      firstTarget += pair.target.terms.length;
      firstCell += cellsOf(pair);
    }
    this.#lemmas = new Tally(pairs, "lemma", firstCell, allocate);
    this.#stems = new Tally(pairs, "stem", firstCell, allocate);
    // There are at most as many slots as cells; pages that are never written take no memory.
    const records = allocate(4 * RECORD * firstCell);
    this.ledger = {
      lemmas: this.#lemmas,
      stems: this.#stems,
      recordOfCell: new Int32Array(allocate(4 * firstCell)),
      shareOfCell: new Float32Array(allocate(4 * firstCell)),
      shareOfSource: new Float64Array(allocate(8 * firstSource)),
      shareOfTarget: new Float64Array(allocate(8 * firstTarget)),
      records: new Float32Array(records),
      recordIntegers: new Int32Array(records),
      stemLinks: new Float32Array(allocate(4 * firstCell)),
      total: new Float64Array(allocate(8)),
    };
    this.#findSlots();
  }

  /** Puts new shares in the place of a pair's old ones. */
  replace({ pair, firstSource, firstTarget, firstCell }: Placed, shares: Float32Array): void {
    const [rows, columns] = [pair.source.roles.length, pair.target.roles.length];
    const { recordOfCell, shareOfCell, records, recordIntegers, stemLinks, total } = this.ledger;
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
      total[0]! += rowChange;
    }
    for (let column = 0; column < columns; column++) {
      this.#addToItem("target", firstTarget + column, columnChanges[column]!);
    }
  }

  tables(): Record<Level, Table> {
    return {
      lemma: this.#lemmas.toTable((slot) => this.ledger.records[RECORD * slot]!, this.ledger.total[0]!),
      stem: this.#stems.toTable((slot) => this.ledger.stemLinks[slot]!, this.ledger.total[0]!),
    };
  }

  #addToItem(side: "source" | "target", item: number, change: number): void {
    (side === "source" ? this.ledger.shareOfSource : this.ledger.shareOfTarget)[item]! += change;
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

  #findSlotsOfRow(item: number, { pair, firstSource, firstTarget, firstCell }: Placed<KeyedPair>): void {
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
      this.ledger.recordOfCell[rowStart + column] = record;
      if (slot < known) continue;
      const stemSlot = stems.slotOf(stems.source.items[item]!, stems.target.items[firstTarget + column]!);
      this.ledger.recordIntegers[record + STEM_SLOT] = stemSlot;
      this.ledger.records[record + LIKENESS] = likeness(term, terms[column]!);
    }
  }
}
