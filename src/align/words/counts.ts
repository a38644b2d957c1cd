// The expected counts of training, in flat arrays that threads can share.
import type { AlignmentMatrix } from "./matrix.ts";
import { cellsOf, type KeyedPair, type Level, type PairSide, type TaggedPair } from "./pair.ts";
import { spellingSimilarity } from "./spelling.ts";
import { cellScore, levelScore, rarityOf, type TranslationTable, unlinkedScore } from "./translation-table.ts";

/** Sets up the expected counts of the training pairs, and is alone in writing to them. */
export class CountAccumulator {
  readonly indexed: IndexedPair<KeyedPair>[] = [];
  readonly expected: ExpectedCounts;
  readonly #lemmas: Cooccurrences;
  readonly #stems: Cooccurrences;

  constructor(pairs: readonly KeyedPair[], allocate: Allocate) {
    let [firstSource, firstTarget, firstCell] = [0, 0, 0];
    for (const pair of pairs) {
      this.indexed.push({ pair, firstSource, firstTarget, firstCell });
      firstSource += pair.source.lexemes.length;
      firstTarget += pair.target.lexemes.length;
      firstCell += cellsOf(pair);
    }
    this.#lemmas = new Cooccurrences(pairs, "lemma", firstCell, allocate);
    this.#stems = new Cooccurrences(pairs, "stem", firstCell, allocate);
    // There are at most as many slots as cells; pages that are never written take no memory.
    const records = allocate(4 * RECORD * firstCell);
    this.expected = {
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

  /** The M-step for one pair: its new shares of the counts take the place of its old ones. */
  replace({ pair, firstSource, firstTarget, firstCell }: IndexedPair, shares: Float32Array): void {
    const [rows, columns] = [pair.source.tags.length, pair.target.tags.length];
    const { recordOfCell, shareOfCell, records, recordIntegers, stemLinks, total } = this.expected;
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

  tables(): Record<Level, TranslationTable> {
    return {
      lemma: this.#lemmas.toTable((slot) => this.expected.records[RECORD * slot]!, this.expected.total[0]!),
      stem: this.#stems.toTable((slot) => this.expected.stemLinks[slot]!, this.expected.total[0]!),
    };
  }

  #addToItem(side: "source" | "target", item: number, change: number): void {
    (side === "source" ? this.expected.shareOfSource : this.expected.shareOfTarget)[item]! += change;
    const lemmas = this.#lemmas[side];
    const stems = this.#stems[side];
    lemmas.links[lemmas.items[item]!]! += change;
    stems.links[stems.items[item]!]! += change;
  }

  #findSlots(): void {
    const lemmaOf = this.#lemmas.source.items;
    const stemOf = this.#stems.source.items;
    const pairOf = new Int32Array(lemmaOf.length);
    this.indexed.forEach(({ pair, firstSource }, at) => {
      pairOf.fill(at, firstSource, firstSource + pair.source.lexemes.length);
    });
    const byKey = Array.from(lemmaOf.keys()).sort((a, b) => stemOf[a]! - stemOf[b]! || lemmaOf[a]! - lemmaOf[b]!);
    for (const item of byKey) this.#findSlotsOfRow(item, this.indexed[pairOf[item]!]!);
  }

  #findSlotsOfRow(item: number, { pair, firstSource, firstTarget, firstCell }: IndexedPair<KeyedPair>): void {
    const lemmas = this.#lemmas;
    const stems = this.#stems;
    const lexeme = pair.source.lexemes[item - firstSource]!;
    const { lexemes } = pair.target;
    const lemma = lemmas.source.items[item]!;
    const rowStart = firstCell + (item - firstSource) * lexemes.length;
    for (let column = 0; column < lexemes.length; column++) {
      const known = lemmas.slots;
      const slot = lemmas.slotOf(lemma, lemmas.target.items[firstTarget + column]!);
      const record = RECORD * slot;
      this.expected.recordOfCell[rowStart + column] = record;
      if (slot < known) continue;
      const stemSlot = stems.slotOf(stems.source.items[item]!, stems.target.items[firstTarget + column]!);
      this.expected.recordIntegers[record + STEM_SLOT] = stemSlot;
      this.expected.records[record + SIMILARITY] = spellingSimilarity(lexeme, lexemes[column]!);
    }
  }
}

