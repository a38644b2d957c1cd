import type { Strategy } from "../../model/worklist.ts";
import type { Settings } from "../data/settings.ts";
import type { Split } from "../data/split.ts";
import { bootstrap, bootstrapAll, type Estimate } from "../statistics.ts";
import { editsSavedPerWord, ratesOf, savingsOf, type Tally, total } from "./figures.ts";
import type { Limit, Purchase } from "./purchase.ts";
import type { Translation } from "./translator.ts";

/** One memory on the held-out segments. */
export interface Version extends Record<keyof ReturnType<typeof ratesOf>, Estimate> {
  readonly memoryUnits: number;
  readonly totals: Tally;
}

export interface WorstCase {
  readonly document: string;
  readonly source: string;
  readonly suggestion: string | null;
  readonly reference: string;
  readonly editsWithout: number;
  readonly editsWith: number;
}

/** The paper's version B, for one strategy. */
export interface Arm extends Version, Pick<Purchase, "words" | "found"> {
  readonly strategy: Strategy;
  readonly units: number;
  readonly saved: Readonly<Record<keyof ReturnType<typeof savingsOf>, Estimate>>;
  /** Word edits saved in 100,000 words of new text, for each word bought. */
  readonly editsSavedPerWord: Estimate;
  /** How many more `coverage` saves, on the same draws. */
  readonly behindCoverage?: Estimate;
  /** Where the list added most edits, and then where most are left. */
  readonly worstCases: readonly WorstCase[];
  /** An even sample of the translations that word links cut. */
  readonly cuts: readonly Translation[];
}

export interface Comparison {
  readonly limit: Limit;
  readonly arms: readonly Arm[];
}

/** Tables 3 and 4 of Jaworski and Jassem, as the means of their two translators. */
export const PAPER = {
  segments: 379,
  units: 464,
  without: { memoryUnits: 20_301, matched: 35, effortOfMatched: 212, effort: 3851 },
  withList: { memoryUnits: 20_765, matched: 118, effortOfMatched: 352.5, effort: 3366.5 },
} as const;

export interface Experiment {
  readonly splitBy: Split["by"];
  readonly knownDocuments: number;
  readonly heldOutDocuments: number;
  /** The paper's version A. */
  readonly baseline: Version;
  readonly comparisons: readonly Comparison[];
  readonly paper: typeof PAPER;
  readonly settings: Settings;
  readonly signatures: Readonly<Record<string, string>>;
}

/** A memory's tally for each held-out family, in one order for all memories. */
export interface Trial {
  readonly memoryUnits: number;
  readonly families: readonly Tally[];
}

const over = ({ families }: Trial, draw: readonly number[]): Tally => total(draw.map((at) => families[at]!));

export function versionOf(trial: Trial, seed: number): Version {
  const rates = bootstrapAll([...trial.families.keys()], (draw) => ratesOf(over(trial, draw)), { seed });
  return { memoryUnits: trial.memoryUnits, totals: total(trial.families), ...rates };
}

export interface ListTrial extends Trial {
  readonly strategy: Strategy;
  readonly purchase: Purchase;
  readonly worstCases: readonly WorstCase[];
}

const CUTS_SHOWN = 12;

export function armsOf(baseline: Trial, trials: readonly ListTrial[], seed: number): Arm[] {
  const families = [...baseline.families.keys()];
  const coverage = trials.find(({ strategy }) => strategy === "coverage");
  const perWord = (trial: ListTrial, draw: readonly number[]): number =>
    editsSavedPerWord(over(baseline, draw), over(trial, draw), trial.purchase.words);
  return trials.map((trial) => {
    const { translations, words, found } = trial.purchase;
    const cuts = translations.filter(({ provenance }) => provenance === "words");
    return {
      strategy: trial.strategy,
      units: translations.length,
      words,
      found,
      ...versionOf(trial, seed),
      saved: bootstrapAll(families, (draw) => savingsOf(over(baseline, draw), over(trial, draw)), { seed }),
      editsSavedPerWord: bootstrap(families, (draw) => perWord(trial, draw), { seed }),
      ...(coverage &&
        coverage !== trial && {
          behindCoverage: bootstrap(families, (draw) => perWord(coverage, draw) - perWord(trial, draw), { seed }),
        }),
      worstCases: trial.worstCases,
      cuts: cuts.filter((_, at) => at % Math.ceil(cuts.length / CUTS_SHOWN) === 0),
    };
  });
}
