// Bar, line and scatter charts as inline SVG.
import { formatNumber, hasInterval } from "./figures.ts";
import { escapeHtml } from "./page.ts";
import type { BarChart, Figure, NumberStyle, PlotChart } from "./report.ts";

const WIDTH = 920;
const INK = "#1c2430";
const GRID = "#dde1e6";
/** A generous mean for the 14 px type of a chart. */
const CHARACTER_WIDTH = 7.8;

const COLOURS = ["#0b5cad", "#d97706", "#6b7686", "#2a9d8f", "#9b4d96", "#56b4e9", "#b42318", "#8a8a1f"];

const colourOf = (series: number): string => COLOURS[series % COLOURS.length]!;

/** Numbers are rounded, so that a page is small; every value is escaped. `content` is markup. */
function element(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(10 * value) / 10 : escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Text whose middle is at the height `y`. */
export function label(text: string, x: number, y: number, anchor: "start" | "middle" | "end" = "middle"): string {
  return element("text", { x, y: y + 5, "text-anchor": anchor }, escapeHtml(text));
}

function svg(description: string, height: number, parts: readonly string[]): string {
  const frame = { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": description };
  return element("svg", { ...frame, "font-size": 14, fill: INK }, parts.join("\n"));
}

interface Scale {
  readonly place: (value: number) => number;
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
}

/** From zero over all the values, in at most about six round steps, laid between two coordinates. */
export function scaleOf(values: readonly (number | undefined)[], from: number, to: number, style: NumberStyle): Scale {
  const finite = values.filter((value): value is number => Number.isFinite(value));
  const lowest = finite.reduce((a, b) => Math.min(a, b), 0);
  const highest = finite.reduce((a, b) => Math.max(a, b), 0) || (lowest < 0 ? 0 : 1);
  const power = 10 ** Math.floor(Math.log10((highest - lowest) / 6));
  const step = power * [1, 2, 5, 10].find((factor) => highest - lowest <= 6.001 * factor * power)!;
  const [first, last] = [Math.floor(lowest / step + 1e-9), Math.ceil(highest / step - 1e-9)];
  const place = (value: number): number => from + ((to - from) * (value / step - first)) / (last - first);
  const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return { place, ticks: ticks.map((tick) => ({ at: place(tick), text: formatNumber(tick, { ...style, digits }) })) };
}

/** The series' names in rows, each after its `mark`, which is 24 wide. A lone series needs none. */
function legend(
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

const BAR = 20;
const BETWEEN_CATEGORIES = 14;
const LONGEST_NAME = 36;

const shortened = (name: string): string => (name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name);

export function renderBars(chart: BarChart): string {
  const names = chart.categories.map(shortened);
  const left = 20 + CHARACTER_WIDTH * Math.max(2, ...names.map(({ length }) => length));
  const rows = names.map((_, category) =>
    chart.series.map(({ values }): Figure => {
      const value = values[category] ?? Number.NaN;
      return typeof value === "number" ? { value } : value;
    }),
  );
  const extents = rows.flat().flatMap(({ value, low, high }) => [value, low, high]);
  const { place, ticks } = scaleOf(extents, left, WIDTH - 80, chart);
  const key = legend(
    chart.series.map(({ name }) => name),
    left,
    (series, x, y) => element("rect", { x, y: y - 7, width: 24, height: 14, rx: 2, fill: colourOf(series) }),
  );
  const rowHeight = BAR * chart.series.length + BETWEEN_CATEGORIES;
  const bottom = key.height + rowHeight * rows.length;

  const bar = (figure: Figure, series: number, y: number): string => {
    const text = (after: number): string => label(formatNumber(figure.value, chart), place(after) + 6, y, "start");
    if (!Number.isFinite(figure.value)) return text(0);
    const [x, end] = [place(Math.min(0, figure.value)), place(Math.max(0, figure.value))];
    const body = element("rect", { x, y: y - 8, width: end - x, height: 16, rx: 2, fill: colourOf(series) });
    if (!hasInterval(figure)) return body + text(Math.max(0, figure.value));
    const [low, high] = [place(figure.low).toFixed(1), place(figure.high).toFixed(1)];
    const line = { d: `M${low} ${y - 4}v8m0-4H${high}m0-4v8`, fill: "none" };
    const whisker =
      element("path", { ...line, stroke: "#fff9", "stroke-width": 3 }) + element("path", { ...line, stroke: INK });
    return body + whisker + text(Math.max(0, figure.value, figure.high));
  };

  return svg(chart.title, bottom + 52, [
    ...key.parts,
    ...ticks.map(
      ({ at, text }) =>
        element("line", { x1: at, x2: at, y1: key.height, y2: bottom, stroke: at === place(0) ? INK : GRID }) +
        label(text, at, bottom + 14),
    ),
    ...rows.flatMap((figures, category) => {
      const top = key.height + rowHeight * category;
      return [
        label(names[category]!, left - 10, top + rowHeight / 2, "end"),
        ...figures.map((figure, series) => bar(figure, series, top + BETWEEN_CATEGORIES / 2 + BAR * (series + 0.5))),
      ];
    }),
    label(chart.axis, (left + WIDTH - 80) / 2, bottom + 38),
  ]);
}

const [LEFT, RIGHT, HEIGHT] = [84, WIDTH - 32, 290];
/** Lines differ in more than colour. */
const DASHES = ["none", "8 4", "2 4", "10 4 2 4"];

const strokeOf = (series: number): Record<string, string | number> => ({
  fill: "none",
  stroke: colourOf(series),
  "stroke-width": 2.5,
  "stroke-dasharray": DASHES[series % DASHES.length]!,
});

const dot = (series: number, cx: number, cy: number, opacity = 1): string =>
  element("circle", { cx, cy, r: 3.5, fill: colourOf(series), opacity });

export function renderPlot(chart: PlotChart): string {
  const isLines = chart.kind === "lines";
  const lists = chart.series.map(({ points }) => points.filter(({ x, value }) => Number.isFinite(x + value)));
  const key = legend(
    chart.series.map(({ name }) => name),
    LEFT,
    (series, x, y) => (isLines ? element("path", { d: `M${x} ${y}h24`, ...strokeOf(series) }) : dot(series, x + 18, y)),
  );
  const bottom = key.height + HEIGHT;
  const widths = lists.flat().map(({ x }) => x);
  const heights = lists.flat().flatMap(({ value, low, high }) => [value, low, high]);
  const [across, up] = [scaleOf(widths, LEFT, RIGHT, chart.x), scaleOf(heights, bottom, key.height, chart.y)];
  const corner = (x: number, y: number): string => `${across.place(x).toFixed(1)},${up.place(y).toFixed(1)}`;

  const drawn = lists.flatMap((points, series) => {
    const dots = points.map(({ x, value }) => dot(series, across.place(x), up.place(value), isLines ? 1 : 0.5));
    if (!isLines) return dots;
    const bounded = points.filter(hasInterval);
    const band = [
      ...bounded.map(({ x, high }) => corner(x, high)),
      ...bounded.map(({ x, low }) => corner(x, low)).reverse(),
    ];
    return [
      ...(band.length > 0
        ? [element("polygon", { points: band.join(" "), fill: colourOf(series), "fill-opacity": "0.14" })]
        : []),
      element("polyline", { points: points.map(({ x, value }) => corner(x, value)).join(" "), ...strokeOf(series) }),
      ...dots,
    ];
  });
  return svg(chart.title, bottom + 56, [
    ...key.parts,
    ...up.ticks.map(
      ({ at, text }) =>
        element("line", { x1: LEFT, x2: RIGHT, y1: at, y2: at, stroke: at === up.place(0) ? INK : GRID }) +
        label(text, LEFT - 8, at, "end"),
    ),
    ...across.ticks.map(({ at, text }) => label(text, at, bottom + 16)),
    ...drawn,
    label(chart.x.title, (LEFT + RIGHT) / 2, bottom + 42),
    element("g", { transform: `translate(10 ${bottom - HEIGHT / 2}) rotate(-90)` }, label(chart.y.title, 0, 0)),
  ]);
}
