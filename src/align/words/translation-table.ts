// The translation table: expected links between lemmas and between stems, and the lexical scores made from them.

import { bisect } from "../../util/packed.ts";
import type { AlignmentMatrix, MatrixSide } from "./matrix.ts";
import { type KeyedItem, type KeyedPair, type Level, type Lexeme, LONGEST_SIDE } from "./pair.ts";
import { cognatesOf, spellingSimilarity } from "./spelling.ts";

/** The expected links between the keys of one level, pruned. A key's number is its place in the sorted keys. */
export interface TranslationTable {
  readonly sourceKeys: Int32Array;
  readonly sourceOccurrences: Float32Array;
  readonly sourceLinks: Float32Array;
  readonly targetKeys: Int32Array;
  readonly targetOccurrences: Float32Array;
  readonly targetLinks: Float32Array;
  /** Where each source key's partners start, and at last where they all end. */
  readonly starts: Int32Array;
  /** Numbers of target keys, sorted within each source key. */
  readonly partners: Int32Array;
  readonly links: Float32Array;
  /** One number: all links, before pruning. */
  readonly total: Float32Array;
}

/** Finds a key's number. Keys are hashes, so their highest bits say nearly where each stands. */
class KeyIndex {
  readonly #keys: Int32Array;
  readonly #shift: number;
  /** For each value of the highest bits, the first key that has it or a greater one. */
  readonly #firsts: Int32Array;

  constructor(keys: Int32Array) {
    this.#keys = keys;
    this.#shift = Math.clz32(keys.length + 1);
    this.#firsts = new Int32Array(2 ** (32 - this.#shift));
    for (let bucket = 0, at = 0; bucket < this.#firsts.length; bucket++) {
      while (at < keys.length && this.#bucketOf(keys[at]!) < bucket) at++;
      this.#firsts[bucket] = at;
    }
  }

  /** -1 for a key that was never seen. */
  numberOf(key: number): number {
    const keys = this.#keys;
    let at = this.#firsts[this.#bucketOf(key)]!;
    while (at < keys.length && keys[at]! < key) at++;
    return at < keys.length && keys[at] === key ? at : -1;
  }

  #bucketOf(key: number): number {
    return (key ^ 0x80000000) >>> this.#shift;
  }
}

// Training and aligning keep their counts in different shapes, and score them by the formulas below.

const KEY_SMOOTHING = 0.3;
const UNLINKED_WEIGHT = 0.8;
const PRIOR_UNLINKED = 0.3;

export function rarityOf(links: number): number {
  return 1 / (Math.max(0, links) + KEY_SMOOTHING);
}

/** The score of leaving a key unlinked, from how often it was. */
export function unlinkedScore(occurrences: number, links: number): number {
  return (UNLINKED_WEIGHT * (Math.max(0, occurrences - links) + PRIOR_UNLINKED)) / (Math.max(0, links) + 1);
}

/** A shared stem or a like spelling is weaker evidence of a translation than links between the lemmas. */
const STEM_AFFINITY = 0.5;
const SPELLING_AFFINITY = 0.5;

const countAt = (counts: Float32Array, key: number): number => (key < 0 ? 0 : counts[key]!);

/** A search among a key's partners costs as much as reading this many of them. */
const COST_OF_SEARCH = 12;

/** The links of one level. */
class LevelLinks {
  readonly table: TranslationTable;
  readonly source: KeyIndex;
  readonly target: KeyIndex;
  /** The key numbers of the current pair's items. */
  readonly rowKeys = new Int32Array(LONGEST_SIDE);
  readonly columnKeys = new Int32Array(LONGEST_SIDE);
  /** Lists of the columns that share a key, as places plus one: the last for each key, and for each the one before. */
  readonly #lastColumn: Uint16Array;
  readonly #columnBefore = new Uint16Array(LONGEST_SIDE);

  constructor(table: TranslationTable) {
    this.table = table;
    this.source = new KeyIndex(table.sourceKeys);
    this.target = new KeyIndex(table.targetKeys);
    this.#lastColumn = new Uint16Array(table.targetKeys.length);
  }

  /** Takes key numbers. */
  between(source: number, target: number): number {
    if (source < 0 || target < 0) return 0;
    const { starts, partners, links } = this.table;
    const end = starts[source + 1]!;
    const at = bisect(starts[source]!, end, (place) => partners[place]! < target);
    return at < end && partners[at] === target ? links[at]! : 0;
  }

