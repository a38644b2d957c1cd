import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { isVisible } from "../../src/model/client.ts";
import { ConflictError } from "../../src/model/problem.ts";
import { plainSegment } from "../../src/model/segment.ts";
import { brokenInvariants } from "../../src/store/check/invariants.ts";
import { verifyStore } from "../../src/store/check/verify.ts";
import { openDatabase } from "../../src/store/open.ts";
import { PLACES } from "../support/postgres.ts";
import { ALL, contentsOf, pair, revisedIn, storeAt, unitsIn } from "./support.ts";

const optional = (...values) => fc.constantFrom(undefined, undefined, ...values);
const some = (arbitrary, maxLength) => fc.array(arbitrary, { minLength: 1, maxLength });
const target = fc.constantFrom("One", "Once", "ONE\0");
const neighbours = fc.tuple(fc.nat(2), fc.nat(2));
const arrival = fc
  .record({
    source: fc.constantFrom("Raz", "Żółć", "Dwa"),
    target,
    client: optional("A", "b"),
    status: optional("review"),
    origin: optional("a.tmx", "b.tmx"),
    changedAt: optional("2020-01-01T00:00:00.000Z"),
    fromWorklist: optional(true, true),
    returnedAs: optional("d/1", "d/2"),
    context: fc.record({ source: neighbours, target: neighbours }),
  })
  .map(({ source, target, ...rest }) => pair(source, target, rest));
const term = fc.record({
  source: fc.constant("czynsz"),
  target: fc.constantFrom("rent", "fee"),
  status: fc.constantFrom("accepted", "rejected"),
  client: optional("A"),
});
const place = fc.nat(30);
const step = (weight, ...parts) => ({ weight, arbitrary: fc.tuple(fc.constant(parts[0]), ...parts.slice(1)) });
const operation = fc.oneof(
  step(8, "add", some(arrival, 5)),
  step(2, "put", arrival),
  step(3, "edit", some(fc.tuple(place, fc.option(target)), 3)),
  step(1, "approve", some(place, 3)),
  step(4, "undo", place),
  step(3, "undoChange", fc.nat(3)),
  step(2, "tryAndUndo", some(fc.tuple(place, fc.option(target)), 3)),
  step(1, "erase", fc.constantFrom("a", "B")),
  step(3, "putTerms", fc.tuple(some(term, 3), optional(["terms.tsv"], ["terms.tsv"], ["terms.tsv"]))),
  step(1, "eraseHistory", place),
);

const pick = (list, at) => list[at % list.length];

async function edit(store, edits) {
  const units = await unitsIn(store);
  if (units.length === 0) return undefined;
  const texts = new Map(edits.map(([at, text]) => [pick(units, at).id, text]));
  return store.edit([...texts].map(([id, text]) => (text ? { id, target: plainSegment(text) } : { id, remove: true })));
}

const OPERATIONS = {
  add: (store, units) => store.add(units, ["a.tmx", "b.tmx"]),
  put: (store, unit) => store.put(unit),
  edit,
  approve: (store, ids) => store.approve(ids),
  undo: async (store, at) => store.undo(pick(await store.imports(), at)?.id ?? 0),
  undoChange: async (store, at) =>
    store.undoChange(pick(await store.changes(4, ALL), at)?.id ?? 0, ALL).catch((error) => {
      if (!(error instanceof ConflictError)) throw error;
      return error.message;
    }),
  async tryAndUndo(store, edits) {
    const shown = async () => [await unitsIn(store), (await contentsOf(store)).tieBreakers];
    const before = await shown();
    const edited = await edit(store, edits);
    if (edited) expect((await store.undoChange(edited.change.id, ALL)).kept).toEqual([]);
    expect(await shown()).toEqual(before);
  },
  erase: (store, client) => store.erase(client),
  putTerms: (store, [terms, files]) => store.putTerms(terms, files),
  eraseHistory: (store) => store.eraseHistory(),
};

/** What the counters, the list of withdrawn revisions and browsing say is what the plain list of units says. */
async function expectConsistent(store, seen) {
  const all = await revisedIn(store);
  for (const { revision } of all) seen.add(revision);
  const pairs = all.map(({ unit }) => JSON.stringify([unit.source, unit.target, unit.client]));
  expect(new Set(pairs).size).toBe(all.length);
  for (const scope of [ALL, {}, { client: "a" }]) {
    const offered = all.filter(({ unit }) => isVisible(scope, unit));
    const withdrawn = new Set(await store.withdrawn(0, scope));
    const served = [...seen].filter((revision) => !withdrawn.has(revision));
    expect(served).toEqual(offered.map(({ revision }) => revision));
    expect(await store.count(scope)).toBe(offered.length);
    const yellow = offered.filter(({ unit }) => unit.source.text === "Żółć").sort((a, b) => b.unit.id - a.unit.id);
    expect(await store.browse({ text: "żÓ" }, scope)).toEqual({ total: yellow.length, units: yellow });
  }
}

/** Every answer, with each time as its rank, since the two runs have their own clocks. */
async function traceOf(location, operations) {
  const [store, trace, seen] = [await storeAt(location), [], new Set()];
  const [database] = await openDatabase(location);
  onTestFinished(() => database.close());
  for (const [name, argument] of operations) {
    trace.push(name, await OPERATIONS[name](store, argument), await unitsIn(store));
    await expectConsistent(store, seen);
    expect(await brokenInvariants(database.sql)).toEqual([]);
  }
  expect((await verifyStore(location)).damage).toEqual([]);
  const text = JSON.stringify([...trace, await contentsOf(store)]);
  const TIME = /\d{4}-[\d-]+T[\d:.]+Z/g;
  const times = [...new Set(text.match(TIME))].sort();
  return JSON.parse(text.replace(TIME, (time) => times.indexOf(time)));
}

const RUNS = fc.sample(fc.array(operation, { minLength: 40, maxLength: 40 }), Number(process.env.MODEL_RUNS ?? 4));

test.for([...RUNS.keys()])("random work %i gives the same answers in both stores", async (run, context) => {
  const inFile = await traceOf(await PLACES.SQLite(), RUNS[run]);
  expect(await traceOf(await PLACES.PostgreSQL(context), RUNS[run])).toEqual(inFile);
});
