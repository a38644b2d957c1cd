import { DEFAULT_RATES, type Forecast, paybackOf, savingAt, worthOf } from "../model/forecast.ts";
import type { Worklist } from "../model/worklist.ts";
import { counted, PERCENT } from "../report/figures.ts";
import { renderHtml } from "../report/html.ts";
import type { Report, Section, Table } from "../report/report.ts";
import { groupBy } from "../util/lists.ts";
import {
  type AvailableForecast,
  forecastSummary,
  forecastTable,
  type PricedRates,
  unnamedCurrency,
} from "./forecast/summary.ts";

const ITEMS_SHOWN = 50;

function curveOf({ curve, method }: AvailableForecast, rates: PricedRates): Section {
  return {
    kind: "lines",
    title: "What a smaller budget would save",
    note: method,
    x: { title: "Words translated" },
    y: { title: "Work saved on new documents", unit: "%" },
    series: [
      { name: "This list, with its range", points: curve.map((one) => ({ x: one.budget, ...savingAt(one, rates) })) },
    ],
  };
}

function forecastParts(
  forecast: Forecast,
  words: number,
  rates: PricedRates,
): Pick<Report, "summary" | "headlines" | "sections"> {
  if (!forecast.available) return { summary: `There is no forecast: ${forecast.reason}.`, sections: [] };
  const { hours, money } = worthOf(words, rates);
  const documents = paybackOf(forecast, words, rates)?.documents;
  return {
    summary: forecastSummary(forecast, words, rates),
    headlines: [
      { label: "Hours to translate", value: hours, digits: 1 },
      ...(money === undefined
        ? []
        : [{ label: `Cost${unnamedCurrency(rates)}`, value: money, unit: rates.currency && ` ${rates.currency}` }]),
      { label: "Work saved", ...savingAt(forecast, rates), ...PERCENT },
      ...(documents ? [{ label: "Documents until it has paid for itself", ...documents }] : []),
    ],
    sections: [forecastTable(forecast, rates), curveOf(forecast, rates)],
  };
}

/** The places of the items to show, in the list's order. The kinds take turns, since a list opens with all its terms. */
function sampleOf(items: Worklist["items"]): number[] {
  return [...groupBy(items.keys(), (at) => items[at]!.kind).values()]
    .flatMap((places) => places.map((at, turn) => ({ at, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, ITEMS_SHOWN)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
}

function itemTable({ from, items }: Worklist): Table {
  return {
    kind: "table",
    title: items.length > ITEMS_SHOWN ? `${ITEMS_SHOWN} of the items: the first of each kind` : "Items",
    columns: ["No.", "Kind", "Text", "Words", "Documents served"].map((title) => ({ title })),
    rows: sampleOf(items)
      .map((at) => ({ at, ...items[at]! }))
      .map(({ at, source, kind, context, variants, words, documents }) => [
        at + 1,
        kind,
        {
          text: source,
          language: from,
          ...(context !== undefined && { note: { label: kind === "term" ? "In use" : "Part of", text: context } }),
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

/** One HTML page that loads nothing: the forecast with its curve, and some items of each kind with their variants. */
export function renderReport(worklist: Worklist, rates: PricedRates = DEFAULT_RATES): string {
  const { from, to, items, settings } = worklist;
  const words = items.reduce((sum, item) => sum + item.words, 0);
  const { summary, headlines, sections } = forecastParts(worklist.forecast, words, rates);
  return renderHtml({
    title: `Worklist, ${from} to ${to}`,
    summary: `${counted(items.length, "item")}, ${counted(words, "word")} to translate. ${summary}`,
    headlines,
    sections: [...sections, itemTable(worklist)],
    settings,
  });
}