  /** Writes the links of all cells. Few have any, so it goes by each row's partners, and not by its columns. */
  fill(evidence: Float32Array, rows: number, columns: number, width: number): void {
    const { rowKeys, columnKeys } = this;
    const { starts, partners, links } = this.table;
    const lastColumn = this.#lastColumn;
    const columnBefore = this.#columnBefore;
    for (let column = 0; column < columns; column++) {
      const key = columnKeys[column]!;
      if (key < 0) continue;
      columnBefore[column] = lastColumn[key]!;
      lastColumn[key] = column + 1;
    }
    evidence.fill(0, 0, rows * width);
    for (let row = 0, first = 0; row < rows; row++, first += width) {
      const key = rowKeys[row]!;
      if (key < 0) continue;
      const end = starts[key + 1]!;
      if (end - starts[key]! > COST_OF_SEARCH * columns) {
        for (let column = 0; column < columns; column++)
          evidence[first + column] = this.between(key, columnKeys[column]!);
        continue;
      }
      for (let at = starts[key]!; at < end; at++) {
        for (let next = lastColumn[partners[at]!]!; next > 0; next = columnBefore[next - 1]!)
          evidence[first + next - 1] = links[at]!;
      }
    }
    for (let column = 0; column < columns; column++) if (columnKeys[column]! >= 0) lastColumn[columnKeys[column]!] = 0;
  }
}

/** The lexical evidence of a trained model. */
export class WordScorer {
  readonly #lemmas: LevelLinks;
  readonly #stems: LevelLinks;

  constructor({ lemma, stem }: Record<Level, TranslationTable>) {
    this.#lemmas = new LevelLinks(lemma);
    this.#stems = new LevelLinks(stem);
  }

  fill(pair: KeyedPair, matrix: AlignmentMatrix): void {
    const { source, target } = pair;
    matrix.resize(source.length, target.length);
    this.#fillSide(source, matrix.source, true);
    this.#fillSide(target, matrix.target, false);
    this.#lemmas.fill(matrix.lemmaEvidence, source.length, target.length, matrix.width);
    this.#stems.fill(matrix.stemEvidence, source.length, target.length, matrix.width);
    matrix.addCognates(cognatesOf(source, target));
  }

  /** At each level, the geometric mean of the two directions' translation probabilities. */
  readonly affinity = (source: Lexeme, target: Lexeme): number => {
    const byLemma = meanProbability(this.#lemmas, source.lemma, target.lemma);
    const byStem = meanProbability(this.#stems, source.stem, target.stem);
    return Math.min(
      1,
      Math.max(byLemma, STEM_AFFINITY * byStem, SPELLING_AFFINITY * spellingSimilarity(source, target)),
    );
  };

  #fillSide(items: readonly KeyedItem[], side: MatrixSide, isSource: boolean): void {
    const lemmas = this.#lemmas;
    const stems = this.#stems;
    const lemmaIndex = isSource ? lemmas.source : lemmas.target;
    const stemIndex = isSource ? stems.source : stems.target;
    const lemmaKeys = isSource ? lemmas.rowKeys : lemmas.columnKeys;
    const stemKeys = isSource ? stems.rowKeys : stems.columnKeys;
    const lemmaLinks = isSource ? lemmas.table.sourceLinks : lemmas.table.targetLinks;
    const stemLinks = isSource ? stems.table.sourceLinks : stems.table.targetLinks;
    const occurrences = isSource ? lemmas.table.sourceOccurrences : lemmas.table.targetOccurrences;
    const total = isSource ? lemmas.table.total[0]! + 1 : 1;
    for (let at = 0; at < items.length; at++) {
      const { lemma, stem, tag } = items[at]!;
      lemmaKeys[at] = lemmaIndex.numberOf(lemma);
      stemKeys[at] = stemIndex.numberOf(stem);
      const links = countAt(lemmaLinks, lemmaKeys[at]!);
      side.tags[at] = tag;
      side.lemmaRarity[at] = total * rarityOf(links);
      side.stemRarity[at] = total * rarityOf(countAt(stemLinks, stemKeys[at]!));
      side.unlinked[at] = unlinkedScore(countAt(occurrences, lemmaKeys[at]!), links);
    }
  }
}

function meanProbability(level: LevelLinks, sourceKey: number, targetKey: number): number {
  const source = level.source.numberOf(sourceKey);
  const target = level.target.numberOf(targetKey);
  const links = level.between(source, target);
  const { sourceLinks, targetLinks } = level.table;
  return links && links * Math.sqrt(rarityOf(sourceLinks[source]!) * rarityOf(targetLinks[target]!));
}
