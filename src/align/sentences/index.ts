// Sentence alignment in the manner of Gale and Church: dynamic programming over beads, here weighed by their lengths
// and by a lexicon that is learned from the documents themselves, in three rounds. The constants in this folder were
// chosen on every other act of a JRC-Acquis sample; no script fits them, and bench/sentence-alignment.ts measures a
// change.
//
// segments.ts cuts documents and finds their clues, which lexicon.ts links. align-pair.ts aligns two documents by
// viterbi.ts, with bead-weights.ts, inside band.ts. doubts.ts says which pairs need review. Before all that,
// documents.ts finds each document's translation, and two-columns.ts parts a bilingual one.
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import type { Term } from "../../model/term.ts";
import { collect, type Executor, SERIAL, type Task } from "../../parallel/task.ts";
import { alignPair, type Bead, type PairModel } from "./align-pair.ts";
import {
  buildLexicon,
  type ClueLexicon,
  type ClueLink,
  type CluePair,
  learnLinks,
  linksBySpelling,
} from "./lexicon.ts";
import type { Both } from "./segments.ts";
import { type BitextSegment, type CluedDocument, type CluedSegment, ClueVocabulary, joinedText } from "./segments.ts";

const ROUNDS = 3;
const POSTERIOR_TO_LEARN_FROM = 0.8;
const MAX_PAIRS_LEARNED = 100_000;
/** The prior of the length ratio weighs as much as this many characters. */
const RATIO_PRIOR_WEIGHT = 300;

const charactersOf = (segments: readonly BitextSegment[]): number =>
  segments.reduce((sum, { text }) => sum + text.length, 0);
const cluesOf = (segments: readonly CluedSegment[]): number[] => [...new Set(segments.flatMap(({ clues }) => clues))];

/** The beads to learn from. Boilerplate counts once, so that a wrong pair does not prove itself by being repeated. */
function trainingBeads(beads: readonly Bead[]): Bead[] {
  const sure = beads.filter(({ posterior, clueOdds }) => posterior >= POSTERIOR_TO_LEARN_FROM && clueOdds > 0);
  const distinct = [
    ...new Map(sure.map((one) => [`${joinedText(one.source)}\n${joinedText(one.target)}`, one])).values(),
  ];
  const stride = Math.ceil(distinct.length / MAX_PAIRS_LEARNED);
  return distinct.filter((_, at) => at % stride === 0);
}

/** A bead as a thread returns it: with the counts of its segments, since the caller has the segments themselves. */
type BeadSizes = Omit<Bead, "source" | "target"> & Record<"source" | "target", number>;

export const ALIGN_PAIR: Task<PairModel, Both<readonly CluedSegment[]>, BeadSizes[]> = {
  name: "align a pair of documents",
  module: import.meta.url,
  prepare: async (model) => ({
    perform: (sides) =>
      alignPair(sides, model).map((one) => ({ ...one, source: one.source.length, target: one.target.length })),
  }),
};

function withSegments(sizes: readonly BeadSizes[], [source, target]: Both<readonly CluedSegment[]>): Bead[] {
  let [row, column] = [0, 0];
  return sizes.map((one) => {
    [row, column] = [row + one.source, column + one.target];
    return { ...one, source: source.slice(row - one.source, row), target: target.slice(column - one.target, column) };
  });
}

/** Aligns the documents of one language pair, and learns one lexicon from them all. */
export class SentenceAligner {
  readonly #vocabularies: Both<ClueVocabulary>;
  readonly #termLinks: ClueLink[];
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
      return words.flatMap((word) => translations.map((translation): ClueLink => [word, translation]));
    });
  }

  adopt(side: 0 | 1, text: CluedDocument): CluedSegment[] {
    return this.#vocabularies[side].adopt(text);
  }

  /** For all that has been read: figures, cognates, the glossary, and what the given pairs teach. */
  lexicon(examples: readonly Bead[] = []): ClueLexicon {
    const [{ clues: ours }, { clues: theirs }] = this.#vocabularies;
    const pairs = examples.map(({ source, target }): CluePair => [cluesOf(source), cluesOf(target)]);
    const links = [...linksBySpelling(ours, theirs), ...this.#termLinks, ...learnLinks(pairs, ours, theirs)];
    return buildLexicon(ours, theirs, links, pairs);
  }

  /** Each pair of documents, in the order of their text. Every segment is in exactly one bead. */
  async align(documents: readonly Both<readonly CluedSegment[]>[], progress?: Progress): Promise<Bead[][]> {
    // From mean lengths, which a missing annex does not change.
    const meanLength = (segments: readonly BitextSegment[]): number =>
      (charactersOf(segments) + RATIO_PRIOR_WEIGHT) / (segments.length + 3);
    const guess =
      meanLength(documents.flatMap(([, target]) => target)) / meanLength(documents.flatMap(([source]) => source));
    let aligned: Bead[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const examples = trainingBeads(aligned.flat());
      const model: PairModel = {
        lexicon: this.lexicon(examples),
        lengthRatio:
          (charactersOf(examples.flatMap(({ target }) => target)) + guess * RATIO_PRIOR_WEIGHT) /
          (charactersOf(examples.flatMap(({ source }) => source)) + RATIO_PRIOR_WEIGHT),
      };
      const sizes = await collect(this.#executor.map(ALIGN_PAIR, model, documents), (done) =>
        progress?.("Aligning", round * documents.length + done, ROUNDS * documents.length),
      );
      aligned = sizes.map((own, at) => withSegments(own, documents[at]!));
    }
    return aligned;
  }
}
