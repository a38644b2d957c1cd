// Tables whose columns mean something: a source, a target, and what is known of them. `../tables` gives the cells.
//
// This file finds the header and the two languages, for `units.ts` (memories) and `read-terms.ts` (glossaries, with
// `decisions.ts`). `write-terms.ts`, `worklist.ts` and `review.ts` lay out the sheets that people fill in.
import { type Message, message } from "../../messages/index.ts";
import { type LanguagePair, primaryLanguage, sameLanguage } from "../../model/language-tag.ts";
import { fileError, UsageError } from "../../model/problem.ts";
import { type Skipped, skipped } from "../exchange/entry.ts";
import {
  closeness,
  type FileOptions,
  fileTag,
  mustReverse,
  otherLanguages,
  settlePair,
} from "../exchange/languages.ts";
import { type Column, type ColumnTitles, columnReader, findHeader, type Header } from "../tables/header.ts";
import { readTables } from "../tables/index.ts";
import { filledCells, type TableRow } from "../tables/table.ts";

/** The titles of each role of a column, from lists with commas. */
export function vocabularyOf<Role extends string>(lists: Readonly<Record<Role, string>>): ColumnTitles<Role> {
  return Object.fromEntries(Object.entries<string>(lists).map(([role, list]) => [role, list.split(", ")])) as Record<
    Role,
    string[]
  >;
}

export const UNIT_TITLES = vocabularyOf({
  source: "source, src, original, źródło, źródłowy, oryginał, oryginalny, forrás, forrásszöveg, forrásnyelv, eredeti",
  target:
    "target, target to correct, tgt, trg, translation, translated, cel, docelowy, tłumaczenie, przekład, célszöveg, célnyelv, fordítás",
  number: "no, nr, #, id, lp, sorszám",
  document: "document, document name, doc, file, file name, dokument, plik, dokumentum, fájl",
  client: "client, customer, klient, ügyfél",
  status: "status, stan, állapot",
  doubts: "doubts",
  notes: "notes, note, comment, comments, uwagi, komentarz, megjegyzés",
  author: "author, translator, autor, tłumacz, szerző, fordító",
  createdAt: "created",
  changedAt: "changed",
  standIns: "stand-ins",
  variants: "variants",
  choice: "choice",
  kind: "kind",
  key: "key",
  confirmed: "confirmed",
  warnings: "warnings",
  draftKey: "draft key",
});

export type UnitRole = keyof typeof UNIT_TITLES;

export interface ColumnLayout<Role extends string> {
  /** Where each thing stands in a row. */
  readonly columns: Readonly<Partial<Record<Role, number>> & Record<"source" | "target", number>>;
  /** The languages that the header gives to the source and target columns. */
  readonly declared: Partial<LanguagePair>;
  readonly width: number;
}

function readerFor<Role extends string>(
  titles: ColumnTitles<Role>,
  { from, to }: Partial<LanguagePair>,
): (title: string) => Column<Role> {
  const expected = [from, to].flatMap((tag) => (tag ? [primaryLanguage(tag)] : []));
  const read = columnReader(titles, expected);
  return (title) => {
    // `no` and `id` number the rows, unless Norwegian or Indonesian was asked for.
    const { role, language } = expected.includes(title.toLowerCase())
      ? { role: undefined, language: title }
      : read(title);
    // A glossary's `Term` is its source, and `Term (en)` is whichever side is English.
    if (role !== "term") return { role, language: fileTag(language) };
    return language ? { language: fileTag(language) } : { role: "source" as Role };
  };
}

function isSide({ role, language }: Column<string>): boolean {
  return role === "source" || role === "target" || (!role && language !== undefined);
}

/** A header names two sides that differ: `Polski` beside `Polish` is a translation. */
export function headerFinder<Role extends string>(
  titles: ColumnTitles<Role>,
  wanted: Partial<LanguagePair>,
): (rows: readonly TableRow[]) => Header<Role> | undefined {
  const read = readerFor(titles, wanted);
  return (rows) =>
    findHeader(
      rows,
      read,
      (columns) => new Set(columns.filter(isSide).map((one) => one.role ?? one.language)).size > 1,
    );
}

export function resolveLayout<Role extends string>(
  file: string,
  { columns }: Header<Role>,
  wanted: Partial<LanguagePair>,
): ColumnLayout<Role> {
  const positions: Partial<Record<Role, number>> = {};
  for (const [index, { role }] of columns.entries()) if (role) positions[role] ??= index;
  const sides = columns.flatMap((column, index) => (isSide(column) ? [{ ...column, index }] : []));
  for (const role of ["source", "target"] as const) {
    const languages = sides.filter((side) => side.role === role).map((side) => side.language);
    if (new Set(languages).size < languages.length) throw fileError(file, message(`sheet.two-${role}s`));
  }
  const [first, second] = sides.length > 2 ? chooseTwo(file, sides, wanted) : sides;
  const [source, target] =
    first?.role === "target" || second?.role === "source" ? [second!, first!] : [first!, second!];
  return {
    columns: { ...positions, source: source.index, target: target.index },
    declared: { from: source.language, to: target.language },
    width: columns.length,
  };
}

