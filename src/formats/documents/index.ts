import { extname } from "node:path";
import type { Document, ReadOptions } from "../../model/document.ts";
import { FileError } from "../../model/problem.ts";
import { readBytes } from "../io/files.ts";

type Reader = (bytes: Uint8Array, file: string, options: ReadOptions) => Document | Promise<Document>;

// Loaded on first use, so that a command pays only for the parsers that it needs.
const READERS: Readonly<Record<string, () => Promise<Reader>>> = {
  ".txt": async () => (await import("./plain-text.ts")).readPlainText,
  ".md": async () => (await import("./markdown/index.ts")).readMarkdown,
  ".docx": async () => (await import("./docx/index.ts")).readDocx,
};

export const DOCUMENT_ENDINGS: readonly string[] = Object.keys(READERS);

export async function openDocument(path: string, options: ReadOptions = {}): Promise<Document> {
  const bytes = await readBytes(path);
  const load = READERS[extname(path).toLowerCase()];
  if (!load) throw new FileError({ file: path, message: `only ${DOCUMENT_ENDINGS.join(", ")} documents are read` });
  return (await load())(bytes, path, options);
}
