import { escapeHtml, htmlPage } from "../formats/report/page.ts";
import type { Forecast, Worklist, WorklistItem } from "../model/worklist.ts";
import { renderCurve } from "./forecast/chart.ts";

const ITEMS_SHOWN = 50;

/** One HTML page that loads nothing: the forecast with its curve, and the first items with their variants. */
export function renderReport(worklist: Worklist): string {
  const { from, to, items, settings } = worklist;
  const words = items.reduce((sum, item) => sum + item.words, 0);
  const shown = items.slice(0, ITEMS_SHOWN);
  const body = `<p class="note">${counted(items.length, "item")}, ${counted(words, "word")} to translate.</p>
<h2>Forecast</h2>
${renderForecast(worklist.forecast)}
<h2>${shown.length < items.length ? `The first ${shown.length} items` : "Items"}</h2>
<table>
<thead><tr><th>No.</th><th class="text">Text</th><th>Words</th><th>Documents served</th></tr></thead>
<tbody>
${shown.map((item, at) => renderItem(item, at + 1, escapeHtml(from))).join("\n")}
</tbody>
</table>
<p class="note">Settings: ${escapeHtml(
    Object.entries(settings)
      .map(([name, value]) => `${name} ${value}`)
      .join("; "),
  )}.</p>`;
  return htmlPage(`Worklist, ${from} to ${to}`, body);
}

function renderForecast(forecast: Forecast): string {
  if (!forecast.available) return `<p class="lead">There is no forecast: ${escapeHtml(forecast.reason)}.</p>`;
  const rows = forecast.curve.map(({ budget, saving, low, high, frequency, random }) => {
    const cells = [
      budget.toLocaleString("en"),
      percent(saving),
      `${percent(low)} to ${percent(high)}`,
      percent(frequency),
      percent(random),
    ];
    return `<tr><td>${cells.join("</td><td>")}</td></tr>`;
  });
  return `<p class="lead">A budget of ${counted(forecast.budget, "word")} should save <strong>${percent(forecast.saving)}</strong> of the words of new
documents by matches and long phrases (${percent(forecast.low)} to ${percent(forecast.high)}). The most frequent sentences would save ${percent(forecast.frequency)}, and random
ones ${percent(forecast.random)}.</p>
${renderCurve(forecast.curve)}
<details><summary>The figures</summary>
<table><tr><th>Budget</th><th>This list</th><th>Interval</th><th>Most frequent</th><th>Random</th></tr>
${rows.join("\n")}
</table></details>
<p class="note">${escapeHtml(forecast.method)}</p>`;
}

function renderItem(
  { source, context, variants, words, documents }: WorklistItem,
  rank: number,
  language: string,
): string {
  const quoted = (text: string): string => `<span lang="${language}">${escapeHtml(text)}</span>`;
  const parts = [quoted(source)];
  if (context !== undefined) parts.push(`<p class="note">Part of: ${quoted(context)}</p>`);
  if (variants.length > 0) {
    const lines = variants.map(
      (variant) => `<li>${quoted(variant.text)} (${counted(variant.documents, "document")})</li>`,
    );
    parts.push(
      `<details class="note"${rank <= 3 ? " open" : ""}><summary>${counted(variants.length, "variant")}</summary><ul>${lines.join("")}</ul></details>`,
    );
  }
  return `<tr><td>${rank}</td><td class="text">${parts.join("")}</td><td>${words}</td><td>${documents}</td></tr>`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}
