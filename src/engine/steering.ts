// Steers the decoder by a sentence's examples and a sample of the memory, in two stages.
//
// 1. The examples' nearest states vote for the tokens that followed them, against the model, as in a pointer sentinel
//    mixture (Merity et al. 2017). That brings up wording which the model would never have thought of.
// 2. A log-linear model chooses among those tokens and the model's own best. It reads the mixture, the examples'
//    n-grams (Zhang et al. 2018), and where translators have agreed or disagreed with the model in like places
//    (residuals.ts). trust.ts fits its weights.
import { plainWords } from "../model/words.ts";
import { addTo, sum } from "../util/lists.ts";
import { copiedPlaces, distanceTo, openKeys, readable, similarityOf } from "./datastore.ts";
import type { Step, TextPair } from "./decode.ts";
import type { Model } from "./model.ts";
import type { Residuals } from "./residuals.ts";
import { highestScores, LEAST_LOG_PROB_CHOSEN, type Scores } from "./scores.ts";

/** So many states vote. Khandelwal et al. found little to gain above 8 to 16. */
const NEIGHBOURS = 12;
/** A word that translates nothing of the sentence gets no vote unless the model finds it this likely by itself. */
const LEAST_LOG_PROB_IRRELEVANT = -5;
/** Below this, a log probability says no more than that the model would never choose the token. */
const LOWEST_LOG_PROB = -20;

/**
 * The logarithm of a vote's weight, against 0 for the model, is the sum of these for what is true of it. Fitted with
 * t5-small on 320 held-out sentences of contracts, terms of service and EU law, English to German.
 */
const VOTE_WEIGHTS = {
  any: -6.9,
  similarity: 14.4,
  nearestSimilarity: -3.7,
  modelLogProb: 0.21,
  modelConfidence: -2.1,
  /** The share of the sentence's words and pairs of words that its unit's source has. */
  overlap: 1.4,
  goesOnWithWord: 0.85,
  translatesSharedWord: 0.3,
  translatesOtherWord: -0.6,
  isOfDocument: 1.7,
};

export interface SteeringUnit extends TextPair {
  /** Its id in the user's own memory. */
  readonly id?: number;
  /** As `encodeUnits` gave them. A unit that the model has not read does not vote, and only its n-grams count. */
  readonly keys?: Uint8Array;
  /** Of each word of its target for the sentence, as align/relevance.ts gives it. */
  readonly relevance?: readonly number[];
  /** The words of the names in its target. */
  readonly names?: readonly string[];
  /** A person has confirmed it in the document that is being translated. */
  readonly isOfDocument?: boolean;
}

/** The weights of a choice's features, in the order in which `Steering.choices` lists them. */
export type Trust = readonly number[];

interface Vote {
  readonly unit: SteeringUnit;
  /** Its part of the mixture's probability of its token. */
  readonly share: number;
}

export interface Choice {
  /** Undefined for all the other tokens together, which stand last. */
  readonly token: number | undefined;
  /** Its log probability in the mixture. */
  readonly base: number;
  readonly features: readonly number[];
  readonly votes: readonly Vote[];
}

const wordsAndPairs = (words: readonly string[]): Set<string> =>
  new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);

/** A place of an example, and the part of its vote's log weight that is the same at every step. */
interface Entry {
  readonly unit: SteeringUnit;
  /** Undefined where the vote is left to the model. */
  readonly token: number | undefined;
  readonly logWeight: number;
  /** Of its word. It is below 0 where that translates a word which the sentence lacks. */
  readonly relevance: number;
}

