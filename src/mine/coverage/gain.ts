// A span's marginal gain on unseen documents, estimated by leaving out the family that gains most. The constants were
// chosen, and no script derives them; docs/how-it-works/mining.md has what the strategy saves with them.
import type { MiningContext } from "../context.ts";
import type { Sample, SentenceSpan } from "../indexing/corpus.ts";
import { NGRAM } from "../indexing/ngrams.ts";
import { NGRAM_SAVING } from "../savings.ts";
import { IntBuffer } from "../structures/lists.ts";
import type { PhraseGain } from "./phrase-gain.ts";

/** The share of the top family's gain that is counted. It is small, since a span always fits its own document. */
const OWN_CREDIT = 0.05;
/**
 * That share for text that survived a revision of its document: another revision is nearly as likely as another family.
 */
const EDITION_CREDIT = 0.9;
/** What a word gains besides its saving when its sentence first gets a match, which is handier than loose phrases. */
const MATCH_BONUS = 0.25;
/** How far the rough gain is raised for the matches that it cannot see. */
const OPTIMISM = 1.6;

/** How many more words a span would save in as many unseen documents as the sample has, given all picked so far. */
export class GainEstimator {
  readonly #mining: MiningContext;
  readonly #phraseGain: PhraseGain;
  readonly #sample: Sample;
  /** The weight of the sentences that have each n-gram, less that of the heaviest family. */
  readonly #ngramWeights: Float32Array;
  /** From 0 for a word of one family to 1 for a word of all. */
  readonly #commonness: Float32Array;
  readonly #familyGains: Float64Array;
  /** The part of each family's gain that is in sentences which outlived a revision. */
  readonly #lastingGains: Float64Array;
  /** The weight of each sentence, less that of its heaviest family. */
  readonly #sentenceWeights: Float32Array;
  readonly #gainers = new IntBuffer();

  constructor(mining: MiningContext, phraseGain: PhraseGain, sample: Sample) {
    this.#mining = mining;
    this.#phraseGain = phraseGain;
    this.#sample = sample;
    this.#familyGains = new Float64Array(sample.families.length);
    this.#lastingGains = new Float64Array(sample.families.length);
    this.#sentenceWeights = sample.weights.map((_, sentence) => {
      this.#credit(sentence, 1);
      return this.#sumCredits().unseen;
    });
    this.#commonness = commonnessOfWords(mining, sample);
    const { positions, sentenceAt } = mining.ngrams;
    this.#ngramWeights = new Float32Array(positions.count);
    for (let ngram = 0; ngram < positions.count; ngram++) {
      const start = positions.starts[ngram]!;
      const end = positions.starts[ngram + 1]!;
      // Most n-grams stand in one sentence.
      if (end === start + 1) this.#ngramWeights[ngram] = this.#sentenceWeights[sentenceAt[ngram]!]!;
      else if (end > start) {
        for (let at = start; at < end; at++) this.#credit(sentenceAt[positions.values[at]!]!, 1);
        this.#ngramWeights[ngram] = this.#sumCredits().unseen;
      }
    }
  }

  /**
   * Counts the gain word by word in every sentence that the span reaches, and leaves out the family that gains
   * most. So neither the span's own document nor one long document that repeats it makes it look good.
   */
  gainOf(span: SentenceSpan): number {
    this.#mining.savings.preview(this.#mining.overlapOf(span), this.#sample.weights, this.#credit, MATCH_BONUS);
    const { unseen, largest } = this.#sumCredits();
    return unseen + this.#ownCredit(span, largest) + this.#phraseGain.gainOf(span);
  }

  /** An optimistic estimate of `gainOf` that reads only the span's own words. */
  roughGain(span: SentenceSpan): number {
    const { savings, corpus } = this.#mining;
    const { sentence, from, to } = span;
    const start = corpus.sentences.starts[sentence]!;
    const { ngramAt, repeatsAfter } = this.#mining.ngrams;
    const ngramWeights = this.#ngramWeights;
    let words = 0;
    let previous = 0;
    for (let at = start + from, last = start + to - NGRAM; at <= last; at++) {
      const ngram = ngramAt[at]!;
      const weight = ngramWeights[ngram]!;
      const isFirst = repeatsAfter[at] === 0 || at - repeatsAfter[at]! < start + from;
      // An n-gram adds one word where the n-gram before it stands too, and all of its words elsewhere.
      if (weight > 0 && isFirst && savings.ngramCounts[ngram] === 0)
        words += weight + (NGRAM - 1) * Math.max(0, weight - previous);
      previous = weight;
    }
    const length = to - from;
    const unsaved = length === corpus.sentences.lengthOf(sentence) ? length - savings.savedIn(sentence) : 0;
    const repeats = this.#sentenceWeights[sentence]! * unsaved;
    const own = this.#ownCredit(span, Math.max(unsaved, length / 2));
    return OPTIMISM * Math.max(NGRAM_SAVING * words, repeats) + own + this.#phraseGain.gainOf(span);
  }

  /** With no second family to go by, a span of common words is the likelier to come back. */
  #ownCredit({ sentence, from, to }: SentenceSpan, gain: number): number {
    const { starts, values: words } = this.#mining.corpus.sentences;
    const ofWord = this.#commonness;
    let commonness = 1;
    for (let at = starts[sentence]! + from, end = at + to - from; at < end; at++) commonness += ofWord[words[at]!]!;
    // Levels off, so that no number of repeats in one family is worth a second family.
    return (OWN_CREDIT * commonness * 2 * gain) / (gain + (to - from));
  }

  readonly #credit = (sentence: number, words: number): void => {
    const { familiesOfSentence, familyShares, outlivedRevision } = this.#mining.corpus;
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      const family = familiesOfSentence.values[at]!;
      if (!this.#sample.families[family]) continue;
      if (this.#familyGains[family] === 0) this.#gainers.push(family);
      this.#familyGains[family]! += words * familyShares[at]!;
      if (outlivedRevision[at]) this.#lastingGains[family]! += words * familyShares[at]!;
    }
  };

  /** Sums the credits, and clears them. `unseen` leaves out the `largest`, save what an edition is likely to bring. */
  #sumCredits(): { unseen: number; largest: number } {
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

function commonnessOfWords({ corpus }: MiningContext, { weights, families }: Sample): Float32Array {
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
