// The translation table: expected links between lemmas and between stems, and the lexical scores made from them.

import { bisect } from "../../util/packed.ts";
import type { AlignmentMatrix } from "./matrix.ts";
import type { KeyedPair, Level, Lexeme } from "./pair.ts";
import { spellingSimilarity } from "./spelling.ts";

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

/** The number of a key, or -1 for one that was never seen. */
function numberOf(keys: Int32Array, key: number): number {
  const at = bisect(0, keys.length, (one) => keys[one]! < key);
  return keys[at] === key ? at : -1;
}

/** Finds the links between two keys by hashing. A source key's row is hashed when it is first asked for. */
class LinkFinder {
  readonly #table: TranslationTable;
  /** A row has twice as many slots as partners. A slot holds a place in `partners`, plus one. */
  readonly #slots: Int32Array;
  readonly #isHashed: Uint8Array;

  constructor(table: TranslationTable) {
    this.#table = table;
    this.#slots = new Int32Array(2 * table.partners.length);
    this.#isHashed = new Uint8Array(table.sourceKeys.length);
  }

  /** Takes key numbers, where -1 is a key that was never seen. */
  between(source: number, target: number): number {
    const { starts, links } = this.#table;
    if (source < 0 || target < 0) return 0;
    const start = starts[source]!;
    const end = starts[source + 1]!;
    if (start === end) return 0;
    if (this.#isHashed[source] === 0) this.#hash(source, start, end);
    const held = this.#slots[this.#slotOf(target, 2 * start, 2 * end)]!;
    return held === 0 ? 0 : links[held - 1]!;
  }

  #hash(source: number, start: number, end: number): void {
    for (let at = start; at < end; at++)
      this.#slots[this.#slotOf(this.#table.partners[at]!, 2 * start, 2 * end)] = at + 1;
    this.#isHashed[source] = 1;
  }

  #slotOf(target: number, start: number, end: number): number {
    const slots = this.#slots;
    const { partners, targetKeys } = this.#table;
    // Keys are hashes, so their numbers are spread evenly already.
    let slot = start + (((target * (end - start)) / targetKeys.length) | 0);
    while (slots[slot] !== 0 && partners[slots[slot]! - 1] !== target) slot = slot + 1 < end ? slot + 1 : start;
    return slot;
  }
}

// Training and aligning keep their counts in different shapes, and score them by the formulas below.

/** The sparse prior: two keys that were never linked count as linked this often. */
const PRIOR_LINKS = 0.0003;
/** The same spelling counts as this many links. */
const COGNATE_LINKS = 1;
const STEM_WEIGHT = 0.7;
const MIN_SCORE = 0.05;
const KEY_SMOOTHING = 0.3;
const UNLINKED_WEIGHT = 0.8;
const PRIOR_UNLINKED = 0.3;

/** How much more often than by chance two keys are linked. `rarity` is all links over the product of both keys' links. */
export function levelScore(links: number, similarity: number, rarity: number): number {
  return (links + COGNATE_LINKS * similarity + PRIOR_LINKS) * rarity;
}

export function cellScore(byLemma: number, byStem: number): number {
  return (1 - STEM_WEIGHT) * byLemma + STEM_WEIGHT * byStem + MIN_SCORE;
}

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

/** What the tables have for one lexeme of one side. */
interface LexemeEntry {
  readonly lexeme: Lexeme;
  readonly lemmaKey: number;
  readonly stemKey: number;
  readonly lemmaRarity: number;
  readonly stemRarity: number;
  readonly unlinked: number;
}

function entriesOf(
  { lemma, stem }: Record<Level, TranslationTable>,
  side: "source" | "target",
): (lexeme: Lexeme) => LexemeEntry {
  const entries = new WeakMap<Lexeme, LexemeEntry>();
  return (lexeme) => {
    const known = entries.get(lexeme);
    if (known) return known;
    const lemmaKey = numberOf(lemma[`${side}Keys`], lexeme.lemma);
    const stemKey = numberOf(stem[`${side}Keys`], lexeme.stem);
    const links = countAt(lemma[`${side}Links`], lemmaKey);
    const entry = {
      lexeme,
      lemmaKey,
      stemKey,
      lemmaRarity: rarityOf(links),
      stemRarity: rarityOf(countAt(stem[`${side}Links`], stemKey)),
      unlinked: unlinkedScore(countAt(lemma[`${side}Occurrences`], lemmaKey), links),
    };
    entries.set(lexeme, entry);
    return entry;
  };
}

/** The lexical scores of a trained model. */
export class WordScorer {
  readonly #total: number;
  readonly #lemmas: LinkFinder;
  readonly #stems: LinkFinder;
  readonly #source: (lexeme: Lexeme) => LexemeEntry;
  readonly #target: (lexeme: Lexeme) => LexemeEntry;

  constructor(model: Record<Level, TranslationTable>) {
    this.#total = model.lemma.total[0]! + 1;
    this.#lemmas = new LinkFinder(model.lemma);
    this.#stems = new LinkFinder(model.stem);
    this.#source = entriesOf(model, "source");
    this.#target = entriesOf(model, "target");
  }

  score({ source, target }: KeyedPair, matrix: AlignmentMatrix): void {
    const { scores } = matrix;
    const [lemmas, stems] = [this.#lemmas, this.#stems];
    const columns = target.lexemes.map(this.#target);
    columns.forEach(({ unlinked }, column) => {
      matrix.targetUnlinked[column] = unlinked;
    });
    for (let row = 0, cell = 0; row < source.lexemes.length; row++) {
      const entry = this.#source(source.lexemes[row]!);
      const { lexeme, lemmaKey, stemKey } = entry;
      matrix.sourceUnlinked[row] = entry.unlinked;
      const lemmaRarity = this.#total * entry.lemmaRarity;
      const stemRarity = this.#total * entry.stemRarity;
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at]!;
        const alike = spellingSimilarity(lexeme, column.lexeme);
        const stemLinks = stems.between(stemKey, column.stemKey);
        // Lemmas are never linked more often than their stems.
        const lemmaLinks = stemLinks > 0 ? lemmas.between(lemmaKey, column.lemmaKey) : 0;
        scores[cell++] = cellScore(
          levelScore(lemmaLinks, alike, lemmaRarity * column.lemmaRarity),
          levelScore(stemLinks, alike, stemRarity * column.stemRarity),
        );
      }
    }
  }

  /** At each level, the geometric mean of the two directions' translation probabilities. */
  readonly affinity = (source: Lexeme, target: Lexeme): number => {
    const sourceEntry = this.#source(source);
    const targetEntry = this.#target(target);
    const byLemma =
      this.#lemmas.between(sourceEntry.lemmaKey, targetEntry.lemmaKey) *
      Math.sqrt(sourceEntry.lemmaRarity * targetEntry.lemmaRarity);
    const byStem =
      this.#stems.between(sourceEntry.stemKey, targetEntry.stemKey) *
      Math.sqrt(sourceEntry.stemRarity * targetEntry.stemRarity);
    return Math.min(
      1,
      Math.max(byLemma, STEM_AFFINITY * byStem, SPELLING_AFFINITY * spellingSimilarity(source, target)),
    );
  };
}
