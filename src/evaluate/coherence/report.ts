import { counted, formatNumber, PERCENT } from "../../report/figures.ts";
import type { Report, Settings } from "../../report/report.ts";
import type { Coherence } from "./measure.ts";

export interface MemoryCoherence extends Coherence {
  readonly memory: string;
  readonly units: number;
  readonly files: readonly { readonly file: string; readonly share: number; readonly printed: number }[];
}

export interface CoherenceResult {
  readonly segments: number;
  /** The memory that holds most of the text comes first. */
  readonly memories: readonly MemoryCoherence[];
  /** The segments with the most words that the first memory does not help with. */
  readonly worst: readonly { readonly file: string; readonly text: string; readonly share: number }[];
  readonly signature: string;
  readonly settings: Settings;
}

const MOST_FILES = 40;

export function coherenceReport({ segments, memories, worst, signature, settings }: CoherenceResult): Report {
  const best = memories[0]!;
  const heldOf = ({ orders }: Coherence): number[] => orders.map(({ held, inText }) => (100 * held) / inText);
  const byMemory = memories.map(({ memory }) => ({ title: memory, ...PERCENT }));
  const files = best.files
    .map(({ file, share }, at) => ({ file, share, at }))
    .sort((a, b) => a.share - b.share)
    .slice(0, MOST_FILES);
  return {
    title: "Coherence of a text with a memory",
    summary:
      `${best.memory} holds ${formatNumber(100 * best.share, PERCENT)} of the n-grams of ${counted(segments, "segment")}` +
      (memories[1]
        ? `; the next is ${memories[1].memory}, with ${formatNumber(100 * memories[1].share, PERCENT)}.`
        : "."),
    sections: [
      {
        kind: "table",
        title: "Coherence",
        note: "The share is of the text's n-grams, the longer weighing more. Hodász's formula gives the share of the memory that the text uses, so it falls as a memory grows.",
        columns: [
          { title: "Memory" },
          { title: "Units" },
          { title: "Share of the text", ...PERCENT },
          { title: "As printed", digits: 4 },
        ],
        rows: memories.map(({ memory, units, share, printed }) => [memory, units, 100 * share, printed]),
      },
      {
        kind: "table",
        title: "The text's n-grams that are held",
        columns: [{ title: "Length" }, ...byMemory],
        rows: best.orders.map(({ n }, at) => [counted(n, "word"), ...memories.map((one) => heldOf(one)[at]!)]),
      },
      {
        kind: "bars",
        title: "Held, by length",
        axis: "Share of the text's n-grams",
        ...PERCENT,
        categories: best.orders.map(({ n }) => counted(n, "word")),
        series: memories.map((one) => ({ name: one.memory, values: heldOf(one) })),
      },
      {
        kind: "table",
        title:
          files.length < best.files.length ? `The ${MOST_FILES} least coherent files` : "Files, least coherent first",
        columns: [{ title: "File" }, ...byMemory],
        rows:
          files.length > 1
            ? files.map(({ file, at }) => [file, ...memories.map((one) => 100 * one.files[at]!.share)])
            : [],
      },
      {
        kind: "table",
        title: "The segments that are newest to the memory",
        pageOnly: true,
        columns: [{ title: "Segment" }, { title: "Share", ...PERCENT }],
        rows: worst.map(({ text, share }) => [text, 100 * share]),
      },
    ],
    settings,
    signatures: { Coherence: signature },
  };
}
