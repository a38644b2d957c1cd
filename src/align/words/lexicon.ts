import type { Grid } from "./grid.ts";
import type { Model } from "./model.ts";
import type { KeyedPair } from "./pair.ts";
import { cellScore, levelScore, rarityOf, unlinkedScore } from "./scores.ts";
import { likeness } from "./spelling.ts";
import { linksBetween, placeOf, type Table } from "./table.ts";
import type { Level, Term } from "./terms.ts";

/** A shared stem or a like spelling is weaker evidence of a translation than links between the lemmas. */
const STEM_TRUST = 0.5;
const SPELLING_TRUST = 0.5;

const countAt = (counts: Float32Array, key: number): number => (key < 0 ? 0 : counts[key]!);

/** Fills the grid with what a trained model says of a pair's words. */
export function scorePair({ lemma, stem }: Model, { source, target }: KeyedPair, grid: Grid): void {
  const { scores } = grid;
  const total = lemma.total[0]! + 1;
  const columns = target.terms.map((term, column) => {
    const lemmaKey = placeOf(lemma.targetKeys, term.lemma);
    const stemKey = placeOf(stem.targetKeys, term.stem);
    const links = countAt(lemma.targetLinks, lemmaKey);
    grid.targetUnlinked[column] = unlinkedScore(countAt(lemma.targetOccurrences, lemmaKey), links);
    const stemRarity = rarityOf(countAt(stem.targetLinks, stemKey));
    return { term, lemmaKey, stemKey, lemmaRarity: rarityOf(links), stemRarity };
  });
  for (let row = 0, cell = 0; row < source.terms.length; row++) {
    const term = source.terms[row]!;
    const lemmaKey = placeOf(lemma.sourceKeys, term.lemma);
    const stemKey = placeOf(stem.sourceKeys, term.stem);
    const links = countAt(lemma.sourceLinks, lemmaKey);
    grid.sourceUnlinked[row] = unlinkedScore(countAt(lemma.sourceOccurrences, lemmaKey), links);
    const lemmaRarity = total * rarityOf(links);
    const stemRarity = total * rarityOf(countAt(stem.sourceLinks, stemKey));
    for (const column of columns) {
      const alike = likeness(term, column.term);
      const stemLinks = linksBetween(stem, stemKey, column.stemKey);
      // Lemmas are never linked more often than their stems.
      const lemmaLinks = stemLinks > 0 ? linksBetween(lemma, lemmaKey, column.lemmaKey) : 0;
      scores[cell++] = cellScore(
        levelScore(lemmaLinks, alike, lemmaRarity * column.lemmaRarity),
        levelScore(stemLinks, alike, stemRarity * column.stemRarity),
      );
    }
  }
}

export function termAffinity(model: Model, source: Term, target: Term): number {
  const at = (level: Level): number => mutualShare(model[level], source[level], target[level]);
  return Math.min(1, Math.max(at("lemma"), STEM_TRUST * at("stem"), SPELLING_TRUST * likeness(source, target)));
}

/** The geometric mean of the two directions' translation probabilities. */
function mutualShare(table: Table, sourceKey: number, targetKey: number): number {
  const source = placeOf(table.sourceKeys, sourceKey);
  const target = placeOf(table.targetKeys, targetKey);
  const rarity = rarityOf(countAt(table.sourceLinks, source)) * rarityOf(countAt(table.targetLinks, target));
  return linksBetween(table, source, target) * Math.sqrt(rarity);
}
