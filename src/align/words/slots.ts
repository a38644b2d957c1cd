// Gives the cells of the training pairs their slots, and turns the slots into translation tables at the end.
import { countingSort } from "../../util/packed.ts";
import { type ExpectedCounts, lengthOf, RECORD, SIMILARITY, STEM_SLOT } from "./counts.ts";
import type { Level } from "./pair.ts";
import { spellingSimilarity } from "./spelling.ts";
import type { TranslationTable } from "./translation-table.ts";

const MIN_LINKS_KEPT = 0.05;

/** Source items, among which are all that share a stem with one of them. So no other part touches their slots. */
export interface SlotPart {
  /** Sorted by stem and then by lemma, each with its pair. */
  readonly items: Int32Array;
  readonly pairs: Int32Array;
  readonly firstSlot: number;
}

/** About as many parts as asked for, with about as many cells in each. */
export function slotParts({ source, target, firstCells }: ExpectedCounts, wanted: number): SlotPart[] {
  const { lemma, stem, starts } = source;
  const items = countingSort(stem.items, stem.keys.length, countingSort(lemma.items, lemma.keys.length));
  const pairOfItem = new Int32Array(items.length);
  for (let pair = 0; pair + 1 < starts.length; pair++) pairOfItem.fill(pair, starts[pair], starts[pair + 1]);
  const pairs = new Int32Array(items.length);
  const parts: SlotPart[] = [];
  const cellsInPart = firstCells.at(-1)! / wanted;
  for (let at = 0, first = 0, firstSlot = 0, cells = 0; at < items.length; at++) {
    pairs[at] = pairOfItem[items[at]!]!;
    cells += lengthOf(target, pairs[at]!);
    const end = at + 1;
    if (end < items.length && (cells < cellsInPart || stem.items[items[end]!] === stem.items[items[at]!])) continue;
    parts.push({ items: items.slice(first, end), pairs: pairs.slice(first, end), firstSlot });
    [first, firstSlot, cells] = [end, firstSlot + cells, 0];
  }
  return parts;
}

/** Also adds each cell's even share to its slots. */
export function findSlots(counts: ExpectedCounts, { items, pairs, firstSlot }: SlotPart): void {
  const { source, target, recordOfCell, records, recordIntegers, stemLinks } = counts;
  const { lemma: lemmaSlots, stem: stemSlots } = counts.slots;
  const targetLemmas = target.lemma.items;
  // A target key's latest slot is that of the current source key, unless it lies before the first of those.
  const latestOfLemma = new Int32Array(target.lemma.keys.length).fill(-1);
  const latestOfStem = new Int32Array(target.stem.keys.length).fill(-1);
  let [lemma, firstOfLemma, nextSlot] = [-1, 0, firstSlot];
  let [stem, firstOfStem, nextStemSlot] = [-1, 0, firstSlot];
  for (let at = 0; at < items.length; at++) {
    const item = items[at]!;
    const pair = pairs[at]!;
    if (source.lemma.items[item] !== lemma) {
      lemma = source.lemma.items[item]!;
      firstOfLemma = lemmaSlots.firstOfSource[lemma] = nextSlot;
    }
    if (source.stem.items[item] !== stem) {
      stem = source.stem.items[item]!;
      firstOfStem = stemSlots.firstOfSource[stem] = nextStemSlot;
    }
    const share = counts.evenShares[pair]!;
    let cell = counts.firstCells[pair]! + (item - source.starts[pair]!) * lengthOf(target, pair);
    for (let other = target.starts[pair]!, end = target.starts[pair + 1]!; other < end; other++) {
      const otherLemma = targetLemmas[other]!;
      if (latestOfLemma[otherLemma]! < firstOfLemma) {
        const otherStem = target.stem.items[other]!;
        if (latestOfStem[otherStem]! < firstOfStem) {
          stemSlots.targetOfSlot[nextStemSlot] = otherStem;
          latestOfStem[otherStem] = nextStemSlot++;
        }
        const alike = spellingSimilarity(source.spellings[lemma]!, target.spellings[otherLemma]!);
        records[RECORD * nextSlot + SIMILARITY] = alike;
        recordIntegers[RECORD * nextSlot + STEM_SLOT] = latestOfStem[otherStem]!;
        lemmaSlots.targetOfSlot[nextSlot] = otherLemma;
        latestOfLemma[otherLemma] = nextSlot++;
      }
      const record = RECORD * latestOfLemma[otherLemma]!;
      recordOfCell[cell++] = record;
      records[record]! += share;
      stemLinks[recordIntegers[record + STEM_SLOT]!]! += share;
    }
    lemmaSlots.endOfSource[lemma] = nextSlot;
    stemSlots.endOfSource[stem] = nextStemSlot;
  }
}

/** Without the slots that have next to no links. */
export function tableOf(counts: ExpectedCounts, level: Level): TranslationTable {
  const [source, target] = [counts.source[level], counts.target[level]];
  const { firstOfSource, endOfSource, targetOfSlot } = counts.slots[level];
  const [links, stride] = level === "lemma" ? [counts.records, RECORD] : [counts.stemLinks, 1];
  const kept: number[] = [];
  const starts = new Int32Array(source.keys.length + 1);
  for (let key = 0; key < source.keys.length; key++) {
    const row: number[] = [];
    for (let slot = firstOfSource[key]!, end = endOfSource[key]!; slot < end; slot++)
      if (links[stride * slot]! >= MIN_LINKS_KEPT) row.push(slot);
    for (const slot of row.sort((a, b) => targetOfSlot[a]! - targetOfSlot[b]!)) kept.push(slot);
    starts[key + 1] = kept.length;
  }
  return {
    sourceKeys: source.keys,
    sourceOccurrences: source.occurrences,
    sourceLinks: new Float32Array(source.links),
    targetKeys: target.keys,
    targetOccurrences: target.occurrences,
    targetLinks: new Float32Array(target.links),
    starts,
    partners: new Int32Array(kept.map((slot) => targetOfSlot[slot]!)),
    links: new Float32Array(kept.map((slot) => links[stride * slot]!)),
    total: new Float32Array(counts.total),
  };
}
