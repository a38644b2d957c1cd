import { guardCell } from "../tables/guard.ts";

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
