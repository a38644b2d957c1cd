/** The least similarity between any two members of a cluster, in each pass. Both are above 0 and at most 1. */
export interface Thresholds {
  readonly cheap: number;
  readonly expensive: number;
}

/** The paper gives none; docs/qt.md has the trials. A cheap similarity of 1/4 is a difference of 20 characters. */
export const THRESHOLDS: Thresholds = { cheap: 0.25, expensive: 0.6 };
