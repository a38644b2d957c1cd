import { DISCREPANCIES, type Discrepancy, PAPER_PENALTIES } from "../../compare/similarity.ts";
import type { DraftFeature, ExampleFeature } from "../../draft/ranking/features.ts";
import type { Tuning } from "../../draft/ranking/index.ts";
import type { Ranking } from "../../draft/ranking/order.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { formatNumber, PERCENT } from "../../report/figures.ts";
import type { Cases, Report, Table } from "../../report/report.ts";
import { SPLIT_NOTES } from "../dataset/split.ts";
import type { TuneResult } from "./index.ts";
import { type ChangedDraft, ORDERINGS, type Ordering } from "./validate.ts";

const ORDERING_TITLES: Readonly<Record<Ordering, string>> = {
  matchScore: "Match score",
  paperPenalties: "The paper's penalties",
  learnedPenalties: "Learned penalties",
  learnedRanking: "Learned ranking",
};

const DRAFT_TITLES = {
  matchScore: "Untuned",
  paperPenalties: "First by the paper's penalties, repaired",
  learnedPenalties: "First by learned penalties, repaired",
  learnedRanking: "Tuned",
  bestPossible: "Best possible",
} as const;

const PENALTY_TITLES: Readonly<Record<Discrepancy, string>> = {
  sameLemma: "Another form of a word",
  sameEntityType: "Another entity of the same type",
  missingWord: "A missing word",
  missingEntity: "A missing entity",
  inversion: "An inversion",
  missingPunctuation: "A missing mark",
};

const FEATURE_TITLES: Readonly<Record<ExampleFeature | DraftFeature, string>> = {
  penalties: "Sum of the learned penalties",
  distance: "Words lost in the match score",
  sourceEdits: "Word edits between the sources",
  sourceWords: "Words of the example's source",
  targetWords: "Words of the target",
  disagreement: "Edits to the examples' targets",
  surprise: "Surprise of the wording, in nats",
  unseenPairs: "Word pairs that no target has",
  untranslatedWords: "Input words with no link",
  untranslatedFunctionWords: "Input function words with no link",
  untranslatedEntities: "Input entities with no link",
  strayWords: "Target words with no link",
  strayFunctionWords: "Target function words with no link",
  strayEntities: "Target entities with no link",
  effort: "Effort that repair expects",
  tiled: "Words of a tiled segment",
  faults: "Failed checks",
  otherFigures: "Figures on one side only",
  gapWords: "Words in gaps",
};

function rankingTables({ penalties, examples, drafts }: Ranking): Table[] {
  const weight = (weights: Readonly<Record<string, number>>, name: string): number | null => weights[name] ?? null;
  return [
    {
      kind: "table",
      title: "Penalties",
      columns: [{ title: "Discrepancy" }, { title: "Paper", digits: 2 }, { title: "Learned", digits: 2 }],
      rows: DISCREPANCIES.map((name) => [PENALTY_TITLES[name], PAPER_PENALTIES[name], penalties[name]]),
    },
    {
      kind: "table",
      title: "Weights, in word edits",
      note: "Features overlap, so a weight means little alone.",
      columns: [{ title: "Feature" }, { title: "Of an example", digits: 2 }, { title: "Of a draft", digits: 2 }],
      rows: Object.entries(FEATURE_TITLES).map(([name, title]) => [
        title,
        weight(examples, name),
        weight(drafts, name),
      ]),
    },
  ];
}

function casesOf(title: string, changes: readonly ChangedDraft[]): Cases[] {
  const cases = changes.map(({ document, source, reference, tuned, untuned }) => ({
    label: `${document}: ${untuned.edits} word edits untuned, ${tuned.edits} tuned`,
    source,
    suggestion: tuned.text,
    reference,
  }));
  return cases.length > 0 ? [{ kind: "cases", title, names: ["Tuned draft", "Reference"], cases }] : [];
}

