import type { Direction } from "../../checks/direction.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import { plainWords } from "../../model/words.ts";
import { groupBy } from "../../util/lists.ts";
import { sampleOf } from "../data/held-out.ts";
import type { ParallelCorpus } from "../data/parallel.ts";
import { type Family, outsideFold, type Split, splitIntoFolds } from "../data/split.ts";
import { type SentencePair, sentencePairs } from "./sentence-pairs.ts";

interface Place {
  readonly document: string;
  readonly family: Family;
}

export type PlacedPair = SentencePair & Place;

/** A corpus parted into what may be mined and translated, and what is drafted. */
export interface Material {
  readonly splitBy: Split["by"];
  readonly known: readonly PlacedPair[];
  /** The source sentences of each known document. */
  readonly documents: readonly (readonly string[])[];
  readonly test: readonly PlacedPair[];
}

export interface MaterialOptions {
  readonly folds: number;
  /** The one that is held out, from 0. */
  readonly fold: number;
  readonly seed: number;
  /** Drafts a seeded choice of at most this many held-out segments. */
  readonly sample?: number;
}

export async function materialOf(
  corpus: ParallelCorpus,
  direction: Direction,
  options: MaterialOptions,
): Promise<Material> {
  const { folds, fold, seed, sample } = options;
  const split = splitIntoFolds(corpus, { folds, seed });
  const heldOut = split.folds[fold];
  if (!heldOut) throw new UsageError(`there is no fold ${fold}: ${folds} folds are numbered 0 to ${folds - 1}`);
  const pairsOf = (families: readonly Family[]): Promise<PlacedPair[]> => {
    const lines = families.flatMap((family) =>
      family.flatMap(({ name, units }) =>
        units.map(({ source, target }) => ({ source: source.text, target: target.text, document: name, family })),
      ),
    );
    return sentencePairs(lines, direction);
  };
  const known = await pairsOf(outsideFold(split, fold));
  const test = (await pairsOf(heldOut)).filter(({ source, target }) => plainWords(source)[0] && plainWords(target)[0]);
  if (test.length === 0) throw new PrecedentError(`the held-out documents of ${corpus.name} have no word to translate`);
  const documents = [...groupBy(known, ({ document }) => document).values()];
  return {
    splitBy: split.by,
    known,
    documents: documents.map((pairs) => pairs.flatMap(({ sentences }) => sentences)),
    test: sampleOf(test, sample, seed),
  };
}
