import { hasInterval } from "./figures.ts";
import type { PlotChart } from "./report.ts";
import { colourOf, element, GRID, INK, label, legend, scaleOf, svg, WIDTH } from "./svg.ts";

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
