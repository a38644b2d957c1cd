// Meta-evaluation, Hodász's "evaluation of evaluations": the rank correlation of each metric with human judgements.
import type { Language } from "../../language/language.ts";
import { mean } from "../../util/lists.ts";
import { bleu } from "../metrics/bleu.ts";
import { METRICS, type Metric, Scorer, scoresOf } from "../metrics/scorer.ts";
import type { Estimate } from "../statistics/bootstrap.ts";
import { kendall, spearman } from "../statistics/correlation.ts";
import { HUMAN_MEASURES, type HumanMeasure, type Observation, rateOf } from "./judgement.ts";

const FEWEST_ITEMS = 5;
const Z_95 = 1.96;

/** Both coefficients are turned so that 1 means "follows the judges perfectly". */
export interface MetricCorrelation {
  readonly metric: Metric;
  readonly human: HumanMeasure;
  readonly items: number;
  readonly spearman: Estimate;
  readonly kendall: number;
}

interface MeasuredItem {
  /** One for each judge. */
  readonly observations: readonly Observation[];
  /** Higher is better in each: costs are negative, and for a word or a character of the reference. */
  readonly quality: Readonly<Record<Metric, number>>;
  /** With no independent reference, the judges' post-edits stand in for one. */
  readonly hasReference: boolean;
}

function referencesOf(observations: readonly Observation[]): string[] {
  const reference = observations.find((one) => one.reference)?.reference;
  return reference ? [reference] : observations.flatMap(({ postEdit }) => postEdit || []);
}

/** The automatic measures of each item that has a suggestion and something to compare it with. */
export function measureItems(
  items: readonly (readonly Observation[])[],
  language: Language,
): { measured: MeasuredItem[]; signatures: Record<Metric, string> } {
  const scorer = new Scorer(language, [...new Set(items.flatMap(referencesOf))]);
  const measured = items.flatMap((observations) => {
    const { source, suggestion } = observations[0]!;
    const qualities = referencesOf(observations).map((reference): Record<Metric, number> => {
      const counts = scorer.count({ source, suggestion, reference });
      const { nist, chrf } = scoresOf([counts]);
      const words = counts.referenceWords || 1;
      return {
        lemmatizedEffort: -counts.lemmatizedEffort / words,
        wordEdits: -counts.wordEdits / words,
        strictEdits: -counts.strictEdits / words,
        keystrokes: -counts.keystrokes / (counts.referenceCharacters || 1),
        bleu: bleu(counts.bleu, true),
        nist,
        chrf,
      };
    });
    if (suggestion === null || qualities.length === 0) return [];
    const means = METRICS.map((metric) => [metric, mean(qualities.map((quality) => quality[metric]))]);
    return {
      observations,
      quality: Object.fromEntries(means),
      hasReference: observations.some((one) => one.reference),
    };
  });
  const signatures = scorer.signatures();
  return { measured, signatures: { ...signatures, bleu: signatures.bleu.replace("eff:no", "eff:yes") } };
}

/** By Fisher's z with Bonett and Wright's variance. Suggestions for one source are not independent, so `size` is sources. */
function withInterval(value: number, size: number): Estimate {
  const [z, margin] = [Math.atanh(value), Z_95 * Math.sqrt((1 + value ** 2 / 2) / (size - 3))];
  return { value, low: Math.tanh(z - margin), high: Math.tanh(z + margin) };
}

export function metricCorrelations(measured: readonly MeasuredItem[]): MetricCorrelation[] {
  return HUMAN_MEASURES.flatMap((human) => {
    // Against the post-edit itself, word edits would follow the post-edit's word edits by definition.
    const items = measured.filter(
      ({ observations, hasReference }) =>
        Number.isFinite(rateOf(observations, human)) && (hasReference || human !== "edits"),
    );
    if (items.length < FEWEST_ITEMS) return [];
    const judged = items.map(({ observations }) => (human === "score" ? 1 : -1) * rateOf(observations, human));
    const sources = new Set(items.map(({ observations }) => observations[0]!.source)).size;
    return METRICS.map((metric) => {
      const automatic = items.map(({ quality }) => quality[metric]);
      const rho = withInterval(spearman(automatic, judged), sources);
      return { metric, human, items: items.length, spearman: rho, kendall: kendall(automatic, judged) };
    });
  });
}
