// Fits how far to trust a memory's examples: the weights of steering.ts under which the memory's own held-out units are
// likeliest, with a Gaussian prior around the defaults. A memory whose units do not predict each other loses its say.
import { sum } from "../util/lists.ts";
import { fits, keyEncoder, readable } from "./datastore.ts";
import { type CallOptions, forcedStates, type TextPair } from "./decode.ts";
import { free, type Model } from "./model.ts";
import { Examples, type SteeringUnit, type Trust, type Vote, weightOf } from "./steering.ts";

/** Fitted with t5-small on 320 held-out sentences of contracts, terms of service and EU law, English to German. */
export const DEFAULT_TRUST: Trust = [
  -6.9, // any vote
  14.4, // the similarity of its state
  -3.7, // that of the nearest state
  2.1, // the model's log probability of its token, over 10
  -2.1, // the probability of the model's own choice
  1.4, // the overlap of its unit's source with the sentence
  0.85, // its token goes on with a word
  0.3, // its word translates one that the sentence has
  -0.6, // or one that the sentence lacks
  1.7, // its unit is of this document
];

/** The prior's precision. Chosen: a few sentences move the weights little, and a thousand tokens decide. */
const PRIOR = 1;
const ITERATIONS = 30;
/** The longest step of any weight. Newton's method overshoots from far away. */
const LONGEST_STEP = 2;
/** The fit ends with a step that changes no vote's weight by more than about a hundredth. */
const SHORTEST_STEP = 0.003;
/** No token counts as less likely than this, so that a few misaligned ones do not decide. */
const LOWEST_PROBABILITY = 1e-7;

export interface HeldOutUnit extends TextPair {
  readonly units: readonly SteeringUnit[];
}

/** A token of a held-out target. */
export interface Observation {
  readonly token: number;
  /** By the model alone. */
  readonly probability: number;
  readonly votes: readonly Vote[];
}

/** Solves a positive definite system by Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solve(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at]! / pivot[at]!;
      for (const column of row.keys()) row[column]! -= factor * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

/** Newton's method, with the curvature of the mixture's normaliser alone, which is always positive. */
export function likeliestTrust(observations: readonly Observation[]): Trust {
  const size = DEFAULT_TRUST.length;
  let trust = DEFAULT_TRUST;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const rows = trust.map((weight, at) => [
      ...trust.map((_, column) => (column === at ? PRIOR : 0)),
      PRIOR * (DEFAULT_TRUST[at]! - weight),
    ]);
    for (const { token, probability: own, votes } of observations) {
      const probability = own + LOWEST_PROBABILITY;
      const weights = votes.map((vote) => weightOf(vote, trust));
      const gains = votes.map(
        (vote, at) => weights[at]! * (vote.token === undefined ? probability : Number(vote.token === token)),
      );
      const [total, gained] = [1 + sum(weights), probability + sum(gains)];
      const expected = new Array<number>(size).fill(0);
      for (const [at, { features }] of votes.entries()) {
        const share = weights[at]! / total;
        for (let i = 0; i < size; i++) {
          expected[i]! += share * features[i]!;
          rows[i]![size]! += (gains[at]! / gained - share) * features[i]!;
          for (let j = 0; j < size; j++) rows[i]![j]! += share * features[i]! * features[j]!;
        }
      }
      for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) rows[i]![j]! -= expected[i]! * expected[j]!;
    }
    const step = solve(rows);
    const scale = Math.min(1, LONGEST_STEP / Math.max(...step.map(Math.abs)));
    trust = trust.map((weight, at) => weight + scale * step[at]!);
    if (step.every((change) => Math.abs(change) < SHORTEST_STEP)) break;
  }
  return trust;
}

export async function observe(
  model: Model,
  heldOut: readonly HeldOutUnit[],
  options?: CallOptions,
): Promise<Observation[]> {
  const keysOf = await keyEncoder(model);
  const fitting = heldOut.map((unit) => ({ ...unit, ...readable(model, unit) })).filter((unit) => fits(model, unit));
  const observations: Observation[] = [];
  for (const [at, { tokens, states }] of (await forcedStates(model, fitting, options)).entries()) {
    const examples = new Examples(model, fitting[at]!.source, fitting[at]!.units);
    const rows = await model.logProbs(states);
    for (const [place, logProbs] of rows.entries()) {
      const [token, votes] = [tokens[place]!, examples.votes(keysOf([states[place]!]), logProbs)];
      observations.push({ token, probability: Math.exp(logProbs[token]!), votes });
    }
    free(rows[0]!);
  }
  return observations;
}

/** An `EngineTask`. */
export const fitTrust = async (model: Model, heldOut: readonly HeldOutUnit[], options: CallOptions): Promise<Trust> =>
  likeliestTrust(await observe(model, heldOut, options));
