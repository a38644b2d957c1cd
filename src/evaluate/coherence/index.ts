// `evaluate coherence`: how much of a text's wording a memory holds. This file reads the documents and memories,
// measure.ts has the measure, and ngram-trie.ts holds the n-grams.
import { loadLanguage } from "../../language/index.ts";
import { type Memory, type OpenOptions, withMemory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import { plainWords } from "../../model/words.ts";
import { pointOutOtherLanguages, readJob, sourceLanguageOf } from "../../operations/job.ts";
import { findDocuments, type Reporting } from "../../segments/read.ts";
import { segmentsOf } from "../../segments/segments.ts";
import { version } from "../../util/version.ts";
import { type CoherenceMeter, type CoherenceOptions, coherenceSignature, streamCoherence } from "./measure.ts";
import type { CoherenceResult, MemoryCoherence } from "./report.ts";

/** Reads a memory's units, and those of its references, once. The meter answers for any text made of `segments`. */
export async function coherenceWith(
  memory: Memory,
  segments: readonly string[],
  options: CoherenceOptions & { readonly progress?: Progress } = {},
): Promise<CoherenceMeter> {
  const [{ source }, total] = await Promise.all([memory.direction(), memory.count()]);
  async function* sources(): AsyncGenerator<string> {
    let done = 0;
    for await (const unit of memory.units()) {
      options.progress?.("Measuring coherence", done++, total);
      yield unit.source.text;
    }
    for await (const unit of memory.referenceUnits()) yield unit.source.text;
  }
  return streamCoherence(segments, sources(), source.language, options);
}

const WORST_SHOWN = 10;

export interface CoherenceFilesOptions
  extends CoherenceOptions,
    Reporting,
    Pick<OpenOptions, "from" | "to" | "client" | "dictionaries" | "generic"> {
  /** The memories to compare. Each must have the documents' language. */
  readonly memories: readonly string[];
}

interface Text {
  readonly file: string;
  readonly segments: readonly string[];
}

async function measure(
  memory: Memory,
  texts: readonly Text[],
  options: CoherenceFilesOptions,
): Promise<{ meter: CoherenceMeter; result: MemoryCoherence }> {
  const units = await memory.count();
  if (units === 0) {
    const { path, client } = memory;
    throw new PrecedentError(
      client
        ? message("evaluate.memory-empty-for-client", { memory: path, client })
        : message("evaluate.memory-empty", { memory: path }),
    );
  }
  const all = texts.flatMap(({ segments }) => segments);
  const meter = await coherenceWith(memory, all, options);
  const files = texts.map(({ file, segments }) => {
    const { share, printed } = meter(segments);
    return { file, share, printed };
  });
  return { meter, result: { memory: memory.path, units, ...meter(all), files } };
}

function newestSegments(texts: readonly Text[], meter: CoherenceMeter): CoherenceResult["worst"] {
  const files = new Map(texts.flatMap(({ file, segments }) => segments.map((text) => [text, file] as const)));
  return [...files]
    .map(([text, file]) => {
      const { share } = meter([text]);
      return { file, text, share, newWords: plainWords(text).length * (1 - share) };
    })
    .filter(({ newWords }) => newWords > 0)
    .sort((a, b) => b.newWords - a.newWords)
    .slice(0, WORST_SHOWN)
    .map(({ newWords: _, ...segment }) => segment);
}

/** How much of the wording of some documents each memory holds. */
export async function coherenceOfFiles(
  paths: readonly string[],
  options: CoherenceFilesOptions,
): Promise<CoherenceResult> {
  const [first] = options.memories;
  if (first === undefined) throw new UsageError(message("evaluate.coherence.needs-memory"));
  const job = await readJob(await findDocuments(paths, options), options);
  const from = await sourceLanguageOf(job, first, options);
  pointOutOtherLanguages(job, from, options);
  const language = await loadLanguage(from, options);
  const texts = job.map(({ file, document }) => ({
    file,
    segments: segmentsOf(document, language).map(({ segment }) => segment.text),
  }));
  const segments = texts.reduce((sum, text) => sum + text.segments.length, 0);
  if (segments === 0) throw new PrecedentError(message("evaluate.coherence.no-text", { paths: paths.join(", ") }));

  const measured = [];
  for (const path of new Set(options.memories))
    measured.push(await withMemory(path, { ...options, from }, (memory) => measure(memory, texts, options)));
  measured.sort((a, b) => b.result.share - a.result.share);
  return {
    segments,
    memories: measured.map(({ result }) => result),
    worst: newestSegments(texts, measured[0]!.meter),
    signature: coherenceSignature(language, options),
    settings: { version: version(), from, client: options.client, text: paths.join(", ") },
  };
}
