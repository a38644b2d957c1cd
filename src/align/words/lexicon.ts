import type { Grid } from "./grid.ts";
import type { Model } from "./model.ts";
import type { KeyedPair } from "./pair.ts";
import { cellScore, levelScore, rarityOf, unlinkedScore } from "./scores.ts";
import { likeness } from "./spelling.ts";
import { LinkFinder, placeOf } from "./table.ts";
import type { Term } from "./terms.ts";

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
        const alike = likeness(term, column.term);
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
    return Math.min(1, Math.max(byLemma, STEM_TRUST * byStem, SPELLING_TRUST * likeness(source, target)));
  };
}
