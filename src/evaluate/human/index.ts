// `evaluate human`: blind judging. sheet.ts writes the judges' sheet and its key, and returned-sheet.ts reads it back
// as the records of judgement.ts. study.ts gives scores and agreement; meta-evaluation.ts compares the metrics with
// them.
import { extname, parse, resolve } from "node:path";
import { listFiles } from "../../io/files.ts";
import { requireOutputNotInput, writeWhole } from "../../io/output.ts";
import { loadLanguage } from "../../language/index.ts";
import { type Memory, withMemory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { isVisible } from "../../model/client.ts";
import { canonicalTag, type LanguagePair, sameLanguage } from "../../model/language-tag.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import type { Reporting } from "../../segments/read.ts";
import { groupBy } from "../../util/lists.ts";
import { version } from "../../util/version.ts";
import { linesBeside, readSegmentFile } from "../dataset/segment-files.ts";
import { BOOTSTRAP } from "../statistics/bootstrap.ts";
import { JUDGEMENTS, type Judgement } from "./judgement.ts";
import type { HumanResult } from "./report.ts";
import { readReturnedSheet } from "./returned-sheet.ts";
import { drawKey, readKey, SHEET_ENDINGS, type SheetKey, sheetContent } from "./sheet.ts";
import { studyOf } from "./study.ts";

export interface SheetOptions extends LanguagePair, Reporting {
  readonly out: string;
  /** Where the key goes; `NAME.key.json` beside the sheet by default. */
  readonly key?: string;
  /** May be left out where the suggestions are the output of `suggest --jsonl`. */
  readonly sources?: string;
  readonly references?: string;
  /** How many segments to draw; all by default. */
  readonly sample?: number;
  readonly seed?: number;
}

export interface HumanOptions extends Partial<LanguagePair>, Reporting {
  readonly key?: string;
  /** A memory whose workbench has recorded judgements. */
  readonly memory?: string;
  readonly client?: string;
  readonly seed?: number;
}

/** Systems and judges go by their files' names, or by the whole paths where two names are the same. */
function namesOf(files: readonly string[]): string[] {
  const names = files.map((file) => parse(file).name);
  return new Set(names).size === names.length ? names : [...files];
}

/** Writes a blind, shuffled sheet of the suggestions in one file for each system, and its key. */
export async function writeJudgingSheet(
  systems: readonly string[],
  options: SheetOptions,
): Promise<{ sheet: string; key: string; segments: number; rows: number }> {
  const { out, seed = BOOTSTRAP.seed, onProblem } = options;
  const ending = extname(out);
  if (!SHEET_ENDINGS.includes(ending.toLowerCase()))
    throw new UsageError(message("evaluate.human.sheet-format", { file: out, endings: SHEET_ENDINGS.join(", ") }));
  const keyFile = options.key ?? `${out.slice(0, -ending.length)}.key.json`;
  if (resolve(keyFile) === resolve(out)) throw new UsageError(message("evaluate.human.same-file"));
  const inputs = [...systems, options.sources, options.references].flatMap((file) => file ?? []);
  for (const output of [out, keyFile]) await requireOutputNotInput(output, inputs);

  const files = await Promise.all([...new Set(systems)].map((file) => readSegmentFile(file, options.encoding)));
  const known = files.find(({ sources }) => sources);
  const sources = options.sources
    ? await readSegmentFile(options.sources, options.encoding)
    : known && { ...known, lines: known.sources! };
  if (!sources || !files[0]) throw new UsageError(message("evaluate.human.needs-sources"));
  for (const file of files) linesBeside(file, sources);
  const names = namesOf(files.map(({ file }) => file));
  const outputs = {
    from: canonicalTag(options.from),
    to: canonicalTag(options.to),
    sources: sources.lines,
    references: options.references
      ? linesBeside(files[0], await readSegmentFile(options.references, options.encoding))
      : undefined,
    systems: files.map(({ lines }, at) => ({ name: names[at]!, suggestions: lines })),
  };
  const key = drawKey(outputs, seed, options.sample);
  if (key.items.length === 0)
    throw new PrecedentError(message("evaluate.human.no-suggestions", { files: systems.join(", ") }));
  const content = await sheetContent(key, out);
  await writeWhole(keyFile, `${JSON.stringify(key, null, 2)}\n`, { onProblem });
  await writeWhole(out, content, { onProblem });
  return { sheet: out, key: keyFile, segments: key.segments, rows: key.items.length };
}

/** What the workbench has recorded, in both directions, less other clients' work. */
export async function judgementsIn(memory: Memory): Promise<Judgement[]> {
  const records = await memory.records.list<Judgement>(JUDGEMENTS);
  return records.filter((record) => isVisible(memory.scope, record)).map(({ value }) => value);
}

/** Studies the judgements of one direction: the one that is given, or else the one that has most. */
export async function studyJudgements(
  judgements: readonly Judgement[],
  { from, to, seed = BOOTSTRAP.seed }: Partial<LanguagePair> & { readonly seed?: number } = {},
): Promise<HumanResult> {
  const fits = (tag: string, wanted = tag): boolean => sameLanguage(tag, wanted);
  const wanted = judgements.filter((one) => fits(one.from, from) && fits(one.to, to));
  const [chosen] = [...groupBy(wanted, (one) => one.to).values()].sort((a, b) => b.length - a.length);
  if (!chosen) throw new PrecedentError(message("evaluate.human.no-judgements"));
  const languages = { from: chosen[0]!.from, to: chosen[0]!.to };
  const others = judgements.length - chosen.length;
  return {
    ...studyOf(chosen, await loadLanguage(languages.to), seed),
    settings: { version: version(), ...languages, seed, ...(others > 0 && { leftOutInOtherDirection: others }) },
  };
}

function offeredBy({ systems, items, segments }: SheetKey): Record<string, number> {
  const count = (system: string): number => items.filter((item) => item.systems.includes(system)).length;
  return Object.fromEntries(systems.map((system) => [system, (100 * count(system)) / segments]));
}

/** Reads the judges' sheets, a memory's judgements, or both. */
export async function evaluateHuman(sheets: readonly string[], options: HumanOptions): Promise<HumanResult> {
  const { memory, client, onProblem } = options;
  if (sheets.length === 0 && !memory) throw new UsageError(message("evaluate.human.no-input"));
  if (sheets.length > 0 && !options.key) throw new UsageError(message("evaluate.human.needs-key"));
  const key = options.key ? await readKey(options.key) : undefined;
  const { files, problems } = await listFiles(sheets, [...SHEET_ENDINGS, ".txt"]);
  for (const problem of problems) if (problem.file !== options.key) onProblem?.(problem);
  const { from, to } = key ?? options;
  const judgements: Judgement[][] = [];
  for (const [at, judge] of namesOf(files).entries())
    judgements.push(await readReturnedSheet(files[at]!, key!, judge, onProblem, options.encoding));
  const read = async (opened: Memory): Promise<string> => {
    judgements.push(await judgementsIn(opened));
    return opened.path;
  };
  const path = memory && (await withMemory(memory, { ...options, from, to }, read));
  const result = await studyJudgements(judgements.flat(), { from, to, seed: options.seed });
  const settings = {
    ...result.settings,
    key: options.key,
    sheets: files.join(", ") || undefined,
    memory: path,
    client,
  };
  return { ...result, offered: key && offeredBy(key), settings };
}
