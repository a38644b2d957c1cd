import { formatNumber, hasInterval } from "./figures.ts";
import type { BarChart, Figure } from "./report.ts";
import { CHARACTER_WIDTH, colourOf, element, GRID, INK, label, legend, scaleOf, svg, WIDTH } from "./svg.ts";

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
