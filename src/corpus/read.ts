import { DOCUMENT_ENDINGS, openDocument } from "../formats/documents/index.ts";
import { listFiles } from "../formats/io/files.ts";
import type { Document } from "../model/document.ts";
import { describeProblem, FileError, PrecedentError, type Problem } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";

export interface Reporting {
  readonly progress?: Progress;
  /** Told of each file that is passed over. */
  readonly onProblem?: (problem: Problem) => void;
}

export async function findDocuments(paths: readonly string[], { onProblem }: Reporting = {}): Promise<string[]> {
  const { files, problems } = await listFiles(paths, DOCUMENT_ENDINGS);
  for (const problem of problems) onProblem?.(problem);
  if (files.length === 0) throw new PrecedentError(`no ${DOCUMENT_ENDINGS.join(", ")} document in ${paths.join(", ")}`);
  return files;
}

/**
 * One unreadable document among many is named and skipped; it is an error only where none can be read.
 * `from` is their language, which a scan needs.
 */
export async function* readDocuments(
  files: readonly string[],
  { progress, onProblem, from }: Reporting & { readonly from?: string } = {},
): AsyncGenerator<Document> {
  let failures = 0;
  for (const [done, file] of files.entries()) {
    progress?.("Reading", done, files.length);
    const document = await openDocument(file, { languages: from ? [from] : [], onProblem }).catch((error: unknown) => {
      if (!(error instanceof FileError) || files.length === 1) throw error;
      if (++failures === files.length)
        throw new PrecedentError(`no document could be read; ${describeProblem(error.problem)}`);
      onProblem?.({ ...error.problem, message: `skipped: ${error.problem.message}` });
    });
    if (document) yield document;
  }
}
