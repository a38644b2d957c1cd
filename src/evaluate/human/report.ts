import { counted, formatNumber } from "../../report/figures.ts";
import type { Column, Report, Section, Settings } from "../../report/report.ts";
import { METRIC_TITLES, METRICS, type Metric, signaturesByTitle } from "../metrics/scorer.ts";
import type { Estimate } from "../statistics/bootstrap.ts";
import { HUMAN_MEASURES, type HumanMeasure } from "./judgement.ts";
import type { Study } from "./study.ts";

export interface HumanResult extends Study {
  /** For each system of a sheet, the per cent of the drawn segments for which it had a suggestion. */
  readonly offered?: Readonly<Record<string, number>>;
  readonly settings: Settings;
}

const COLUMNS: Readonly<Record<HumanMeasure, Column>> = {
  score: { title: "Score", digits: 2 },
  edits: { title: "Edits per 100 words", digits: 1 },
  keys: { title: "Keys per 100 characters", digits: 1 },
  time: { title: "Seconds a word", digits: 2 },
};
const MOST_POINTS = 1000;

function agreementSections({ agreement, pairs }: Study): Section[] {
  const measures = (["score", "edits"] as const).filter((measure) => agreement[measure].items > 0);
  return [
    {
      kind: "table",
      title: "Agreement",
      note: "1 is full agreement, and 0 is chance. The scale is ordinal for scores, and interval for edits.",
      columns: [{ title: "On" }, { title: "Items" }, { title: "Krippendorff's α", digits: 2 }],
      rows: measures.map((measure) => [COLUMNS[measure].title, agreement[measure].items, agreement[measure]]),
    },
    {
      kind: "table",
      title: "Pairs of judges",
      columns: [
        { title: "Judges" },
        { title: "Items" },
        { title: "Same score", unit: "%" },
        { title: "Weighted κ (quadratic)", digits: 2 },
      ],
      rows: pairs.map(({ judges, items, same, kappa }) => [judges.join(" and "), items, same, kappa]),
    },
  ];
}

function correlationSections({ following, withoutReference, points }: Study): Section[] {
  const humans = HUMAN_MEASURES.filter((human) => following.some((one) => one.human === human));
  if (humans.length === 0) return [];
  const rho = (metric: Metric, human: HumanMeasure): Estimate =>
    following.find((one) => one.metric === metric && one.human === human)!.spearman;
  const standIn = withoutReference
    ? ` For ${counted(withoutReference, "item")} with no reference the post-edit stands in, which flatters every measure.`
    : "";
  const step = Math.ceil(points.length / MOST_POINTS);
  const sections: Section[] = [
    {
      kind: "table",
      title: "How well each automatic measure follows the judges",
      note: `Spearman's ρ over items, turned so that 1 is best.${standIn}`,
      columns: [{ title: "Measure" }, ...humans.map((human) => ({ title: COLUMNS[human].title, digits: 2 }))],
      rows: METRICS.map((metric) => [METRIC_TITLES[metric], ...humans.map((human) => rho(metric, human))]),
    },
    {
      kind: "bars",
      title: "The evaluation of evaluations",
      axis: "Spearman's ρ",
      digits: 2,
      categories: METRICS.map((metric) => METRIC_TITLES[metric]),
      series: humans.map((human) => ({ name: COLUMNS[human].title, values: METRICS.map((one) => rho(one, human)) })),
    },
  ];
  const shown = points.filter((_, at) => at % step === 0).map(({ chrf, score }) => ({ x: chrf, value: score }));
  const axes = { x: { title: "chrF" }, y: { title: "Mean score" } };
  if (shown.length > 0)
    sections.push({
      kind: "points",
      title: "Scores against chrF",
      ...axes,
      series: [{ name: "Items", points: shown }],
    });
  return sections;
}

export function humanReport(result: HumanResult): Report {
  const { items, judges, systems, likeForLike, agreement, offered, worst, signatures } = result;
  const measures = HUMAN_MEASURES.filter((measure) => judges.some((judge) => Number.isFinite(judge[measure])));
  const columns = measures.map((measure) => COLUMNS[measure]);
  const alpha = agreement.score.items
    ? `Their agreement on scores is ${formatNumber(agreement.score.value, { digits: 2 })} by Krippendorff's α.`
    : "No suggestion was scored twice, so there is no figure for agreement on scores.";
  return {
    title: "Suggestions as people judged them",
    summary: `${counted(judges.length, "judge")} saw ${counted(items, "suggestion")}. ${alpha}`,
    sections: [
      {
        kind: "table",
        title: "Systems",
        note: `Scores run from 1, useless, to 4, needs no change. Intervals are 95%.${offered ? " Only what a system offered was judged, so read its figures beside that share." : ""}`,
        columns: [
          { title: "System" },
          ...(offered ? [{ title: "Offered", unit: "%" }] : []),
          { title: "Judged" },
          ...columns,
        ],
        rows: systems.map((one) => [
          one.system,
          ...(offered ? [offered[one.system] ?? null] : []),
          one.items,
          ...measures.map((measure) => one[measure]),
        ]),
      },
      {
        kind: "table",
        title: "Like for like",
        note: "Only the segments for which every system was judged.",
        columns: [{ title: "System" }, { title: "Judged" }, ...columns],
        rows: likeForLike.map((one) => [one.system, one.items, ...measures.map((measure) => one[measure])]),
      },
      {
        kind: "table",
        title: "Judges",
        columns: [{ title: "Judge" }, { title: "Scored" }, { title: "Post-edited" }, ...columns],
        rows: judges.map((one) => [one.judge, one.scored, one.edited, ...measures.map((measure) => one[measure])]),
      },
      ...agreementSections(result),
      ...correlationSections(result),
      {
        kind: "cases",
        title: "The suggestions that were judged worst",
        names: ["Suggestion", "Translation"],
        cases: worst.map(({ source, suggestion, postEdit, reference, ...rates }) => {
          const given = measures.filter((measure) => Number.isFinite(rates[measure]));
          const label = given
            .map((one) => `${COLUMNS[one].title}: ${formatNumber(rates[one], COLUMNS[one])}`)
            .join(" · ");
          return { label, source, suggestion, reference: postEdit ?? reference };
        }),
      },
    ],
    settings: result.settings,
    signatures: result.following.length > 0 ? signaturesByTitle(signatures) : {},
  };
}
