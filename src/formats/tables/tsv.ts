import { guardCell, raggedRows, type TableRow } from "./table.ts";
import type { Sheet } from "./xlsx-write.ts";

// A rule of thumb: fewer cells in quotation marks may well be quotations.
const ENOUGH_QUOTED_CELLS = 4;

/** A cell of a TSV is what stands between two tabs, unless the whole file shows that a spreadsheet quoted it. */
export async function tsvRows(text: string, hasHeader: (rows: readonly TableRow[]) => boolean): Promise<TableRow[]> {
  const verbatim = text.split("\n").map((line, index) => ({ number: index + 1, cells: line.split("\t") }));
  if (!/(?:^|[\t\n])"/.test(text)) return verbatim;
  const { tryQuotedRows } = await import("./quoted.ts");
  const quoted = tryQuotedRows(text, { delimiter: "\t" });
  return quoted && showsQuoting(verbatim, quoted, hasHeader(quoted)) ? quoted : verbatim;
}

function showsQuoting(verbatim: readonly TableRow[], quoted: readonly TableRow[], hasHeader: boolean): boolean {
  const anyCell = (pattern: RegExp): boolean => quoted.some((row) => row.cells.some((cell) => pattern.test(cell)));
  // A quotation that opens in one row and closes in a later one looks like a cell with line breaks.
  if (anyCell(/[\t\n]/)) return raggedRows(quoted) < raggedRows(verbatim);
  if (anyCell(/"/)) return true;
  const cells = verbatim.flatMap((row) => row.cells).filter((cell) => /[^\d.\s]/.test(cell));
  const inQuotes = cells.filter((cell) => cell.startsWith('"'));
  if (inQuotes.length === cells.length) {
    return hasHeader || inQuotes.length >= 2 * ENOUGH_QUOTED_CELLS || quoted.some((row) => row.cells.length > 2);
  }
  // Excel quotes exactly those cells that hold a comma.
  const byCommas = cells.every((cell) => cell.startsWith('"') === cell.includes(","));
  return byCommas && (hasHeader || inQuotes.length >= ENOUGH_QUOTED_CELLS);
}

/** Tabs and line breaks inside a cell become spaces, so that a row is always one line. */
export function tsvLine(cells: readonly string[]): string {
  const oneLine = (cell: string): string => cell.replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, " ").trim();
  return `${cells.map((cell) => guardCell(oneLine(cell))).join("\t")}\n`;
}

export function sheetTsv({ columns, rows }: Sheet): string {
  return [columns.map(({ title }) => title), ...rows].map((row) => tsvLine(row.map(String))).join("");
}
