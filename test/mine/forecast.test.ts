import { expect, test } from "vitest";
import { predictionInterval, share } from "../../src/mine/forecast/index.ts";
import { mine } from "../../src/mine/index.ts";
import { renderReport } from "../../src/mine/report.ts";
import { plainWords } from "../../src/model/words.ts";
import { seededRandom } from "../../src/util/random.ts";
import { contracts, english, filler, plainSaving } from "./support.ts";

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

test("the interval holds what the list then saves on new documents, and the controls save no more", async () => {
  const { items, forecast } = await run(drawDocuments(2000, 80));
  const texts = items.map((item) => plainWords(item.source));
  const fresh = drawDocuments(3000, 20).flat().map(plainWords);
  const saving = (100 * fresh.reduce((sum, words) => sum + plainSaving(words, texts), 0)) / fresh.flat().length;
  expect(saving).toBeGreaterThan(forecast.low);
  expect(saving).toBeLessThan(forecast.high);
  expect(forecast.high - forecast.low).toBeLessThan(forecast.saving / 2);
  expect(forecast.random).toBeLessThan(forecast.saving);
  expect(forecast.method).toContain("batch of 20 documents");
  expect(forecast).toMatchObject(forecast.curve.at(-1));
  const savings = forecast.curve.map((point) => point.saving);
  expect(savings).toEqual(savings.toSorted((a, b) => a - b));
});

test("copies do not leak into the held-out side", async () => {
  const documents = contracts(12);
  const { forecast } = await run([...documents, ...documents, ...documents]);
  expect(forecast.saving).toBeLessThan(0.5);
  expect(forecast.high).toBeGreaterThan(3);
});

test("what the memory saves already is not promised again", async () => {
  const { forecast } = await run(drawDocuments(2000, 30), { covered: STOCK });
  expect(forecast.saving).toBeLessThan(0.5);
});

test("too few documents give a reason, in the report too", async () => {
  const worklist = await run([...contracts(9), ...contracts(9)]);
  expect(worklist.forecast).toEqual({ available: false, reason: expect.stringMatching(/too few documents.* 9,/) });
  expect(renderReport(worklist)).toContain("too few documents");
});

test("about 95 in 100 new batches fall inside the prediction interval", () => {
  const random = seededRandom(5);
  const draw = (count) => {
    const words = Float64Array.from({ length: count }, () => 100 + 900 * random());
    return [words.map((length) => 0.2 * length * random() ** 2), words];
  };
  let inside = 0;
  for (let trial = 0; trial < 200; trial++) {
    const { low, high } = predictionInterval(...draw(80), 20, trial);
    const measured = share(...draw(20));
    if (measured >= low && measured <= high) inside++;
  }
  expect(inside).toBeGreaterThan(178);
  expect(inside).toBeLessThan(199);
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
  expect(html.match(/<polyline|<polygon/g)).toHaveLength(4);
  expect(html.split("&#60;img src=&#34;x&#34;&#62; &#38; co")).toHaveLength(4);
  expect(html).not.toMatch(/<img|<script|<link|https?:|url\(|NaN/);
});
