import { renderPlot } from "../../formats/report/plot-chart.ts";
import type { ForecastPoint } from "../../model/worklist.ts";

/** Saving against budget, as an SVG element. */
export function renderCurve(curve: readonly ForecastPoint[]): string {
  const points = [{ budget: 0, saving: 0, low: 0, high: 0, frequency: 0, random: 0 }, ...curve];
  return renderPlot({
    kind: "lines",
    title: "Saving on new documents against the budget",
    x: { title: "Words translated" },
    y: { title: "Saved on new documents", unit: "%" },
    series: [
      {
        name: "This list, with its interval",
        points: points.map(({ budget, saving, low, high }) => ({ x: budget, value: saving, low, high })),
      },
      { name: "Most frequent sentences", points: points.map((point) => ({ x: point.budget, value: point.frequency })) },
      { name: "Random sentences", points: points.map((point) => ({ x: point.budget, value: point.random })) },
    ],
  });
}
