// `mine`: reads the documents, through the task in tasks.ts, and writes the worklist. drafts.ts drafts its items.
// The method is in src/mine/.

import { Analyzer } from "../../entities/analyzer.ts";
import { mayHoldTranslations } from "../../formats/overwrite-guard.ts";
import { checkWorklistPath, writeWorklist } from "../../formats/worklist.ts";
import { requireOutputNotInput, writeWhole } from "../../io/output.ts";
import { loadLanguage } from "../../language/index.ts";
import { type EngineOptions, MemoryEngine } from "../../memory/engine.ts";
import { checkedPair } from "../../memory/languages.ts";
import { withMemory } from "../../memory/memory.ts";
import { loadPairRules, type PairRules } from "../../memory/rules.ts";
import { message } from "../../messages/index.ts";
import type { Digest } from "../../mine/collection/fingerprint.ts";
import type { PricedRates } from "../../mine/forecast/summary.ts";
import { type MineOptions, mineDigests } from "../../mine/index.ts";
import { renderReport } from "../../mine/report.ts";
import type { Known } from "../../mine/strategy.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { UsageError } from "../../model/problem.ts";
import type { Worklist } from "../../model/worklist.ts";
import type { Executor } from "../../parallel/task.ts";
import { withThreads } from "../../parallel/threads.ts";
import { findDocuments, type Reporting, readEach } from "../../segments/read.ts";
import { withDrafts, withDraftsForVendor } from "./drafts.ts";
import { DIGEST } from "./tasks.ts";

export interface MineFilesOptions
  extends LanguagePair,
    Reporting,
    EngineOptions,
    Omit<MineOptions, "language" | "analyzer" | "covered" | "terms"> {
  /** The path of a memory. What it covers is not bought again, and its accepted rules apply. */
  readonly memory?: string;
  /** Only this client's units, and nobody's, count as covered. */
  readonly client?: string;
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
  /** The path of a house style. */
  readonly style?: string;
  /** Where to write the worklist: `.xlf`, `.xlsx`, `.tsv` or `.json`. */
  readonly out?: string;
  /** On by default: the items in `out` come with drafts. */
  readonly drafts?: boolean;
  /** Told how many of those items got a draft. */
  readonly onDrafted?: (count: number) => void;
  /** Where to write the HTML report. */
  readonly report?: string;
  /** For the report's hours and money. They never reach the list itself. */
  readonly rates?: PricedRates;
  /** Who does the work on each document. By default, this machine's cores. */
  readonly executor?: Executor;
}

/** A thread that only splits sentences is ready sooner than one that analyses them. */
const READ_ALONE_MS = 700;

/** The rules to mine by, and the sources that need not be bought again. */
async function rulesAndKnown(pair: LanguagePair, options: MineFilesOptions): Promise<[PairRules, Known]> {
  if (!options.memory) return [await loadPairRules(pair, options), { covered: [], terms: [] }];
  return withMemory(options.memory, { ...options, ...pair }, async (memory) => {
    const sources: string[] = [];
    for await (const { source, status } of memory.units()) if (status === "confirmed") sources.push(source.text);
    const accepted = (await memory.storedTerms()).filter(({ status }) => status === "accepted");
    return [memory.rules, { covered: sources, terms: accepted.map(({ source }) => source) }];
  });
}

/** A masked list is meant for a vendor, so its drafts take nothing from the memory. */
async function drafted(worklist: Worklist, options: MineFilesOptions): Promise<Worklist> {
  const { memory, mask = true, drafts = true, progress, onDrafted } = options;
  if (!drafts) return worklist;
  const result = await (mask || !memory
    ? withDraftsForVendor(worklist, [], options)
    : withMemory(memory, options, (opened) => withDrafts(worklist, opened, progress)));
  onDrafted?.(result.items.filter(({ draft }) => draft).length);
  return result;
}

/** Finds the terms and sentences most worth translating in documents and folders of them. */
export async function mineFiles(paths: readonly string[], options: MineFilesOptions): Promise<Worklist> {
  const { memory, rules = [], out, report } = options;
  const pair = checkedPair(options);
  if (out) checkWorklistPath(out);
  if (report && !/\.html?$/i.test(report)) throw new UsageError(message("job.report-ending", { report }));
  const files = await findDocuments(paths, options);
  for (const output of [out, report]) {
    if (output) await requireOutputNotInput(output, [...files, ...rules, ...(memory ? [memory] : [])]);
  }
  const [{ files: ruleFiles, style }, known] = await rulesAndKnown(pair, options);
  const language = await loadLanguage(pair.from);
  // This analyzer keeps no analyses, since each sentence is met once.
  const analyzer = await Analyzer.load(language, pair.to, ruleFiles, { style });

  const translator = await new MemoryEngine(pair, options).translator();

  async function* digests(executor: Executor): AsyncGenerator<Digest> {
    const { code, stamp } = language;
    for await (const { value } of readEach(files, DIGEST, { code, stamp }, { ...options, from: code, executor }))
      yield value;
  }
  const job = (executor: Executor): Promise<Worklist> =>
    mineDigests(digests(executor), { ...options, to: pair.to, language, analyzer, ...known, translator }, executor);
  const worklist = await (options.executor ? job(options.executor) : withThreads(job, { startAfterMs: READ_ALONE_MS }));
  if (out) {
    const keeping = { onProblem: options.onProblem, mayHoldWork: mayHoldTranslations };
    await writeWorklist(out, await drafted(worklist, options), keeping);
  }
  if (report) await writeWhole(report, renderReport(worklist, options.rates));
  return worklist;
}
