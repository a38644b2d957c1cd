import { extname } from "node:path";
import type { LanguagePair } from "../model/language-tag.ts";
import { FileError, type Problem, UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { NewUnit } from "../model/unit.ts";
import type { Bilingual, DraftedSegment } from "./exchange/draft.ts";
import { numbered, tagNumbers } from "./exchange/inline-codes.ts";
import type { ReturnedSegment } from "./exchange/key.ts";
import { clientDigest, documentDigest, keyText, wordingOf } from "./exchange/key.ts";
import type { FileOptions } from "./exchange/languages.ts";
import { openUnitFile } from "./units.ts";

type Writer = (bilingual: Bilingual, path: string) => Promise<string | Uint8Array>;

const xliff: Writer = async (bilingual) => (await import("./xliff/write.ts")).bilingualXliff(bilingual);

const WRITERS: Readonly<Record<string, Writer>> = {
  ".xlf": xliff,
  ".xliff": xliff,
  ".xlsx": async (bilingual, path) => (await import("./sheets/review.ts")).reviewWorkbook(bilingual, path),
  ".docx": async (bilingual) => (await import("./sheets/review.ts")).reviewDocx(bilingual),
};

export const XLIFF_ENDINGS: readonly string[] = [".xlf", ".xliff", ".sdlxliff", ".mqxliff"];

/** A `.docx` is a review table only where a `table` is asked for; otherwise it is a draft. */
export function isBilingualOutput(path: string, table = false): boolean {
  const ending = extname(path).toLowerCase();
  if (!table) return ending in WRITERS && ending !== ".docx";
  if (![".xlsx", ".docx"].includes(ending))
    throw new UsageError(`${path}: a review table is written as .xlsx or .docx`);
  return true;
}

/** The content of a document's XLIFF or review table, by the ending of `path`. */
export function renderBilingual(
  path: string,
  { name, from, to, client }: Omit<Bilingual, "segments"> & { readonly client?: string },
  drafted: readonly DraftedSegment[],
): Promise<string | Uint8Array> {
  const tagged = drafted.map(({ source, draft }) => {
    const numbers = tagNumbers(source);
    return { source: numbered(source, numbers), draft: draft && { ...draft, target: numbered(draft.target, numbers) } };
  });
  const document = documentDigest(tagged.map(({ source }) => source));
  const owned = { document, client: client && clientDigest(client, document) };
  const segments = tagged.map((one, index) => ({ ...one, key: keyText({ number: index + 1, ...owned }, one.draft) }));
  return WRITERS[extname(path).toLowerCase()]!({ name, from, to, segments }, path);
}

const QUOTED_LENGTH = 60;

export interface ReturnedRow extends ReturnedSegment {
  readonly place: string;
  /** What the file says of it beside its text, such as notes. */
  readonly details?: Partial<NewUnit>;
}

export interface ReturnedFile {
  readonly file: string;
  readonly languages: LanguagePair;
  readonly rows: readonly ReturnedRow[];
  /** Rows that belong to no segment. */
  readonly problems: readonly Problem[];
}

/** Reads the XLIFF or the review table that a document went out as. */
export async function readReturnedFile(file: string, wanted: FileOptions): Promise<ReturnedFile> {
  const open = extname(file).toLowerCase() === ".docx" ? (await import("./sheets/units.ts")).openTable : openUnitFile;
  const { languages, entries } = await open(file, wanted);
  const rows: ReturnedRow[] = [];
  const problems: Problem[] = [];
  for await (const entry of entries) {
    const { place, returned } = entry;
    if (returned) rows.push({ ...returned, place, details: entry.kind === "unit" ? entry.unit : undefined });
    else
      problems.push({ file, place, message: `not used: ${entry.kind === "skipped" ? entry.reason : "it has no key"}` });
  }
  if (rows.length > 0) return { file, languages, rows, problems };
  const advice = /\.(?:sdl|mq)xliff$/i.test(file)
    ? "have the CAT tool write its target file, the .xlf, and give that"
    : "give the XLIFF or the review table that `precedent translate` made of the document, with its Key column";
  throw new FileError({ file, message: `no segment has a key of Precedent's; ${advice}` });
}

const quoted = (text: string): string => `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;

function difference(rows: readonly ReturnedRow[], sources: readonly Segment[]): string {
  const differing = rows.filter(({ key, source }) => {
    const now = sources[key.number - 1];
    return !now || wordingOf(now) !== wordingOf(source);
  });
  const [first] = differing.toSorted((a, b) => a.key.number - b.key.number);
  if (!first) return `it has ${sources.length} segments, and the file ${rows.length}`;
  const now = sources[first.key.number - 1];
  return `segment ${first.key.number} was ${quoted(wordingOf(first.source))}, and is ${now ? quoted(wordingOf(now)) : "gone"}`;
}

/** The row of each of a document's segments. Refuses a document other than the one that went out. */
export function rowsBySegment(
  { file, rows }: ReturnedFile,
  document: string,
  segments: readonly Segment[],
): (ReturnedRow | undefined)[] {
  const sources = segments.map((segment) => numbered(segment, tagNumbers(segment)));
  const digest = documentDigest(sources);
  if (!rows.some(({ key }) => key.document === digest)) {
    const message = `this is not the document that ${file} was made of, or it has changed since: ${difference(rows, sources)}. Give the original; or import ${file}, and translate this document again`;
    throw new FileError({ file: document, message });
  }
  const placed = new Map<number, ReturnedRow>();
  for (const row of rows) {
    const { key, place } = row;
    const [source, earlier] = [sources[key.number - 1], placed.get(key.number)];
    if (!source || key.document !== digest) {
      throw new FileError({ file, place, message: `its key belongs to another document than ${document}` });
    }
    if (earlier) throw new FileError({ file, place, message: `it has the same key as ${earlier.place}; remove one` });
    placed.set(key.number, row);
  }
  return segments.map((_, index) => placed.get(index + 1));
}
