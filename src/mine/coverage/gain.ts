// What a span saves as a match in unseen documents, estimated by leaving out the family that gains most. The constants
// were chosen, and no script derives them; docs/how-it-works/mining.md has what the strategy saves with them.
import type { MiningContext } from "../context.ts";
import type { SentenceSpan } from "../indexing/corpus.ts";
import { NGRAM } from "../indexing/ngrams.ts";
import { IntBuffer } from "../structures/lists.ts";

/** The share of the top family's gain that is counted. It is small, since a span always fits its own document. */
const OWN_CREDIT = 0.025;
/** That share for a text that has outlived a revision, since another is likely. It grows as the root of their number. */
const EDITION_CREDIT = 0.9;
/** Once so many families gain, the text is no accident of one document, and this share of the top family's gain counts. */
const ESTABLISHED = { families: 3, credit: 0.5 } as const;
/** How far the rough gain is raised for the matches that it cannot see. More finds no better list, and is slower. */
const OPTIMISM = 1.7;

/** The share of a sentence's words that a match with this score saves: 1 for a whole one. A clause's score is that share. */
const savedBy = (score: number): number => (score > 0.5 ? 1 - 0.8 * (1 - score) : score);

/** How many more words a span would save in as many unseen documents as the corpus has, given all picked so far. */
export class MatchGain {
  readonly #mining: MiningContext;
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

  constructor(mining: MiningContext) {
    this.#mining = mining;
    const { weights, documentsOfFamily } = mining.corpus;
    this.#familyGains = new Float64Array(documentsOfFamily.count);
    this.#lastingGains = new Float64Array(documentsOfFamily.count);
    this.#sentenceWeights = weights.map((_, sentence) => {
      this.#credit(sentence, 1);
      return this.#sumCredits().unseen;
    });
    this.#commonness = commonnessOfWords(mining);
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
   * Counts the gain in every sentence that the span matches, and leaves out the family that gains most. So neither the
   * span's own document nor one long document that repeats it makes it look good.
   */
  gainOf(span: SentenceSpan): number {
    const { best, corpus } = this.#mining;
    const { sentences, scores } = this.#mining.matchesOf(span);
    sentences.forEach((sentence, at) => {
      const more = savedBy(scores[at]!) - savedBy(best.scoreOf(sentence));
      if (more > 0) this.#credit(sentence, more * corpus.sentences.lengthOf(sentence));
    });
    const { unseen, largest } = this.#sumCredits();
    return unseen + this.#ownCredit(span, largest);
  }

  /** An optimistic estimate of `gainOf` that reads only the span's own words: a match shares many of its n-grams. */
  roughGain(span: SentenceSpan): number {
    const { best, corpus, ngrams } = this.#mining;
    const { sentence, from, to } = span;
    const start = corpus.sentences.starts[sentence]!;
    const length = to - from;
    // The sum of square roots, so that one common phrase does not pass for a match.
    let roots = 0;
    for (let at = start + from, last = start + to - NGRAM; at <= last; at++)
      roots += Math.sqrt(this.#ngramWeights[ngrams.ngramAt[at]!]!);
    const sharers = length < NGRAM ? 0 : (roots / (length - NGRAM + 1)) ** 2;
    const repeats = length === corpus.sentences.lengthOf(sentence) ? this.#sentenceWeights[sentence]! : 0;
    const unsaved = length * (1 - savedBy(best.scoreOf(sentence)));
    return OPTIMISM * Math.max(sharers, repeats) * unsaved + this.#ownCredit(span, unsaved);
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

  #credit(sentence: number, words: number): void {
    const { familiesOfSentence, familyShares, revisionsOutlived } = this.#mining.corpus;
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      const family = familiesOfSentence.values[at]!;
      if (this.#familyGains[family] === 0) this.#gainers.push(family);
      this.#familyGains[family]! += words * familyShares[at]!;
      this.#lastingGains[family]! += words * Math.sqrt(revisionsOutlived[at]!);
    }
  }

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
    const leftOut = this.#gainers.length >= ESTABLISHED.families ? (1 - ESTABLISHED.credit) * largest : largest;
    this.#gainers.length = 0;
    return { unseen: total - leftOut + EDITION_CREDIT * lasting, largest };
  }
}

function commonnessOfWords({ corpus }: MiningContext): Float32Array {
  const { starts, values } = corpus.sentences;
  const { weights } = corpus;
  const counts = new Float32Array(corpus.vocabularySize);
  for (let sentence = 0; sentence < weights.length; sentence++) {
    for (let at = starts[sentence]!; at < starts[sentence + 1]!; at++) counts[values[at]!]! += weights[sentence]!;
  }
  const everywhere = Math.max(2, corpus.documentsOfFamily.count);
  return counts.map((count) => Math.min(1, Math.log(Math.max(1, count)) / Math.log(everywhere)));
}
