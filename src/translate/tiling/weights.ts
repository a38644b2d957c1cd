/** How the best row of pieces is chosen. Fitted on held-out documents; docs/drafting.md says how. */
export const CHOICE = {
  share: 1,
  support: 0.3,
  otherForm: -0.5,
  strength: 1,
  piece: -1,
  fluency: 0.45,
  word: 1.6,
  gap: -6,
  swap: -1.5,
  clause: 2,
};

/** A logistic model of the share of a piece's words that a translator keeps. */
export const TRUST = {
  bias: -2,
  length: 0.5,
  share: 1.5,
  support: 0.3,
  otherForms: -0.5,
  strength: 1,
  wholeUnit: 0.5,
  joins: 0.4,
};

export const LIMITS = {
  /** Below this trust, a piece of a tiled draft gives way to a gap. */
  tile: 0.6,
  /** Inside an example its place is known, so less will do. */
  repair: 0.25,
  /** The fewest words in a row that are worth offering. */
  run: 3,
  /** The least share of a sentence that a tiled draft must translate. */
  coverage: 0.2,
  /** What each later choice of a place for new words costs. */
  site: 0.3,
  /** From this score up, an example is repaired and nothing is tiled. */
  close: 0.8,
  /** Effort for each word of the source, added for an example's distance and for a tiled draft. */
  distance: 0.3,
  tiling: 0.2,
};
