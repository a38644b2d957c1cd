import { extname } from "node:path";
import type { SegmentCount } from "../draft/document.ts";
import { joinedSuggestion, sentencesOf } from "../draft/document.ts";
import type { SuggestOptions } from "../draft/index.ts";
import { draftOf } from "../formats/exchange/draft.ts";
import { mustReverse } from "../formats/exchange/languages.ts";
import { mayHoldTranslations } from "../formats/typed-work.ts";
import { openXliffFile } from "../formats/xliff/fill.ts";
import { readBytes } from "../io/files.ts";
import { writeWhole } from "../io/output.ts";
import type { Memory } from "../memory/memory.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { FileError, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import type { DocumentSegment } from "../sentences/segments.ts";
import { draftSegments, type TranslateOptions, type TranslateReport } from "./drafting.ts";
import { languagesGiven, languagesHeld, withMemoryOrEmpty } from "./job-memory.ts";

/** A paragraph with an example this close is drafted whole, and not by its sentences. */
const CLOSE_PARAGRAPH = 0.9;

/** The sentences by which another tool's segment is drafted; nothing where it is drafted whole. */
export async function sentencesToDraft(
  memory: Memory,
  source: Segment,
  options: SuggestOptions = {},
): Promise<DocumentSegment[] | undefined> {
  const sentences = sentencesOf(source, (await memory.direction()).source.language);
  const whole = { ...options, repair: false, min: Math.max(options.min ?? 0, CLOSE_PARAGRAPH) };
  const isCut =
    sentences.length > 1 || (sentences[0] && /[\p{L}\p{N}]/u.test(source.text.slice(0, sentences[0].start)));
  const keepsAll = sentences.every(({ interruptions }) => interruptions.length === 0);
  return isCut && keepsAll && (await memory.suggest(source, whole)).target === null ? sentences : undefined;
}

async function suggestBySentence(
  memory: Memory,
  sources: readonly Segment[],
  options: TranslateOptions,
): Promise<Suggestion[]> {
  const cuts: (DocumentSegment[] | undefined)[] = [];
  for (const source of sources) cuts.push(await sentencesToDraft(memory, source, options));
  const pieces = cuts.flatMap((sentences, index) => sentences?.map(({ segment }) => segment) ?? [sources[index]!]);
  const drafts = await draftSegments(memory, pieces, options);
  let done = 0;
  return cuts.map((sentences, index) => {
    const own = drafts.slice(done, done + (sentences?.length ?? 1));
    done += own.length;
    return sentences ? joinedSuggestion(sources[index]!, sentences, own) : own[0]!;
  });
}

/** The memory's direction in which the file runs. */
export function directionOf(
  file: string,
  declared: readonly Partial<LanguagePair>[],
  held: LanguagePair,
  isFixed: boolean,
): LanguagePair {
  const turns = declared.map((pair) => mustReverse(pair, held));
  if (turns.includes(false)) return held;
  if (turns.includes(true) && !isFixed) return { from: held.to, to: held.from };
  const named = declared.map(({ from = "?", to = "?" }) => `${from} to ${to}`).join(" and ");
  const asked = isFixed ? "the call asks for" : "the memory holds";
  throw new FileError({ file, message: `the file is from ${named}, but ${asked} ${held.from} to ${held.to}` });
}

async function areCopies(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => readBytes(path).catch(() => undefined)));
  return first !== undefined && second !== undefined && Buffer.compare(first, second) === 0;
}

/** Writes a copy of an XLIFF file with drafts in its open segments. */
export async function translateXliff(
  path: string,
  out: string,
  memoryPath: string,
  options: TranslateOptions,
): Promise<TranslateReport> {
  const file = await openXliffFile(path, options.encoding);
  const kindOf = (name: string): string => extname(name).toLowerCase().replace(".xliff", ".xlf");
  if (![kindOf(path), ".xlf"].includes(kindOf(out))) {
    throw new UsageError(`an XLIFF file is filled in place: ${out} must end in ${extname(path)}`);
  }
  if (file.languages.length === 0) throw new FileError({ file: path, message: "the file has no text to translate" });
  const stated = file.languages[0]!;
  const held =
    (await languagesHeld(memoryPath, options)) ??
    languagesGiven(memoryPath, { from: options.from ?? stated.from, to: options.to ?? stated.to });
  const pair = directionOf(path, file.languages, held, Boolean(options.from || options.to));
  const { sources, closed, render } = file.segmentsIn(pair);
  const suggestions = await withMemoryOrEmpty(memoryPath, { ...options, ...pair }, (memory) =>
    suggestBySentence(memory, sources, options),
  );
  const { bytes, written } = render(suggestions.map(draftOf));
  const mayHoldWork = async (): Promise<boolean> => !(await areCopies(path, out)) && mayHoldTranslations(out);
  await writeWhole(out, bytes, { onProblem: options.onProblem, mayHoldWork });

  const tally = (): SegmentCount => ({ segments: 0, words: 0 });
  const summary = { sure: tally(), unsure: tally(), untranslated: tally() };
  for (const [index, draft] of written.entries()) {
    if (draft === "kept") continue;
    const band = summary[draft ? (draft.grade === "unsure" ? "unsure" : "sure") : "untranslated"];
    band.segments++;
    band.words += plainWords(sources[index]!.text).length;
  }
  return { summary, suggestions, untouched: closed + written.filter((draft) => draft === "kept").length };
}
