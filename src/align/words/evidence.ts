// The expected links between keys, added up from the rows' shares for one source stem at a time. They become the
// evidence of a block's cells, and at the end the translation tables.
import { runningTotals } from "../../util/packed.ts";
import { type ExpectedCounts, SHARE_UNIT } from "./counts.ts";
import { paddedWidth } from "./matrix.ts";
import type { Level } from "./pair.ts";
import type { TranslationTable } from "./translation-table.ts";

const MIN_LINKS_KEPT = 0.05;

/** The pairs from one up to another, which are all scored by the counts as they stand. */
export interface Block {
  readonly from: number;
  readonly until: number;
}

/** The links of the cells of a block's pairs, laid out as in their matrices. */
export interface BlockEvidence extends Record<Level, Float32Array> {
  /** Where each pair's cells would start, if all pairs were one block. */
  readonly firstCells: Uint32Array;
}

/** One source key's links to each target key. */
class LinkSums {
  readonly links: Float32Array;
  /** The target keys that have any. */
  readonly partners: Int32Array;
  count = 0;

  constructor(keys: number) {
    this.links = new Float32Array(keys);
    this.partners = new Int32Array(keys + 1);
  }

  /** It has no branch, since the processor could not foresee whether a partner is new. */
  add(partner: number, share: number): void {
    this.partners[this.count] = partner;
    this.count += +(this.links[partner] === 0);
    this.links[partner]! += share;
  }

  clear(): void {
    for (let at = 0; at < this.count; at++) this.links[this.partners[at]!] = 0;
    this.count = 0;
  }
}

/** One thread's working space. */
export class LinkCounter {
  readonly #counts: ExpectedCounts;
  /** Where the rows of each source stem start. */
  readonly #starts: Uint32Array;
  readonly #sums: Record<Level, LinkSums>;

  constructor(counts: ExpectedCounts) {
    const { lemma, stem } = counts.target;
    this.#counts = counts;
    this.#starts = runningTotals(counts.source.stem.occurrences);
    this.#sums = { lemma: new LinkSums(lemma.keys.length), stem: new LinkSums(stem.keys.length) };
  }

  /** Writes the evidence of the block's rows that have a source stem. Each row's own shares are still in it. */
  writeEvidence(stem: number, block: Block, evidence: BlockEvidence): void {
    const { target, rows } = this.#counts;
    const [first, end] = [this.#starts[stem]!, this.#starts[stem + 1]!];
    let row = first;
    while (row < end && (rows.pairs[row]! < block.from || rows.pairs[row]! >= block.until)) row++;
    if (row === end) return;
    for (let start = first; start < end; start = row) {
      row = this.#addLemma(start, end);
      this.#write(start, row, block, this.#sums.lemma.links, target.lemma.items, evidence.lemma, evidence.firstCells);
      this.#sums.lemma.clear();
    }
    this.#write(first, end, block, this.#sums.stem.links, target.stem.items, evidence.stem, evidence.firstCells);
    this.#sums.stem.clear();
  }

  /** Without the keys that have next to no links. */
  tables(): Record<Level, TranslationTable> {
    const { source, rows } = this.#counts;
    const kept = { lemma: new Array<KeptLinks>(source.lemma.keys.length), stem: [] as KeptLinks[] };
    for (let stem = 0; stem < source.stem.keys.length; stem++) {
      for (let start = this.#starts[stem]!, end = this.#starts[stem + 1]!; start < end; ) {
        const lemma = rows.lemmas[start]!;
        start = this.#addLemma(start, end);
        kept.lemma[lemma] = takeLinks(this.#sums.lemma);
      }
      kept.stem.push(takeLinks(this.#sums.stem));
    }
    return { lemma: tableOf(this.#counts, "lemma", kept.lemma), stem: tableOf(this.#counts, "stem", kept.stem) };
  }

  /** Adds the rows of the lemma at `start` to the sums of both levels. Gives the row after them. */
  #addLemma(start: number, end: number): number {
    const { rows, target, evenShares } = this.#counts;
    const { lemmas, pairs, lengths, partners, shares, capacity } = rows;
    const { lemma: sums, stem: stemSums } = this.#sums;
    const targetLemmas = target.lemma.items;
    let row = start;
    for (; row < end && lemmas[row] === lemmas[start]; row++) {
      const pair = pairs[row]!;
      const even = evenShares[pair]!;
      if (even > 0) {
        for (let item = target.starts[pair]!, last = target.starts[pair + 1]!; item < last; item++)
          sums.add(targetLemmas[item]!, even);
      }
      for (let at = row * capacity, last = at + lengths[row]!; at < last; at++)
        sums.add(partners[at]!, shares[at]! * SHARE_UNIT);
    }
    for (let at = 0; at < sums.count; at++) {
      const partner = sums.partners[at]!;
      stemSums.add(target.stemOfLemma[partner]!, sums.links[partner]!);
    }
    return row;
  }

  #write(
    start: number,
    end: number,
    { from, until }: Block,
    links: Float32Array,
    targetKeys: Int32Array,
    evidence: Float32Array,
    firstCells: Uint32Array,
  ): void {
    const { source, target, rows, evenShares } = this.#counts;
    for (let row = start; row < end; row++) {
      const pair = rows.pairs[row]!;
      if (pair < from || pair >= until) continue;
      const firstItem = target.starts[pair]!;
      const columns = target.starts[pair + 1]! - firstItem;
      const firstCell =
        firstCells[pair]! - firstCells[from]! + (rows.items[row]! - source.starts[pair]!) * paddedWidth(columns);
      const even = evenShares[pair]!;
      for (let column = 0; column < columns; column++)
        evidence[firstCell + column] = links[targetKeys[firstItem + column]!]! - even;
    }
  }
}

interface KeptLinks {
  readonly partners: readonly number[];
  readonly links: readonly number[];
}

function takeLinks(sums: LinkSums): KeptLinks {
  const partners: number[] = [];
  for (let at = 0; at < sums.count; at++)
    if (sums.links[sums.partners[at]!]! >= MIN_LINKS_KEPT) partners.push(sums.partners[at]!);
  const links = partners.sort((a, b) => a - b).map((partner) => sums.links[partner]!);
  sums.clear();
  return { partners, links };
}

function tableOf(counts: ExpectedCounts, level: Level, kept: readonly KeptLinks[]): TranslationTable {
  const [source, target] = [counts.source[level], counts.target[level]];
  return {
    sourceKeys: source.keys,
    sourceOccurrences: source.occurrences,
    sourceLinks: new Float32Array(source.links),
    targetKeys: target.keys,
    targetOccurrences: target.occurrences,
    targetLinks: new Float32Array(target.links),
    starts: new Int32Array(runningTotals(kept.map(({ partners }) => partners.length))),
    partners: new Int32Array(kept.flatMap(({ partners }) => partners)),
    links: new Float32Array(kept.flatMap(({ links }) => links)),
    total: new Float32Array(counts.total),
  };
}
