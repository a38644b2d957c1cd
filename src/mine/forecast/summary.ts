// The forecast in a manager's words: one paragraph and one table, which the terminal and the report share.
import {
  type CaseForecast,
  DOCUMENT_CASES,
  type Forecast,
  LONG_RUN,
  paybackOf,
  savedInDocument,
  savingAt,
  type WorkRates,
  type Worth,
  worthOf,
} from "../../model/forecast.ts";
import { counted, formatNumber, PERCENT } from "../../report/figures.ts";
import type { Table } from "../../report/report.ts";
import { NEAR_PERCENT } from "./matches.ts";

export type AvailableForecast = Forecast & { readonly available: true };

export interface PricedRates extends WorkRates {
  /** Only shown. */
  readonly currency?: string;
}

const TITLES = { unrelated: "Unrelated", template: "From a known template", all: "All" } as const;

const percent = (value: number): string => formatNumber(value, PERCENT);
const shown = (value: number): number => Number(value.toFixed(1));
const range = (low: number, high: number): string => `${formatNumber(low, { digits: 1 })} to ${percent(high)}`;
const money = (amount: number, { currency }: PricedRates, digits = amount < 100 ? 2 : 0): string =>
  formatNumber(amount, { digits, unit: currency && ` ${currency}` });

/** Ends the words about a sum that has no currency beside it. */
export const unnamedCurrency = ({ currency }: PricedRates): string => (currency ? "" : " in your currency");

function time({ hours }: Worth): string {
  const minutes = Math.round(60 * hours);
  if (minutes < 60) return counted(minutes, "minute");
  return Number.isInteger(shown(hours)) ? counted(shown(hours), "hour") : `${formatNumber(hours, { digits: 1 })} hours`;
}

/** What the list costs, what it saves, and when it has paid for itself. */
export function forecastSummary(forecast: AvailableForecast, listWords: number, rates: PricedRates): string {
  const cost = worthOf(listWords, rates);
  const price = cost.money === undefined ? "" : ` and costs ${money(cost.money, rates)}${unnamedCurrency(rates)}`;
  const takes = `Translating the list takes about ${time(cost)}${price}.`;
  const documents = paybackOf(forecast, listWords, rates)?.documents;
  if (!documents) return `${takes} It is not expected to pay for itself in matches: these documents repeat too little.`;
  const { value, low, high } = documents;
  const bounds = Number.isFinite(high)
    ? `${formatNumber(low)} to ${formatNumber(high)}`
    : `${formatNumber(low)} at the soonest, and perhaps never`;
  const saving = savingAt(forecast, rates);
  return (
    `${takes} Its matches then save ${percent(saving.value)} (${range(saving.low, saving.high)}) of the work on new ` +
    `documents, and pay for it after about ${counted(value, "document")} (${bounds}). What terms and phrases save in other sentences comes on top.`
  );
}

/** A column for each kind of document. */
export function forecastTable({ cases = {}, batch = 0 }: AvailableForecast, rates: PricedRates): Table {
  // Where all documents are of one kind, their columns would be the same.
  const kinds = DOCUMENT_CASES.filter((kind) => cases[kind] && (kind === "all" || cases[kind].frequency < 100));
  const row = (title: string, cell: (kind: CaseForecast) => string): string[] => [
    title,
    ...kinds.map((kind) => cell(cases[kind]!)),
  ];
  const { wordsPerHour, sureCost, nearCost, price } = rates;
  const untold = DOCUMENT_CASES.filter((kind) => !cases[kind]).map(
    (kind) => `Too few documents are ${TITLES[kind].toLowerCase()} to forecast them apart. `,
  );
  const fromTemplates = Math.round((batch * (cases.template?.frequency ?? 0)) / 100);
  const mix = kinds.includes("template")
    ? `Of the next ${batch} documents about ${fromTemplates} will be from a known template, with half or more of their words in one that you have. `
    : "";
  return {
    kind: "table",
    title: "The words of a new document, once the list is translated",
    columns: ["", ...kinds.map((kind) => TITLES[kind])].map((title) => ({ title })),
    rows: [
      row("Share of new documents", ({ frequency }) => formatNumber(frequency, { unit: "%" })),
      row("Sure matches", ({ sure }) => percent(sure)),
      row(`Near matches (${NEAR_PERCENT}% or more)`, ({ near }) => percent(near)),
      row("The rest", ({ sure, near }) => percent(100 - shown(sure) - shown(near))),
      row("Sure or near, in one document", ({ singleLow, singleHigh }) => range(singleLow, singleHigh)),
      row(`Sure or near, over the next ${batch}`, ({ low, high }) => range(low, high)),
      row(`Sure or near, over the next ${formatNumber(LONG_RUN * batch)}`, ({ longLow, longHigh }) =>
        range(longLow, longHigh),
      ),
      row("Words in an average document", ({ words }) => formatNumber(words)),
      row("Time that the list saves in it", (kind) => time(savedInDocument(kind, rates))),
      ...(price === undefined
        ? []
        : [
            row(`Money that it saves${unnamedCurrency(rates)}`, (kind) =>
              money(savedInDocument(kind, rates).money!, rates),
            ),
          ]),
    ],
    note:
      `A sure match differs only in figures, dates and names. A range is meant to hold four times in five. ${mix}${untold.join("")}Work is counted at ${counted(wordsPerHour, "word")} an hour` +
      `${price === undefined ? "" : ` and ${price} ${rates.currency ?? ""}`.trimEnd().concat(" a word", unnamedCurrency(rates))}, where a sure ` +
      `match costs ${sureCost}% of that and a near one ${nearCost}%. Matches include the memory's; savings are the list's alone.`,
  };
}
