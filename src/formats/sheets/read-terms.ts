import { type LanguagePair, primaryLanguage } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import { reversedTerm, type TermStatus } from "../../model/term.ts";
import { type FileOptions, fileTag, mustTurn, settlePair } from "../exchange/languages.ts";
import { entryOf, skipped, type TermEntry, type TermFile } from "../exchange/term-entry.ts";
import { type Column, columnReader, findHeader, type Header } from "../tables/header.ts";
import { readTables } from "../tables/index.ts";
import { filledCells, type Row, type Table } from "../tables/table.ts";
import { layoutOf, layoutWithoutHeader } from "./columns.ts";
import { type Decision, readDecision } from "./decisions.ts";

const titles = (list: string): string[] => list.split(", ");

const TITLES = {
  source: titles(
    "source, source term, src, original, źródło, źródłowy, termin źródłowy, oryginał, forrás, forrásnyelv, eredeti",
  ),
  target: titles(
    "target, target term, tgt, translation, equivalent, cel, docelowy, termin docelowy, tłumaczenie, odpowiednik, cél, célnyelv, fordítás",
  ),
  term: titles("term, terms, termin, terminy, hasło, pojęcie, kifejezés, szakkifejezés, terminus"),
  decision: titles(
    "decision, status, accept, accepted, approved, ok, decyzja, stan, akceptacja, döntés, állapot, státusz",
  ),
  forbidden: titles("forbidden, zakazany, zabroniony, tiltott"),
  note: titles("note, notes, comment, comments, uwaga, uwagi, komentarz, megjegyzés"),
  definition: titles("definition, definicja, meghatározás"),
  client: titles("client, customer, klient, ügyfél"),
  evidence: titles("together"),
  number: titles("no, nr, #, id, lp, sorszám"),
};

export type Role = keyof typeof TITLES;

/** Where each thing stands in a row, and what the table says of itself. */
export interface Layout {
  readonly columns: Readonly<Partial<Record<Role, number>>>;
  readonly declared: Partial<LanguagePair>;
  /** The status of a row with no decision. */
  readonly undecided: TermStatus;
  readonly width: number;
}

const isSide = ({ role, language }: Column<Role>): boolean =>
  role === "source" || role === "target" || (!role && language !== undefined);

export function headerFinder({ from, to }: Partial<LanguagePair>): (rows: readonly Row[]) => Header<Role> | undefined {
  const expected = [from, to].flatMap((tag) => (tag ? [primaryLanguage(tag)] : []));
  const read = columnReader<Role>(TITLES, expected);
  const readColumn = (title: string): Column<Role> => {
    // `no` and `id` number the rows, unless Norwegian or Indonesian was asked for.
    const { role, language } = expected.includes(title.toLowerCase())
      ? { role: undefined, language: title }
      : read(title);
    if (role !== "term") return { role, language: fileTag(language) };
    return language ? { language: fileTag(language) } : { role: "source" };
  };
  // Two sides that differ: `termin` beside `term` is an entry, and not a header.
  return (rows) =>
    findHeader(
      rows,
      readColumn,
      (columns) => new Set(columns.filter(isSide).map((one) => one.role ?? one.language)).size > 1,
    );
}

export function headedLayout(file: string, { columns }: Header<Role>, wanted: Partial<LanguagePair>): Layout {
  const positions: Partial<Record<Role, number>> = {};
  for (const [index, { role }] of columns.entries()) if (role) positions[role] ??= index;
  if (columns.filter(({ role }) => role === "decision").length > 1) {
    throw new FileError({ file, message: "two columns are headed as the decision or status; rename or remove one" });
  }
  const sides = columns.map((column) => (isSide(column) ? (column as Column<"source" | "target">) : {}));
  const { layout, declared } = layoutOf(file, sides, wanted);
  return {
    columns: { ...positions, source: layout.source, target: layout.target },
    declared,
    undecided: (positions.decision ?? positions.evidence) === undefined ? "accepted" : "proposed",
    width: columns.length,
  };
}

