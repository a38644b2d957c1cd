import { formatNumber } from "./figures.ts";
import { escapeHtml } from "./page.ts";
import type { NumberStyle } from "./report.ts";

export const WIDTH = 920;
export const INK = "#1c2430";
export const GRID = "#dde1e6";
/** A generous mean for the 14 px type of a chart. */
export const CHARACTER_WIDTH = 7.8;

const COLOURS = ["#0b5cad", "#d97706", "#6b7686", "#2a9d8f", "#9b4d96", "#56b4e9", "#b42318", "#8a8a1f"];

export const colourOf = (series: number): string => COLOURS[series % COLOURS.length]!;

/** Numbers are rounded, so that a page is small; every value is escaped. `content` is markup. */
export function element(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(10 * value) / 10 : escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Text whose middle is at the height `y`. */
export function label(text: string, x: number, y: number, anchor: "start" | "middle" | "end" = "middle"): string {
  return element("text", { x, y: y + 5, "text-anchor": anchor }, escapeHtml(text));
}

export function svg(description: string, height: number, parts: readonly string[]): string {
  const frame = { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": description };
  return element("svg", { ...frame, "font-size": 14, fill: INK }, parts.join("\n"));
}

export interface Scale {
  readonly place: (value: number) => number;
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
}

/** From zero over all the values, in at most about six round steps, laid between two coordinates. */
export function scaleOf(values: readonly (number | undefined)[], from: number, to: number, style: NumberStyle): Scale {
  const finite = values.filter((value): value is number => Number.isFinite(value));
  const least = finite.reduce((a, b) => Math.min(a, b), 0);
  const most = finite.reduce((a, b) => Math.max(a, b), 0) || (least < 0 ? 0 : 1);
  const power = 10 ** Math.floor(Math.log10((most - least) / 6));
  const step = power * [1, 2, 5, 10].find((factor) => most - least <= 6.001 * factor * power)!;
  const [first, last] = [Math.floor(least / step + 1e-9), Math.ceil(most / step - 1e-9)];
  const place = (value: number): number => from + ((to - from) * (value / step - first)) / (last - first);
  const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return { place, ticks: ticks.map((tick) => ({ at: place(tick), text: formatNumber(tick, { ...style, digits }) })) };
}

/** The series' names in rows, each after its `mark`, which is 24 wide. A lone series needs none. */
export function legend(
  names: readonly string[],
  left: number,
  mark: (series: number, x: number, y: number) => string,
): { parts: string[]; height: number } {
  if (names.length < 2) return { parts: [], height: 12 };
  let [x, y] = [left, 14];
  const parts = names.map((name, series) => {
    const width = 52 + name.length * CHARACTER_WIDTH;
    if (x > left && x + width > WIDTH) [x, y] = [left, y + 22];
    x += width;
    return mark(series, x - width, y) + label(name, x - width + 32, y, "start");
  });
  return { parts, height: y + 24 };
}
