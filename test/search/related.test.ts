import { expect, test } from "vitest";
import { wordsMeasure } from "../../src/search/measures.ts";
import { RelatedUnits } from "../../src/search/related.ts";
import { UnitIndex } from "../../src/search/unit-index.ts";
import { openStore } from "../../src/store/open.ts";
import { memoryOf } from "../support/memory.ts";

async function related(sources, text, limit) {
  const memory = await memoryOf(
    "en-de",
    sources.map((source, at) => [source, `Satz ${at}`]),
  );
  const store = await openStore(memory.path);
  try {
    const index = new UnitIndex(store, "source", wordsMeasure);
    const query = new RelatedUnits(index, await index.shards(), text);
    return query.choose(await query.candidates(() => true), limit).map((unit) => unit.target.text);
  } finally {
    await store.close();
  }
}

test("the closest unit comes first, and then the one with the word that it lacks, among many near copies", async () => {
  const copies = Array.from({ length: 200 }, (_, at) => `The seller shall deliver the goods in week ${at}.`);
  const sources = ["The seller shall deliver the goods to the port.", "A warehouse burned.", "Nobody came.", ...copies];
  expect(await related(sources, "The seller shall deliver the goods to the port warehouse.", 2)).toEqual([
    "Satz 0",
    "Satz 1",
  ]);
});

test("a memory's only unit is found", async () => {
  expect(await related(["The tenant shall repair the roof."], "The tenant shall keep the garden.", 5)).toEqual([
    "Satz 0",
  ]);
});

test("of units with one source the newest is chosen, and none that shares only a figure", async () => {
  expect(await related(["Rent is due.", "Rent is due.", "Page 14"], "Rent is due in 14 days.", 5)).toEqual(["Satz 1"]);
});
