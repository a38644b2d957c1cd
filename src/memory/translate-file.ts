import { extname } from "node:path";
import { languageOf } from "../corpus/language.ts";
import { openDocument } from "../formats/documents/index.ts";
import { refuseToReplace, writeWhole } from "../formats/io/output.ts";
import { sameLanguage } from "../model/language-tag.ts";
import { FileError, UsageError } from "../model/problem.ts";
import { type DraftedDocument, draftDocument } from "../translate/document.ts";
import type { SuggestOptions } from "../translate/suggester.ts";
import { type OpenOptions, withMemory } from "./memory.ts";

export type TranslateOptions = OpenOptions & SuggestOptions;

/** Writes a draft of a document, in its own format. With no direction given, the document's language decides it. */
export async function translateFile(
  path: string,
  out: string,
  memoryPath: string,
  options: TranslateOptions = {},
): Promise<Omit<DraftedDocument, "edits">> {
  await refuseToReplace(out, [path, memoryPath, ...(options.rules ?? []), ...(options.style ? [options.style] : [])]);
  const document = await openDocument(path);
  if (extname(out).toLowerCase() !== extname(path).toLowerCase()) {
    throw new UsageError(`a draft keeps the format of its source: ${out} must end in ${extname(path)}`);
  }
  const held = await withMemory(memoryPath, options, async ({ languages }) => languages);
  const found = options.from || options.to ? undefined : await languageOf(document);
  const isAgainst = found !== undefined && sameLanguage(found, held.to) && !sameLanguage(found, held.from);

  return withMemory(memoryPath, { ...options, ...(isAgainst && { from: held.to }) }, async (memory) => {
    const { language } = (await memory.direction()).source.analyzer;
    const drafted = await draftDocument(document, language, (segments) => memory.suggestAll(segments, options));
    const { edits, ...result } = drafted;
    if (result.suggestions.length === 0)
      throw new FileError({ file: path, message: "the document has no text to translate" });
    await writeWhole(out, document.render(edits, memory.languages.to));
    return result;
  });
}
