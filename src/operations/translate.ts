import { basename, extname } from "node:path";
import { type DraftedDocument, draftDocument } from "../draft/document.ts";
import type { SuggestOptions } from "../draft/index.ts";
import { isBilingualOutput, renderBilingual, XLIFF_ENDINGS } from "../formats/bilingual.ts";
import { openDocument } from "../formats/documents.ts";
import { draftOf } from "../formats/exchange/draft.ts";
import { mayHoldTranslations } from "../formats/typed-work.ts";
import { refuseToReplace, writeWhole } from "../io/output.ts";
import { type OpenOptions, withMemory } from "../memory/memory.ts";
import type { Document, TextOptions } from "../model/document.ts";
import { FileError, type Problem, UsageError } from "../model/problem.ts";
import { directionFor, languageOf } from "../sentences/language.ts";
import { segmentsOf } from "../sentences/segments.ts";
import { translateXliff } from "./translate-xliff.ts";

export interface TranslateOptions extends OpenOptions, SuggestOptions, TextOptions {
  /** Makes a `.docx` output a review table, and not a draft. */
  readonly table?: boolean;
  /** Told of an earlier output that is kept, and of a page that cannot be read. Without it, such a page is an error. */
  readonly onProblem?: (problem: Problem) => void;
}

export interface TranslateReport extends Omit<DraftedDocument, "edits"> {
  /** The segments of an XLIFF file that were left as they were: locked, finished or translated already. */
  readonly untouched?: number;
}

/** The ending of `out`, which must be one that the document can be written with. */
export function draftEnding({ draftEndings }: Document, path: string, out: string): string {
  const [endings, ending] = [draftEndings ?? [extname(path).toLowerCase()], extname(out).toLowerCase()];
  if (endings.includes(ending)) return ending;
  const rule = !endings.includes(extname(path).toLowerCase())
    ? `${path} cannot be written in place`
    : "a draft keeps the format of its source";
  throw new UsageError(`${rule}: ${out} must end in ${endings.join(" or ")}`);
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
  const { rules = [], reference = [], style, onProblem } = options;
  await refuseToReplace(out, [path, memoryPath, ...rules, ...reference, ...(style ? [style] : [])]);
  const isBilingual = isBilingualOutput(out, options.table);
  if (XLIFF_ENDINGS.includes(extname(path).toLowerCase())) return translateXliff(path, out, memoryPath, options);
  const held = await withMemory(memoryPath, options, async ({ languages }) => languages);
  const languages = options.from || options.to ? [held.from] : [held.from, held.to];
  const document = await openDocument(path, { languages, onProblem, encoding: options.encoding });
  const ending = isBilingual ? undefined : draftEnding(document, path, out);
  const found = options.from || options.to ? undefined : await languageOf(document);

  return withMemory(memoryPath, { ...options, ...directionFor(found, held) }, async (memory) => {
    const { language } = (await memory.direction()).source;
    const drafted = await draftDocument(document, language, (segments) => memory.suggestAll(segments, options));
    const { edits, ...result } = drafted;
    if (result.suggestions.length === 0)
      throw new FileError({ file: path, message: "the document has no text to translate" });
    if (isBilingual) {
      const segments = segmentsOf(document, language).map(({ segment }, index) => ({
        source: segment,
        draft: draftOf(result.suggestions[index]!),
      }));
      const job = { name: basename(path), client: memory.client, ...memory.languages };
      await writeWhole(out, await renderBilingual(out, job, segments), { onProblem, mayHoldWork: mayHoldTranslations });
    } else await writeWhole(out, document.render(edits, memory.languages.to, ending), { onProblem });
    return result;
  });
}
