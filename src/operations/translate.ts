import { basename, extname } from "node:path";
import { draftDocument } from "../draft/document.ts";
import { isBilingualOutput, renderBilingual, XLIFF_ENDINGS } from "../formats/bilingual.ts";
import { openDocument } from "../formats/documents.ts";
import { draftOf } from "../formats/exchange/draft.ts";
import { mayHoldTranslations } from "../formats/typed-work.ts";
import { refuseToReplace, writeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import type { Document } from "../model/document.ts";
import { FileError, UsageError } from "../model/problem.ts";
import { directionFor, languageOf } from "../sentences/language.ts";
import { segmentsOf } from "../sentences/segments.ts";
import { draftSegments, type TranslateOptions, type TranslateReport } from "./drafting.ts";
import { languagesGiven, languagesHeld, withMemoryOrEmpty } from "./job-memory.ts";
import { translateXliff } from "./translate-xliff.ts";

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
  if (options.drafter && reference.length > 0) throw new UsageError(message("memory.workers-without-reference"));
  const isBilingual = isBilingualOutput(out, options.table);
  if (XLIFF_ENDINGS.includes(extname(path).toLowerCase())) return translateXliff(path, out, memoryPath, options);
  const held = await languagesHeld(memoryPath, options);
  const isFixed = Boolean(options.from || options.to);
  const languages = (isFixed ? [held?.from ?? options.from] : [held?.from, held?.to]).filter(
    (tag) => tag !== undefined,
  );
  const document = await openDocument(path, { languages, onProblem, encoding: options.encoding });
  const ending = isBilingual ? undefined : draftEnding(document, path, out);
  const pair = held
    ? directionFor(isFixed ? undefined : await languageOf(document), held)
    : languagesGiven(memoryPath, { from: options.from ?? (await languageOf(document)), to: options.to });

  return withMemoryOrEmpty(memoryPath, { ...options, ...pair }, async (memory) => {
    const { language } = (await memory.direction()).source;
    const drafted = await draftDocument(document, language, (segments) => draftSegments(memory, segments, options));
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
