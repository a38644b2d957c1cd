import { strFromU8, strToU8, unzipSync } from "fflate";
import writeWorkbook, { type CellObject } from "write-excel-file/node";
import { unzip, zipEntries } from "../../io/zip.ts";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";

// Excel's own limits, less the header row.
const LONGEST_CELL = 32_767;
const MAX_ROWS = 1_048_575;
// In points.
const LINE_HEIGHT = 15;
const ROW_PADDING = 5;
const TALLEST_ROW = 409;
const FILL_OF_A_LINE = 0.9;

// What XML cannot hold or the library would drop, and text that looks like the escape for it.
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\uFDD0-\uFDEF\uFFFD-\uFFFF]|_(?=x[\da-fA-F]{4})/gu;

export interface SheetColumn {
  /** The tag of the cells' language, by which Word checks their spelling. */
  readonly language?: string;
  readonly title: string;
  /** In characters. */
  readonly width: number;
  /** `input` is tinted for a person to fill in; `aside` is grey. */
  readonly look?: "input" | "aside";
}

export interface Sheet {
  readonly name: string;
  readonly columns: readonly SheetColumn[];
  readonly rows: readonly (readonly (string | number)[])[];
}

const CELL = { wrap: true, alignVertical: "top", borderStyle: "thin", borderColor: "#D0D5DB" } as const;
const TITLE = { ...CELL, fontWeight: "bold", textColor: "#FFFFFF", backgroundColor: "#27405C" } as const;
const LOOKS = { input: { ...CELL, backgroundColor: "#FFF9E3" }, aside: { ...CELL, textColor: "#555555" } } as const;

/** A workbook with wrapped text under frozen headers. Strings stay text, and the same sheets give the same bytes. */
export async function xlsxBytes(sheets: readonly Sheet[], file: string): Promise<Uint8Array> {
  for (const sheet of sheets) checkExcelLimits(sheet, file);
  const workbook = sheets.map(({ name, columns, rows }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    orientation: "landscape" as const,
    data: [
      columns.map(({ title }): CellObject => ({ ...TITLE, value: title })),
      ...rows.map((row) => columns.map((column, index) => cellOf(row[index] ?? "", column))),
    ].map((cells) => fitHeight(cells, columns)),
  }));
  const parts = unzipSync(await writeWorkbook(workbook, { fontFamily: "Calibri", fontSize: 11 }).toBuffer());
  for (const [name, part] of Object.entries(parts)) {
    // A height that is not marked as the user's own still grows as a person types.
    if (name.startsWith("xl/worksheets/")) parts[name] = strToU8(strFromU8(part).replaceAll(' customHeight="1"', ""));
  }
  return packed(parts);
}

/** No other program packs a workbook to the same bytes, so one that has been saved again is told. */
export function isAsWritten(workbook: Uint8Array, file: string): boolean {
  return Buffer.compare(packed(unzip(workbook, file)), workbook) === 0;
}

function packed(parts: Readonly<Record<string, Uint8Array>>): Uint8Array {
  const inOrder = Object.entries(parts).sort(([a], [b]) => (a < b ? -1 : 1));
  return zipEntries(Object.fromEntries(inOrder));
}

/** Not every program fits a row to its wrapped text on opening a file. */
function fitHeight(cells: CellObject[], columns: readonly SheetColumn[]): CellObject[] {
  const lines = cells.map(({ value }, index) =>
    String(value)
      .split("\n")
      .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / (columns[index]!.width * FILL_OF_A_LINE))), 0),
  );
  const height = Math.min(TALLEST_ROW, Math.max(...lines) * LINE_HEIGHT + ROW_PADDING);
  for (const cell of cells) cell.height = height;
  return cells;
}

/** The style is spread last: V8 is slow to add a field to an object that a spread has begun. */
function cellOf(value: string | number, { look }: SheetColumn): CellObject {
  const style = look ? LOOKS[look] : CELL;
  if (typeof value === "number") return { align: "center", type: Number, value, height: 0, ...style };
  const escaped = value.replace(
    NEEDS_ESCAPE,
    (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
  // The Text format also keeps what a person types later from turning into a formula or a date.
  return { type: String, format: "@", value: escaped, height: 0, ...style };
}

function checkExcelLimits({ rows }: Sheet, file: string): void {
  if (rows.length > MAX_ROWS) {
    throw fileError(file, message("xlsx.too-many-rows", { limit: MAX_ROWS.toLocaleString("en") }));
  }
  const index = rows.findIndex((row) => row.some((cell) => String(cell).length > LONGEST_CELL));
  if (index >= 0) {
    const reason = message("xlsx.long-cell", { limit: LONGEST_CELL.toLocaleString("en") });
    throw fileError(file, reason, message("place.row", { number: index + 2 }));
  }
}
