// Steers the decoder by a sentence's examples. At each step the examples' nearest states vote for the tokens that
// followed them, and the model keeps the rest of the probability. A vote weighs the exponential of a weighted sum of its
// features, against 1 for the model, as in a pointer sentinel mixture (Merity et al. 2017). So where nothing is near,
// the model decides alone. trust.ts fits the weights.
import { plainWords } from "../model/words.ts";
import { addTo, sum } from "../util/lists.ts";
import { openKeys, type UnitKeys, writeSimilarities } from "./datastore.ts";
import { highestScores, type Step, type TextPair } from "./decode.ts";
import type { Model } from "./model.ts";

/** So many states vote. Khandelwal et al. found little to gain above 8 to 16. */
const NEIGHBOURS = 12;
/** Below this, a log probability says no more than that the model would never choose the token. */
const LOWEST_LOG_PROB = -20;

export interface SteeringUnit extends TextPair {
  /** Its id in the user's own memory. */
  readonly id?: number;
  /** As `encodeUnits` gave them. */
  readonly keys: Uint8Array;
  /** Of each word of its target for the sentence, as align/relevance.ts gives it. */
  readonly relevance?: readonly number[];
  /** A person has confirmed it in the document that is being translated. */
  readonly isOfDocument?: boolean;
}

/** The weights of a vote's features, in the order in which `Examples.votes` lists them. */
export type Trust = readonly number[];

export interface Vote {
  readonly unit: SteeringUnit;
  /** Undefined where the vote is left to the model. */
  readonly token: number | undefined;
  readonly features: readonly number[];
}

/** How the probability of one step's next token is shared out. */
export interface Mixture {
  readonly model: number;
  readonly votes: readonly (Vote & { readonly share: number })[];
}

export const weightOf = ({ features }: Vote, trust: Trust): number =>
  Math.exp(features.reduce((total, feature, at) => total + feature * trust[at]!, 0));

const wordsAndPairs = (words: readonly string[]): Set<string> =>
  new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);

/**
 * The places of the tokens that an example may not vote for: its figures, what the model cannot write, and the names
 * that the sentence lacks. A name is a capitalised word that stands unchanged on both sides of the example.
 */
function barredPlaces(pieces: readonly string[], unitSource: string, sentence: ReadonlySet<string>): Set<number> {
  const capitalisedWords = (unitSource.match(/\p{L}+/gu) ?? []).filter((word) => /\p{Lu}/u.test(word));
  const names = capitalisedWords.map((word) => word.toLowerCase()).filter((word) => !sentence.has(word));
  const placeOfCharacter = pieces.flatMap((piece, place) => new Array<number>(piece.length).fill(place));
  const barred = new Set<number>();
  for (const { 0: word, index } of pieces.join("").matchAll(/\p{L}+|[\p{N}\uFFFD]+/gu)) {
    if (/^\p{L}/u.test(word) && !names.includes(word.toLowerCase())) continue;
    for (const place of placeOfCharacter.slice(index, index + word.length)) barred.add(place);
  }
  return barred;
}

interface Entry {
  readonly unit: SteeringUnit;
  readonly token: number;
  readonly isBarred: boolean;
  /** The share of the sentence's words and pairs of words that the unit's source has. */
  readonly overlap: number;
  readonly relevance: number;
}

/** The datastore of one sentence. */
export class Examples {
  readonly #model: Model;
  readonly #keys: UnitKeys[];
  readonly #entries: Entry[];
  readonly #similarities: Float32Array;

  constructor(model: Model, source: string, units: readonly SteeringUnit[]) {
    const sentence = wordsAndPairs(plainWords(source));
    this.#model = model;
    this.#keys = units.map(({ keys }) => openKeys(keys));
    this.#entries = units.flatMap((unit, at) => {
      const tokens = [...this.#keys[at]!.tokens];
      const pieces = tokens.map((token) => model.tokenizer.texts[token]!);
      const barred = barredPlaces(pieces, unit.source, sentence);
      const shared = [...wordsAndPairs(plainWords(unit.source))].filter((one) => sentence.has(one));
      const overlap = shared.length / (sentence.size || 1);
      let word = -1;
      return tokens.map((token, place): Entry => {
        if (pieces[place]!.startsWith(" ")) word++;
        const isMark = /^\p{P}*$/u.test(pieces[place]!);
        return {
          unit,
          token,
          overlap,
          relevance: isMark ? 0 : (unit.relevance?.[word] ?? 0),
          isBarred: barred.has(place),
        };
      });
    });
    this.#similarities = new Float32Array(this.#entries.length);
  }

  /** The votes on the token after a state, given the model's own log probabilities. */
  votes(key: Int32Array, logProbs: Float32Array): Vote[] {
    const similarities = this.#similarities;
    let filled = 0;
    for (const keys of this.#keys) {
      writeSimilarities(key, this.#model.stateSize, keys, similarities, filled);
      filled += keys.tokens.length;
    }
    const nearest = highestScores(similarities, NEIGHBOURS);
    const modelConfidence = Math.exp(logProbs[highestScores(logProbs, 1)[0]!]!);
    return nearest.map((place) => {
      const { unit, token, overlap, relevance, isBarred } = this.#entries[place]!;
      const features = [
        1,
        similarities[place]!,
        similarities[nearest[0]!]!,
        Math.max(logProbs[token]!, LOWEST_LOG_PROB) / 10,
        modelConfidence,
        overlap,
        Number(/^\p{L}/u.test(this.#model.tokenizer.texts[token]!)),
        Number(relevance > 0),
        Number(relevance < 0),
        Number(unit.isOfDocument === true),
      ];
      return { unit, token: isBarred ? undefined : token, features };
    });
  }
}

export function mixtureOf(votes: readonly Vote[], trust: Trust): Mixture {
  const weights = votes.map((vote) => weightOf(vote, trust));
  const total = 1 + sum(weights);
  const cast = votes
    .map((vote, at) => ({ ...vote, share: weights[at]! / total }))
    .filter(({ token }) => token !== undefined);
  const left = sum(weights.filter((_, at) => votes[at]!.token === undefined));
  return { model: (1 + left) / total, votes: cast };
}

/** Turns the model's log probabilities into the mixture's, in place. */
export function applyMixture({ model, votes }: Mixture, step: Step): void {
  const { scores } = step;
  step.shift += Math.log(model);
  for (const { token, share } of votes) scores[token!] = Math.log(Math.exp(scores[token!]!) + share / model);
}

/** A token's probability in a mixture, and the share of it that each unit gave. */
export function explain(
  mixture: Mixture | undefined,
  token: number,
  logProb: number,
): { probability: number; byUnit: Map<SteeringUnit, number> } {
  const shares = new Map<SteeringUnit, number[]>();
  for (const vote of mixture?.votes ?? []) if (vote.token === token) addTo(shares, vote.unit, vote.share);
  const probability = (mixture?.model ?? 1) * Math.exp(logProb) + sum([...shares.values()].flat());
  return { probability, byUnit: new Map([...shares].map(([unit, all]) => [unit, sum(all) / probability])) };
}
