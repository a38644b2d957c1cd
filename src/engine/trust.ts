// Fits how far to trust a memory: the weights of steering.ts under which the memory's own held-out units are likeliest,
// with a Gaussian prior around the defaults. A memory whose units do not predict each other loses its say.
import { fits, keyEncoder, readable } from "./datastore.ts";
import { type TextPair, teacherForce } from "./decode.ts";
import { type CallOptions, free, type Model } from "./model.ts";
import { Residuals } from "./residuals.ts";
import { Scores } from "./scores.ts";
import { type Choice, logProbsOf, Steering, type SteeringUnit, type Trust } from "./steering.ts";

/** Fitted with t5-small on 498 held-out sentences of contracts, terms of service and EU law, by bench/engine/fit-trust.ts. */
export const DEFAULT_TRUST: Trust = [
  -0.34, // the mixture's log probability, beyond the once that it always counts
  0.23, // the model's own
  -0.1, // all the other tokens together
  1.25, // the same, by the probability of the model's own choice
  -0.22, // the sample has something else where the model expected it
  0.72, // it has it in a near place, to the model's surprise
  1.17, // it has it more often than the model expected, in near places
  -0.65, // or in any place
  1.2, // the similarity of the nearest place that has it
  0.2, // it is a figure or a word of the source, of which the memory says nothing
  1.0, // the share of it that is from this document; chosen, since no held-out unit shows it
  -0.09, // the examples have it for words that the sentence lacks
  0.14, // they have it for one of the sentence's, and it has not been written yet
  0.16, // they have it after the same token, by how much it surprises the model
];

/** The prior's precision. Chosen: a few sentences move the weights little, and a thousand tokens decide. */
const PRIOR = 5;
const ITERATIONS = 12;
/** The longest step of any weight. Newton's method overshoots from far away. */
const LONGEST_STEP = 0.5;
/** The fit ends with a step that changes no choice's probability by more than about a hundredth. */
const SHORTEST_STEP = 0.002;

export interface HeldOut {
  readonly units: readonly (TextPair & { readonly examples: readonly SteeringUnit[] })[];
  /** Other units of the memory, from `indexByToken`. */
  readonly sample: Uint8Array;
}

/** A token of a held-out target. */
export interface Observation {
  readonly choices: readonly Choice[];
  /** The place of the translator's among them. */
  readonly chosen: number;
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

/** Conditional logistic regression, by Newton's method. */
export function likeliestTrust(observations: readonly Observation[]): Trust {
  const size = DEFAULT_TRUST.length;
  let trust = DEFAULT_TRUST;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const rows = trust.map((weight, at) => [
      ...trust.map((_, column) => (column === at ? PRIOR : 0)),
      PRIOR * (DEFAULT_TRUST[at]! - weight),
    ]);
    for (const { choices, chosen } of observations) {
      const expected = new Array<number>(size).fill(0);
      for (const [at, logProb] of logProbsOf(choices, trust).entries()) {
        const [{ features }, probability] = [choices[at]!, Math.exp(logProb)];
        for (let i = 0; i < features.length; i++) {
          expected[i]! += probability * features[i]!;
          rows[i]![size]! += (Number(at === chosen) - probability) * features[i]!;
          for (let j = 0; j < features.length; j++) rows[i]![j]! += probability * features[i]! * features[j]!;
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

export async function observe(model: Model, heldOut: HeldOut, options: CallOptions = {}): Promise<Observation[]> {
  const keysOf = await keyEncoder(model);
  const sample = new Residuals(heldOut.sample, model.stateSize);
  const units = heldOut.units.map((unit) => ({ ...unit, ...readable(model, unit) })).filter((one) => fits(model, one));
  const observed = await teacherForce(model, units, options, async ({ tokens, states }, at) => {
    const steering = new Steering(model, units[at]!.source, units[at]!.examples, sample);
    const rows = await model.logProbs(states);
    const observations = rows.map((logProbs, place) => {
      const step = { tokens: tokens.slice(0, place), scores: new Scores(logProbs) };
      const choices = steering.choices(keysOf([states[place]!]), step);
      return { choices, chosen: choices.findIndex(({ token }) => token === tokens[place] || token === undefined) };
    });
    free(rows[0]!);
    return observations;
  });
  return observed.flat();
}

/** An `EngineTask`. */
export const fitTrust = async (model: Model, heldOut: HeldOut, options: CallOptions): Promise<Trust> =>
  likeliestTrust(await observe(model, heldOut, options));