function entriesOf(model: Model, unit: SteeringUnit, words: readonly string[]): Entry[] {
  const { tokenizer } = model;
  const sentence = wordsAndPairs(words);
  const tokens = unit.keys
    ? [...openKeys(unit.keys).tokens]
    : [...tokenizer.encodeTarget(readable(model, unit).target), tokenizer.end];
  const pieces = tokens.map((token) => tokenizer.texts[token]!);
  const copied = copiedPlaces(pieces, unit, words);
  const shared = [...wordsAndPairs(plainWords(unit.source))].filter((one) => sentence.has(one));
  const ofUnit =
    VOTE_WEIGHTS.any +
    (VOTE_WEIGHTS.overlap * shared.length) / (sentence.size || 1) +
    (unit.isOfDocument ? VOTE_WEIGHTS.isOfDocument : 0);
  let word = -1;
  return pieces.map((piece, place) => {
    if (piece.startsWith(" ")) word++;
    const relevance = /^\p{P}*$/u.test(piece) ? 0 : (unit.relevance?.[word] ?? 0);
    const logWeight =
      ofUnit +
      (/^\p{L}/u.test(piece) ? VOTE_WEIGHTS.goesOnWithWord : 0) +
      (relevance > 0 ? VOTE_WEIGHTS.translatesSharedWord : relevance < 0 ? VOTE_WEIGHTS.translatesOtherWord : 0);
    return { unit, token: copied.has(place) ? undefined : tokens[place], logWeight, relevance };
  });
}

/** Stands for the token before a first one. */
const START = -1;

/** What the examples have of one token. */
interface Uses {
  /** Its places among those that have keys. */
  readonly places: number[];
  /** The tokens that it follows, where its word may belong in the sentence. */
  readonly after: Set<number | undefined>;
  /** It is in a word that translates one of the sentence's. */
  isRelevant: boolean;
  /** How often it is in a word that translates one which the sentence lacks. */
  irrelevant: number;
}

/** What steers one sentence. */
export class Steering {
  /** An example has a letter that the model lacks. */
  readonly hasUnknownLetter: boolean;
  readonly #model: Model;
  readonly #source: string;
  /** Of the units that have been read. */
  readonly #entries: Entry[] = [];
  readonly #keys: Int32Array[];
  readonly #similarities: Float32Array;
  readonly #uses = new Map<number, Uses>();
  readonly #sample: Residuals;

