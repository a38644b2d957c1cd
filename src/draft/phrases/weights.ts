// The two models were fitted on fold 1 of both `acquis` memories (docs/how-it-works/drafting.md), and serve all
// language pairs. The script of that fit was not kept. bench/fit-weights.ts fits `TRUST_WEIGHTS` afresh; none fits
// `SCORE_WEIGHTS`.
/** The log-linear model by which the decoder chooses among derivations. */
export const SCORE_WEIGHTS = {
  share: 1.4,
  support: 2.4,
  otherForm: -1.8,
  strength: 1,
  option: 0.2,
  fluency: 0.62,
  word: 0.5,
  gap: -7,
  swap: -4,
  clause: 2,
};

/** A logistic model of the share of an option's words that a translator keeps. */
export const TRUST_WEIGHTS = {
  bias: -2.52,
  length: 0.9,
  share: 1.4,
  support: 0.35,
  otherForms: -1.2,
  strength: 0.5,
  wholeUnit: 1,
  joins: 0.4,
};

const SMALL_MEMORY = { units: 2000, trust: 0.5 };
const LARGE_MEMORY = { units: 7000, trust: 0.61 };

/**
 * Below this trust, an option of a tiled draft gives way to a gap. A young memory has little else to offer, so it offers
 * whatever is more likely kept than not.
 */
export function leastTrust(units: number): number {
  const growth =
    Math.log(Math.max(units, SMALL_MEMORY.units) / SMALL_MEMORY.units) /
    Math.log(LARGE_MEMORY.units / SMALL_MEMORY.units);
  return growth >= 1 ? LARGE_MEMORY.trust : SMALL_MEMORY.trust + growth * (LARGE_MEMORY.trust - SMALL_MEMORY.trust);
}

/** Thresholds for which no fit is recorded. */
export const LIMITS = {
  /** The least trust in an option inside an example: its place is known, so little will do. */
  repair: 0.08,
  /** The fewest words in a row that are worth offering. */
  run: 3,
  /** The least share of a sentence that a tiled draft must translate. */
  coverage: 0.1,
  /** What each later choice of a place for new words costs. */
  site: 0.3,
  /** What it costs to drop a function word beside the replaced ones. */
  absorbed: 1,
  /** The least trust in a phrase that takes in a neighbour of the new words. */
  neighbour: 0.35,
  /** From this score up, an example is repaired and nothing is tiled. */
  close: 0.8,
  /** The most effort, for each word of the source, that a distant example may leave. */
  skeleton: 0.4,
  /** Effort for each word of the source, added for an example's distance and for a tiled draft. */
  distance: 0.3,
  tiling: 0.2,
};

/** The margin of a bound on a score or an effort, since sums in another order round otherwise. */
export const ROUNDING = 1e-9;
