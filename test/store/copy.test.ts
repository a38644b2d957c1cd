import { expect, test } from "vitest";
import { copyMemory } from "../../src/memory/backup.ts";
import { storeExists } from "../../src/store/open.ts";
import { PLACES } from "../support/postgres.ts";
import { catalogueOf, contentsOf, pair, storeAt, targetsIn } from "./support.ts";

async function usedMemory() {
  const location = await PLACES.SQLite();
  const store = await storeAt(location);
  const context = { source: [1, 4_000_000_000], target: [3, 4] };
  await store.add([pair("Raz", "Onne\0", { status: "review", client: "A", context })], ["list.xlsx"]);
  await store.add(Array.from({ length: 1100 }, (_, at) => pair(`${at}`, "x", { context })));
  await store.add([pair("Raz", "One", { fromWorklist: true, client: "A" })]);
  await catalogueOf(store).edit([{ id: 2, remove: true }], { author: "first" });
  await store.putTerms([{ source: "czynsz", target: "rent", status: "accepted", client: "B" }]);
  await store.records.write([{ collection: "c", key: "k", value: [1], file: Uint8Array.of(0, 255) }]);
  await store.saveCache("c", "s", { after: 0, through: 9, bytes: Uint8Array.of(7) }, 0);
  return { location, store };
}

test("a memory goes to PostgreSQL and back whole, and its undoing with it", async (context) => {
  const { location, store } = await usedMemory();
  const [shared, back] = [await PLACES.PostgreSQL(context), await PLACES.SQLite()];
  expect(await copyMemory(location, shared)).toEqual({ units: 1100, terms: 1, imports: 3, clients: 2, records: 1 });
  await copyMemory(shared, back);
  const original = await contentsOf(store);
  for (const copy of [await storeAt(shared), await storeAt(back)]) {
    expect(await contentsOf(copy)).toEqual(original);
    const bytes = [await copy.records.file("c", "k"), (await copy.loadCache("c", "s"))[0].bytes];
    expect(bytes.map((one) => [...one])).toEqual([[0, 255], [7]]);
    await copy.undoChange(1);
    expect(await copy.undo(2)).toMatchObject({ removed: 1100 });
    await copy.undo(3);
    expect([await targetsIn(copy), (await copy.put(pair("Dwa", "Two"))).unit.id]).toEqual([["Onne\0"], 1102]);
  }
});

test.for(Object.keys(PLACES))(
  "a copy to %s that fails leaves nothing, and none replaces a memory",
  async (kind, context) => {
    const { location } = await usedMemory();
    const target = await PLACES[kind](context);
    const stopLate = (stage) => {
      if (stage.includes("records")) throw new Error("cut short");
    };
    await expect(copyMemory(location, target, stopLate)).rejects.toThrow("cut short");
    expect(await storeExists(target)).toBe(false);
    const held = await storeAt(target);
    await held.putTerms([{ source: "a", target: "b", status: "accepted" }]);
    const before = await contentsOf(held);
    for (const from of [location, target]) await expect(copyMemory(from, target)).rejects.toThrow("here already");
    expect(await contentsOf(held)).toEqual(before);
  },
);
