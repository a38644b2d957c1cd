import type { Document } from "../model/document.ts";
import { READ_WHOLE, type Reporting, readEach } from "../sentences/read.ts";

/** As `readDocuments`, with the file that each document came from. */
export async function* readNamedDocuments(
  files: readonly string[],
  { progress, onProblem, encoding, from }: Reporting & { readonly from?: string },
): AsyncGenerator<{ file: string; document: Document }> {
  for await (const { file, value } of readEach(files, READ_WHOLE, undefined, { progress, onProblem, encoding, from }))
    yield { file, document: value };
}
