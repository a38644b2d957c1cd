import { wholePercent } from "../../model/suggestion.ts";
import { formatNumber, PERCENT } from "../../report/figures.ts";
import type { BarChart, Cases, Column, Report, Section, Table } from "../../report/report.ts";
import { SPLIT_NOTES } from "../dataset/split.ts";
import { signaturesByTitle } from "../metrics/scorer.ts";
import { type EngineFindings, type EngineMeasure, SYSTEMS, type System } from "./engine.ts";
import type { CrossValidation } from "./index.ts";
import { STAGES, type Stage } from "./stages.ts";
import type { Measure, Subset, WorstCase } from "./summary.ts";

const STAGE_TITLES: Readonly<Record<Stage, string>> = {
  classic: "Classic memory",
  entities: "Entity repair",
  words: "Word repair",
  tiling: "Tiling",
};

const COLUMNS: Readonly<Record<Measure, Column>> = {
  bleu: { title: "BLEU", digits: 1 },
  nist: { title: "NIST", digits: 2 },
  chrf: { title: "chrF", digits: 1 },
  wordEdits: { title: "Word edits", digits: 1 },
  fewerEdits: { title: "Fewer edits, %", digits: 1 },
  strictEdits: { title: "Strict edits", digits: 1 },
  keystrokes: { title: "Keystrokes", digits: 1 },
  effort: { title: "Effort", digits: 2 },
  suggested: { title: "Drafted, %" },
};

const MOST_POINTS = 1000;

/** A row for each figure, so that the intervals fit a terminal. */
function stageTable(title: string, { stages }: Subset, note?: string): Table {
  const rows = (Object.keys(COLUMNS) as Measure[]).map((figure) => {
    const { title: name, digits } = COLUMNS[figure];
    const isBaseline = (stage: Stage): boolean => figure === "fewerEdits" && stage === "classic";
    return [name, ...STAGES.map((stage) => (isBaseline(stage) ? null : { ...stages[stage][figure], digits }))];
  });
  const columns = [{ title: "Measure" }, ...STAGES.map((stage) => ({ title: STAGE_TITLES[stage] }))];
  return { kind: "table", title, note, columns, rows };
}

const SYSTEM_TITLES: Readonly<Record<System, string>> = {
  memory: "Memory alone",
  alone: "Engine alone",
  steered: "Engine steered by the memory",
};

function engineTable({ model, segments, systems, gainOver }: EngineFindings): Table {
  const row = (figure: EngineMeasure, { title, digits }: Column) => [
    title,
    ...SYSTEMS.map((system) => ({ ...systems[system][figure], digits })),
  ];
  const gains = [gainOver.memory, gainOver.alone].map((gain) => ({ ...gain, digits: 1, signed: true }));
  return {
    kind: "table",
    title: `What the engine saves (${model}, ${formatNumber(segments)} segments)`,
    note:
      "These are the drafts that suggest gives: with both, a match where that is better, and with the memory alone, no " +
      "draft that is mostly gaps. Edits are saved against typing everything. No other figure here uses the engine.",
    columns: [{ title: "Measure" }, ...SYSTEMS.map((system) => ({ title: SYSTEM_TITLES[system] }))],
    rows: [
      row("saved", { title: "Word edits saved, %", digits: 1 }),
      ["Both together save more by", ...gains, null],
      ...(["bleu", "chrf", "suggested"] as const).map((figure) => row(figure, COLUMNS[figure])),
    ],
  };
}

function bandSections(band: string, subsets: readonly Subset[], note?: string): Section[] {
  const by = `by ${band.toLowerCase()}`;
  const table = (figure: Measure): Table => ({
    kind: "table",
    title: `${COLUMNS[figure].title} ${by}`,
    columns: [
      { title: `${band}, %` },
      { title: "Segments" },
      ...STAGES.map((stage) => ({ ...COLUMNS[figure], title: STAGE_TITLES[stage] })),
    ],
    rows: subsets.map(({ name, segments, stages }) => [
      name,
      segments,
      ...STAGES.map((stage) => stages[stage][figure]),
    ]),
  });
  const chart: BarChart = {
    kind: "bars",
    title: `What is left to type, ${by}`,
    axis: "Word edits for 100 words",
    digits: 1,
    categories: subsets.map(({ name }) => name),
    series: STAGES.map((stage) => ({
      name: STAGE_TITLES[stage],
      values: subsets.map(({ stages }) => stages[stage].wordEdits),
    })),
  };
  const onPage = (["nist", "chrf", "effort"] as const).map((figure) => ({ ...table(figure), pageOnly: true }));
  return [chart, { ...table("wordEdits"), note }, table("bleu"), ...onPage];
}

