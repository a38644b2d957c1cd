import type { Grid } from "./matrix.ts";
import type { Model } from "./model.ts";
import type { KeyedPair, Term } from "./pair.ts";
import { spellingSimilarity } from "./spelling.ts";

/** The expected links between the keys of one level, pruned. A key's number is its place in the sorted keys. */
export interface Table {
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

/** The place of `value` in a sorted stretch, or -1. */
export function placeOf(sorted: Int32Array, value: number, start = 0, end = sorted.length): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low < end && sorted[low] === value ? low : -1;
}

/** Finds the links between two keys by hashing. A source key's row is hashed when it is first asked for. */
export class LinkFinder {
  readonly #table: Table;
  /** A row has twice as many slots as partners. A slot holds a place in `partners`, plus one. */
  readonly #slots: Int32Array;
  readonly #isHashed: Uint8Array;

  constructor(table: Table) {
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

// Training and aligning keep their counts in different shapes, and score them by these same formulas.

/** The sparse prior: two keys that were never linked count as linked this often. */
const PRIOR_LINKS = 0.0003;
/** What the same spelling is worth. */
const COGNATE_LINKS = 1;
const STEM_WEIGHT = 0.7;
const LEAST_SCORE = 0.05;
const KEY_SMOOTHING = 0.3;
const UNLINKED_WEIGHT = 0.8;
const PRIOR_UNLINKED = 0.3;

/** What one level's counts say of a cell. `rarity` is the product of both keys' rarities and of all links. */
export function levelScore(links: number, likeness: number, rarity: number): number {
  return (links + COGNATE_LINKS * likeness + PRIOR_LINKS) * rarity;
}

export function cellScore(byLemma: number, byStem: number): number {
  return (1 - STEM_WEIGHT) * byLemma + STEM_WEIGHT * byStem + LEAST_SCORE;
}

export function rarityOf(links: number): number {
  return 1 / (Math.max(0, links) + KEY_SMOOTHING);
}

/** The score of leaving a key unlinked, from how often it was. */
export function unlinkedScore(occurrences: number, links: number): number {
  return (UNLINKED_WEIGHT * (Math.max(0, occurrences - links) + PRIOR_UNLINKED)) / (Math.max(0, links) + 1);
}

/** A shared stem or a like spelling is weaker evidence of a translation than links between the lemmas. */
const STEM_TRUST = 0.5;
const SPELLING_TRUST = 0.5;

const countAt = (counts: Float32Array, key: number): number => (key < 0 ? 0 : counts[key]!);

/** What the tables have for one term of one side. */
interface Entry {
  readonly term: Term;
  readonly lemmaKey: number;
  readonly stemKey: number;
  readonly lemmaRarity: number;
  readonly stemRarity: number;
  readonly unlinked: number;
}

function entriesOf({ lemma, stem }: Model, side: "source" | "target"): (term: Term) => Entry {
  const entries = new WeakMap<Term, Entry>();
  return (term) => {
    const known = entries.get(term);
    if (known) return known;
    const lemmaKey = placeOf(lemma[`${side}Keys`], term.lemma);
    const stemKey = placeOf(stem[`${side}Keys`], term.stem);
    const links = countAt(lemma[`${side}Links`], lemmaKey);
    const entry = {
      term,
      lemmaKey,
      stemKey,
      lemmaRarity: rarityOf(links),
      stemRarity: rarityOf(countAt(stem[`${side}Links`], stemKey)),
      unlinked: unlinkedScore(countAt(lemma[`${side}Occurrences`], lemmaKey), links),
    };
    entries.set(term, entry);
    return entry;
  };
}

/** What a trained model says of words. */
export class WordScorer {
  readonly #total: number;
  readonly #lemmas: LinkFinder;
  readonly #stems: LinkFinder;
  readonly #source: (term: Term) => Entry;
  readonly #target: (term: Term) => Entry;

  constructor(model: Model) {
    this.#total = model.lemma.total[0]! + 1;
    this.#lemmas = new LinkFinder(model.lemma);
    this.#stems = new LinkFinder(model.stem);
    this.#source = entriesOf(model, "source");
    this.#target = entriesOf(model, "target");
  }

  score({ source, target }: KeyedPair, grid: Grid): void {
    const { scores } = grid;
    const [lemmas, stems] = [this.#lemmas, this.#stems];
    const columns = target.terms.map(this.#target);
    columns.forEach(({ unlinked }, column) => {
      grid.targetUnlinked[column] = unlinked;
    });
    for (let row = 0, cell = 0; row < source.terms.length; row++) {
      const entry = this.#source(source.terms[row]!);
      const { term, lemmaKey, stemKey } = entry;
      grid.sourceUnlinked[row] = entry.unlinked;
      const lemmaRarity = this.#total * entry.lemmaRarity;
      const stemRarity = this.#total * entry.stemRarity;
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at]!;
        const alike = spellingSimilarity(term, column.term);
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
  readonly affinity = (source: Term, target: Term): number => {
    const ours = this.#source(source);
    const theirs = this.#target(target);
    const byLemma =
      this.#lemmas.between(ours.lemmaKey, theirs.lemmaKey) * Math.sqrt(ours.lemmaRarity * theirs.lemmaRarity);
    const byStem = this.#stems.between(ours.stemKey, theirs.stemKey) * Math.sqrt(ours.stemRarity * theirs.stemRarity);
    return Math.min(1, Math.max(byLemma, STEM_TRUST * byStem, SPELLING_TRUST * spellingSimilarity(source, target)));
  };
}
