import { renderBars, renderPlot } from "./charts.ts";
import { type DiffSpan, differences } from "./differences.ts";
import { formatCell, isTextCell, isTextColumn, settingsOf } from "./figures.ts";
import { escapeHtml, htmlPage } from "./page.ts";
import type { Case, Cases, Report, Section, Table, TextCell } from "./report.ts";

const small = (text: string): string => text && `<small>${escapeHtml(text)}</small>`;
const entry = (name: string, html: string): string => `<dt>${escapeHtml(name)}</dt><dd>${html}</dd>`;

function renderTextCell({ text, language, note, folded }: TextCell): string {
  const quoted = (words: string): string => `<span lang="${escapeHtml(language)}">${escapeHtml(words)}</span>`;
  const parts = [quoted(text)];
  if (note) parts.push(`<p class="note">${escapeHtml(note.label)}: ${quoted(note.text)}</p>`);
  if (folded?.texts.length) {
    const lines = folded.texts.map((one) => `<li>${quoted(one.text)} (${escapeHtml(one.remark)})</li>`).join("");
    parts.push(`<details class="note"><summary>${escapeHtml(folded.title)}</summary><ul>${lines}</ul></details>`);
  }
  return parts.join("");
}

function renderTable(table: Table): string {
  const classes = table.columns.map((_, at) => (isTextColumn(table, at) ? ' class="text"' : ""));
  const titles = table.columns.map(({ title }, at) => `<th scope="col"${classes[at]}>${escapeHtml(title)}</th>`);
  const rows = table.rows.map((row) => {
    const cells = table.columns.map((column, at) => {
      const cell = row[at] ?? null;
      const [text, interval] = formatCell(cell, column);
      return `<td${classes[at]}>${isTextCell(cell) ? renderTextCell(cell) : escapeHtml(text) + small(interval)}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
  const head = `<thead><tr>${titles.join("")}</tr></thead>`;
  return `<div class="scroll" tabindex="0"><table>${head}<tbody>\n${rows.join("\n")}\n</tbody></table></div>`;
}

function marked(spans: readonly DiffSpan[], tag: string): string {
  const html = spans.map(({ text, kind }) => {
    const [words, name] = [text.trimEnd(), kind === "gap" ? "mark" : tag];
    return kind === "same" ? escapeHtml(text) : `<${name}>${escapeHtml(words)}</${name}>${text.slice(words.length)}`;
  });
  return html.join("") || small("none");
}

function renderCase({ label, source, suggestion, reference }: Case, names: Cases["names"]): string {
  const [offered, wanted] = differences(suggestion ?? "", reference ?? suggestion ?? "");
  const entries = [
    source === undefined ? "" : entry("Source", escapeHtml(source)),
    entry(names?.[0] ?? "Suggestion", marked(offered, "del")),
    reference === undefined ? "" : entry(names?.[1] ?? "Reference", marked(wanted, "ins")),
  ];
  return `<div class="case"><h3>${escapeHtml(label)}</h3><dl>${entries.join("")}</dl></div>`;
}

function renderContent(section: Section): string {
  if (section.kind === "table") return section.rows.length > 0 ? renderTable(section) : "";
  if (section.kind === "bars") return renderBars(section);
  if (section.kind === "cases") return section.cases.map((one) => renderCase(one, section.names)).join("\n");
  return renderPlot(section);
}

/** Empty for no cases or no rows. */
function renderSection(section: Section): string {
  const note = section.note ? `<p class="note">${escapeHtml(section.note)}</p>\n` : "";
  const content = renderContent(section);
  return content && `<h2>${escapeHtml(section.title)}</h2>\n${note}${content}`;
}

export function renderHtml(report: Report): string {
  const headlines = (report.headlines ?? []).map((figure) => {
    const [text, interval] = formatCell(figure);
    return `<div>${escapeHtml(figure.label)}<strong>${escapeHtml(text)}</strong>${small(interval)}</div>`;
  });
  const settings = [...settingsOf(report), ...Object.entries(report.signatures ?? {})].map(([name, value]) =>
    entry(name, escapeHtml(value)),
  );
  const parts = [
    report.summary && `<p class="lead">${escapeHtml(report.summary)}</p>`,
    headlines.length > 0 && `<div class="headlines">${headlines.join("")}</div>`,
    ...report.sections.map(renderSection),
    `<h2>Settings</h2>\n<dl class="settings">${settings.join("\n")}</dl>`,
  ];
  return htmlPage(report.title, parts.filter(Boolean).join("\n"));
}
