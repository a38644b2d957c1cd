import type { Corpus } from "../corpus/corpus.ts";
import type { Ground } from "../ground.ts";
import type { Piece } from "../strategy.ts";

/** Sums a figure over the sentences of a family's average document, repeats included. */
export function perDocument(corpus: Corpus, family: number, figureOf: (sentence: number) => number): number {
  let sum = 0;
  for (const document of corpus.documentsOfFamily.at(family)) {
    for (const wording of corpus.documents.at(document)) sum += figureOf(corpus.sentenceOfWording[wording]!);
  }
  return sum / corpus.documentsOfFamily.lengthOf(family);
}

/**
 * Cuts the list at each budget, and gives as `[step][family]` the words that it saves, beyond the memory, in
 * the average document of each of the given families.
 */
export function measureList(
  ground: Ground,
  list: readonly Piece[],
  budgets: readonly number[],
  families: readonly number[],
): Float64Array[] {
  const { corpus, savings } = ground;
  const saved = budgets.map(() => new Float64Array(corpus.documentsOfFamily.count));
  const savedNow = (family: number): number => perDocument(corpus, family, (sentence) => savings.savedIn(sentence));
  const byMemory = families.map(savedNow);
  let added = 0;
  let spent = 0;
  budgets.forEach((budget, step) => {
    for (let piece = list[added]; piece && spent + piece.to - piece.from <= budget; piece = list[++added]) {
      savings.add(ground.reachOf(piece));
      spent += piece.to - piece.from;
    }
    families.forEach((family, at) => {
      saved[step]![family] = savedNow(family) - byMemory[at]!;
    });
  });
  for (const piece of list.slice(0, added)) savings.remove(ground.reachOf(piece));
  return saved;
}
