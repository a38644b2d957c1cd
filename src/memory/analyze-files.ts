import { languageOf } from "../corpus/language.ts";
import { findDocuments, type Reporting } from "../corpus/read.ts";
import { segmentsOf } from "../corpus/segments.ts";
import { Analyzer } from "../entities/analyzer.ts";
import { readRuleFiles } from "../entities/rule-set.ts";
import { bandsFrom } from "../evaluate/analysis/bands.ts";
import { countCharacters, swornPagesOf } from "../evaluate/analysis/characters.ts";
import { classify } from "../evaluate/analysis/classify.ts";
import { breakdownOf } from "../evaluate/analysis/counts.ts";
import { quoteFor } from "../evaluate/analysis/quote.ts";
import { parseRates, type Rates } from "../evaluate/analysis/rates.ts";
import type { JobAnalysis, SwornCount } from "../evaluate/analysis/report.ts";
import { sheetsOf } from "../evaluate/analysis/tables.ts";
import { keepingEarlier } from "../formats/io/earlier.ts";
import { readBytes } from "../formats/io/files.ts";
import { refuseToReplace, writeWhole } from "../formats/io/output.ts";
import { decodeText } from "../formats/io/text.ts";
import { loadLanguage } from "../language/index.ts";
import type { Document } from "../model/document.ts";
import { canonicalTag, languageName, sameLanguage } from "../model/language-tag.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import { linguisticMeasure, wordsMeasure } from "../search/measures.ts";
import { type Tongue, tongueOf } from "../translate/direction.ts";
import type { SuggestOptions } from "../translate/suggester.ts";
import { type Memory, type OpenOptions, withMemory } from "./memory.ts";
import { readNamedDocuments } from "./named-documents.ts";
import { version } from "./version.ts";

export interface AnalyzeOptions extends Omit<OpenOptions, "create">, Omit<SuggestOptions, "repair">, Reporting {
  /** The path of a memory. With none, only repetitions and internal matches are found. */
  readonly memory?: string;
  /** The path of the user's rates, for a quote. */
  readonly rates?: string;
  /** The documents are finished translations, so their sworn pages are counted and not estimated. */
  readonly finished?: boolean;
  /** Where to write the analysis as `.xlsx`. */
  readonly out?: string;
}

interface JobFile {
  readonly file: string;
  readonly document: Document;
  readonly language?: string;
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

async function tongueWithoutMemory(from: string, options: AnalyzeOptions): Promise<Tongue> {
  const { to, rules = [] } = options;
  if (rules.length > 0 && !to) throw new UsageError("with no memory, --rules needs --to");
  return tongueOf(
    await Analyzer.load(await loadLanguage(from, options), to, to ? await readRuleFiles(rules, { from, to }) : []),
  );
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
  const { analyzer, analyze } = memory ? (await memory.direction()).source : await tongueWithoutMemory(from, options);
  for (const { file, language } of job) {
    if (language && from !== "und" && !sameLanguage(language, from))
      options.onProblem?.({
        file,
        message: `it seems to be in ${languageName(language)}, but is counted as ${languageName(from)}`,
      });
  }
  const classified = await classify(
    job.map(({ document }) => segmentsOf(document, analyzer.language).map(({ segment }) => segment)),
    {
      min,
      progress,
      measure: measure === "words" ? wordsMeasure : linguisticMeasure("items", analyzer.stamp, analyze),
      scoreInMemory: async (segment) => (await memory?.suggest(segment, { ...options, repair: false }))?.score ?? 0,
    },
  );
  const segments = classified.flat();
  if (segments.length === 0)
    throw new PrecedentError(`there is no text to analyse in ${job.map(({ file }) => file).join(", ")}`);

  const lengthRatio = memory && !finished ? await lengthRatioOf(memory) : null;
  const files = job.map(({ file, document }, at) => {
    const characters = Math.round(
      document.blocks.reduce((sum, { text }) => sum + countCharacters(text), 0) * (lengthRatio ?? 1),
    );
    return {
      file,
      ...breakdownOf(classified[at]!, bands),
      sworn: { characters, pages: swornPagesOf(characters), estimated: !finished },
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
    },
    files,
    total: { ...breakdownOf(segments, bands), sworn },
    ...(rates && { quote: quoteFor({ segments, bands, sworn }, rates) }),
  };
}

function mainLanguageOf(job: readonly JobFile[]): string | undefined {
  const votes = new Map<string, number>();
  for (const { language } of job) if (language) votes.set(language, (votes.get(language) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

async function analysisWith(
  path: string,
  job: readonly JobFile[],
  options: AnalyzeOptions,
  rates?: Rates,
): Promise<JobAnalysis> {
  const held = await withMemory(path, options, async ({ languages }) => languages);
  const found = options.from || options.to ? undefined : mainLanguageOf(job);
  const isAgainst = found !== undefined && sameLanguage(found, held.to) && !sameLanguage(found, held.from);
  return withMemory(path, { ...options, ...(isAgainst && { from: held.to }) }, (memory) =>
    analysisOf(job, memory.languages.from, options, rates, memory),
  );
}

/** Counts documents by match band, and prices them. With no direction given, their language decides it. */
export async function analyzeFiles(paths: readonly string[], options: AnalyzeOptions = {}): Promise<JobAnalysis> {
  const { memory, out } = options;
  if (out && !/\.xlsx$/i.test(out))
    throw new UsageError(`${out}: an analysis is written as .xlsx; --json prints it as JSON`);
  const files = await findDocuments(paths, options);
  if (out)
    await refuseToReplace(out, [
      ...files,
      ...[memory, options.reference, options.rates, options.style, options.rules].flatMap((path) => path ?? []),
    ]);
  const rates =
    options.rates === undefined
      ? undefined
      : parseRates(decodeText(await readBytes(options.rates), options.rates), options.rates);
  const job: JobFile[] = [];
  for await (const one of readNamedDocuments(files, options))
    job.push({ ...one, language: await languageOf(one.document) });

  const analysis =
    memory === undefined
      ? await analysisOf(job, canonicalTag(options.from ?? mainLanguageOf(job) ?? "und"), options, rates)
      : await analysisWith(memory, job, options, rates);
  if (out)
    await keepingEarlier(
      out,
      async () =>
        writeWhole(out, await (await import("../formats/tables/xlsx-write.ts")).xlsxBytes(sheetsOf(analysis), out)),
      options.onProblem,
    );
  return analysis;
}