const MIN_LINKS_KEPT = 0.05;

/** Gives a buffer, which is a shared one where threads take part. */
export type Allocate = (bytes: number) => ArrayBufferLike;

/** The keys of one side at one level, numbered in their sorted order. */
class KeyVocabulary {
  readonly keys: Int32Array;
  /** The key number of every item of every pair, end to end. */
  readonly items: Int32Array;
  readonly occurrences: Float32Array;
  readonly links: Float64Array;

  constructor(sides: readonly PairSide[], level: Level, allocate: Allocate) {
    this.items = new Int32Array(sides.reduce((sum, { lexemes }) => sum + lexemes.length, 0));
    let at = 0;
    for (const { lexemes } of sides) for (const lexeme of lexemes) this.items[at++] = lexeme[level];
    this.keys = Int32Array.from(new Set(this.items)).sort();
    const numbers = new Map(Array.from(this.keys, (key, number) => [key, number]));
    this.occurrences = new Float32Array(this.keys.length);
    for (at = 0; at < this.items.length; at++) {
      this.items[at] = numbers.get(this.items[at]!)!;
      this.occurrences[this.items[at]!]!++;
    }
    this.links = new Float64Array(allocate(8 * this.keys.length));
  }
}

/** One level's keys during training, with a slot for every two keys that meet in some pair. */
class Cooccurrences {
  readonly source: KeyVocabulary;
  readonly target: KeyVocabulary;
  slots = 0;
  /** The slots of one source key are neighbours, which keeps a row of cells in the processor's cache. */
  readonly #firstSlotOfSource: Int32Array;
  readonly #endSlotOfSource: Int32Array;
  readonly #latestSlotOfTarget: Int32Array;
  readonly #targetOfSlot: Int32Array;
  #currentSource = -1;

  constructor(pairs: readonly KeyedPair[], level: Level, maxSlots: number, allocate: Allocate) {
    this.source = new KeyVocabulary(
      pairs.map(({ source }) => source),
      level,
      allocate,
    );
    this.target = new KeyVocabulary(
      pairs.map(({ target }) => target),
      level,
      allocate,
    );
    this.#firstSlotOfSource = new Int32Array(this.source.keys.length);
    this.#endSlotOfSource = new Int32Array(this.source.keys.length);
    this.#latestSlotOfTarget = new Int32Array(this.target.keys.length).fill(-1);
    this.#targetOfSlot = new Int32Array(maxSlots);
  }

  /** All calls for one source key must come together. */
  slotOf(source: number, target: number): number {
    if (source !== this.#currentSource) {
      this.#currentSource = source;
      this.#firstSlotOfSource[source] = this.slots;
    }
    const latest = this.#latestSlotOfTarget[target]!;
    if (latest >= this.#firstSlotOfSource[source]!) return latest;
    this.#latestSlotOfTarget[target] = this.slots;
    this.#targetOfSlot[this.slots] = target;
    this.#endSlotOfSource[source] = this.slots + 1;
    return this.slots++;
  }

  toTable(linksOf: (slot: number) => number, total: number): TranslationTable {
    const { source, target } = this;
    const targetOfSlot = this.#targetOfSlot;
    const kept: number[] = [];
    const starts = new Int32Array(source.keys.length + 1);
    this.#firstSlotOfSource.forEach((first, key) => {
      const row: number[] = [];
      for (let slot = first; slot < this.#endSlotOfSource[key]!; slot++)
        if (linksOf(slot) >= MIN_LINKS_KEPT) row.push(slot);
      for (const slot of row.sort((a, b) => targetOfSlot[a]! - targetOfSlot[b]!)) kept.push(slot);
      starts[key + 1] = kept.length;
    });
    return {
      sourceKeys: source.keys,
      sourceOccurrences: source.occurrences,
      sourceLinks: Float32Array.from(source.links),
      targetKeys: target.keys,
      targetOccurrences: target.occurrences,
      targetLinks: Float32Array.from(target.links),
      starts,
      partners: Int32Array.from(kept, (slot) => targetOfSlot[slot]!),
      links: Float32Array.from(kept, linksOf),
      total: Float32Array.of(total),
    };
  }
}

