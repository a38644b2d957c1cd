// Reads and writes files of translation units, by their extensions.

import { extname } from "node:path";
import { type OverwriteGuard, writeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { FileError, fileError, type Problem, UsageError } from "../model/problem.ts";
import type { Unit } from "../model/unit.ts";
import type { UnitFile } from "./exchange/entry.ts";
import { checkedOptions, type FileOptions } from "./exchange/languages.ts";
import type { UnitsWithProperty } from "./tmx/header.ts";
import { withExportChecksum } from "./xml/checksum.ts";

export type { Entry, UnitFile } from "./exchange/entry.ts";

type Reader = (path: string, wanted: FileOptions) => Promise<UnitFile>;
type UnitFileWriter = (
  path: string,
  languages: LanguagePair,
  units: AsyncIterable<Unit>,
  withProperty?: UnitsWithProperty,
) => Promise<Uint8Array | AsyncIterable<string>>;

const CHUNK_LENGTH = 65_536;

// Each format is imported on first use, to keep start-up fast.
const xliff: Reader = async (path, wanted) => (await import("./xliff/read.ts")).openXliff(path, wanted);
const archive: Reader = async (path, wanted) => (await import("./packages/read.ts")).openPackage(path, wanted);
const table: Reader = async (path, wanted) => (await import("./sheets/units.ts")).openTable(path, wanted);

const READERS: Readonly<Record<string, Reader>> = {
  ".tmx": async (path, wanted) => (await import("./tmx/read.ts")).openTmx(path, wanted),
  ".xlf": xliff,
  ".xliff": xliff,
  ".sdlxliff": xliff,
  ".mqxliff": xliff,
  ".sdlppx": archive,
  ".sdlrpx": archive,
  ".mqxlz": archive,
  ".sdltm": async (path, wanted) => (await import("./sdltm/index.ts")).openSdltm(path, wanted),
  ".po": async (path, wanted) => (await import("./po/index.ts")).openPo(path, wanted),
  ".tsv": table,
  ".csv": table,
  ".xlsx": table,
  ".docx": table,
  ".json": async (path, wanted) => (await import("./json/index.ts")).openJsonWorklist(path, wanted),
};

const WRITERS: Readonly<Record<string, UnitFileWriter>> = {
  ".tmx": async (_, ...content) => (await import("./tmx/write.ts")).tmxText(...content),
  ".xlf": async (_, languages, units) => (await import("./xliff/write.ts")).xliffText(languages, units),
  ".xlsx": async (path, languages, units) => (await import("./sheets/units.ts")).unitWorkbook(path, languages, units),
  ".tsv": async (_path, _languages, units) => (await import("./sheets/units.ts")).tsvText(units),
};

export const UNIT_EXTENSIONS: readonly string[] = Object.keys(READERS);

/**
 * Opens a file of units. `options` holds the languages that the caller or the memory gives; any that are missing must
 * be declared in the file. A file that declares the reverse direction is reversed, and a table that declares nothing is
 * read in the direction of `options`.
 */
export async function openUnitFile(path: string, options: FileOptions): Promise<UnitFile> {
  const open = READERS[extname(path).toLowerCase()];
  if (!open) throw fileError(path, message("units.other-ending", { endings: UNIT_EXTENSIONS.join(", ") }));
  const wanted = checkedOptions(options);
  return open(path, wanted);
}

/** The listed files without the Word documents that are no bilingual tables, as most in a folder are not. */
export async function withoutPlainDocuments(
  listed: { files: string[]; problems: Problem[] },
  options: FileOptions,
): Promise<typeof listed> {
  const refusals = new Map<string, FileError>();
  for (const file of listed.files.filter((one) => /\.docx$/i.test(one))) {
    await openUnitFile(file, options).catch((error) => {
      if (error instanceof FileError) refusals.set(file, error);
      else if (!(error instanceof UsageError)) throw error;
    });
  }
  const [files, errors] = [listed.files.filter((file) => !refusals.has(file)), [...refusals.values()]];
  if (files.length === 0 && errors[0]) throw errors[0];
  return { files, problems: [...listed.problems, ...errors.map(({ problem }) => problem)] };
}

/**
 * Writes the whole file or nothing, and returns the number of units in it. TSV has no status column, so a unit under
 * review would be imported again as confirmed. It is therefore left out, and passed to `onLeftOut`. TMX first asks
 * `withProperty` for what the units' own files said in their headers.
 */
export async function writeUnitFile(
  path: string,
  languages: LanguagePair,
  units: AsyncIterable<Unit>,
  onLeftOut?: (unit: Unit) => void,
  guard?: OverwriteGuard,
  withProperty?: UnitsWithProperty,
): Promise<number> {
  const extension = extname(path).toLowerCase();
  const write = WRITERS[extension];
  if (!write)
    throw new UsageError(message("units.output-ending", { file: path, endings: Object.keys(WRITERS).join(", ") }));
  let count = 0;
  async function* counted(): AsyncGenerator<Unit> {
    for await (const unit of units) {
      if (extension === ".tsv" && unit.status === "review") {
        onLeftOut?.(unit);
        continue;
      }
      count++;
      yield unit;
    }
  }
  const content = await write(path, languages, counted(), withProperty);
  if (content instanceof Uint8Array) await writeWhole(path, content, guard);
  else
    await writeWhole(
      path,
      extension === ".tsv" ? inLargeChunks(content) : withExportChecksum(inLargeChunks(content)),
      guard,
    );
  return count;
}

/** A write to the disk for each unit would take most of the time. */
async function* inLargeChunks(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
