// Word alignment without supervision. Two HMM alignment models, one for each direction, are trained by agreement after
// a few passes of IBM Models 1 and 2. The constants in this folder were tuned on XL-WA's English-Hungarian development
// pairs; no script fits them, and bench/alignment.ts measures a change.
//
// A pair (pair.ts) gets lexical evidence (translation-table.ts, spelling.ts), then posteriors (matrix.ts, tag-model.ts),
// and then links (decode.ts). train.ts estimates the model on a sample (sample.ts), with counts.ts, evidence.ts and
// e-step.ts, and model.ts stores it.
import type { Item } from "../../entities/analyzer.ts";
import type { ThreadTeam } from "../../parallel/team.ts";
import { attachedLinks, decodeLinks } from "./decode.ts";
import { threadMatrix } from "./matrix.ts";
import { decodeModel, encodeModel, type Model } from "./model.ts";
import {
  type AnalysedPair,
  agreementOf,
  anchorsOf,
  cellsOf,
  type KeyedItem,
  type KeyedPair,
  keyedItem,
  keyedPair,
  LONGEST_SIDE,
  type WordLink,
} from "./pair.ts";
import { type Candidate, candidatesOf, samplePairs } from "./sample.ts";
import { type Hint, type TrainingOptions, trainModel, trainModelInTeam } from "./train.ts";
import { WordScorer } from "./translation-table.ts";

export { MODEL_VERSION } from "./model.ts";
export type { AnalysedPair, Hint, TrainingOptions, WordLink };

export class WordAligner {
  readonly #model: Model;
  readonly #words: WordScorer;

  private constructor(model: Model) {
    this.#model = model;
    this.#words = new WordScorer(model);
  }

  /** `pairs` is read once, and only compact keys are kept. */
  static train(pairs: Iterable<AnalysedPair>, options: TrainingOptions = {}): WordAligner {
    return new WordAligner(trainModel(samplePairs(candidatesOf(pairs)), options));
  }

  /** The same aligner, sooner where there are many pairs. */
  static async trainInTeam(
    candidates: Iterable<Candidate>,
    team: ThreadTeam,
    options: TrainingOptions = {},
  ): Promise<WordAligner> {
    return new WordAligner(await trainModelInTeam(samplePairs(candidates), options, team));
  }

  /** Throws a `PrecedentError` for bytes that are damaged or of another `MODEL_VERSION`. */
  static fromBytes(bytes: Uint8Array): WordAligner {
    return new WordAligner(decodeModel(bytes));
  }

  toBytes(): Uint8Array {
    return encodeModel(this.#model);
  }

  /** The links of any pair, seen in training or not, sorted by source and then by target. */
  align(pair: AnalysedPair): WordLink[] {
    return this.alignKeyed(keyedPair(pair));
  }

  alignKeyed({ source, target }: KeyedPair): WordLink[] {
    // A pair that is too long for the matrix is cut along its diagonal, so that its cost grows only with its length.
    const pieces = Math.ceil(Math.max(source.length, target.length) / LONGEST_SIDE);
    const cut = (items: readonly KeyedItem[], piece: number): number => Math.floor((items.length * piece) / pieces);
    const links: WordLink[] = [];
    for (let at = 0; at < pieces; at++) {
      const [row, column] = [cut(source, at), cut(target, at)];
      const piece = {
        source: source.slice(row, cut(source, at + 1)),
        target: target.slice(column, cut(target, at + 1)),
      };
      if (cellsOf(piece) === 0) continue;
      for (const link of [...this.firmLinks(piece), ...attachedLinks(threadMatrix())])
        links.push(at === 0 ? link : { ...link, source: link.source + row, target: link.target + column });
    }
    return links.sort((a, b) => a.source - b.source || a.target - b.target);
  }

  /** The links that are not `attached`, in no order, of a pair that has at most `LONGEST_SIDE` items on a side. */
  firmLinks(pair: KeyedPair): WordLink[] {
    if (cellsOf(pair) === 0) return [];
    const matrix = threadMatrix();
    const anchors = anchorsOf(pair);
    this.#words.fill(pair, matrix);
    matrix.score(this.#model.tagModel);
    for (const { source, target, agreement } of anchors) matrix.anchor(source, target, agreement);
    matrix.inferHmm();
    return decodeLinks(pair, anchors, matrix, this.#words.affinity);
  }

  /** How well two items translate each other, from 0 to 1. Figures and entities go by their values. */
  affinity(source: Item, target: Item): number {
    const [ours, theirs] = [keyedItem(source), keyedItem(target)];
    return agreementOf(ours, theirs) ?? this.#words.affinity(ours, theirs);
  }
}