function chooseTwo<Side extends Column<string>>(
  file: string,
  sides: Side[],
  { from, to }: Partial<LanguagePair>,
): Side[] {
  const named = sides.filter((side) => side.role);
  if (named.length === 2 && !named.some((side) => side.language)) return named;
  const languages = sides.map((side) => side.language);
  if (!from || !to) {
    if (named.length === 2) return named;
    throw new UsageError(message("languages.several", { file, languages: languages.filter(Boolean).join(", ") }));
  }
  const closest = (wish: string, taken?: Side): Side | undefined =>
    sides
      .filter((side) => side !== taken && side.language && sameLanguage(side.language, wish))
      .sort((a, b) => closeness(b.language!, wish) - closeness(a.language!, wish))[0];
  const source = closest(from);
  const target = closest(to, source);
  if (!source || !target) throw otherLanguages(file, languages);
  return [source, target];
}

/** Source, target and one more, from the first column that is used. Refuses a table that plainly is something else. */
export function layoutWithoutHeader<Role extends string>(
  file: string,
  rows: readonly TableRow[],
  third: Role,
): ColumnLayout<Role> {
  const start = rows.reduce((least, row) => Math.min(least, row.cells.findIndex(Boolean)), Infinity);
  const wide = rows.filter((row) => row.cells[start + 2]);
  const isNumbered = wide.slice(1).every((row) => /^\d+\.?$/.test(row.cells[start] ?? ""));
  if (wide.length > Math.max(2, rows.length / 2) && isNumbered) throw fileError(file, message("sheet.numbers-first"));
  const roles = new Set(rows[0]!.cells.map(readerFor(UNIT_TITLES, {})).map((one) => (isSide(one) ? "side" : one.role)));
  if (roles.has("side") && [...roles].some((role) => role && role !== "side"))
    throw fileError(file, message("sheet.one-side"), message("place.row", { number: rows[0]!.number }));
  const columns = { source: start, target: start + 1, [third]: start + 2 } as ColumnLayout<Role>["columns"];
  return { columns, declared: {}, width: start + 3 };
}

/** What differs between a table of units and one of terms. */
export interface SheetKind<Role extends string, L extends ColumnLayout<Role>, Entry> {
  readonly titles: ColumnTitles<Role>;
  /** For a file with no two cells side by side, and for a row too wide for a table with no header. */
  readonly noPairs: Message;
  readonly tooWide: Message;
  layoutOf(rows: readonly TableRow[], header: Header<Role> | undefined): L;
  entryOf(place: Message, row: TableRow, layout: L, header: TableRow | undefined): Entry;
  reversed(entry: Entry): Entry;
}

/** An entry for each row of each sheet. Where some sheets have a header, the others are passed over. */
export async function readSheets<Role extends string, L extends ColumnLayout<Role>, Entry>(
  file: string,
  wanted: FileOptions,
  kind: SheetKind<Role, L, Entry>,
): Promise<{ languages: LanguagePair; declared: boolean; entries: Iterable<Entry | Skipped> }> {
  const headerIn = headerFinder(kind.titles, wanted);
  const all = await readTables(file, (rows) => headerIn(rows) !== undefined, wanted.encoding);
  // A sheet of one column is a cover or instructions.
  const tables = all.filter(({ rows }) => rows.some((row) => filledCells(row) > 1));
  if (tables.length === 0)
    throw fileError(file, all.some(({ rows }) => rows.length > 0) ? kind.noPairs : message("file.empty"));
  const headed = tables.filter(({ rows }) => headerIn(rows));
  // Any contract has tables, and only a header shows that one holds translations.
  if (headed.length === 0 && /\.docx$/i.test(file)) throw fileError(file, message("docx.no-translations"));
  const chosen = headed.length > 0 ? headed : tables;
  const sheets = chosen.map(({ sheet, rows }) => {
    const header = headerIn(rows);
    return { sheet, rows, layout: kind.layoutOf(rows, header), header: header && rows[header.index] };
  });
  const { declared } = (sheets.find(({ layout }) => mustReverse(layout.declared, wanted) !== undefined) ?? sheets[0]!)
    .layout;
  const languages = settlePair(file, declared, wanted);

  function* entries(): Generator<Entry | Skipped> {
    for (const { sheet, rows, layout, header } of sheets) {
      const isReversed = mustReverse(layout.declared, languages);
      const others = Object.values(layout.declared).filter(Boolean).join(", ");
      for (const row of rows) {
        if (header?.cells.every((title, index) => title === (row.cells[index] ?? ""))) continue;
        const { number } = row;
        const place =
          tables.length > 1
            ? message("place.sheet-row", { sheet: sheet!, number })
            : message(sheet === undefined ? "place.line" : "place.row", { number });
        if (header && number < header.number) {
          if (filledCells(row) > 1) yield skipped(place, message("sheet.above-header"));
        } else if (isReversed === undefined)
          yield skipped(place, message("sheet.other-languages", { languages: others }));
        else if (row.cells.findLastIndex(Boolean) >= layout.width)
          yield skipped(place, header ? message("sheet.wider-than-header") : kind.tooWide);
        else {
          const entry = kind.entryOf(place, row, layout, header);
          yield isReversed ? kind.reversed(entry) : entry;
        }
      }
    }
    for (const { sheet } of tables.filter((table) => !chosen.includes(table)))
      yield skipped(message("place.sheet", { sheet: sheet! }), message("sheet.no-header"));
  }
  return { languages, declared: Boolean(declared.from && declared.to), entries: entries() };
}
