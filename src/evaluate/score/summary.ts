import { groupBy } from "../../util/lists.ts";
import { type Attempt, type Counts, type Scores, scoresOf, sumCounts } from "../metrics/scorer.ts";
import { bootstrapAll, type Estimate } from "../statistics/bootstrap.ts";

/** Lines name no document, so runs of neighbouring lines are drawn in their place. */
export const MOST_BLOCKS = 50;
const FEWEST_BLOCKS = 10;
const WORST_SHOWN = 10;

/** Beside translating with no suggestion, in per cent. */
type Savings = Readonly<Record<"lemmatizedEffort" | "wordEdits" | "strictEdits" | "keystrokes", number>>;

interface ScoredLine extends Attempt {
  readonly line: number;
  readonly counts: Counts;
}

export interface ScoreSummary extends Scores {
  readonly saved: Savings;
  /** Of the three corpus scores, and of the share saved by each of the other measures. Null for too few segments. */
  readonly intervals: Readonly<Record<keyof Savings | "bleu" | "nist" | "chrf", Estimate>> | null;
  /** How many segments need how many word edits, as a share of the reference's words. */
  readonly spread: Readonly<Record<string, number>>;
  /** The suggestions that need the most word edits. */
  readonly worst: readonly (Attempt & { readonly line: number; readonly wordEdits: number })[];
}

function savingsOf(scores: Scores): Savings {
  const saved = (cost: number, fromScratch: number): number => 100 * (1 - cost / fromScratch);
  return {
    lemmatizedEffort: saved(scores.lemmatizedEffort, scores.effortFromScratch),
    wordEdits: saved(scores.wordEdits, scores.referenceWords),
    strictEdits: saved(scores.strictEdits, scores.referenceWords),
    keystrokes: saved(scores.keystrokes, scores.referenceCharacters),
  };
}

const SPREAD = [
  ["No edits", 0],
  ["Up to 10%", 0.1],
  ["10 to 25%", 0.25],
  ["25 to 50%", 0.5],
  ["50 to 75%", 0.75],
  ["Over 75%", Infinity],
] as const;
const NONE = "No suggestion";

function spreadOf(lines: readonly ScoredLine[]): Record<string, number> {
  const groups = groupBy(lines, ({ counts: { suggested, wordEdits, referenceWords } }) =>
    suggested ? SPREAD.find(([, most]) => wordEdits / (referenceWords || 1) <= most)![0] : NONE,
  );
  const names = [...SPREAD.map(([name]) => name), NONE] as const;
  return Object.fromEntries(names.map((name) => [name, groups.get(name)?.length ?? 0]));
}

export function summarize(lines: readonly ScoredLine[], seed: number): ScoreSummary {
  const counts = lines.map((line) => line.counts);
  const blocks = [...groupBy(counts, (_, at) => Math.floor((at * MOST_BLOCKS) / counts.length)).values()].map(
    sumCounts,
  );
  const scores = scoresOf(counts);
  const figuresOf = (sample: readonly Counts[]): Record<keyof Savings | "bleu" | "nist" | "chrf", number> => {
    const drawn = scoresOf(sample);
    return { ...savingsOf(drawn), bleu: drawn.bleu, nist: drawn.nist, chrf: drawn.chrf };
  };
  return {
    ...scores,
    saved: savingsOf(scores),
    intervals: blocks.length < FEWEST_BLOCKS ? null : bootstrapAll(blocks, figuresOf, { seed }),
    spread: spreadOf(lines),
    worst: lines
      .filter(({ counts: { suggested, wordEdits } }) => suggested && wordEdits > 0)
      .sort((a, b) => b.counts.wordEdits - a.counts.wordEdits)
      .slice(0, WORST_SHOWN)
      .map(({ counts: { wordEdits }, ...line }) => ({ ...line, wordEdits })),
  };
}
