import type { Forecast, ForecastPoint, Worklist } from "../model/worklist.ts";
import { counted, formatNumber, PERCENT } from "../report/figures.ts";
import { renderHtml } from "../report/html.ts";
import type { Report, Section, Table } from "../report/report.ts";

const ITEMS_SHOWN = 50;
const CONTROLS = [
  ["frequency", "Most frequent sentences"],
  ["random", "Random sentences"],
] as const;
const NOTHING_BOUGHT: ForecastPoint = { budget: 0, saving: 0, low: 0, high: 0, frequency: 0, random: 0 };

const savingOf = ({ saving, low, high }: ForecastPoint) => ({ value: saving, low, high });

function curveSections(curve: readonly ForecastPoint[], method: string): Section[] {
  const points = [NOTHING_BOUGHT, ...curve];
  return [
    {
      kind: "lines",
      title: "Saving on new documents against the budget",
      x: { title: "Words translated" },
      y: { title: "Saved on new documents", unit: "%" },
      series: [
        { name: "This list, with its interval", points: points.map((one) => ({ x: one.budget, ...savingOf(one) })) },
        ...CONTROLS.map(([control, name]) => ({
          name,
          points: points.map((one) => ({ x: one.budget, value: one[control] })),
        })),
      ],
    },
    {
      kind: "table",
      title: "The figures",
      note: method,
      columns: [
        { title: "Budget" },
        { title: "This list", ...PERCENT },
        ...CONTROLS.map(([, title]) => ({ title, ...PERCENT })),
      ],
      rows: curve.map((one) => [one.budget, savingOf(one), ...CONTROLS.map(([control]) => one[control])]),
    },
  ];
}

function forecastParts(forecast: Forecast): Pick<Report, "summary" | "headlines" | "sections"> {
  if (!forecast.available) return { summary: `There is no forecast: ${forecast.reason}.`, sections: [] };
  return {
    summary:
      `A budget of ${counted(forecast.budget, "word")} should save ${formatNumber(forecast.saving, PERCENT)} of the ` +
      "words of new documents by matches and long phrases.",
    headlines: [
      { label: "This list", ...savingOf(forecast), ...PERCENT },
      ...CONTROLS.map(([control, label]) => ({ label, value: forecast[control], ...PERCENT })),
    ],
    sections: curveSections(forecast.curve, forecast.method),
  };
}

function itemTable({ from, items }: Worklist): Table {
  return {
    kind: "table",
    title: items.length > ITEMS_SHOWN ? `The first ${ITEMS_SHOWN} items` : "Items",
    columns: ["No.", "Text", "Words", "Documents served"].map((title) => ({ title })),
    rows: items.slice(0, ITEMS_SHOWN).map(({ source, context, variants, words, documents }, at) => [
      at + 1,
      {
        text: source,
        language: from,
        ...(context !== undefined && { note: { label: "Part of", text: context } }),
        folded: {
          title: counted(variants.length, "variant"),
          texts: variants.map((variant) => ({ text: variant.text, remark: counted(variant.documents, "document") })),
        },
      },
      words,
      documents,
    ]),
  };
}

/** One HTML page that loads nothing: the forecast with its curve, and the first items with their variants. */
export function renderReport(worklist: Worklist): string {
  const { from, to, items, settings } = worklist;
  const words = items.reduce((sum, item) => sum + item.words, 0);
  const { summary, headlines, sections } = forecastParts(worklist.forecast);
  return renderHtml({
    title: `Worklist, ${from} to ${to}`,
    summary: `${counted(items.length, "item")}, ${counted(words, "word")} to translate. ${summary}`,
    headlines,
    sections: [...sections, itemTable(worklist)],
    settings,
  });
}
