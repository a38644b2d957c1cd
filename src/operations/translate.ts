import { basename, extname } from "node:path";
import {
  type DraftedDocument,
  draftDocument,
  joinedSuggestion,
  type SegmentCount,
  sentencesOf,
} from "../draft/document.ts";
import type { SuggestOptions } from "../draft/index.ts";
import { isBilingualOutput, renderBilingual } from "../formats/bilingual.ts";
import { withDraftRecord } from "../formats/docx/draft-record.ts";
import { draftOf, needsLook } from "../formats/exchange/draft.ts";
import { mustReverse } from "../formats/exchange/languages.ts";
import { mayHoldTranslations } from "../formats/overwrite-guard.ts";
import { isPackage } from "../formats/packages/archive.ts";
import { isToolJob, readToolJob } from "../formats/packages/index.ts";
import { readBytes } from "../io/files.ts";
import { requireOutputNotInput, writeWhole } from "../io/output.ts";
import { draftOnThreads } from "../memory/draft-lines.ts";
import type { Memory, OpenOptions } from "../memory/memory.ts";
import { message, verbatim } from "../messages/index.ts";
import { type Document, type TextOptions, unreadProblems } from "../model/document.ts";
import { type LanguagePair, sameLanguage } from "../model/language-tag.ts";
import { fileError, type Problem, problemIn, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import { directionFor, languageOf } from "../segments/language.ts";
import { readInOwnLanguage } from "../segments/read.ts";
import { type DocumentSegment, segmentsOf } from "../segments/segments.ts";
import { filesOfMemory, languagesGiven, memoryLanguages, withMemoryOrEmpty } from "./job-memory.ts";

export type DocumentDrafter = (
  memory: Memory,
  segments: readonly Segment[],
  options: SuggestOptions,
) => Promise<Suggestion[]>;

export interface TranslateOptions extends OpenOptions, SuggestOptions, TextOptions {
  /** Makes a `.docx` output a review table, and not a draft. */
  readonly table?: boolean;
  /** Told of an earlier output that is kept, and of all that is unread. Without it, an unread page is an error. */
  readonly onProblem?: (problem: Problem) => void;
  /** Has the segments drafted elsewhere, as by a worker. */
  readonly drafter?: DocumentDrafter;
}

export interface TranslateReport extends Omit<DraftedDocument, "edits"> {
  readonly languages: LanguagePair;
  /** The segments of an XLIFF file that were left as they were: locked, finished or translated already. */
  readonly untouched?: number;
  /** What the document shows and no segment holds, each with its place. */
  readonly unread: readonly Problem[];
}

/** The ending of `out`, which must be one that the document can be written with. */
export function draftEnding({ draftExtensions }: Pick<Document, "draftExtensions">, path: string, out: string): string {
  const [endings, ending] = [draftExtensions ?? [extname(path).toLowerCase()], extname(out).toLowerCase()];
  if (endings.includes(ending)) return ending;
  const rule = endings.includes(extname(path).toLowerCase())
    ? message("translate.keeps-format")
    : message("translate.not-in-place", { path });
  const allowed = endings.map(verbatim).reduce((one, other) => message("translate.either", { one, other }));
  throw new UsageError(message("translate.output-ending", { rule, out, endings: allowed }));
}

/**
 * Writes a draft of a document: in its own format, as XLIFF or as a review table. An XLIFF file is filled in place.
 * With no direction given, the document's language decides it.
 */
export async function translateFile(
  path: string,
  out: string,
  memoryPath: string,
  options: TranslateOptions = {},
): Promise<TranslateReport> {
  const { reference = [], onProblem } = options;
  await requireOutputNotInput(out, [path, ...filesOfMemory(memoryPath, options)]);
  if (options.drafter && reference.length > 0) throw new UsageError(message("memory.workers-without-reference"));
  const isBilingual = isBilingualOutput(out, options.table);
  if (isToolJob(path)) return translateXliff(path, out, memoryPath, options);
  const held = await memoryLanguages(memoryPath, options);
  const isFixed = Boolean(options.from || options.to);
  const languages = (isFixed ? [held?.from ?? options.from] : [held?.from, held?.to]).filter(
    (tag) => tag !== undefined,
  );
  const document = await readInOwnLanguage(await readBytes(path), path, {
    languages,
    onProblem,
    encoding: options.encoding,
  });
  const ending = isBilingual ? undefined : draftEnding(document, path, out);
  const found = isFixed && (held || options.from) ? undefined : await languageOf(document);
  const pair = held
    ? directionFor(found, held)
    : languagesGiven(memoryPath, { from: options.from ?? found, to: options.to });
  if (found && !sameLanguage(found, pair.from))
    onProblem?.(problemIn(path, message("translate.other-language", { found, from: pair.from })));

  return withMemoryOrEmpty(memoryPath, { ...options, ...pair }, async (memory) => {
    const { language } = (await memory.direction()).source;
    const drafting = held ? { ...options, drafter: options.drafter ?? draftOnThreads } : options;
    const drafted = await draftDocument(document, language, (segments) => draftSegments(memory, segments, drafting));
    const { edits, ...result } = drafted;
    if (result.suggestions.length === 0) throw fileError(path, message("translate.empty-document"));
    if (isBilingual) {
      const segments = segmentsOf(document, language).map(({ segment, block }, index) => ({
        source: segment,
        aside: document.blocks[block]!.aside,
        draft: draftOf(result.suggestions[index]!),
        hints: result.suggestions[index]!.pieces && result.suggestions[index]!.warnings.map((one) => one.message),
      }));
      const job = { name: basename(path), client: memory.client, ...memory.languages };
      await writeWhole(out, await renderBilingual(out, job, segments), { onProblem, mayHoldWork: mayHoldTranslations });
    } else {
      const bytes = document.render(edits, memory.languages.to, ending);
      const drafts = result.suggestions.flatMap((one) => {
        const draft = draftOf(one);
        return draft ? { source: one.source, target: draft.target.text, grade: draft.grade } : [];
      });
      const job = { name: out, client: memory.client, ...memory.languages };
      await writeWhole(out, ending === ".docx" ? withDraftRecord(bytes, document, job, drafts) : bytes, { onProblem });
    }
    const unread = unreadProblems(document, path);
    for (const problem of unread) onProblem?.(problem);
    return { ...result, languages: memory.languages, unread };
  });
}

function draftSegments(memory: Memory, segments: readonly Segment[], options: TranslateOptions): Promise<Suggestion[]> {
  if (!options.drafter) return memory.suggestAll(segments, options);
  options.progress?.("Drafting", 0);
  return options.drafter(memory, segments, options);
}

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

/** Drafts of another tool's segments, any of which may hold several sentences. */
export async function suggestBySentence(
  memory: Memory,
  sources: readonly Segment[],
  options: TranslateOptions = {},
): Promise<Suggestion[]> {
  const cuts: (DocumentSegment[] | undefined)[] = [];
  for (const source of sources) cuts.push(await sentencesToDraft(memory, source, options));
  const segments = cuts.flatMap((sentences, index) => sentences?.map(({ segment }) => segment) ?? [sources[index]!]);
  const drafts = await draftSegments(memory, segments, options);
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
  const named = declared
    .map(({ from = "?", to = "?" }) => message("translate.direction", { from, to }))
    .reduce((one, other) => message("translate.both", { one, other }));
  const code = isFixed ? "translate.other-than-asked" : "translate.other-than-held";
  throw fileError(file, message(code, { named, ...held }));
}

async function areCopies(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => readBytes(path).catch(() => undefined)));
  return first !== undefined && second !== undefined && Buffer.compare(first, second) === 0;
}

