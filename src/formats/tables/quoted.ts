import { parse } from "csv-parse/sync";
import type { TableRow } from "./table.ts";

export interface QuotedReading {
  readonly delimiter: string;
  /** Lets a quotation mark stand in a cell that is not quoted. */
  readonly lenient?: boolean;
  readonly firstRows?: number;
}

/** Rows of text in which cells may be quoted as RFC 4180 says, from lines that end in LF. Throws a `CsvError`. */
export function quotedRows(text: string, { delimiter, lenient = false, firstRows }: QuotedReading): TableRow[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: lenient,
    // Lets `a, "b"` through; a tab would be trimmed away with the spaces.
    trim: delimiter !== "\t" && !lenient,
    to: firstRows,
  });
  let line = 1;
  return records.map((cells) => {
    const row = { number: line, cells };
    line += cells.join("").split("\n").length;
    return row;
  });
}

/** The same, or nothing where the text is not written that way. */
export function tryQuotedRows(text: string, reading: QuotedReading): TableRow[] | undefined {
  try {
    return quotedRows(text, reading);
  } catch {
    return undefined;
  }
}
