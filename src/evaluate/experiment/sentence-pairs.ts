import { SentenceAligner } from "../../align/sentences/index.ts";
import type { Pairing } from "../../align/sentences/pair-up.ts";
import { joinedBody, type Piece, sentencesOf } from "../../align/sentences/pieces.ts";
import { type Passage, Vocabulary } from "../../align/sentences/vocabulary.ts";
import type { Both } from "../../align/sentences/weights.ts";
import type { Direction } from "../../checks/direction.ts";

export interface Line {
  readonly source: string;
  readonly target: string;
}

/** As few sentences of a line as can be paired surely, without their numbering. */
export interface SentencePair extends Line {
  /** The sentences of `source`. */
  readonly sentences: readonly string[];
  readonly isWholeLine: boolean;
}

const SURE_POSTERIOR = 0.9;

const isSure = ({ source, target, posterior }: Pairing): boolean =>
  source.length > 0 && target.length > 0 && posterior >= SURE_POSTERIOR;

/** Cuts lines that are paragraphs into sentences. A line stays whole where any of its pairings is in doubt. */
export async function sentencePairs<T extends Line>(
  lines: readonly T[],
  { source, target }: Direction,
): Promise<(T & SentencePair)[]> {
  const sides = lines.map(
    (line): Both<Piece[]> => [sentencesOf([line.source], source.language), sentencesOf([line.target], target.language)],
  );
  const paragraphs = sides.filter((both) => both.every(({ length }) => length > 1));
  const aligner = new SentenceAligner(source, target);
  const read = (side: 0 | 1, pieces: readonly Piece[]): Passage[] => {
    const vocabulary = new Vocabulary([source, target][side]!);
    return aligner.adopt(side, { passages: pieces.map((piece) => vocabulary.read(piece)), clues: vocabulary.clues });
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