/** Writes a copy of an XLIFF file or a package with drafts in its open segments. */
async function translateXliff(
  path: string,
  out: string,
  memoryPath: string,
  options: TranslateOptions,
): Promise<TranslateReport> {
  const file = await readToolJob(await readBytes(path), path, options.encoding);
  const ending = extname(out).toLowerCase();
  if (isPackage(path)) draftEnding({ draftExtensions: file.endings }, path, out);
  else if (![...file.endings, ".xlf", ".xliff"].includes(ending))
    throw new UsageError(message("translate.xliff-ending", { out, ending: extname(path) }));
  if (file.languages.length === 0) throw fileError(path, message("translate.empty-file"));
  const stated = file.languages[0]!;
  const to = options.to ?? (file.languages.every((pair) => pair.to === stated.to) ? stated.to : undefined);
  const stored = await memoryLanguages(memoryPath, options);
  const held = stored ?? languagesGiven(memoryPath, { from: options.from ?? stated.from, to });
  const pair = directionOf(path, file.languages, held, Boolean(options.from || options.to));
  const { sources, closed, render } = file.segmentsIn(pair);
  const suggestions = await withMemoryOrEmpty(memoryPath, { ...options, ...pair }, (memory) =>
    suggestBySentence(memory, sources, stored ? { ...options, drafter: options.drafter ?? draftOnThreads } : options),
  );
  const { bytes, written } = render(suggestions.map(draftOf), ending);
  const mayHoldWork = async (): Promise<boolean> => !(await areCopies(path, out)) && mayHoldTranslations(out);
  await writeWhole(out, bytes, { onProblem: options.onProblem, mayHoldWork });

  const zero = (): SegmentCount => ({ segments: 0, words: 0 });
  const summary = { sure: zero(), unsure: zero(), untranslated: zero() };
  for (const [index, draft] of written.entries()) {
    if (draft === "kept") continue;
    const band = summary[draft ? (needsLook(draft.grade) ? "unsure" : "sure") : "untranslated"];
    band.segments++;
    band.words += plainWords(sources[index]!.text).length;
  }
  return {
    summary,
    suggestions,
    languages: pair,
    unread: [],
    untouched: closed + written.filter((draft) => draft === "kept").length,
  };
}
