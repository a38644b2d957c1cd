import { JUDGEMENTS, type Judgement, SCORES } from "../../evaluate/human/judgement.ts";
import { keystrokes } from "../../evaluate/metrics/keystrokes.ts";
import { wordEdits } from "../../evaluate/metrics/word-edits.ts";
import { xlsxBytes } from "../../formats/tables/xlsx-write.ts";
import type { Memory } from "../../memory/memory.ts";
import { SUGGESTION_KINDS } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { sum } from "../../util/lists.ts";
import { documentHeads } from "./records.ts";

/** The figures that are summed, each with its column's title. */
const FIGURES = {
  segments: "Segments",
  sourceWords: "Source words",
  /** Of the finished translation: what a person would have typed with no drafts. */
  words: "Words",
  /** From the drafts to the finished translation. */
  wordEdits: "Word edits",
  characters: "Characters",
  characterEdits: "Character edits",
  /** Really pressed, and really spent. */
  keystrokes: "Keys pressed",
  seconds: "Seconds",
};
type Figure = keyof typeof FIGURES;
const NAMES = Object.keys(FIGURES) as Figure[];

/** What drafts saved in some confirmed segments. */
export interface Saving extends Readonly<Record<Figure, number>> {
  /** How many drafts got each score, from 1 to 4. */
  readonly scores: readonly number[];
}

export interface Savings {
  readonly documents: readonly (Saving & { readonly id: string; readonly name: string })[];
  /** By the kind of draft that was offered. */
  readonly kinds: readonly (Saving & { readonly kind: string })[];
  readonly total: Saving;
}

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
  const total = (of: (saving: Saving) => number): number => sum(measured.map(({ saving }) => of(saving)));
  const figures = Object.fromEntries(NAMES.map((name) => [name, total((one) => one[name])])) as Record<Figure, number>;
  return { ...figures, scores: SCORES.map((_, at) => total((one) => one.scores[at]!)) };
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
    kinds: SUGGESTION_KINDS.map((kind) => ({ kind, ...sumOf(all.filter((one) => one.kind === kind)) })).filter(hasWork),
    total: sumOf(all),
  };
}

export function savingsWorkbook({ documents, kinds, total }: Savings, file: string): Promise<Uint8Array> {
  const titles = [...Object.values(FIGURES), ...SCORES.map((score) => `Score ${score}`)];
  const row = (label: string, one: Saving) => [label, ...NAMES.map((name) => Math.round(one[name])), ...one.scores];
  const sheet = (title: string, rows: (string | number)[][]) => ({
    name: `By ${title.toLowerCase()}`,
    columns: [{ title, width: 40 }, ...titles.map((one) => ({ title: one, width: 12 }))],
    rows: [...rows, row("total", total)],
  });
  const byDocument = documents.map((one) => row(one.name, one));
  const byKind = kinds.map((one) => row(one.kind, one));
  return xlsxBytes([sheet("Document", byDocument), sheet("Draft", byKind)], file);
}
