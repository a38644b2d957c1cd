import { onTestFinished } from "vitest";
import { Catalogue } from "../../src/memory/catalogue.ts";
import { plainSegment } from "../../src/model/segment.ts";
import { openStore } from "../../src/store/open.ts";

export const PAIR = { from: "pl", to: "en" };
export const ALL = { allClients: true };

export const pair = (source, target, rest = {}) => ({
  source: plainSegment(source),
  target: plainSegment(target),
  ...rest,
});

/** A store that is closed with the running test. */
export async function storeAt(location, access = { create: PAIR }) {
  const store = await openStore(location, access);
  onTestFinished(() => store.close());
  return store;
}

export const catalogueOf = (store, client, isReversed = false) =>
  new Catalogue(store, isReversed, client ? { client } : { ...ALL, common: true }, "the memory");

export async function revisedIn(store) {
  const all = [];
  for await (const revised of store.since(0)) all.push(revised);
  return all;
}

export const unitsIn = async (store) => (await revisedIn(store)).map(({ unit }) => unit).sort((a, b) => a.id - b.id);
export const targetsIn = async (store) => (await unitsIn(store)).map(({ target }) => target.text);

/** All that a store says of itself. */
export async function contentsOf(store) {
  const units = await revisedIn(store);
  const ids = units.map(({ unit }) => unit.id);
  return {
    units,
    state: await store.state(),
    tieBreakers: (await store.tieBreakers(ids, "source"))
      .map((one) => ({
        ...one,
        contexts: [...new Set(one.contexts.map(String))].filter((keys) => keys !== "0,0").sort(),
      }))
      .sort((a, b) => a.id - b.id),
    history: await Promise.all(ids.map((id) => store.history(id, ALL))),
    changes: await store.changes(1000, ALL),
    withdrawn: await store.withdrawn(0, ALL),
    imports: await store.imports(),
    clients: await store.clients(),
    origins: await store.origins(ALL),
    terms: await store.terms(),
    records: await store.records.list("c"),
  };
}
