import { CsvError } from "csv-parse/sync";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { quotedRows, tryQuotedRows } from "./quoted.ts";
import { guardCell, raggedRows, type TableRow } from "./table.ts";
import { tsvRows } from "./tsv.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const ROWS_SAMPLED = 200;

type HeaderTest = (rows: readonly TableRow[]) => boolean;

export async function csvRows(text: string, file: string, hasHeader: HeaderTest): Promise<TableRow[]> {
  const [hint = "", stated] = /^"?sep=(.)"?(?=\n)/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const delimiter = stated ?? chooseDelimiter(body, file, hasHeader);
  if (delimiter === "\t") return tsvRows(body, hasHeader);
  try {
    return tryQuotedRows(body, { delimiter }) ?? quotedRows(body, { delimiter, lenient: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = message("place.row", { number: Number(error.records) + 1 });
    throw fileError(file, message("csv.open-quote"), place);
  }
}

/** Prose is full of commas, so counting marks misleads: each delimiter is tried, and the best table wins. */
function chooseDelimiter(text: string, file: string, hasHeader: HeaderTest): string {
  const trials = DELIMITERS.flatMap((delimiter) => {
    if (!text.includes(delimiter)) return [];
    const strict = tryQuotedRows(text, { delimiter, firstRows: ROWS_SAMPLED });
    // Plain lines stand in for a broken file, so that its fault is found with the right delimiter.
    const rows =
      strict ??
      tryQuotedRows(text, { delimiter, firstRows: ROWS_SAMPLED, lenient: true }) ??
      text.split("\n", ROWS_SAMPLED).map((line, index) => ({ number: index + 1, cells: line.split(delimiter) }));
    if (!rows.some((row) => row.cells.length > 1)) return [];
    return [{ delimiter, faults: hasHeader(rows) ? -1 : raggedRows(rows) + (strict ? 0 : 0.5) }];
  });
  const [best, second] = trials.sort((a, b) => a.faults - b.faults);
  if (best && best.delimiter !== "\t" && best.faults >= 0 && best.faults === second?.faults) {
    const reason = message("csv.unclear-delimiter", { first: best.delimiter, second: second.delimiter });
    throw fileError(file, reason);
  }
  return best?.delimiter ?? ",";
}

// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK = "\uFEFF";

function csvCell(value: string | number): string {
  const cell = guardCell(String(value));
  // Excel splits at semicolons in Poland and Hungary.
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

export function csvText(rows: readonly (readonly (string | number)[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
}
