// Job analysis and quotes. This file analyses documents, and result.ts is the shape of its result. counts.ts counts
// words, characters and sworn pages, and bands.ts sorts them by match band. rates.ts reads the user's rates
// (typed-rates.ts those of a form), quote.ts prices the counts in the exact arithmetic of decimal.ts, and tables.ts lays
// it all out.

import type { SuggestOptions } from "../draft/index.ts";
import { matchEach } from "../draft/look-up.ts";
import { Analyzer } from "../entities/analyzer.ts";
import { coherenceWith } from "../evaluate/coherence/index.ts";
import { coherenceSignature } from "../evaluate/coherence/measure.ts";
import { isToolJob, JOB_EXTENSIONS } from "../formats/packages/index.ts";
import { readBytes } from "../io/files.ts";
import { requireOutputNotInput, writeWhole } from "../io/output.ts";
import { decodeText } from "../io/text.ts";
import { loadLanguage } from "../language/index.ts";
import { type Memory, type OpenOptions, withMemory } from "../memory/memory.ts";
import { analyzersOf, loadPairRules } from "../memory/rules.ts";
import { message } from "../messages/index.ts";
import { canonicalTag } from "../model/language-tag.ts";
import { bandsFrom } from "../model/match-band.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import { type JobFile, mainLanguageOf, pointOutOtherLanguages, sourceLanguageOf } from "../operations/job.ts";
import { memoryLanguages } from "../operations/job-memory.ts";
import { readMixedJob } from "../operations/tool-jobs.ts";
import { linguisticMeasure, wordsMeasure } from "../search/measures.ts";
import { findDocuments, type Reporting } from "../segments/read.ts";
import { segmentsOf } from "../segments/segments.ts";
import { version } from "../util/version.ts";
import { breakdownOf, type ClassifiedSegment, classify } from "./bands.ts";
import { countCharacters, separateCounts, sizedSegments, sizeOfBlocks, swornPagesOf } from "./counts.ts";
import { checkOrder, type Order, quoteFor } from "./quote.ts";
import { parseRates, type Rates } from "./rates.ts";
import type { JobAnalysis, SwornCount } from "./result.ts";
import { sheetsOf } from "./tables.ts";

export interface AnalyzeOptions extends Omit<OpenOptions, "create">, Omit<SuggestOptions, "repair">, Order, Reporting {
  /** The path of a memory. With none, only repetitions and internal matches are found. */
  readonly memory?: string;
  /** The path of the user's rates, for a quote. */
  readonly rates?: string;
  /** The documents are finished translations, so their sworn pages are counted and not estimated. */
  readonly finished?: boolean;
  /** `false` saves reading the whole memory for the coherence. */
  readonly coherence?: boolean;
  /** Where to write the analysis as `.xlsx`. */
  readonly out?: string;
  /** Called with every segment's match bands, from which other quotes can be made. */
  readonly onClassified?: (segments: readonly ClassifiedSegment[]) => void;
}

const UNITS_FOR_RATIO = 20_000;

async function lengthRatioOf(memory: Memory): Promise<number | null> {
  let [units, sources, targets] = [0, 0, 0];
  for await (const { source, target, status } of memory.units()) {
    if (status !== "confirmed") continue;
    sources += countCharacters(source.text);
    targets += countCharacters(target.text);
    if (++units === UNITS_FOR_RATIO) break;
  }
  return sources > 0 ? targets / sources : null;
}

async function scoresIn(
  memory: Memory | undefined,
  segments: readonly Segment[],
  options: SuggestOptions,
): Promise<number[]> {
  if (!memory) return segments.map(() => 0);
  const found = await matchEach(
    segments.map((segment) => ({ segment })),
    memory.examples(),
    options,
  );
  return found.map(({ matches }) => matches[0]?.score ?? 0);
}

async function analyzerWithoutMemory(from: string, options: AnalyzeOptions): Promise<Analyzer> {
  const { to, rules = [] } = options;
  if (rules.length > 0 && !to) throw new UsageError(message("quote.rules-need-target"));
  if (!to) return (await Analyzer.load(await loadLanguage(from, options))).withCache();
  return analyzersOf({ from, to }, await loadPairRules({ from, to }, options)).source();
}

