import { type Band, bandOf, NO_MATCH } from "../../model/match-band.ts";
import { groupBy, sum } from "../../util/lists.ts";
import { clustersOf, type TestSegment } from "../dataset/split.ts";
import { type Counts, scoresOf, sumCounts } from "../metrics/scorer.ts";
import { bootstrap, bootstrapAll, type Estimate } from "../statistics/bootstrap.ts";
import { spearman } from "../statistics/correlation.ts";
import { byStage, STAGES, type Stage, type StagedDrafts } from "./stages.ts";

export interface Shares {
  readonly share: number;
  readonly printed: number;
}

const LEVELS = ["segment", "document", "fold"] as const;
type Level = (typeof LEVELS)[number];

export interface Outcome extends TestSegment, StagedDrafts {
  readonly fold: number;
  readonly coherence: Readonly<Record<Level, Shares>>;
  readonly counts: Readonly<Record<Stage, Counts>>;
}

const FIGURES = [
  "bleu",
  "nist",
  "chrf",
  "wordEdits",
  "strictEdits",
  "keystrokes",
  "effort",
  "suggested",
  "fewerEdits",
] as const;

/**
 * Edits are for 100 words of the reference, keystrokes for 100 characters, and the lemmatised `effort` for a segment.
 * `suggested` is the per cent of segments with a draft, and `fewerEdits` that of the classic memory's edits saved.
 */
export type Measure = (typeof FIGURES)[number];

export interface Subset {
  readonly name: string;
  readonly segments: number;
  readonly words: number;
  readonly stages: Readonly<Record<Stage, Readonly<Record<Measure, Estimate>>>>;
}

/** Of a text at some level: its coherence, and how the last stage did on it. */
interface Point extends Shares {
  readonly wordEdits: number;
  readonly bleu: number;
}

/** Spearman's ρ between a measure of coherence and a result. */
interface Correlation {
  readonly level: Level;
  readonly measure: keyof Shares;
  readonly texts: number;
  readonly wordEdits: Pick<Estimate, "value"> & Partial<Estimate>;
  readonly bleu: Pick<Estimate, "value"> & Partial<Estimate>;
}

export interface WorstCase extends Pick<Outcome, "source" | "reference" | "score" | "drafts"> {
  readonly document: string;
  readonly wordEdits: Readonly<Record<Stage, number>>;
}

export interface Findings {
  readonly all: Subset;
  readonly withMatch: Subset | null;
  readonly byMatch: readonly Subset[];
  /** By the coherence of a segment's document, in per cent. */
  readonly byCoherence: readonly Subset[];
  readonly correlations: readonly Correlation[];
  readonly documents: readonly (Point & { readonly name: string; readonly segments: number })[];
  /** Where the last stage needs most edits beyond the classic memory's; most edits with no warning; most edits. */
  readonly worst: Readonly<Record<"harmed" | "unwarned" | "costliest", readonly WorstCase[]>>;
}

const COHERENCE_BANDS = [50, 40, 30, 20, 10, 0];
const WORST_CASES = 10;

function figuresOf(clusters: readonly Outcome["counts"][]): Record<string, number> {
  const scores = byStage((stage) => scoresOf(clusters.map((counts) => counts[stage])));
  const entries = STAGES.flatMap((stage) => {
    const own = scores[stage];
    const figures: Record<Measure, number> = {
      ...own,
      wordEdits: (100 * own.wordEdits) / own.referenceWords,
      strictEdits: (100 * own.strictEdits) / own.referenceWords,
      keystrokes: (100 * own.keystrokes) / own.referenceCharacters,
      effort: own.lemmatizedEffort / own.segments,
      suggested: (100 * own.suggested) / own.segments,
      fewerEdits: 100 * (1 - own.wordEdits / scores.classic.wordEdits),
    };
    return FIGURES.map((name) => [stage + name, figures[name]]);
  });
  return Object.fromEntries(entries);
}

