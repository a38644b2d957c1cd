import { expect, test } from "vitest";
import { scaleOf } from "../../src/report/charts.ts";
import { differences } from "../../src/report/differences.ts";
import { renderHtml } from "../../src/report/html.ts";
import { renderText } from "../../src/report/text.ts";

function reportOf(text, value) {
  const [titled, figure] = [
    { title: text, note: text, unit: text },
    { value, low: value - 1, high: value + 1 },
  ];
  const series = [text, text].map((name) => ({ name, values: [figure], points: [{ x: 1, ...figure }] }));
  return {
    title: text,
    summary: text,
    headlines: [{ label: text, unit: text, ...figure }],
    sections: [
      { kind: "table", ...titled, columns: [titled, titled], rows: [[text, figure]] },
      { kind: "bars", ...titled, axis: text, categories: [text], series },
      ...["lines", "points"].map((kind) => ({ kind, ...titled, x: titled, y: titled, series })),
      {
        kind: "cases",
        ...titled,
        names: [text, text],
        cases: [{ label: text, source: text, suggestion: text, reference: `${text}<` }],
      },
    ],
    settings: { [text]: text },
    signatures: { [text]: text },
  };
}

test("users' text stays text in every part of a page, which loads nothing", () => {
  const markupOf = (text) => renderHtml(reportOf(text, 3)).match(/<\/?\w+|["']/g);
  expect(markupOf(`"'><b>&`)).toEqual(markupOf("plain"));
  expect(renderHtml(reportOf("plain", 3))).not.toMatch(/<script|src=|href=|url\(/);
});

test.each([0, -3, 1e-7, 1e9, Number.NaN, Number.POSITIVE_INFINITY])("a figure of %d is drawn", (value) => {
  const report = reportOf("x", value);
  expect(renderHtml(report) + renderText(report)).not.toMatch(/NaN|Infinity|undefined/);
});

test("an axis runs from zero in round steps", () => {
  const ticks = (...values) =>
    scaleOf(values, 0, 100, {})
      .ticks.map(({ text }) => text)
      .join(" ");
  expect(ticks(3, 47)).toBe("0 10 20 30 40 50");
  expect(ticks(-0.15, 0.3)).toBe("-0.2 -0.1 0.0 0.1 0.2 0.3");
});

test("a terminal's table lines up its figures", () => {
  const columns = [{ title: "Stage" }, { title: "BLEU", digits: 1 }];
  const rows = [
    ["classic", { value: 9.96, low: 8, high: 12 }],
    ["tiling", 1234],
    ["none", null],
  ];
  const text = renderText({
    title: "",
    sections: [{ kind: "table", title: "Stages", columns, rows }],
    settings: { seed: 1 },
  });
  expect(text.split("\n")).toEqual([
    "Stages",
    "  Stage                      BLEU",
    "  classic      10.0 (8.0 to 12.0)",
    "  tiling    1,234.0",
    "  none            –",
    "",
    "Settings",
    "  seed 1",
  ]);
});

test("differences mark words, figures and whole gaps", () => {
  const marked = (spans) => spans.map(({ text, kind }) => (kind === "same" ? text : `${kind}[${text}]`)).join("");
  expect(differences("Pay ⟦czynsz in⟧ in 14 days.", "Pay the rent in 30 days.").map(marked)).toEqual([
    "Pay gap[⟦czynsz in⟧ ]in different[14 ]days.",
    "Pay different[the rent ]in different[30 ]days.",
  ]);
});
