import { expect, test } from "vitest";
import { memoryOf } from "../support/memory.ts";

async function checker(...rows) {
  const memory = await memoryOf("pl-en", []);
  await memory.addTerms(rows.map(([source, target, status = "accepted"]) => ({ source, target, status })));
  return async (source, target) => (await memory.check(source, target)).filter(({ kind }) => kind === "term");
}

test("a missing term is reported once, at its place, and any accepted translation will do", async () => {
  const check = await checker(["umowa", "agreement"], ["umowa", "contract"]);
  expect(await check("Umowy wygasają.", "The contracts expire.")).toEqual([]);
  expect(await check("Ta umowa zastępuje umowę.", "This deal replaces the deal.")).toMatchObject([
    { kind: "term", message: expect.stringContaining('"agreement" or "contract"'), source: { start: 3, end: 8 } },
  ]);
});

test("the longest term wins", async () => {
  const check = await checker(["umowa", "agreement"], ["umowa najmu", "lease"]);
  expect(await check("Umowa najmu wygasa.", "The lease expires.")).toEqual([]);
  expect(await check("Umowa najmu wygasa.", "The agreement expires.")).toHaveLength(1);
});

test("proposed and rejected terms, and a draft's gaps, raise nothing", async () => {
  const check = await checker(["towar", "goods", "proposed"], ["towar", "wares", "rejected"], ["umowa", "agreement"]);
  expect(await check("Towar ginie.", "The wares perish.")).toEqual([]);
  expect(await check("Umowa wygasa.", "⟦Umowa⟧ expires.")).toEqual([]);
});

test("a forbidden translation is reported where its source stands", async () => {
  const check = await checker(["umowa", "deal", "forbidden"], ["", "gadget", "forbidden"]);
  expect(await check("Umowy wygasają.", "The deals expire.")).toMatchObject([{ target: { start: 4, end: 9 } }]);
  expect(await check("Transakcje wygasają.", "The deals expire.")).toEqual([]);
  expect(await check("Towar ginie.", "The gadgets perish.")).toHaveLength(1);
});

test("a forbidden word may be part of another term's right translation", async () => {
  const check = await checker(["umowa", "contract", "forbidden"], ["umowa o pracę", "employment contract"]);
  expect(await check("Umowa o pracę wygasa.", "The employment contract expires.")).toEqual([]);
});
