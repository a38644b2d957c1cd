import { JUDGEMENTS, type Judgement, SCORES } from "../../evaluate/human/judgement.ts";
import { keystrokes } from "../../evaluate/metrics/keystrokes.ts";
import { wordEdits } from "../../evaluate/metrics/word-edits.ts";
import { xlsxBytes } from "../../formats/tables/xlsx-write.ts";
import type { Memory } from "../../memory/memory.ts";
import { plainWords } from "../../model/words.ts";
import { documentHeads } from "./records.ts";

/** What drafts saved in some confirmed segments. */
export interface Saving {
  readonly segments: number;
  readonly sourceWords: number;
  /** Of the finished translation: what a person would have typed with no drafts. */
  readonly words: number;
  readonly characters: number;
  /** From the drafts to the finished translation. */
  readonly wordEdits: number;
  readonly characterEdits: number;
  /** Really pressed, and really spent. */
  readonly keystrokes: number;
  readonly seconds: number;
  /** How many drafts got each score, from 1 to 4. */
  readonly scores: readonly number[];
}

export interface Savings {
  readonly documents: readonly (Saving & { readonly id: string; readonly name: string })[];
  /** By the kind of draft that was offered. */
  readonly kinds: readonly (Saving & { readonly kind: string })[];
  readonly total: Saving;
}

const KINDS = ["exact", "fuzzy", "repaired", "machine", "tiled", "none"];

function savingOf({ source, suggestion, postEdit = "", score, ...spent }: Judgement): Saving {
  return {
    segments: 1,
    sourceWords: plainWords(source).length,
    words: wordEdits(null, postEdit),
    characters: keystrokes(null, postEdit),
    wordEdits: wordEdits(suggestion, postEdit),
    characterEdits: keystrokes(suggestion, postEdit),
    keystrokes: spent.keystrokes ?? 0,
    seconds: spent.seconds ?? 0,
    scores: SCORES.map((one) => Number(one === score)),
  };
}

function sumOf(measured: readonly { saving: Saving }[]): Saving {
  const sum = (of: (saving: Saving) => number): number => measured.reduce((total, { saving }) => total + of(saving), 0);
  return {
    segments: measured.length,
    sourceWords: sum((one) => one.sourceWords),
    words: sum((one) => one.words),
    characters: sum((one) => one.characters),
    wordEdits: sum((one) => one.wordEdits),
    characterEdits: sum((one) => one.characterEdits),
    keystrokes: sum((one) => one.keystrokes),
    seconds: sum((one) => one.seconds),
    scores: SCORES.map((_, at) => sum((one) => one.scores[at]!)),
  };
}

/** The work saved in each document that has a confirmed segment. */
export async function savingsIn(memory: Memory): Promise<Savings> {
  const heads = await documentHeads(memory);
  const byDocument = new Map(heads.map(({ id }) => [id, [] as { kind: string; saving: Saving }[]]));
  for (const [at, { key, value }] of (await memory.records.list<Judgement>(JUDGEMENTS)).entries()) {
    if (at % 100 === 0) await new Promise(setImmediate);
    byDocument.get(key.split("/")[0]!)?.push({ kind: value.system, saving: savingOf(value) });
  }
  const all = [...byDocument.values()].flat();
  const hasWork = ({ segments }: Saving): boolean => segments > 0;
  return {
    documents: heads.map(({ id, name }) => ({ id, name, ...sumOf(byDocument.get(id)!) })).filter(hasWork),
    kinds: KINDS.map((kind) => ({ kind, ...sumOf(all.filter((one) => one.kind === kind)) })).filter(hasWork),
    total: sumOf(all),
  };
}

export function savingsWorkbook({ documents, kinds, total }: Savings, file: string): Promise<Uint8Array> {
  const titles = [
    "Segments",
    "Source words",
    "Words",
    "Word edits",
    "Characters",
    "Character edits",
    "Keys pressed",
    "Seconds",
    ...SCORES.map((score) => `Score ${score}`),
  ];
  const cells = (one: Saving): number[] => [
    one.segments,
    one.sourceWords,
    one.words,
    one.wordEdits,
    one.characters,
    one.characterEdits,
    one.keystrokes,
    Math.round(one.seconds),
    ...one.scores,
  ];
  const sheet = (title: string, rows: [string, Saving][]) => ({
    name: `By ${title.toLowerCase()}`,
    columns: [{ title, width: 40 }, ...titles.map((one) => ({ title: one, width: 12 }))],
    rows: [...rows, ["total", total] as const].map(([name, saving]) => [name, ...cells(saving)]),
  });
  return xlsxBytes(
    [
      sheet(
        "Document",
        documents.map((one) => [one.name, one]),
      ),
      sheet(
        "Draft",
        kinds.map((one) => [one.kind, one]),
      ),
    ],
    file,
  );
}
