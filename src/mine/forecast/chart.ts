import type { ForecastPoint } from "../../model/worklist.ts";

const WIDTH = 860;
const HEIGHT = 380;
const PLOT = { left: 64, right: WIDTH - 24, top: 44, bottom: HEIGHT - 52 };
const LINES = [
  { figure: "saving", label: "This list, with its interval", colour: "#0b5cad", dashes: "none" },
  { figure: "frequency", label: "Most frequent sentences", colour: "#b45309", dashes: "8 4" },
  { figure: "random", label: "Random sentences", colour: "#555f6d", dashes: "2 4" },
] as const;

/** Saving against budget, as an SVG element. */
export function renderCurve(curve: readonly ForecastPoint[]): string {
  const points = [{ budget: 0, saving: 0, low: 0, high: 0, frequency: 0, random: 0 }, ...curve];
  const largestBudget = Math.max(1, ...points.map(({ budget }) => budget));
  const highest = Math.max(0.1, ...points.flatMap(({ high, frequency, random }) => [high, frequency, random]));
  const savingStep = roundStep(highest);
  const top = Math.ceil(highest / savingStep) * savingStep;
  const x = (budget: number): string => (PLOT.left + ((PLOT.right - PLOT.left) * budget) / largestBudget).toFixed(1);
  const y = (saving: number): string => (PLOT.bottom - ((PLOT.bottom - PLOT.top) * saving) / top).toFixed(1);
  const along = (figure: keyof ForecastPoint): string[] =>
    points.map((point) => `${x(point.budget)},${y(point[figure])}`);

  const grid = ticks(top, savingStep).map(
    (saving) =>
      `<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(saving)}" y2="${y(saving)}" stroke="#dde1e6"/>` +
      `<text x="${PLOT.left - 8}" y="${y(saving)}" dy="4" text-anchor="end">${saving}%</text>`,
  );
  const budgets = ticks(largestBudget, Math.max(1, roundStep(largestBudget))).map(
    (budget) =>
      `<text x="${x(budget)}" y="${PLOT.bottom + 20}" text-anchor="middle">${budget.toLocaleString("en")}</text>`,
  );
  const lines = LINES.map(({ figure, label, colour, dashes }, at) => {
    const stroke = `fill="none" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dashes}"`;
    const left = PLOT.left + 260 * at;
    return `<polyline points="${along(figure).join(" ")}" ${stroke}/><path d="M${left} 16h30" ${stroke}/><text x="${left + 38}" y="21">${label}</text>`;
  });
  return [
    `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Saving on new documents against the budget" font-size="14" fill="#1c2430">`,
    ...grid,
    ...budgets,
    `<polygon points="${[...along("high"), ...along("low").reverse()].join(" ")}" fill="${LINES[0].colour}" opacity=".14"/>`,
    ...lines,
    `<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 8}" text-anchor="middle">Words translated</text>`,
    `<text transform="translate(14 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">Saved on new documents</text>`,
    "</svg>",
  ].join("\n");
}

/** 1, 2 or 5 times a power of ten, for at most six steps. */
function roundStep(range: number): number {
  const power = 10 ** Math.floor(Math.log10(range / 6));
  return power * [1, 2, 5, 10].find((factor) => range <= 6.001 * factor * power)!;
}

function ticks(largest: number, step: number): number[] {
  return Array.from({ length: Math.floor(largest / step + 1e-9) + 1 }, (_, at) => Number((at * step).toPrecision(6)));
}