/** Source, target, and a third column of decisions or else of notes. */
export function bareLayout(file: string, rows: readonly Row[]): Layout {
  const { source, target } = layoutWithoutHeader(file, rows);
  const third = target + 1;
  const cells = rows.flatMap((row) => row.cells[third] || []);
  const decisions = cells.flatMap((cell) => readDecision(cell) ?? []);
  const isDecided = decisions.length > 0 && decisions.length >= cells.length / 2;
  return {
    columns: { source, target, [isDecided ? "decision" : "note"]: third },
    declared: {},
    // A list that marks only its forbidden terms means the others.
    undecided: isDecided && decisions.some(({ status }) => status !== "forbidden") ? "proposed" : "accepted",
    width: third + 1,
  };
}

interface Plan extends Table {
  readonly layout: Layout;
  readonly header?: Row;
}

export async function readTermTable(file: string, wanted: FileOptions): Promise<TermFile> {
  const findHeader = headerFinder(wanted);
  const all = await readTables(file, (rows) => findHeader(rows) !== undefined, wanted.encoding);
  // A sheet of one column is a cover or instructions.
  const tables = all.filter(({ rows }) => rows.some((row) => filledCells(row) > 1));
  if (tables.length === 0) {
    const message = all.some(({ rows }) => rows.length > 0)
      ? "no row has both a term and its translation; cells are separated by tabs in .tsv, and by commas or semicolons in .csv"
      : "the file is empty";
    throw new FileError({ file, message });
  }
  const headed = tables.filter(({ rows }) => findHeader(rows));
  const chosen = headed.length > 0 ? headed : tables;
  const plans = chosen.map((table): Plan => {
    const header = findHeader(table.rows);
    if (!header) return { ...table, layout: bareLayout(file, table.rows) };
    return { ...table, layout: headedLayout(file, header, wanted), header: table.rows[header.index] };
  });
  const { declared } = (plans.find(({ layout }) => mustTurn(layout.declared, wanted) !== undefined) ?? plans[0]!)
    .layout;
  const languages = settlePair(file, declared, wanted);
  const passedOver = tables
    .filter((table) => !chosen.includes(table))
    .map(({ sheet }) => skipped(`sheet "${sheet}"`, "the sheet has no header that names a source and a target"));
  const entries = plans.flatMap((plan) => [...entriesOf(plan, languages, tables.length > 1)]);
  return { languages, declared: Boolean(declared.from && declared.to), entries: [...entries, ...passedOver] };
}

function* entriesOf(
  { sheet, rows, header, layout }: Plan,
  languages: LanguagePair,
  nameSheet: boolean,
): Generator<TermEntry> {
  const turned = mustTurn(layout.declared, languages);
  for (const row of rows) {
    const place = `${nameSheet ? `sheet "${sheet}", ` : ""}${sheet === undefined ? "line" : "row"} ${row.number}`;
    if (header?.cells.every((title, index) => title === (row.cells[index] ?? ""))) continue;
    if (header && row.number < header.number) {
      if (filledCells(row) > 1) yield skipped(place, "it stands above the header");
    } else if (turned === undefined) {
      yield skipped(place, `the sheet is in ${Object.values(layout.declared).filter(Boolean).join(", ")}`);
    } else if (row.cells.findLastIndex(Boolean) >= layout.width) {
      yield skipped(place, `it has more cells than ${header ? "the header" : "source, target and note; add a header"}`);
    } else {
      const entry = entryOfRow(place, row, layout);
      yield turned && entry.kind === "term" ? { ...entry, term: reversedTerm(entry.term) } : entry;
    }
  }
}

function entryOfRow(place: string, { cells, reworded = [] }: Row, { columns, undecided }: Layout): TermEntry {
  const cell = (role: Role): string => cells[columns[role] ?? -1] ?? "";
  if (reworded.some((at) => at === columns.source || at === columns.target)) {
    return skipped(place, "the spreadsheet stored a date or a number in place of the term; format the cell as text");
  }
  const typed: Decision | undefined = cell("decision") ? readDecision(cell("decision")) : { status: undecided };
  if (!typed) return skipped(place, `"${cell("decision")}" is no decision; write yes, no or forbidden, or nothing`);
  const ban = readDecision(cell("forbidden") || "no")?.status;
  if (!ban) return skipped(place, `"${cell("forbidden")}" does not say whether the term is forbidden; write yes or no`);
  return entryOf(place, {
    source: cell("source"),
    target: cell("target"),
    ...(ban === "accepted" || ban === "forbidden" ? { status: "forbidden" } : typed),
    client: cell("client"),
    note: cell("note") || cell("definition"),
  });
}
