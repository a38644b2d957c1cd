import type { LanguagePair } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import { reversedTerm } from "../../model/term.ts";
import { readTables } from "../tables/index.ts";
import { filledCells, type Row, type Table } from "../tables/table.ts";
import { type FileOptions, mustTurn, settlePair } from "../units/direction.ts";
import { bareLayout, headedLayout, headerFinder, type Layout, type Role } from "./columns.ts";
import { type Decision, readDecision } from "./decisions.ts";
import { entryOf, skipped, type TermEntry, type TermFile } from "./entry.ts";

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
