import type { Bead } from "../../align/sentences/align-pair.ts";
import { SentenceAligner } from "../../align/sentences/index.ts";
import type { Both } from "../../align/sentences/segments.ts";
import {
  type BitextSegment,
  type CluedSegment,
  ClueVocabulary,
  joinedBody,
  sentencesOf,
} from "../../align/sentences/segments.ts";
import type { Direction } from "../../checks/direction.ts";
import { message } from "../../messages/index.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import { plainWords } from "../../model/words.ts";
import { groupBy } from "../../util/lists.ts";
import type { ParallelCorpus } from "../dataset/parallel-corpus.ts";
import { type Family, outsideFold, type Split, sampleOf, splitIntoFolds } from "../dataset/split.ts";

interface ParallelLine {
  readonly source: string;
  readonly target: string;
}

/** As few sentences of a line as can be paired surely, without their numbering. */
export interface SentencePair extends ParallelLine {
  /** The sentences of `source`. */
  readonly sentences: readonly string[];
  readonly isWholeLine: boolean;
}

const SURE_POSTERIOR = 0.9;

const isSure = ({ source, target, posterior }: Bead): boolean =>
  source.length > 0 && target.length > 0 && posterior >= SURE_POSTERIOR;

/** Cuts lines that are paragraphs into sentences. A line stays whole where any of its pairings is in doubt. */
export async function sentencePairs<T extends ParallelLine>(
  lines: readonly T[],
  { source, target }: Direction,
): Promise<(T & SentencePair)[]> {
  const sides = lines.map(
    (line): Both<BitextSegment[]> => [
      sentencesOf([line.source], source.language),
      sentencesOf([line.target], target.language),
    ],
  );
  const paragraphs = sides.filter((both) => both.every(({ length }) => length > 1));
  const aligner = new SentenceAligner(source, target);
  const read = (side: 0 | 1, pieces: readonly BitextSegment[]): CluedSegment[] => {
    const vocabulary = new ClueVocabulary([source, target][side]!);
    return aligner.adopt(side, { segments: pieces.map((piece) => vocabulary.read(piece)), clues: vocabulary.clues });
  };
  const aligned = await aligner.align(paragraphs.map(([ours, theirs]) => [read(0, ours), read(1, theirs)]));
  const pairingsOf = new Map(paragraphs.map((both, at) => [both, aligned[at]!]));

  return sides.flatMap((both, at) => {
    if (both.some(({ length }) => length === 0)) return [];
    const pairings = pairingsOf.get(both);
    const parts = pairings?.every(isSure) ? pairings : [{ source: both[0], target: both[1] }];
    return parts.map((part) => ({
      ...lines[at]!,
      source: joinedBody(part.source),
      target: joinedBody(part.target),
      sentences: part.source.map(({ body }) => body),
      isWholeLine: parts.length === 1,
    }));
  });
}

interface Place {
  readonly document: string;
  readonly family: Family;
}

export type PlacedPair = SentencePair & Place;

/** A corpus parted into what may be mined and translated, and what is drafted. */
interface ExperimentData {
  readonly splitBy: Split["by"];
  readonly known: readonly PlacedPair[];
  /** The source sentences of each known document. */
  readonly documents: readonly (readonly string[])[];
  readonly test: readonly PlacedPair[];
}

export interface HoldOutOptions {
  readonly folds: number;
  /** The one that is held out, from 0. */
  readonly fold: number;
  readonly seed: number;
  /** Drafts a seeded choice of at most this many held-out segments. */
  readonly sample?: number;
}

export async function experimentDataOf(
  corpus: ParallelCorpus,
  direction: Direction,
  options: HoldOutOptions,
): Promise<ExperimentData> {
  const { folds, fold, seed, sample } = options;
  const split = splitIntoFolds(corpus, { folds, seed });
  const heldOut = split.folds[fold];
  if (!heldOut) throw new UsageError(message("evaluate.experiment.no-such-fold", { fold, folds, last: folds - 1 }));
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
  if (test.length === 0) throw new PrecedentError(message("evaluate.experiment.no-words", { name: corpus.name }));
  const documents = [...groupBy(known, ({ document }) => document).values()];
  return {
    splitBy: split.by,
    known,
    documents: documents.map((pairs) => pairs.flatMap(({ sentences }) => sentences)),
    test: sampleOf(test, sample, seed),
  };
}
