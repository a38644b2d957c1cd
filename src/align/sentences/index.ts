import type { Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import type { Term } from "../../model/term.ts";
import { collect, type Executor, SERIAL, type Task } from "../../parallel/task.ts";
import { type Bead, type PairModel, pairUp } from "./align-pair.ts";
import { type CluePair, type Lexicon, type Link, learnLinks, lexiconOf, linksBySpelling } from "./lexicon.ts";
import type { Both } from "./segments.ts";
import { type BitextSegment, type CluedDocument, type CluedSegment, ClueVocabulary, joinedText } from "./segments.ts";

const ROUNDS = 3;
const POSTERIOR_TO_LEARN_FROM = 0.8;
const MOST_PAIRS_LEARNED = 100_000;
/** The pairs found must weigh against this many characters of the first guess. */
const WEIGHT_OF_GUESSED_RATIO = 300;

const charactersOf = (pieces: readonly BitextSegment[]): number =>
  pieces.reduce((sum, { text }) => sum + text.length, 0);
const cluesOf = (passages: readonly CluedSegment[]): number[] => [...new Set(passages.flatMap(({ clues }) => clues))];

/** Boilerplate counts once, so that a wrong pair does not prove itself by being repeated. */
function lessonsOf(pairings: readonly Bead[]): Bead[] {
  const sure = pairings.filter(({ posterior, clueOdds }) => posterior >= POSTERIOR_TO_LEARN_FROM && clueOdds > 0);
  const distinct = [
    ...new Map(sure.map((one) => [`${joinedText(one.source)}\n${joinedText(one.target)}`, one])).values(),
  ];
  const stride = Math.ceil(distinct.length / MOST_PAIRS_LEARNED);
  return distinct.filter((_, at) => at % stride === 0);
}

/** A pairing with the numbers of its pieces, in the place of the pieces, which its receiver has. */
type Outline = Omit<Bead, "source" | "target"> & Record<"source" | "target", number>;

export const ALIGN_PAIR: Task<PairModel, Both<readonly CluedSegment[]>, Outline[]> = {
  name: "pair up",
  module: import.meta.url,
  prepare: async (model) => ({
    perform: (sides) =>
      pairUp(sides, model).map((one) => ({ ...one, source: one.source.length, target: one.target.length })),
  }),
};

function filledIn(outlines: readonly Outline[], [source, target]: Both<readonly CluedSegment[]>): Bead[] {
  let [row, column] = [0, 0];
  return outlines.map((one) => {
    [row, column] = [row + one.source, column + one.target];
    return { ...one, source: source.slice(row - one.source, row), target: target.slice(column - one.target, column) };
  });
}

/** Aligns the documents of one language pair, and learns one lexicon from them all. */
export class SentenceAligner {
  readonly #vocabularies: Both<ClueVocabulary>;
  readonly #termLinks: Link[];
  readonly #executor: Executor;

  constructor(
    source: Analyzer,
    target: Analyzer,
    terms: readonly Pick<Term, "source" | "target">[] = [],
    executor = SERIAL,
  ) {
    this.#executor = executor;
    const [ours, theirs] = [new ClueVocabulary(source), new ClueVocabulary(target)];
    this.#vocabularies = [ours, theirs];
    this.#termLinks = terms.flatMap((term) => {
      const [words, translations] = [ours.wordsOf(term.source), theirs.wordsOf(term.target)];
      // Two phrases do not say which of their words belong together.
      if (words.length > 1 && translations.length > 1) return [];
      return words.flatMap((word) => translations.map((translation): Link => [word, translation]));
    });
  }

  adopt(side: 0 | 1, text: CluedDocument): CluedSegment[] {
    return this.#vocabularies[side].adopt(text);
  }

  /** For all that has been read: figures, cognates, the glossary, and what the given pairs teach. */
  lexicon(lessons: readonly Bead[] = []): Lexicon {
    const [{ clues: ours }, { clues: theirs }] = this.#vocabularies;
    const pairs = lessons.map(({ source, target }): CluePair => [cluesOf(source), cluesOf(target)]);
    const links = [...linksBySpelling(ours, theirs), ...this.#termLinks, ...learnLinks(pairs, ours, theirs)];
    return lexiconOf(ours, theirs, links, pairs);
  }

  /** Each pair of documents, in the order of their text. Every piece is in exactly one pairing. */
  async align(documents: readonly Both<readonly CluedSegment[]>[], progress?: Progress): Promise<Bead[][]> {
    // From mean lengths, which a missing annex does not change.
    const meanLength = (pieces: readonly BitextSegment[]): number =>
      (charactersOf(pieces) + WEIGHT_OF_GUESSED_RATIO) / (pieces.length + 3);
    const guess =
      meanLength(documents.flatMap(([, target]) => target)) / meanLength(documents.flatMap(([source]) => source));
    let aligned: Bead[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const lessons = lessonsOf(aligned.flat());
      const model: PairModel = {
        lexicon: this.lexicon(lessons),
        lengthRatio:
          (charactersOf(lessons.flatMap(({ target }) => target)) + guess * WEIGHT_OF_GUESSED_RATIO) /
          (charactersOf(lessons.flatMap(({ source }) => source)) + WEIGHT_OF_GUESSED_RATIO),
      };
      const outlines = await collect(this.#executor.map(ALIGN_PAIR, model, documents), (done) =>
        progress?.("Aligning", round * documents.length + done, ROUNDS * documents.length),
      );
      aligned = outlines.map((own, at) => filledIn(own, documents[at]!));
    }
    return aligned;
  }
}
