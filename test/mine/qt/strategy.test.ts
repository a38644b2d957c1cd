import { expect, test } from "vitest";
import { loadLanguage } from "../../../src/language/index.ts";
import { mine } from "../../../src/mine/index.ts";

const language = await loadLanguage("en");
const PAY = "The Buyer shall pay the price within thirty days.";
const PAY_FEE = "The Buyer shall pay the fee within thirty days.";
const LAW = "This Agreement is governed by the laws of the place where the Seller has its registered office.";
const LONE = "Nothing in this letter creates a partnership.";
const documents = [[LONE, PAY_FEE, LAW], [PAY, LAW], [PAY, LAW], [PAY]];

const mined = async (options) =>
  (await mine(documents, { language, to: "pl", budget: 100, strategy: "qt", forecast: false, ...options })).items;
const sources = async (options) => (await mined(options)).map(({ source }) => source);

test("clusters of all lengths are ranked together, each by its most frequent sentence", async () => {
  const items = await mined({});
  expect(items.map(({ source }) => source)).toEqual([PAY, LAW, LONE]);
  expect(items[0].variants.map(({ text }) => text)).toEqual([PAY_FEE]);
});

test("the list is filled up to the budget and the units", async () => {
  expect(await sources({ budget: 16 })).toEqual([PAY, LONE]);
  expect(await sources({ units: 2 })).toEqual([PAY, LAW]);
});

test("a cluster whose sentence the memory has is not bought again", async () => {
  expect(await sources({ covered: [PAY] })).toEqual([LAW, LONE]);
});
