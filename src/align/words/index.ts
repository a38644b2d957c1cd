// Word alignment without supervision. Two HMM alignment models, one for each direction, are trained by agreement after
// a few passes of IBM Models 1 and 2. The constants in this folder were tuned on XL-WA's English-Hungarian development
// pairs; no script fits them, and bench/alignment.ts measures a change.
//
// A pair (pair.ts) gets lexical scores (translation-table.ts, spelling.ts), then posteriors (matrix.ts, hmm.ts), and
// then links (decode.ts). train.ts, e-step.ts and counts.ts estimate the model, and model.ts stores it.
import type { Item } from "../../entities/analyzer.ts";
import { decodeLinks } from "./decode.ts";
import { AlignmentMatrix } from "./matrix.ts";
import { decodeModel, encodeModel, type Model } from "./model.ts";
import { type AnalysedPair, anchorsOf, keyedPair, lexemeOf, type WordLink } from "./pair.ts";
import { type Hint, samplePairs, type TrainingOptions, trainModel, trainModelOnThreads } from "./train.ts";
import { WordScorer } from "./translation-table.ts";

export { MODEL_VERSION } from "./model.ts";
export type { AnalysedPair, Hint, TrainingOptions, WordLink };

/** A pair with more items on a side is cut along its diagonal, so that its cost grows only with its length. */
const LONGEST_PIECE = 1000;

export class WordAligner {
  readonly #model: Model;
  readonly #words: WordScorer;
  readonly #matrix = new AlignmentMatrix();

  private constructor(model: Model) {
    this.#model = model;
    this.#words = new WordScorer(model);
  }

  /** `pairs` is read once, and only compact keys are kept. */
  static train(pairs: Iterable<AnalysedPair>, options: TrainingOptions = {}): WordAligner {
    return new WordAligner(trainModel(samplePairs(pairs), options));
  }

  /** The same aligner, sooner where there are many pairs. */
  static async trainOnThreads(pairs: Iterable<AnalysedPair>, options: TrainingOptions = {}): Promise<WordAligner> {
    return new WordAligner(await trainModelOnThreads(samplePairs(pairs), options));
  }

  /** Throws a `PrecedentError` for bytes that are damaged or of another `MODEL_VERSION`. */
  static fromBytes(bytes: Uint8Array): WordAligner {
    return new WordAligner(decodeModel(bytes));
  }

  toBytes(): Uint8Array {
    return encodeModel(this.#model);
  }

  /** The links of any pair, seen in training or not, sorted by source and then by target. */
  align({ source: { items: sources }, target: { items: targets } }: AnalysedPair): WordLink[] {
    const pieces = Math.ceil(Math.max(sources.length, targets.length) / LONGEST_PIECE);
    if (pieces <= 1) return this.#alignItems(sources, targets);
    const cut = (items: readonly Item[], piece: number): number => Math.floor((items.length * piece) / pieces);
    return Array.from({ length: pieces }, (_, piece) => {
      const [row, column] = [cut(sources, piece), cut(targets, piece)];
      return this.#alignItems(
        sources.slice(row, cut(sources, piece + 1)),
        targets.slice(column, cut(targets, piece + 1)),
      ).map((link) => ({ ...link, source: link.source + row, target: link.target + column }));
    }).flat();
  }

  /** How well two items translate each other, from 0 to 1. Figures and entities go by their values. */
  affinity(source: Item, target: Item): number {
    const [anchor] = anchorsOf([source], [target]);
    return anchor?.agreement ?? this.#words.affinity(lexemeOf(source), lexemeOf(target));
  }

  #alignItems(sources: readonly Item[], targets: readonly Item[]): WordLink[] {
    if (sources.length === 0 || targets.length === 0) return [];
    const pair = keyedPair(sources, targets);
    this.#matrix.fit(pair);
    this.#words.score(pair, this.#matrix);
    this.#matrix.inferHmm(pair, this.#model.tagModel);
    return decodeLinks(pair, this.#matrix, this.#words.affinity);
  }
}
