import { counted, PERCENT } from "../../report/figures.ts";
import type { Figure, Report, Settings } from "../../report/report.ts";
import { METRIC_TITLES, type Metric, signaturesByTitle } from "../metrics/scorer.ts";
import { MOST_BLOCKS, type ScoreSummary } from "./summary.ts";

export interface ScoreResult extends ScoreSummary {
  readonly signatures: Readonly<Record<Metric, string>>;
  readonly settings: Settings;
}

const FROM_SCRATCH = [
  ["lemmatizedEffort", "effortFromScratch"],
  ["wordEdits", "referenceWords"],
  ["strictEdits", "referenceWords"],
  ["keystrokes", "referenceCharacters"],
] as const;
const CORPUS_SCORES = ["bleu", "nist", "chrf"] as const;

export function scoreReport(result: ScoreResult): Report {
  const { segments, suggested, intervals, saved, spread } = result;
  const saving = (metric: keyof typeof saved): Figure => intervals?.[metric] ?? { value: saved[metric] };
  const score = (metric: (typeof CORPUS_SCORES)[number]): Figure => intervals?.[metric] ?? { value: result[metric] };
  const effort = suggested
    ? ` The lemmatised effort is ${(result.effortWithSuggestion / suggested).toFixed(2)} for each of those.`
    : "";
  return {
    title: "Suggestions against references",
    summary: `${suggested.toLocaleString("en")} of ${counted(segments, "segment")} had a suggestion.${effort}`,
    headlines: [
      { label: "Word edits saved", ...saving("wordEdits"), ...PERCENT },
      ...CORPUS_SCORES.map((metric) => ({ label: METRIC_TITLES[metric], ...score(metric), digits: 2 })),
    ],
    sections: [
      {
        kind: "table",
        title: "Work left",
        columns: [{ title: "Measure" }, { title: "Total" }, { title: "From scratch" }, { title: "Saved", ...PERCENT }],
        rows: FROM_SCRATCH.map(([metric, whole]) => [
          METRIC_TITLES[metric],
          result[metric],
          result[whole],
          saving(metric),
        ]),
      },
      {
        kind: "table",
        title: "Likeness to the references",
        note: intervals ? `Intervals are 95%, by a bootstrap over at most ${MOST_BLOCKS} runs of lines.` : undefined,
        columns: [{ title: "Measure" }, { title: "Score", digits: 2 }],
        rows: CORPUS_SCORES.map((metric) => [METRIC_TITLES[metric], score(metric)]),
      },
      {
        kind: "bars",
        title: "Segments by the word edits that they need",
        note: "Edits as a share of the reference's words.",
        axis: "Segments",
        categories: Object.keys(spread),
        series: [{ name: "Segments", values: Object.values(spread) }],
      },
      {
        kind: "cases",
        title: "The suggestions that need the most edits",
        cases: result.worst.map((one) => ({
          ...one,
          label: `Line ${one.line}: ${counted(one.wordEdits, "word edit")}`,
        })),
      },
    ],
    settings: result.settings,
    signatures: signaturesByTitle(result.signatures),
  };
}
