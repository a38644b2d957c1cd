import { type LanguagePair, primaryLanguage, sameLanguage } from "../../model/language-tag.ts";
import { FileError, UsageError } from "../../model/problem.ts";
import { closeness, fileTag, otherLanguages } from "../exchange/languages.ts";
import { type Column, columnReader, findHeader, type Header } from "../tables/header.ts";
import type { Row } from "../tables/table.ts";

const TITLES = {
  source: [
    "source",
    "src",
    "original",
    "źródło",
    "źródłowy",
    "oryginał",
    "oryginalny",
    "forrás",
    "forrásszöveg",
    "forrásnyelv",
    "eredeti",
  ],
  target: [
    "target",
    "tgt",
    "trg",
    "translation",
    "translated",
    "cel",
    "docelowy",
    "tłumaczenie",
    "przekład",
    "célszöveg",
    "célnyelv",
    "fordítás",
  ],
  number: ["no", "nr", "#", "id", "lp", "sorszám"],
  document: ["document", "document name", "doc", "file", "file name", "dokument", "plik", "dokumentum", "fájl"],
  client: ["client", "customer", "klient", "ügyfél"],
  status: ["status", "stan", "állapot"],
  doubts: ["doubts"],
  notes: ["notes", "note", "comment", "comments", "uwagi", "komentarz", "megjegyzés"],
  author: ["author", "translator", "autor", "tłumacz", "szerző", "fordító"],
  createdAt: ["created"],
  changedAt: ["changed"],
  standIns: ["stand-ins"],
  variants: ["variants"],
  choice: ["choice"],
  key: ["key"],
  confirmed: ["confirmed"],
  warnings: ["warnings"],
} as const;

export type Role = keyof typeof TITLES;

/** Where each thing stands in a row. */
export type Layout = Readonly<Partial<Record<Role, number>> & Record<"source" | "target", number>>;

export type HeaderFinder = (rows: readonly Row[]) => Header<Role> | undefined;

function readerFor({ from, to }: Partial<LanguagePair>): (title: string) => Column<Role> {
  const expected = [from, to].flatMap((tag) => (tag ? [primaryLanguage(tag)] : []));
  const read = columnReader<Role>(TITLES, expected);
  return (title) => {
    // `no` and `id` number the rows, unless Norwegian or Indonesian was asked for.
    const { role, language } = expected.includes(title.toLowerCase())
      ? { role: undefined, language: title }
      : read(title);
    return { role, language: fileTag(language) };
  };
}

function isSide({ role, language }: Column<Role>): boolean {
  return role === "source" || role === "target" || (!role && language !== undefined);
}

/** Two sides that differ: `Polski` beside `Polish` is a translation, and not a header. */
function namesTwoSides(columns: readonly Column<Role>[]): boolean {
  return new Set(columns.filter(isSide).map(({ role, language }) => role ?? language)).size > 1;
}

export function headerFinder(wanted: Partial<LanguagePair>): HeaderFinder {
  const read = readerFor(wanted);
  return (rows) => findHeader(rows, read, namesTwoSides);
}

/** The layout that a header gives, and the languages that it declares for the source and target columns. */
export function layoutOf(
  file: string,
  columns: readonly Column<Role>[],
  wanted: Partial<LanguagePair>,
): { layout: Layout; declared: Partial<LanguagePair> } {
  const positions: Partial<Record<Role, number>> = {};
  for (const [index, { role }] of columns.entries()) if (role) positions[role] ??= index;
  const sides = columns.flatMap((column, index) => (isSide(column) ? [{ ...column, index }] : []));
  for (const role of ["source", "target"]) {
    const languages = sides.filter((side) => side.role === role).map((side) => side.language);
    if (new Set(languages).size < languages.length) {
      throw new FileError({ file, message: `two columns are headed as the ${role}; rename or remove one` });
    }
  }
  const [first, second] = sides.length > 2 ? chooseTwo(file, sides, wanted) : sides;
  const [source, target] =
    first?.role === "target" || second?.role === "source" ? [second!, first!] : [first!, second!];
  return {
    layout: { ...positions, source: source.index, target: target.index },
    declared: { from: source.language, to: target.language },
  };
}

function chooseTwo<Side extends Column<Role>>(
  file: string,
  sides: Side[],
  { from, to }: Partial<LanguagePair>,
): Side[] {
  const named = sides.filter((side) => side.role);
  if (named.length === 2 && !named.some((side) => side.language)) return named;
  const languages = sides.map((side) => side.language);
  if (!from || !to) {
    if (named.length === 2) return named;
    throw new UsageError(`${file} has ${languages.filter(Boolean).join(", ")}; choose two with --from and --to`);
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

/** Source, target and document, from the first column that is used. Refuses a table that plainly is something else. */
export function layoutWithoutHeader(file: string, rows: readonly Row[]): Layout {
  const start = rows.reduce((least, row) => Math.min(least, row.cells.findIndex(Boolean)), Infinity);
  const advice = "head the two columns source and target, or with their languages";
  const wide = rows.filter((row) => row.cells[start + 2]);
  if (
    wide.length > rows.length / 2 &&
    wide.slice(1).every((row) => /^\d+\.?$/.test(row.cells[start] ?? "")) &&
    wide.length > 2
  ) {
    throw new FileError({ file, message: `the first column holds numbers, not text; ${advice}` });
  }
  const roles = new Set((rows[0]?.cells ?? []).map(readerFor({})).map((one) => (isSide(one) ? "side" : one.role)));
  if (roles.has("side") && [...roles].some((role) => role && role !== "side")) {
    throw new FileError({
      file,
      place: `row ${rows[0]?.number}`,
      message: `the header names only one side; ${advice}`,
    });
  }
  return { source: start, target: start + 1, document: start + 2 };
}