function summaryOf({ wins, adopted, keptEarlier, by, segments, drafts }: TuneResult): string {
  const { value } = drafts.learnedRanking.fewerEdits;
  const change = Number.isFinite(value) ? `${Math.abs(value).toFixed(1)}% ${value < 0 ? "more" : "fewer"}` : "no fewer";
  const outcome = adopted
    ? "Adopted: suggest and translate use it from now on, in this direction."
    : `Not adopted: ${wins ? "it wins, but this was a dry run" : "that is no clear win"}.`;
  return [
    `On ${formatNumber(segments)} held-out segments with a match, tuned drafts need ${change} word edits.`,
    outcome,
    keptEarlier && "The earlier tuning stays in use.",
    SPLIT_NOTES[by],
  ]
    .filter(Boolean)
    .join(" ");
}

export function tuneReport(result: TuneResult): Report {
  const { firstMatch, drafts } = result;
  const fewer = { title: "Fewer edits, %", digits: 1 };
  const candidates = ORDERINGS.slice(1);
  return {
    title: `Tuning of ${result.settings.corpus}`,
    summary: summaryOf(result),
    headlines: [
      { label: "Fewer edits in the final draft", ...drafts.learnedRanking.fewerEdits, ...PERCENT },
      { label: "Fewer edits in the first match", ...firstMatch.learnedRanking.fewerEdits, ...PERCENT },
    ],
    sections: [
      {
        kind: "table",
        title: "The first match, unrepaired",
        note: `ρ is Spearman's, with the real edits: over all ${formatNumber(result.pairs)} pairs, and among the examples of one segment. Intervals are 95%, by ${result.by}.`,
        columns: [
          { title: "Ordered by" },
          { title: "ρ, all pairs", digits: 3 },
          { title: "ρ, in a segment", digits: 3 },
          { title: "Word edits" },
          fewer,
        ],
        rows: [
          ...ORDERINGS.map((name, at) => {
            const { correlation, correlationWithin, edits, fewerEdits } = firstMatch[name];
            return [ORDERING_TITLES[name], correlation, correlationWithin, edits, at === 0 ? null : fewerEdits];
          }),
          ["Best possible", null, null, firstMatch.bestPossible.edits, firstMatch.bestPossible.fewerEdits],
        ],
      },
      {
        kind: "table",
        title: "The final draft",
        note: `Drafts that tuning made better: ${formatNumber(drafts.better)}; worse: ${formatNumber(drafts.worse)}. Strict edits, where only three right words in a row save anything: ${formatNumber(drafts.strict.untuned)} untuned, ${formatNumber(drafts.strict.edits)} tuned.`,
        columns: [{ title: "Draft" }, { title: "Word edits" }, fewer],
        rows: ([...ORDERINGS, "bestPossible"] as const).map((name, at) => [
          DRAFT_TITLES[name],
          drafts[name].edits,
          at === 0 ? null : drafts[name].fewerEdits,
        ]),
      },
      {
        kind: "bars",
        title: "Against no tuning",
        axis: "Fewer word edits",
        unit: "%",
        digits: 1,
        categories: candidates.map((name) => ORDERING_TITLES[name]),
        series: [
          { name: "First match", values: candidates.map((name) => firstMatch[name].fewerEdits) },
          { name: "Final draft", values: candidates.map((name) => drafts[name].fewerEdits) },
        ],
      },
      ...rankingTables(result.ranking),
      ...casesOf("Where tuning did most harm", result.mostHarmed),
      ...casesOf("Where it helped most", result.mostHelped),
    ],
    settings: result.settings,
  };
}

export function storedTuningReport(tuning: Tuning, languages: LanguagePair): Report {
  return {
    title: "The stored tuning",
    summary: `Learned from ${formatNumber(tuning.units)} units, where it saved ${tuning.fewerEdits.toFixed(1)}% of the word edits on held-out segments with a match.`,
    sections: rankingTables(tuning),
    settings: { ...languages },
  };
}