/** A pair, and where its items and cells start in the arrays that hold those of all pairs. */
export interface IndexedPair<Pair extends TaggedPair = TaggedPair> {
  readonly pair: Pair;
  readonly firstSource: number;
  readonly firstTarget: number;
  readonly firstCell: number;
}

// The record of a lemma slot: its links, its spelling similarity, and its stem slot.
const RECORD = 3;
const SIMILARITY = 1;
const STEM_SLOT = 2;

/**
 * The expected links of all training pairs, as plain arrays that any thread can read. Each cell's own share is
 * remembered, so that it can be scored by the evidence of the others alone: otherwise a rare word would only ever
 * confirm its first guess.
 */
export interface ExpectedCounts {
  readonly lemmas: Readonly<Record<"source" | "target", KeyVocabulary>>;
  readonly stems: Readonly<Record<"source" | "target", KeyVocabulary>>;
  readonly recordOfCell: Int32Array;
  readonly shareOfCell: Float32Array;
  readonly shareOfSource: Float64Array;
  readonly shareOfTarget: Float64Array;
  /** For each lemma slot, side by side so that one read from memory brings all. */
  readonly records: Float32Array;
  readonly recordIntegers: Int32Array;
  /** By stem slot. */
  readonly stemLinks: Float32Array;
  /** One number: all links. */
  readonly total: Float64Array;
}

/** Fills in a pair's lexical scores from the counts of all other cells (leave-one-out). */
export function scorePair(
  expected: ExpectedCounts,
  { pair, firstSource, firstTarget, firstCell }: IndexedPair,
  matrix: AlignmentMatrix,
): void {
  const [rows, columns] = [pair.source.tags.length, pair.target.tags.length];
  const { lemmas, stems, recordOfCell, shareOfCell, records, recordIntegers, stemLinks } = expected;
  const total = expected.total[0]!;
  const { scores, ofSource: stemLinksOfCell } = matrix;
  // The reads that miss the processor's cache have a loop to themselves, in which many can be under way at once.
  for (let cell = 0, cells = rows * columns; cell < cells; cell++) {
    stemLinksOfCell[cell] = stemLinks[recordIntegers[recordOfCell[firstCell + cell]! + STEM_SLOT]!]!;
  }
  const columnLemmas: number[] = [];
  const columnStems: number[] = [];
  for (let column = 0; column < columns; column++) {
    const item = firstTarget + column;
    const share = expected.shareOfTarget[item]!;
    columnLemmas.push(rarityOf(linksOfOthers(lemmas.target, item, share)));
    columnStems.push(rarityOf(linksOfOthers(stems.target, item, share)));
    matrix.targetUnlinked[column] = unlinkedByOthers(lemmas.target, item, share);
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    const item = firstSource + row;
    const share = expected.shareOfSource[item]!;
    const rowLemma = (total + 1) * rarityOf(linksOfOthers(lemmas.source, item, share));
    const rowStem = (total + 1) * rarityOf(linksOfOthers(stems.source, item, share));
    matrix.sourceUnlinked[row] = unlinkedByOthers(lemmas.source, item, share);
    for (let column = 0; column < columns; column++, cell++) {
      const record = recordOfCell[firstCell + cell]!;
      const own = shareOfCell[firstCell + cell]!;
      const alike = records[record + SIMILARITY]!;
      scores[cell] = cellScore(
        levelScore(Math.abs(records[record]! - own), alike, rowLemma * columnLemmas[column]!),
        levelScore(Math.abs(stemLinksOfCell[cell]! - own), alike, rowStem * columnStems[column]!),
      );
    }
  }
}

function linksOfOthers({ items, links }: KeyVocabulary, item: number, share: number): number {
  return links[items[item]!]! - share;
}

function unlinkedByOthers(vocabulary: KeyVocabulary, item: number, share: number): number {
  return unlinkedScore(vocabulary.occurrences[vocabulary.items[item]!]! - 1, linksOfOthers(vocabulary, item, share));
}
