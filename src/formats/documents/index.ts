import { extname } from "node:path";
import type { Document, ReadOptions } from "../../model/document.ts";
import { FileError } from "../../model/problem.ts";
import { readBytes } from "../io/files.ts";
import { trueEnding } from "./signature.ts";

type Reader = (bytes: Uint8Array, file: string, options: ReadOptions) => Document | Promise<Document>;

// Loaded on first use, so that a command pays only for the parsers that it needs.
const READERS: Readonly<Record<string, () => Promise<Reader>>> = {
  ".txt": async () => (await import("./plain-text.ts")).readPlainText,
  ".md": async () => (await import("./markdown/index.ts")).readMarkdown,
  ".docx": async () => (await import("./docx/index.ts")).readDocx,
  ".odt": async () => (await import("./odt/index.ts")).readOdt,
  ".html": async () => (await import("./html/index.ts")).readHtml,
  ".htm": async () => (await import("./html/index.ts")).readHtml,
  ".pdf": async () => (await import("./pdf/index.ts")).readPdf,
  ".doc": async () => (await import("./doc/index.ts")).readDoc,
  ".rtf": async () => (await import("./rtf/index.ts")).readRtf,
};

export const DOCUMENT_ENDINGS: readonly string[] = Object.keys(READERS);

export async function openDocument(path: string, options: ReadOptions = {}): Promise<Document> {
  return readDocument(await readBytes(path), path, options);
}

/** As `openDocument`, for a file that has been read already. */
export async function readDocument(bytes: Uint8Array, path: string, options: ReadOptions = {}): Promise<Document> {
  const load = READERS[trueEnding(bytes, extname(path).toLowerCase())];
  if (!load) throw new FileError({ file: path, message: `only ${DOCUMENT_ENDINGS.join(", ")} documents are read` });
  if (bytes.length === 0) throw new FileError({ file: path, message: "the file is empty" });
  return (await load())(bytes, path, options);
}
