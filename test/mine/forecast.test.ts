import { expect, test } from "vitest";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { forecastFrom } from "../../src/mine/forecast/index.ts";
import { Bootstrap } from "../../src/mine/forecast/intervals.ts";
import { Matcher } from "../../src/mine/forecast/matches.ts";
import { forecastSummary, forecastTable } from "../../src/mine/forecast/summary.ts";
import { mine } from "../../src/mine/index.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";
import { renderReport } from "../../src/mine/report.ts";
import { DEFAULT_RATES, forecastAt, paybackOf, savingAt } from "../../src/model/forecast.ts";
import { plainWords } from "../../src/model/words.ts";
import { sum } from "../../src/util/lists.ts";
import { seededRandom } from "../../src/util/random.ts";
import { contracts, english, filler } from "./support.ts";

const run = (documents, options = {}) =>
  mine(documents, { language: english, to: "pl", budget: 120, mask: false, ...options });
const STOCK = filler(1000, 20);

/** Each has some stock sentences, the first ones more often. */
function drawDocuments(seed, count) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, at) => [
    ...filler(seed + at, 15),
    ...STOCK.filter((_, rank) => random() < 2 / (rank + 3)),
  ]);
}

const wordsIn = (texts) => texts.flatMap(plainWords).length;

test("the interval holds the share of new documents that the list then matches", async () => {
  const { items, forecast } = await run(drawDocuments(2000, 80));
  const fresh = drawDocuments(3000, 20).flat();
  const share = (100 * wordsIn(fresh.filter((text) => items.some(({ source }) => source === text)))) / wordsIn(fresh);
  const { low, high, sure, frequency } = forecast.cases.unrelated;
  expect(share).toBeGreaterThan(low);
  expect(share).toBeLessThan(high);
  expect(high - low).toBeLessThan(0.75 * sure);
  expect([frequency, forecast.cases.template, forecast.batch]).toEqual([100, undefined, 20]);
  expect(forecast).toMatchObject(forecast.curve.at(-1));
  const savings = forecast.curve.map((point) => point.saving);
  expect(savings).toEqual(savings.toSorted((a, b) => a - b));
});

test("documents on a known form are forecast apart from unrelated ones", async () => {
  const onForm = Array.from({ length: 10 }, (_, at) => [...STOCK.slice(0, 6), ...filler(5000 + at, 3)]);
  const { template, unrelated } = (await run([...onForm, ...contracts(30)])).forecast.cases;
  expect([template.frequency, unrelated.frequency]).toEqual([25, 75]);
  expect(template.sure).toBeGreaterThan(50);
  expect(unrelated.high).toBeLessThan(2);
});

test("where the list has little of any template, their range is narrow, and narrower over more documents", () => {
  const measured = Array.from({ length: 400 }, (_, at) => {
    const near = at % 40 === 0 ? at / 4 : 5;
    return { words: 1000, isFromTemplate: at % 40 === 0, cuts: [{ sure: 0, near, addedSure: 0, addedNear: near }] };
  });
  const { near, low, high, longLow, longHigh } = forecastFrom(measured, [100], 100, 1).cases.template;
  const rising = [0, low, longLow, near, longHigh, high, 9];
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
});

test("copies are no sign that a document will come again", async () => {
  const documents = contracts(12);
  const { forecast } = await run([...documents, ...documents, ...documents]);
  expect(forecast.high).toBeLessThan(0.5);
  expect(forecast.cases.unrelated.frequency).toBe(100);
});

test("the memory's matches are forecast, but are not promised as the list's saving", async () => {
  const { forecast } = await run(drawDocuments(2000, 30), { covered: STOCK });
  expect(forecast.cases.all.sure).toBeGreaterThan(10);
  expect(forecast.saving).toBeLessThan(0.5);
});

test("another figure is sure, another word is near, and a repetition adds no saving", async () => {
  const due = (days, what = "invoice") => `The Buyer shall pay the price within ${days} days of the ${what}.`;
  const corpus = buildCorpus([[due(30), due(30), due(14, "delivery"), "Nothing here is like it."]]);
  const match = new Matcher(corpus, [], await Analyzer.load(english, "pl")).against([due(14)], [0, 1]);
  const { words, cuts } = match(corpus.documents.at(0));
  expect(words).toBe(41);
  expect(cuts).toEqual([
    { sure: 0, near: 0, addedSure: 0, addedNear: 0 },
    { sure: 24, near: 12, addedSure: 12, addedNear: 12 },
  ]);
});

