import { type LanguagePair, languageName } from "../../model/language-tag.ts";
import { counted, PERCENT } from "../../report/figures.ts";
import type { Report, Settings } from "../../report/report.ts";
import { PARTS, type Part, type PhraseSummary } from "./score.ts";

export interface PhraseResult extends PhraseSummary {
  readonly settings: Settings & LanguagePair;
}

const LOWER_BOUND = " The reference lists no phrases without a partner, so the chunkers' precision is a lower bound.";

const oneALine = (pairs: readonly string[]): string => pairs.join("\n").replaceAll(" = ", "\u00a0=\u00a0");

export function phraseReport({ pairs, hasUnpaired, parts, worst, settings }: PhraseResult): Report {
  const titles: Record<Part, string> = {
    sourceChunker: `Chunker, ${languageName(settings.from)}`,
    targetChunker: `Chunker, ${languageName(settings.to)}`,
    aligner: "Aligner, on the chunkers' phrases",
    alignerAlone: "Aligner, on the reference's phrases",
  };
  const measured = PARTS.flatMap((part) => (parts[part] ? { title: titles[part], ...parts[part] } : []));
  return {
    title: "Noun phrases against a reference",
    summary: `The chunkers and the phrase aligner on ${counted(pairs, "sentence pair")}.${hasUnpaired ? "" : LOWER_BOUND}`,
    sections: [
      {
        kind: "table",
        title: "Precision and recall",
        note: "Both ends of a phrase must match, stop words and marks aside. The last column asks only for an overlap. Intervals are 95%, by a bootstrap over sentence pairs.",
        columns: [
          ...["Part", "Found", "Wanted"].map((title) => ({ title })),
          ...["Precision", "Recall", "F1", "Loose F1"].map((title) => ({ title, ...PERCENT })),
        ],
        rows: measured.map((one) => [
          ...[one.title, one.found, one.wanted],
          ...[one.precision, one.recall, one.f1.value, one.overlapF1.value],
        ]),
      },
      {
        kind: "bars",
        title: "Each part",
        axis: "Share of the phrases",
        ...PERCENT,
        categories: measured.map(({ title }) => title),
        series: [
          { name: "Precision", values: measured.map(({ precision }) => precision) },
          { name: "Recall", values: measured.map(({ recall }) => recall) },
        ],
      },
      {
        kind: "table",
        title: "The sentences with the most errors",
        pageOnly: true,
        columns: ["Source", "Target", "Wrong pairs", "Missed pairs"].map((title) => ({ title })),
        rows: worst.map(({ source, target, wrong, missed }) => [source, target, oneALine(wrong), oneALine(missed)]),
      },
    ],
    settings,
  };
}
