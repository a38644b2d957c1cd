// Reads and writes glossaries, by their extensions.
import { extname } from "node:path";
import { type OverwriteGuard, writeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { fileError, UsageError } from "../model/problem.ts";
import type { Term, TermProposal } from "../model/term.ts";
import { checkedOptions, type FileOptions } from "./exchange/languages.ts";
import type { TermFile } from "./exchange/term-entry.ts";
import { glossarySheet, INSTRUCTIONS, proposalSheet } from "./sheets/write-terms.ts";
import { csvText } from "./tables/csv.ts";
import { sheetTsv } from "./tables/tsv.ts";
import type { Sheet } from "./tables/xlsx-write.ts";

export type { TermEntry, TermFile } from "./exchange/term-entry.ts";

export const SHEET_EXTENSIONS: readonly string[] = [".xlsx", ".csv", ".tsv"];
export const TERM_EXTENSIONS: readonly string[] = [...SHEET_EXTENSIONS, ".tbx"];

const extensionOf = (path: string): string => extname(path).toLowerCase();

/**
 * `options` holds the languages that the caller or the memory gives; any that are missing must be declared in the file.
 */
export async function readTermFile(path: string, options: FileOptions): Promise<TermFile> {
  const wanted = checkedOptions(options);
  if (extensionOf(path) === ".tbx") return (await import("./tbx/index.ts")).readTbx(path, wanted);
  if (SHEET_EXTENSIONS.includes(extensionOf(path)))
    return (await import("./sheets/read-terms.ts")).readTermTable(path, wanted);
  throw fileError(path, message("term-file.other-ending", { endings: TERM_EXTENSIONS.join(", ") }));
}

export function requireExtension(path: string, extensions: readonly string[]): void {
  if (!extensions.includes(extensionOf(path)))
    throw new UsageError(message("term-file.output-ending", { file: path, endings: extensions.join(", ") }));
}

export async function writeTermFile(
  path: string,
  languages: LanguagePair,
  terms: readonly Term[],
  keeping?: OverwriteGuard,
): Promise<void> {
  requireExtension(path, TERM_EXTENSIONS);
  if (extensionOf(path) !== ".tbx") return writeSheet(path, glossarySheet(languages, terms), keeping);
  return writeWhole(path, (await import("./tbx/index.ts")).tbxText(languages, terms), keeping);
}

export async function writeProposalFile(
  path: string,
  languages: LanguagePair,
  proposals: readonly TermProposal[],
  keeping?: OverwriteGuard,
): Promise<void> {
  requireExtension(path, SHEET_EXTENSIONS);
  return writeSheet(path, proposalSheet(languages, proposals), keeping);
}

async function writeSheet(path: string, sheet: Sheet, keeping?: OverwriteGuard): Promise<void> {
  if (extensionOf(path) === ".xlsx") {
    const { xlsxBytes } = await import("./tables/xlsx-write.ts");
    return writeWhole(path, await xlsxBytes([sheet, INSTRUCTIONS], path), keeping);
  }
  const titles = sheet.columns.map(({ title }) => title);
  return writeWhole(path, extensionOf(path) === ".csv" ? csvText([titles, ...sheet.rows]) : sheetTsv(sheet), keeping);
}
