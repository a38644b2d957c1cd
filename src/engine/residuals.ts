// Where the model and a memory's translators disagree. For a token, it counts how often they wrote it and how often the
// model expected it, each place weighed by the likeness of its state to the present one. The ratio of the two is what a
// step of fine-tuning would learn, with no weight changed. Unlike a vote, it can also speak against the model's choice.
import { addTo } from "../util/lists.ts";
import { bisect, pack, type Sections, unpack } from "../util/packed.ts";
import { distanceTo, openKeys, SURPRISAL_STEP, similarityOf, TOKENS_PER_PLACE, type UnitKeys } from "./datastore.ts";

/** A token that the model gave less than 3% was not expected. */
const MOST_SURPRISAL = 3.5 / SURPRISAL_STEP;
/** Bounds the time that a frequent token takes. */
const PLACES_PER_TOKEN = 128;

// Two kernels, chosen on held-out sentences: one for a token's near contexts, and one for its use at large.
const nearWeight = (similarity: number): number => Math.min(2, Math.exp(8 * (similarity - 0.55)));
const wideWeight = (similarity: number): number => Math.max(0, 2 * (similarity - 0.1));
/** Is added to both counts, so that a few far places say nothing. */
const SMOOTHING = 0.3;

const SECTIONS = { tokens: Int32Array, isWritten: Uint8Array, surprisals: Uint8Array, keys: Int32Array };

const placeOf = (expectation: number): number => Math.floor(expectation / TOKENS_PER_PLACE);

/** The places of a sample's units, in the order of their tokens, for `Residuals`. Figures and names are left out. */
export function indexByToken(units: readonly Uint8Array[]): Uint8Array {
  const entries = new Map<number, { unit: UnitKeys; at: number }[]>();
  let [count, size] = [0, 0];
  for (const unit of units.map(openKeys)) {
    for (const [at, token] of unit.expected.entries()) {
      const isWanted = at % TOKENS_PER_PLACE === 0 || unit.surprisals[at]! <= MOST_SURPRISAL;
      if (!isWanted || unit.isCopied[placeOf(at)] || entries.get(token)?.length === PLACES_PER_TOKEN) continue;
      addTo(entries, token, { unit, at });
      count++;
      size = unit.keys.length / unit.tokens.length;
    }
  }
  const index = {
    tokens: new Int32Array(count),
    isWritten: new Uint8Array(count),
    surprisals: new Uint8Array(count),
    keys: new Int32Array(count * size),
  };
  let filled = 0;
  for (const token of Int32Array.from(entries.keys()).sort()) {
    for (const { unit, at } of entries.get(token)!) {
      index.tokens[filled] = token;
      index.isWritten[filled] = Number(at % TOKENS_PER_PLACE === 0);
      index.surprisals[filled] = unit.surprisals[at]!;
      for (let word = 0; word < size; word++) index.keys[filled * size + word] = unit.keys[placeOf(at) * size + word]!;
      filled++;
    }
  }
  return pack(SECTIONS, index);
}

/** What some units say of one token after one state. */
export interface Residual {
  /** The logarithms of how much more often it was written than expected, by each kernel. */
  readonly near: number;
  readonly wide: number;
  /** How much of it was expected at near places where something else was written. */
  readonly rejected: number;
  /** The similarity of the nearest place where it was written. */
  readonly nearest: number;
  /** The same, with each place weighed by how much it surprised the model. */
  readonly surprising: number;
}

const PROBABILITIES = Float64Array.from({ length: 256 }, (_, surprisal) => Math.exp(-surprisal * SURPRISAL_STEP));

export class Residuals {
  readonly #index: Sections<typeof SECTIONS>;
  /** By the distance of two keys. */
  readonly #similarities: Float64Array;
  readonly #nearWeights: Float64Array;

  /** `index` is from `indexByToken`. */
  constructor(index: Uint8Array, bits: number) {
    this.#index = unpack(SECTIONS, index);
    this.#similarities = Float64Array.from({ length: bits + 1 }, (_, distance) => similarityOf(distance, bits));
    this.#nearWeights = this.#similarities.map(nearWeight);
  }

  of(token: number, key: Int32Array): Residual {
    const { tokens, isWritten, surprisals, keys } = this.#index;
    let nearWritten = SMOOTHING;
    let nearExpected = SMOOTHING;
    let wideWritten = SMOOTHING;
    let wideExpected = SMOOTHING;
    let rejected = 0;
    let nearest = 0;
    let surprising = 0;
    for (let at = bisect(0, tokens.length, (place) => tokens[place]! < token); tokens[at] === token; at++) {
      const distance = distanceTo(key, keys, at);
      const similarity = this.#similarities[distance]!;
      const near = this.#nearWeights[distance]!;
      const wide = wideWeight(similarity);
      const probability = PROBABILITIES[surprisals[at]!]!;
      nearExpected += near * probability;
      wideExpected += wide * probability;
      if (isWritten[at]) {
        nearWritten += near;
        wideWritten += wide;
        nearest = Math.max(nearest, similarity);
        surprising = Math.max(surprising, similarity * Math.min(2, (surprisals[at]! * SURPRISAL_STEP) / 4));
      } else rejected += near * probability;
    }
    const [near, wide] = [Math.log(nearWritten / nearExpected), Math.log(wideWritten / wideExpected)];
    return { near, wide, rejected: Math.log1p(3 * rejected), nearest, surprising };
  }
}