function coherenceSections({ correlations, documents }: CrossValidation): Section[] {
  const largest = documents.toSorted((a, b) => b.segments - a.segments).slice(0, MOST_POINTS);
  return [
    {
      kind: "table",
      title: "Does coherence predict the result?",
      note: "Spearman's ρ with the last stage's result. A good predictor is near −1 for edits, and near 1 for BLEU.",
      columns: [
        { title: "Coherence of each" },
        { title: "Measure" },
        { title: "Texts" },
        { title: "ρ, word edits", digits: 2 },
        { title: "ρ, BLEU", digits: 2 },
      ],
      rows: correlations.map(({ level, measure, texts, wordEdits, bleu }) => [
        level,
        measure === "share" ? "share of the text" : "as printed",
        texts,
        wordEdits,
        bleu,
      ]),
    },
    {
      kind: "points",
      title: largest.length < documents.length ? `The ${formatNumber(MOST_POINTS)} largest documents` : "Each document",
      x: { title: "Coherence", unit: "%" },
      y: { title: "Word edits for 100 words" },
      series: [
        { name: "Tiling", points: largest.map(({ share, wordEdits }) => ({ x: 100 * share, value: wordEdits })) },
      ],
    },
  ];
}

function casesOf(title: string, cases: readonly WorstCase[]): Cases[] {
  const shown = cases.map(({ document, source, reference, score, drafts, wordEdits }) => ({
    label: `${document}: ${score > 0 ? `a ${wholePercent(score)}% match` : "no match"}; word edits by stage: ${STAGES.map((stage) => wordEdits[stage]).join(" → ")}`,
    source,
    suggestion: drafts.tiling,
    reference,
  }));
  return shown.length > 0 ? [{ kind: "cases", title, cases: shown }] : [];
}

function summaryOf({ corpus, all, engine, settings }: CrossValidation): string {
  const { classic, tiling } = all.stages;
  const documents = corpus.by === "sentence" ? "" : ` in ${formatNumber(corpus.documents)} ${corpus.by}s`;
  return [
    `${settings.folds} folds of ${formatNumber(corpus.units)} units${documents}.`,
    SPLIT_NOTES[corpus.by],
    `Segments tested: ${formatNumber(all.segments)}.`,
    `Whole matches, ${settings.wholeMatches ? "kept in" : "left out"}: ${formatNumber(corpus.wholeMatches)}.`,
    corpus.withReferencePhrases &&
      `Units with phrases from the reference: ${formatNumber(corpus.withReferencePhrases)}.`,
    `For 100 words, the drafts leave ${tiling.wordEdits.value.toFixed(1)} word edits,`,
    `and a classic memory ${classic.wordEdits.value.toFixed(1)}.`,
    engine &&
      `The engine saves ${engine.systems.alone.saved.value.toFixed(1)}% of the edits alone, and ` +
        `${engine.systems.steered.saved.value.toFixed(1)}% steered by the memory.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function foldsReport(result: CrossValidation): Report {
  const { all, withMatch, worst, corpus, engine } = result;
  const note =
    "Each stage adds to the one before. Edits are for 100 words, keystrokes for 100 characters, and the lemmatised " +
    "effort for a segment. A segment with no draft is typed whole, and is an empty line to BLEU, NIST and chrF, so " +
    `BLEU and NIST fall near 0 where few are drafted. Intervals are 95%, by ${corpus.by}.`;
  return {
    title: `Cross-validation of ${result.settings.corpus}`,
    summary: summaryOf(result),
    headlines: [
      { label: "Fewer edits than a classic memory", ...all.stages.tiling.fewerEdits, ...PERCENT },
      ...(withMatch
        ? [
            { label: "BLEU of a classic match", ...withMatch.stages.classic.bleu, digits: 1 },
            { label: "BLEU of the draft made from it", ...withMatch.stages.tiling.bleu, digits: 1 },
          ]
        : []),
      ...(engine ? [{ label: "Edits saved with the engine", ...engine.systems.steered.saved, ...PERCENT }] : []),
    ],
    sections: [
      stageTable("All tested segments", all, note),
      ...(withMatch ? [stageTable(`Segments with a match (${formatNumber(withMatch.segments)})`, withMatch)] : []),
      ...(engine ? [engineTable(engine)] : []),
      ...bandSections("Match", result.byMatch),
      ...bandSections(
        "Coherence",
        result.byCoherence,
        "Coherence is the share of a document's n-grams that the memory holds.",
      ),
      ...coherenceSections(result),
      ...casesOf("Where drafting did most harm", worst.harmed),
      ...casesOf("Drafts with no warning that differ most", worst.unwarned),
      ...casesOf("Matches that leave most to type", worst.costliest),
    ],
    settings: result.settings,
    signatures: signaturesByTitle(result.signatures),
  };
}
