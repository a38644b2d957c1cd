import type { Cell, Figure, NumberStyle, Report, Table, TextCell } from "./report.ts";

export const PERCENT = { digits: 1, unit: "%" };

export function formatNumber(value: number, { digits = 0, unit = "", signed }: NumberStyle = {}): string {
  if (!Number.isFinite(value)) return "–";
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString("en", { ...places, signDisplay: signed ? "exceptZero" : "negative" }) + unit;
}

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const hasInterval = <T extends Figure>(figure: T): figure is T & Required<Figure> =>
  Number.isFinite(figure.low) && Number.isFinite(figure.high);

export const isTextCell = (cell?: Cell): cell is TextCell =>
  typeof cell === "object" && cell !== null && "text" in cell;

/** A cell's text, and its interval's, which is empty where it has none. */
export function formatCell(cell: Cell, column: NumberStyle = {}): [text: string, interval: string] {
  if (cell === null || typeof cell === "string") return [cell ?? "–", ""];
  if (typeof cell === "number") return [formatNumber(cell, column), ""];
  if (isTextCell(cell)) return [cell.text, ""];
  const style = { ...column, ...cell };
  const bare = { ...style, unit: "" };
  const interval = hasInterval(cell) ? `${formatNumber(cell.low, bare)} to ${formatNumber(cell.high, bare)}` : "";
  return [formatNumber(cell.value, style), interval];
}

export const isTextColumn = ({ rows }: Table, at: number): boolean =>
  rows.every((row) => typeof (row[at] ?? "") === "string" || isTextCell(row[at])) && rows.some((row) => row[at]);

export function settingsOf({ settings }: Report): [name: string, value: string][] {
  return Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value ?? "none")] as [string, string]],
  );
}
