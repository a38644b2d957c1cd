import type { Variant, WorklistItem } from "../model/worklist.ts";
import { countWordings } from "./corpus/corpus.ts";
import { RUN } from "./corpus/runs.ts";
import type { Ground } from "./ground.ts";
import { type Piece, wholeSentence, wordsOf } from "./strategy.ts";

const MAX_VARIANTS = 5;
const SENTENCES_READ = 24;

export const byFrequency = (a: Variant, b: Variant): number =>
  b.documents - a.documents || b.occurrences - a.occurrences;

/** A piece as a person sees it: its text, the documents that it serves, and its variants. */
export function describePiece(ground: Ground, piece: Piece): WorklistItem {
  const { corpus, editor } = ground;
  const excerpt = editor.excerptOf(piece)!;
  const { text } = excerpt;
  const context = editor.contextOf(excerpt);
  const isClause = piece.to - piece.from < corpus.sentences.lengthOf(piece.sentence);
  const served = piece.cluster ?? sentencesServed(ground, piece);
  const wordings = served.flatMap((sentence) => [...corpus.wordingsOfSentence.at(sentence)]);
  const count = (wanted: string, asPart: boolean): Variant => {
    const holders = wordings.filter((one) =>
      asPart ? corpus.texts[one]!.includes(wanted) : corpus.texts[one] === wanted,
    );
    return { text: wanted, ...countWordings(corpus, holders) };
  };
  const others = new Set(
    likePieces(ground, piece, served, isClause).flatMap((like) =>
      editor.excerptsOf(like).map((excerpt) => excerpt.text),
    ),
  );
  others.delete(text);
  return {
    source: text,
    kind: isClause ? "clause" : "sentence",
    words: piece.to - piece.from,
    documents: countWordings(corpus, wordings).documents,
    occurrences: count(text, isClause).occurrences,
    variants: [...others]
      .map((other) => count(other, isClause))
      .sort(byFrequency)
      .slice(0, MAX_VARIANTS),
    ...(context !== undefined && { context }),
    standIns: [],
  };
}

/** The sentences that match the piece, or that have half of its words in shared runs. */
function sentencesServed(ground: Ground, piece: Piece): number[] {
  const { matches } = ground.reachOf(piece);
  const shared = new Map<number, { words: number; end: number }>();
  ground.runsOf(piece).forEach((run, at) => {
    for (const position of ground.runs.positions.at(run)) {
      const sentence = ground.runs.sentenceAt[position]!;
      const { words, end } = shared.get(sentence) ?? { words: 0, end: 0 };
      shared.set(sentence, { words: words + at + RUN - Math.max(at, end), end: at + RUN });
    }
  });
  const sharers = [...shared]
    .filter(([, { words }]) => 2 * words >= piece.to - piece.from)
    .map(([sentence]) => sentence);
  return [...new Set([piece.sentence, ...matches.sentences, ...sharers])];
}

/** The pieces of the commonest served sentences that could be translated in its place. */
function likePieces(ground: Ground, piece: Piece, served: readonly number[], isClause: boolean): Piece[] {
  const { corpus, editor, matches } = ground;
  const words = wordsOf(corpus, piece);
  const likes: Piece[] = [];
  for (const sentence of served.toSorted(
    (a, b) => corpus.familiesOfSentence.lengthOf(b) - corpus.familiesOfSentence.lengthOf(a),
  )) {
    const parts = [wholeSentence(corpus, sentence), ...(isClause ? editor.clausesOf(sentence) : [])];
    const like = piece.cluster ? parts[0] : parts.find((part) => matches.alike(words, wordsOf(corpus, part)));
    if (like && likes.push(like) === SENTENCES_READ) break;
  }
  return likes;
}
