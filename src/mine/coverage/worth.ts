import { IntBuffer } from "../corpus/lists.ts";
import { RUN } from "../corpus/runs.ts";
import type { Sample } from "../corpus/sample.ts";
import type { Ground } from "../ground.ts";
import { RUN_SAVING } from "../saving.ts";
import type { Piece } from "../strategy.ts";
import type { Lessons } from "./lessons.ts";

/** What is kept of the gain in the family that gains most: little, since a piece always fits its own document. */
const OWN_CREDIT = 0.05;
/** What is kept of it where the text outlived a revision: a next edition is nearly as likely as a second family. */
const EDITION_CREDIT = 0.9;
/** What a word gains besides its saving when its sentence first gets a match, which is handier than loose phrases. */
const MATCH_BONUS = 0.25;
/** How far a glance is raised for the matches that it cannot see. */
const OPTIMISM = 1.6;

/** How many more words a piece would save in as many unseen documents as the sample has, given all bought so far. */
export class Appraiser {
  readonly #ground: Ground;
  readonly #lessons: Lessons;
  readonly #sample: Sample;
  /** The weight of the sentences that have each run, less that of the heaviest family. */
  readonly #runWeights: Float32Array;
  /** From 0 for a word of one family to 1 for a word of all. */
  readonly #commonness: Float32Array;
  readonly #familyGains: Float64Array;
  /** The part of each family's gain that is in sentences which outlived a revision. */
  readonly #lastingGains: Float64Array;
  /** The weight of each sentence, less that of its heaviest family. */
  readonly #sentenceWeights: Float32Array;
  readonly #gainers = new IntBuffer();

  constructor(ground: Ground, lessons: Lessons, sample: Sample) {
    this.#ground = ground;
    this.#lessons = lessons;
    this.#sample = sample;
    this.#familyGains = new Float64Array(sample.families.length);
    this.#lastingGains = new Float64Array(sample.families.length);
    this.#sentenceWeights = sample.weights.map((_, sentence) => {
      this.#credit(sentence, 1);
      return this.#settle().unseen;
    });
    this.#commonness = commonnessOfWords(ground, sample);
    const { positions, sentenceAt } = ground.runs;
    this.#runWeights = new Float32Array(positions.count);
    for (let run = 0; run < positions.count; run++) {
      const start = positions.starts[run]!;
      const end = positions.starts[run + 1]!;
      // Most runs stand in one sentence.
      if (end === start + 1) this.#runWeights[run] = this.#sentenceWeights[sentenceAt[run]!]!;
      else if (end > start) {
        for (let at = start; at < end; at++) this.#credit(sentenceAt[positions.values[at]!]!, 1);
        this.#runWeights[run] = this.#settle().unseen;
      }
    }
  }

  /**
   * Counts the gain word by word in every sentence that the piece reaches, and leaves out the family that gains
   * most. So neither the piece's own document nor one long document that repeats it makes it look good.
   */
  worth(piece: Piece): number {
    this.#ground.savings.preview(this.#ground.reachOf(piece), this.#sample.weights, this.#credit, MATCH_BONUS);
    const { unseen, largest } = this.#settle();
    return unseen + this.#ownCredit(piece, largest) + this.#lessons.worth(piece);
  }

  /** A generous guess at `worth` that reads only the piece's own words. */
  glance(piece: Piece): number {
    const { savings, corpus } = this.#ground;
    const { sentence, from, to } = piece;
    const start = corpus.sentences.starts[sentence]!;
    const { runAt, repeatsAfter } = this.#ground.runs;
    const runWeights = this.#runWeights;
    let words = 0;
    let previous = 0;
    for (let at = start + from, last = start + to - RUN; at <= last; at++) {
      const run = runAt[at]!;
      const weight = runWeights[run]!;
      const isFirst = repeatsAfter[at] === 0 || at - repeatsAfter[at]! < start + from;
      // A run adds one word where the run before it stands too, and all of its words elsewhere.
      if (weight > 0 && isFirst && savings.runOwners[run] === 0)
        words += weight + (RUN - 1) * Math.max(0, weight - previous);
      previous = weight;
    }
    const length = to - from;
    const unsaved = length === corpus.sentences.lengthOf(sentence) ? length - savings.savedIn(sentence) : 0;
    const repeats = this.#sentenceWeights[sentence]! * unsaved;
    const own = this.#ownCredit(piece, Math.max(unsaved, length / 2));
    return OPTIMISM * Math.max(RUN_SAVING * words, repeats) + own + this.#lessons.worth(piece);
  }

  /** With no second family to go by, a piece of common words is the likelier to come back. */
  #ownCredit({ sentence, from, to }: Piece, gain: number): number {
    const { starts, values: words } = this.#ground.corpus.sentences;
    const ofWord = this.#commonness;
    let commonness = 1;
    for (let at = starts[sentence]! + from, end = at + to - from; at < end; at++) commonness += ofWord[words[at]!]!;
    // Levels off, so that no number of repeats in one family is worth a second family.
    return (OWN_CREDIT * commonness * 2 * gain) / (gain + (to - from));
  }

  readonly #credit = (sentence: number, words: number): void => {
    const { familiesOfSentence, familyShares, outlivedRevision } = this.#ground.corpus;
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      const family = familiesOfSentence.values[at]!;
      if (!this.#sample.families[family]) continue;
      if (this.#familyGains[family] === 0) this.#gainers.push(family);
      this.#familyGains[family]! += words * familyShares[at]!;
      if (outlivedRevision[at]) this.#lastingGains[family]! += words * familyShares[at]!;
    }
  };

  /** Sums the credits, and clears them. `unseen` leaves out the `largest`, save what an edition is likely to bring. */
  #settle(): { unseen: number; largest: number } {
    let total = 0;
    let largest = 0;
    let lasting = 0;
    for (let at = 0; at < this.#gainers.length; at++) {
      const family = this.#gainers.values[at]!;
      const gain = this.#familyGains[family]!;
      total += gain;
      largest = Math.max(largest, gain);
      lasting = Math.max(lasting, this.#lastingGains[family]!);
      this.#familyGains[family] = 0;
      this.#lastingGains[family] = 0;
    }
    this.#gainers.length = 0;
    return { unseen: total - largest + EDITION_CREDIT * lasting, largest };
  }
}

function commonnessOfWords({ corpus }: Ground, { weights, families }: Sample): Float32Array {
  const { starts, values } = corpus.sentences;
  const counts = new Float32Array(corpus.vocabularySize);
  for (let sentence = 0; sentence < weights.length; sentence++) {
    for (let at = starts[sentence]!; at < starts[sentence + 1]!; at++) counts[values[at]!]! += weights[sentence]!;
  }
  const everywhere = Math.max(
    2,
    families.reduce((sum, included) => sum + included, 0),
  );
  return counts.map((count) => Math.min(1, Math.log(Math.max(1, count)) / Math.log(everywhere)));
}