function subsetOf(name: string, outcomes: readonly Outcome[], seed: number): Subset {
  const clusters = clustersOf(outcomes).map((own) =>
    byStage((stage) => sumCounts(own.map(({ counts }) => counts[stage]))),
  );
  const estimates = bootstrapAll(clusters, figuresOf, { seed });
  return {
    name,
    segments: outcomes.length,
    words: sum(clusters.map(({ classic }) => classic.referenceWords)),
    stages: byStage(
      (stage) => Object.fromEntries(FIGURES.map((one) => [one, estimates[stage + one]])) as Record<Measure, Estimate>,
    ),
  };
}

function coherenceBandName(at: number): string {
  return at === 0 ? `${COHERENCE_BANDS[0]}-100` : `${COHERENCE_BANDS[at]}-${COHERENCE_BANDS[at - 1]! - 1}`;
}

function pointOf(outcomes: readonly Outcome[], level: Level): Point {
  const { wordEdits, referenceWords, bleu } = scoresOf(outcomes.map(({ counts }) => counts.tiling));
  return { ...outcomes[0]!.coherence[level], wordEdits: (100 * wordEdits) / referenceWords, bleu };
}

const column = (points: readonly Point[], name: keyof Point): number[] => points.map((point) => point[name]);

function correlationsOf(level: Level, texts: readonly (readonly Outcome[])[], seed: number): Correlation[] {
  const points = texts.map((own) => ({ ...pointOf(own, level), family: own[0]!.family }));
  return (["share", "printed"] as const).map((measure) => {
    const rho = (result: "wordEdits" | "bleu"): Correlation["bleu"] => {
      const over = (list: readonly Point[]): number => spearman(column(list, measure), column(list, result));
      if (level !== "document") return { value: over(points) };
      return bootstrap(clustersOf(points), (clusters) => over(clusters.flat()), { seed });
    };
    return { level, measure, texts: points.length, wordEdits: rho("wordEdits"), bleu: rho("bleu") };
  });
}

function worstBy(outcomes: readonly Outcome[], badness: (outcome: Outcome) => number): WorstCase[] {
  const worst = outcomes.filter((outcome) => badness(outcome) > 0).sort((a, b) => badness(b) - badness(a));
  return [...groupBy(worst, ({ source }) => source).values()].slice(0, WORST_CASES).map(([first]) => {
    const { document, source, reference, score, drafts, counts } = first!;
    const wordEdits = byStage((stage) => counts[stage].wordEdits);
    return { document: document.name, source, reference, score, drafts, wordEdits };
  });
}

export function findingsOf(outcomes: readonly Outcome[], bands: readonly Band[], seed: number): Findings {
  const subsets = (names: readonly string[], nameOf: (outcome: Outcome) => string): Subset[] => {
    const groups = groupBy(outcomes, nameOf);
    return names.filter((name) => groups.has(name)).map((name) => subsetOf(name, groups.get(name)!, seed));
  };
  const matched = outcomes.filter(({ score }) => score > 0);
  const texts = {
    segment: outcomes.map((outcome) => [outcome]),
    document: [...groupBy(outcomes, ({ document }) => document).values()],
    fold: [...groupBy(outcomes, ({ fold }) => fold).values()],
  };
  return {
    all: subsetOf("all", outcomes, seed),
    withMatch: matched.length > 0 ? subsetOf("with a match", matched, seed) : null,
    byMatch: subsets(
      [...bands.map(({ name }) => name), NO_MATCH],
      ({ score }) => bandOf(score, bands)?.name ?? NO_MATCH,
    ),
    byCoherence: subsets([...COHERENCE_BANDS.keys()].map(coherenceBandName), ({ coherence }) =>
      coherenceBandName(COHERENCE_BANDS.findIndex((low) => 100 * coherence.document.share >= low)),
    ),
    correlations: LEVELS.flatMap((level) => correlationsOf(level, texts[level], seed)),
    documents: texts.document.map((own) => ({
      name: own[0]!.document.name,
      segments: own.length,
      ...pointOf(own, "document"),
    })),
    worst: {
      harmed: worstBy(outcomes, ({ counts }) => counts.tiling.wordEdits - counts.classic.wordEdits),
      unwarned: worstBy(outcomes, ({ counts, isSure }) => (isSure ? counts.tiling.wordEdits : 0)),
      costliest: worstBy(matched, ({ counts }) => counts.tiling.wordEdits),
    },
  };
}
