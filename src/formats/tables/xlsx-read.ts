import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { asBuffer } from "../../io/files.ts";
import { unzip } from "../../io/zip.ts";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { raiseDigits } from "../editing/raised-digits.ts";
import { type Table, type TableRow, tidyRows } from "./table.ts";

const MAX_CELLS = 20_000_000;
const DIGITS_IN_A_SPREADSHEET = 15;
const RAISED_RUN =
  /(vertAlign val=["']superscript["'](?:[^<]*<(?!(?:\w+:)?t[ >]|\/(?:\w+:)?(?:r|font)>)){0,30}[^<]*<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)/g;

export async function xlsxTables(bytes: Uint8Array, file: string): Promise<Table[]> {
  const parts = unzip(bytes, file);
  checkSheetSizes(parts, file);
  try {
    const sheets = await readWorkbook(Buffer.from(withRaisedDigits(parts) ?? bytes), { trim: false });
    return sheets.map(({ sheet, data }) => ({ sheet, rows: tidyRows(data.map(rowOf)) }));
  } catch (cause) {
    throw fileError(file, message("xlsx.unreadable"), undefined, cause);
  }
}

/** The library drops formatting, which would make `art. 221` of `art. 22¹`. Nothing where no text is raised. */
function withRaisedDigits(parts: Readonly<Record<string, Uint8Array>>): Uint8Array | undefined {
  const raised = Object.entries(parts).flatMap(([name, part]) => {
    const bytes = asBuffer(part);
    if (!name.endsWith(".xml") || !bytes.includes("superscript")) return [];
    // Figures within a character reference or an escape, such as `_x000D_`, are no text.
    const raise = (text: string): string =>
      text.replace(/&#\w+;|_x\w{4}_|(\d)/g, (all, digit) => (digit ? raiseDigits(digit) : all));
    return [[name, Buffer.from(bytes.toString().replace(RAISED_RUN, (_, lead, text) => lead + raise(text)))] as const];
  });
  return raised.length > 0 ? zipSync({ ...parts, ...Object.fromEntries(raised) }, { level: 0 }) : undefined;
}

/** The library fills the whole rectangle up to the farthest cell, however few cells the file holds. */
function checkSheetSizes(parts: Readonly<Record<string, Uint8Array>>, file: string): void {
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    if (!name.endsWith(".xml")) continue;
    let [width, height] = [1, 0];
    for (const [, letters = "", row] of Buffer.from(part)
      .toString("latin1")
      .matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
      width = Math.max(width, columnNumber(letters));
      height = Math.max(height, Number(row));
    }
    cells += width * height;
  }
  if (cells > MAX_CELLS) {
    const reason = message("xlsx.too-many-cells", { limit: MAX_CELLS.toLocaleString("en") });
    throw fileError(file, reason);
  }
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function rowOf(values: readonly unknown[], index: number): TableRow {
  const reworded = values.flatMap((value, column) =>
    value instanceof Date || (typeof value === "number" && !Number.isSafeInteger(value)) ? [column] : [],
  );
  return { number: index + 1, cells: values.map(textOf), reworded };
}

function textOf(value: unknown): string {
  if (value instanceof Date) return (value.toJSON() ?? "").replace("T00:00:00.000Z", "");
  if (typeof value === "number") return String(Number(value.toPrecision(DIGITS_IN_A_SPREADSHEET)));
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return String(value ?? "").replace(/\r\n/g, "\n");
}