  constructor(model: Model, source: string, units: readonly SteeringUnit[], sample: Residuals) {
    const words = plainWords(source);
    for (const unit of units) {
      const entries = entriesOf(model, unit, words);
      for (const [at, entry] of entries.entries()) {
        const { token, relevance } = entry;
        if (unit.keys) this.#entries.push(entry);
        if (token === undefined) continue;
        if (!this.#uses.has(token))
          this.#uses.set(token, { places: [], after: new Set(), isRelevant: false, irrelevant: 0 });
        const uses = this.#uses.get(token)!;
        if (unit.keys) uses.places.push(this.#entries.length - 1);
        if (relevance < 0) uses.irrelevant++;
        else uses.after.add(at > 0 ? entries[at - 1]!.token : START);
        uses.isRelevant ||= relevance > 0;
      }
    }
    const letters = units.map(({ target }) => target.replace(/\P{L}/gu, "")).join("");
    this.hasUnknownLetter = model.tokenizer.unknownCharacters(letters, "target").length > 0;
    this.#model = model;
    this.#source = source;
    this.#keys = units.flatMap(({ keys }) => (keys ? openKeys(keys).keys : []));
    this.#similarities = new Float32Array(this.#entries.length);
    this.#sample = sample;
  }

  /** What may follow some tokens, given the key of the state after them. */
  choices(key: Int32Array, { tokens, scores }: Pick<Step, "tokens" | "scores">): Choice[] {
    const { own: logProbs, likely: best } = scores;
    const confidence = best.length > 0 ? Math.exp(logProbs[best[0]!]!) : 0;
    const { byToken, left, total } = this.#votes(key, logProbs, confidence);
    // Where many near places have voted, their majority counts for more than what surprised the model at one of them.
    const scale = (left / total) ** 0.25;
    let rest = 1;
    const choices = [...new Set([...best, ...byToken.keys()])].flatMap((token): Choice | [] => {
      const votes = byToken.get(token) ?? [];
      const own = Math.exp(logProbs[token]!);
      const weight = left * own + sum(votes.map(({ weight }) => weight));
      const base = Math.log(weight / total);
      if (base < LEAST_LOG_PROB_CHOSEN && !best.includes(token)) return [];
      const ofSample = this.#sample.of(token, key);
      const uses = this.#uses.get(token);
      const nearest = (uses?.places ?? []).reduce(
        (most, at) => Math.max(most, this.#similarities[at]!),
        ofSample.nearest,
      );
      rest -= own;
      const features = [
        base,
        Math.max(logProbs[token]!, LOWEST_LOG_PROB),
        0,
        0,
        scale * ofSample.rejected,
        scale * ofSample.surprising,
        scale * ofSample.near,
        scale * ofSample.wide,
        nearest,
        Number(nearest === 0 && this.#isCopy(token)),
        sum(votes.map((vote) => (vote.unit.isOfDocument ? vote.weight / weight : 0))),
        Math.log1p(uses?.irrelevant ?? 0),
        Number(uses?.isRelevant === true && !tokens.includes(token)),
        uses?.after.has(tokens.at(-1) ?? START) ? Math.min(2, -logProbs[token]! / 4) : 0,
      ];
      return { token, base, features, votes: votes.map((vote) => ({ unit: vote.unit, share: vote.weight / weight })) };
    });
    const ownRest = Math.log(Math.max(rest, 1e-6));
    const base = ownRest + Math.log(left / total);
    return [...choices, { token: undefined, base, features: [base, ownRest, 1, confidence], votes: [] }];
  }

  #isCopy(token: number): boolean {
    const piece = this.#model.tokenizer.texts[token]!.trim();
    return /\p{N}/u.test(piece) || (piece.length > 2 && this.#source.includes(piece));
  }

  /** The votes' weights, that which is left to the model, and the sum of all. */
  #votes(key: Int32Array, logProbs: Float32Array, confidence: number) {
    const similarities = this.#similarities;
    let filled = 0;
    for (const keys of this.#keys)
      for (let place = 0; place * key.length < keys.length; place++)
        similarities[filled++] = similarityOf(distanceTo(key, keys, place), this.#model.stateSize);
    const nearest = highestScores(similarities, NEIGHBOURS);
    const ofStep =
      VOTE_WEIGHTS.nearestSimilarity * similarities[nearest[0]!]! + VOTE_WEIGHTS.modelConfidence * confidence;
    const byToken = new Map<number, { unit: SteeringUnit; weight: number }[]>();
    let [left, total] = [1, 1];
    for (const place of nearest) {
      const { unit, token, logWeight, relevance } = this.#entries[place]!;
      const logProb = token === undefined ? 0 : Math.max(logProbs[token]!, LOWEST_LOG_PROB);
      const weight = Math.exp(
        logWeight + ofStep + VOTE_WEIGHTS.similarity * similarities[place]! + VOTE_WEIGHTS.modelLogProb * logProb,
      );
      total += weight;
      if (token === undefined || (relevance < 0 && logProb < LEAST_LOG_PROB_IRRELEVANT)) left += weight;
      else addTo(byToken, token, { unit, weight });
    }
    return { byToken, left, total };
  }
}

/** Each choice's log probability. */
export function logProbsOf(choices: readonly Choice[], trust: Trust): number[] {
  const scores = choices.map(({ base, features }) => features.reduce((all, one, at) => all + one * trust[at]!, base));
  const most = Math.max(...scores);
  const normaliser = most + Math.log(sum(scores.map((score) => Math.exp(score - most))));
  return scores.map((score) => score - normaliser);
}

/** Turns the model's log probabilities into the steered ones, in place. */
export function applyChoices(choices: readonly Choice[], logProbs: readonly number[], scores: Scores): void {
  const shift = logProbs.at(-1)! - choices.at(-1)!.features[1]!;
  scores.shift += shift;
  for (const [at, { token }] of choices.entries()) if (token !== undefined) scores.set(token, logProbs[at]! - shift);
}