test("hours, money and the payback follow the user's rates", () => {
  const all = { frequency: 100, words: 1000, sure: 8, near: 10, low: 9, high: 30, addedSure: 8, addedNear: 10 };
  const forecast = { saving: 10, low: 5, high: 20, batch: 20, cases: { all } };
  const rates = { wordsPerHour: 500, sureCost: 0, nearCost: 80, price: 0.5, currency: "EUR" };
  expect(forecastSummary(forecast, 2000, rates)).toBe(
    "Translating the list takes about 4 hours and costs 1,000 EUR. Its matches then save 10.0% (5.0 to 20.0%) of the " +
      "work on new documents, and pay for it after about 20 documents (10 to 40). What terms and phrases save in other sentences comes on top.",
  );
  expect(
    forecastTable(forecast, rates)
      .rows.slice(-2)
      .map(([, cell]) => cell),
  ).toEqual(["12 minutes", "50.00 EUR"]);
  expect(savingAt(forecast, { ...rates, nearCost: 100 })).toEqual({ value: 8, low: 4, high: 16 });
  expect(forecastSummary({ ...forecast, low: 0 }, 2000, rates)).toContain("perhaps never");
  expect(paybackOf(forecast, 2000, { ...rates, sureCost: 100, nearCost: 100 })).toBeUndefined();
});

test("a sum with no currency says so, and times read as a person would write them", () => {
  const all = { frequency: 100, words: 1000, sure: 8, near: 10, low: 9, high: 30, addedSure: 8, addedNear: 10 };
  const forecast = { saving: 10, low: 5, high: 20, batch: 20, cases: { all } };
  const rates = { ...DEFAULT_RATES, wordsPerHour: 1000, price: 2 };
  expect(forecastSummary(forecast, 1000, rates)).toContain("about 1 hour and costs 2,000 in your currency.");
  expect(
    [500, 999, 1020, 1500].map((words) => /about (.*?) and/.exec(forecastSummary(forecast, words, rates))[1]),
  ).toEqual(["30 minutes", "1 hour", "1 hour", "1.5 hours"]);
  expect(forecastTable(forecast, rates).rows.at(-1)[0]).toBe("Money that it saves in your currency");
});

test("the report shows the first items of each kind, under their numbers in the list", () => {
  const items = Object.entries({ term: 100, heading: 4, sentence: 100 }).flatMap(([kind, length]) =>
    Array.from({ length }, (_, at) => ({ source: `${kind}-${at}`, kind, words: 1, documents: 1, variants: [] })),
  );
  const html = renderReport({ from: "en", to: "pl", items, settings: {}, forecast: { available: false, reason: "" } });
  expect(["term", "heading", "sentence"].map((kind) => html.split(`>${kind}-`).length - 1)).toEqual([23, 4, 23]);
  expect(html).toMatch(/>105<(?:(?!<tr).)*sentence-0/s);
});

test("between two budgets the forecast lies on their line, also in a list that version 0.1 stored", () => {
  const point = (budget, saving) => ({ budget, saving, low: saving / 2, high: saving * 2 });
  const curve = [point(100, 2), point(300, 3)];
  expect([50, 100, 200, 400].map((budget) => forecastAt(curve, budget))).toEqual([
    point(50, 1),
    point(100, 2),
    point(200, 2.5),
    point(400, 3),
  ]);
  expect(paybackOf(curve[0], 100, DEFAULT_RATES)).toEqual({ words: 5000 });
  const withCases = curve.map((one) => ({ ...one, cases: { all: { sure: one.saving } } }));
  expect(forecastAt(withCases, 200).cases).toEqual({ all: { sure: 2.5 } });
});

test("too few documents give a reason, in the report too", async () => {
  const worklist = await run([...contracts(9), ...contracts(9)]);
  expect(worklist.forecast).toEqual({ available: false, reason: expect.stringMatching(/too few documents.* 9,/) });
  expect(renderReport(worklist)).toContain("too few documents");
});

test.each([20, 80])("about nine in ten new batches of %i fall inside the prediction interval", (batch) => {
  const random = seededRandom(5);
  const draw = (count) => {
    const words = Array.from({ length: count }, () => 100 + 900 * random());
    return [words.map((length) => 0.2 * length * random() ** 2), words];
  };
  let inside = 0;
  for (let trial = 0; trial < 200; trial++) {
    const { low, high } = new Bootstrap(80, batch, trial).interval(...draw(80), batch);
    const [parts, words] = draw(batch);
    const measured = sum(parts) / sum(words);
    if (measured >= low && measured <= high) inside++;
  }
  expect(inside).toBeGreaterThan(168);
  expect(inside).toBeLessThan(194);
});

test("the report draws the curve, escapes the user's text and loads nothing", async () => {
  const worklist = await run(drawDocuments(2000, 12));
  const markup = `<img src="x"> & co`;
  const item = {
    ...worklist.items[0],
    source: markup,
    context: markup,
    variants: [{ text: markup, documents: 2, occurrences: 2 }],
  };
  const html = renderReport({ ...worklist, items: [item] });
  expect(html.match(/<polyline|<polygon/g)).toHaveLength(2);
  expect(html.split("&#60;img src=&#34;x&#34;&#62; &#38; co")).toHaveLength(4);
  expect(html).not.toMatch(/<img|<script|<link|https?:|url\(|NaN/);
});
