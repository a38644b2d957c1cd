import { type Reporting, readDocuments } from "../corpus/read.ts";
import type { Document } from "../model/document.ts";

/** As `readDocuments`, with the file that each document came from. */
export async function* readNamedDocuments(
  files: readonly string[],
  options: Reporting & { readonly from?: string },
): AsyncGenerator<{ file: string; document: Document }> {
  let current = 0;
  const progress: Reporting["progress"] = (stage, done, total) => {
    if (stage === "Reading") current = done;
    options.progress?.(stage, done, total);
  };
  for await (const document of readDocuments(files, { ...options, progress }))
    yield { file: files[current]!, document };
}
