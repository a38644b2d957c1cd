// Reads and writes files of translation units, by their extensions.
import { extname } from "node:path";
import { type OverwriteGuard, writeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { fileError, UsageError } from "../model/problem.ts";
import type { Unit } from "../model/unit.ts";
import type { UnitFile } from "./exchange/entry.ts";
import { checkedOptions, type FileOptions } from "./exchange/languages.ts";
import { withExportChecksum } from "./xml/checksum.ts";

export type { Entry, UnitFile } from "./exchange/entry.ts";

type Reader = (path: string, wanted: FileOptions) => Promise<UnitFile>;
type UnitFileWriter = (
  path: string,
  languages: LanguagePair,
  units: AsyncIterable<Unit>,
) => Promise<Uint8Array | AsyncIterable<string>>;

const CHUNK_LENGTH = 65_536;

// Each format is imported on first use, to keep start-up fast.
const xliff: Reader = async (path, wanted) => (await import("./xliff/read.ts")).openXliff(path, wanted);
const table: Reader = async (path, wanted) => (await import("./sheets/units.ts")).openTable(path, wanted);

const READERS: Readonly<Record<string, Reader>> = {
  ".tmx": async (path, wanted) => (await import("./tmx/read.ts")).openTmx(path, wanted),
  ".xlf": xliff,
  ".xliff": xliff,
  ".sdlxliff": xliff,
  ".mqxliff": xliff,
  ".po": async (path, wanted) => (await import("./po/index.ts")).openPo(path, wanted),
  ".tsv": table,
  ".csv": table,
  ".xlsx": table,
  ".json": async (path, wanted) => (await import("./json/index.ts")).openJsonWorklist(path, wanted),
};

const WRITERS: Readonly<Record<string, UnitFileWriter>> = {
  ".tmx": async (_, languages, units) => (await import("./tmx/write.ts")).tmxText(languages, units),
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

/**
 * Writes the whole file or nothing, and returns the number of units in it. TSV has no status column, so a unit under
 * review would be imported again as confirmed. It is therefore left out, and passed to `onLeftOut`.
 */
export async function writeUnitFile(
  path: string,
  languages: LanguagePair,
  units: AsyncIterable<Unit>,
  onLeftOut?: (unit: Unit) => void,
  guard?: OverwriteGuard,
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
  const content = await write(path, languages, counted());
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