async function analysisOf(
  job: readonly JobFile[],
  from: string,
  options: AnalyzeOptions,
  rates?: Rates,
  memory?: Memory,
): Promise<JobAnalysis> {
  const { min = 0.5, measure = "linguistic", finished = false, progress } = options;
  const bands = bandsFrom(min);
  const analyzer = memory ? (await memory.direction()).source : await analyzerWithoutMemory(from, options);
  pointOutOtherLanguages(job, from, options);
  const texts = job.map(({ document, segments }) =>
    sizedSegments(
      document.blocks,
      segments?.map((segment, block) => ({ segment, block, end: segment.text.length })) ??
        segmentsOf(document, analyzer.language),
    ),
  );
  const classified = await classify(texts, {
    min,
    progress,
    measure:
      measure === "words" ? wordsMeasure : linguisticMeasure("items", analyzer.stamp, (text) => analyzer.analyze(text)),
    scoresInMemory: (segments) => scoresIn(memory, segments, options),
  });
  const segments = classified.flat();
  options.onClassified?.(segments);
  if (segments.length === 0)
    throw new PrecedentError(message("quote.no-text", { files: job.map(({ file }) => file).join(", ") }));

  const lengthRatio = memory && !finished ? await lengthRatioOf(memory) : null;
  const plain = texts.map((own) => own.map(({ segment }) => segment.text));
  const meter =
    memory && !finished && options.coherence !== false
      ? await coherenceWith(memory, plain.flat(), { progress })
      : undefined;
  const files = job.map(({ file, document }, at) => {
    const characters = Math.round(sizeOfBlocks(document.blocks).characters * (lengthRatio ?? 1));
    return {
      file,
      ...breakdownOf(classified[at]!, bands),
      sworn: { characters, pages: swornPagesOf(characters), estimated: !finished },
      separate: separateCounts(document.blocks),
      coherence: meter?.(plain[at]!) ?? null,
    };
  });
  const sumOf = (field: "characters" | "pages"): number => files.reduce((sum, file) => sum + file.sworn[field], 0);
  const sworn: SwornCount = { characters: sumOf("characters"), pages: sumOf("pages"), estimated: !finished };
  return {
    settings: {
      version: version(),
      from,
      to: memory?.languages.to ?? options.to,
      memory: memory?.path ?? null,
      min,
      measure,
      lengthRatio,
      coherence: meter ? coherenceSignature(analyzer.language) : null,
    },
    files,
    total: {
      ...breakdownOf(segments, bands),
      sworn,
      separate: separateCounts(job.flatMap(({ document }) => document.blocks)),
    },
    coherence: meter?.(plain.flat()) ?? null,
    ...(rates && { quote: quoteFor({ segments, bands, sworn }, rates, options) }),
  };
}

/** Counts documents by match band, and prices them. With no direction given, their language decides it. */
export async function analyzeFiles(paths: readonly string[], options: AnalyzeOptions = {}): Promise<JobAnalysis> {
  const { memory, out } = options;
  if (out && !/\.xlsx$/i.test(out)) throw new UsageError(message("quote.output-format", { file: out }));
  const files = await findDocuments(paths, options, JOB_EXTENSIONS);
  if (out)
    await requireOutputNotInput(out, [
      ...files,
      ...[memory, options.reference, options.rates, options.style, options.rules].flatMap((path) => path ?? []),
    ]);
  const rates =
    options.rates === undefined
      ? undefined
      : parseRates(decodeText(await readBytes(options.rates), options.rates), options.rates);
  checkOrder(options, rates);
  const held = memory !== undefined && files.some(isToolJob) ? await memoryLanguages(memory, options) : undefined;
  const job = await readMixedJob(files, { ...options, held });

  const analysis =
    memory === undefined
      ? await analysisOf(job, canonicalTag(options.from ?? mainLanguageOf(job) ?? "und"), options, rates)
      : await withMemory(memory, { ...options, from: await sourceLanguageOf(job, memory, options) }, (opened) =>
          analysisOf(job, opened.languages.from, options, rates, opened),
        );
  if (out) {
    const { xlsxBytes } = await import("../formats/tables/xlsx-write.ts");
    await writeWhole(out, await xlsxBytes(sheetsOf(analysis), out), { onProblem: options.onProblem });
  }
  return analysis;
}
