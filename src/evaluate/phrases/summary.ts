import { bootstrapAll, type Estimate } from "../statistics.ts";
import type { ReferencePair } from "./reference.ts";
import { PARTS, type Part, type ScoredPair, type Tally } from "./score.ts";

const WORST_SHOWN = 10;

/** In per cent. `overlapF1` forgives wrong edges. */
export type PartScores = Tally & Readonly<Record<"precision" | "recall" | "f1" | "overlapF1", Estimate>>;

export interface PhraseSummary {
  readonly pairs: number;
  /** Without them, a chunker's phrase that has no partner counts as wrong, so its precision is a lower bound. */
  readonly hasUnpaired: boolean;
  /** A part for which the reference has no phrases is left out. */
  readonly parts: Readonly<Partial<Record<Part, PartScores>>>;
  /** The sentence pairs with the most wrong and missed pairs of phrases. */
  readonly worst: readonly (Pick<ReferencePair, "source" | "target"> & Pick<ScoredPair, "wrong" | "missed">)[];
}

function sumOf(tallies: readonly Tally[]): Tally {
  const total = { found: 0, wanted: 0, right: 0, overlapping: 0 };
  for (const { found, wanted, right, overlapping } of tallies) {
    total.found += found;
    total.wanted += wanted;
    total.right += right;
    total.overlapping += overlapping;
  }
  return total;
}

function partScores(tallies: readonly Tally[], seed: number): PartScores {
  const sharesOf = (sample: readonly Tally[]): Record<Exclude<keyof PartScores, keyof Tally>, number> => {
    const { found, wanted, right, overlapping } = sumOf(sample);
    return {
      precision: (100 * right) / found,
      recall: (100 * right) / wanted,
      f1: (200 * right) / (found + wanted),
      overlapF1: (200 * overlapping) / (found + wanted),
    };
  };
  return { ...sumOf(tallies), ...bootstrapAll(tallies, sharesOf, { seed }) };
}

export function summarizePhrases(pairs: readonly (ReferencePair & ScoredPair)[], seed: number): PhraseSummary {
  const talliesOf = (part: Part): Tally[] => pairs.map(({ tallies }) => tallies[part]);
  const errorsOf = ({ wrong, missed }: ScoredPair): number => wrong.length + missed.length;
  const measured = PARTS.filter((part) => talliesOf(part).some(({ wanted }) => wanted > 0));
  return {
    pairs: pairs.length,
    hasUnpaired: pairs.some(({ unpaired }) => unpaired),
    parts: Object.fromEntries(measured.map((part) => [part, partScores(talliesOf(part), seed)])),
    worst: pairs
      .filter((pair) => errorsOf(pair) > 0 && measured.includes("aligner"))
      .sort((a, b) => errorsOf(b) - errorsOf(a))
      .slice(0, WORST_SHOWN)
      .map(({ source, target, wrong, missed }) => ({ source, target, wrong, missed })),
  };
}
