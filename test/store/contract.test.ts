import { describe, expect, test } from "vitest";
import { verbatim } from "../../src/messages/index.ts";
import { ConflictError } from "../../src/model/problem.ts";
import { openStore, storeExists } from "../../src/store/open.ts";
import { PLACES } from "../support/postgres.ts";
import { ALL, catalogueOf, contentsOf, PAIR, pair, revisedIn, storeAt, targetsIn, unitsIn } from "./support.ts";

const ODD = "a\0b \ud800 \udc00 \uffff\ue000 \u{1F600} e\u0301 '\"\\ $1 ?1 \\u0000";

describe.each(Object.keys(PLACES))("%s", (kind) => {
  async function newStore(context, ...rows) {
    const location = await PLACES[kind](context);
    const store = await storeAt(location);
    await store.add(rows.map((row) => pair(...row)));
    return { store, location, catalogue: catalogueOf(store) };
  }

  describe("units", () => {
    test("a unit comes back with all that it carried, NUL and odd Unicode too", async (context) => {
      const { store } = await newStore(context);
      const full = {
        source: { text: ODD, codes: [{ id: "1", kind: "standalone", at: 3, markup: ODD }] },
        target: { text: `${ODD}.`, codes: [] },
        ...{
          status: "review",
          doubts: [verbatim(ODD)],
          origin: ODD,
          document: ODD,
          client: ODD,
          author: ODD,
          notes: [ODD],
        },
        ...{ createdAt: "2020-01-01T00:00:00.000Z", changedAt: "2021-01-01T00:00:00.000Z", standIns: ["Acme"] },
        ...{ returnedAs: ODD, properties: [{ name: "p", value: ODD, side: "source" }] },
      };
      await store.add([full], [ODD]);
      await store.putTerms([{ source: ODD, target: ODD, status: "accepted" }]);
      await store.records.write([{ collection: ODD, key: ODD, value: ODD }]);
      expect(await unitsIn(store)).toEqual([{ ...full, id: 1 }]);
      expect(await store.imports()).toMatchObject([{ files: [ODD], clients: [ODD] }]);
      expect(await store.terms()).toEqual([{ source: ODD, target: ODD, status: "accepted" }]);
      expect(await store.records.list(ODD)).toMatchObject([{ key: ODD, value: ODD }]);
      expect((await store.browse({ text: ODD }, ALL)).total).toBe(1);
    });

    test("a doubted unit and a term may be longer than an index's key", async (context) => {
      const long = Array.from({ length: 5000 }, (_, at) => (at * 7919).toString(36)).join(" ");
      const { store } = await newStore(context, [long, "x", { status: "review" }]);
      await store.putTerms([{ source: long, target: "x", status: "accepted" }]);
      expect([(await store.get(1)).source.text, (await store.terms())[0].source]).toEqual([long, long]);
    });

    test("a pair is stored once, in the order of its first coming, across batches", async (context) => {
      const { store } = await newStore(context, ["7", "7"]);
      const numbers = Array.from({ length: 2600 }, (_, at) => `${at % 1300}`);
      expect(await store.add(numbers.map((one) => pair(one, one)))).toMatchObject({ added: 1299, duplicates: 1301 });
      expect(await targetsIn(store)).toEqual([...new Set(["7", ...numbers])]);
      expect([await store.count(), (await store.getMany([9, 9999, 2])).map(({ id }) => id)]).toEqual([1300, [9, 2]]);
    });

    test("an import that fails leaves no trace", async (context) => {
      const { store } = await newStore(context, ["Raz", "One"]);
      const before = await contentsOf(store);
      async function* broken() {
        for (let at = 0; at < 1500; at++) yield pair(`${at}`, "x", { client: "Acme" });
        throw new Error("cut short");
      }
      await expect(store.add(broken())).rejects.toThrow("cut short");
      expect(await contentsOf(store)).toEqual(before);
    });

    test("the export of a whole memory adds nothing, whoever owns the units", async (context) => {
      const rows = [
        ["Raz\ndwa", "One\ttwo", { client: "A" }],
        ["Trzy", "Three", { status: "review" }],
      ];
      const { store } = await newStore(context, ...rows);
      const nothing = { added: 0, settled: 0 };
      expect(await store.add([pair("Raz dwa", "One two")])).toEqual({ ...nothing, duplicates: 1 });
      expect(await store.add(rows.map((row) => pair(...row)))).toEqual({ ...nothing, duplicates: 2 });
      expect(await store.add([pair("Raz dwa", "Onetwo")])).toMatchObject({ added: 1 });
    });

    test("a later return takes the place of an earlier one, until it is undone", async (context) => {
      const returned = { fromWorklist: true, returnedAs: "lease/1" };
      const { store } = await newStore(context, ["Raz", "Onne", returned]);
      await store.add([pair("Raz", "One", returned)]);
      expect(await targetsIn(store)).toEqual(["One"]);
      expect(await store.history(1)).toMatchObject([{ kind: "import", before: { target: { text: "Onne" } } }]);
      expect(await store.undo(2)).toMatchObject({ removed: 0, restored: 1 });
      expect(await targetsIn(store)).toEqual(["Onne"]);
    });

    test("a memory that was never written to can be discarded, and no other", async (context) => {
      const { store, location } = await newStore(context);
      expect([await store.discardIfUnused(), await storeExists(location)]).toEqual([true, false]);
      await expect(openStore(location)).rejects.toThrow("no memory here");
      const used = await storeAt(location);
      await used.put(pair("Raz", "One"));
      expect([await used.discardIfUnused(), await storeExists(location)]).toEqual([false, true]);
    });

    test("a store that is opened read-only takes no write and no cache", async (context) => {
      const { location } = await newStore(context, ["Raz", "One"]);
      const store = await storeAt(location, { readOnly: true });
      await expect(store.put(pair("Dwa", "Two"))).rejects.toThrow(/read-?only/);
      await store.saveCache("c", "s", { after: 0, through: 1, bytes: Uint8Array.of(1) }, 0);
      expect([await store.count(), await store.loadCache("c", "s")]).toEqual([1, []]);
    });
  });

  describe("several users", () => {
    test("two that make one memory at once both get it", async (context) => {
      const location = await PLACES[kind](context);
      const stores = await Promise.all([storeAt(location), storeAt(location)]);
      expect(stores.map(({ languages }) => languages)).toEqual([PAIR, PAIR]);
    });

    test("others write and read while an import is staged, and see none of it until it is whole", async (context) => {
      const { store, location } = await newStore(context);
      const other = await storeAt(location);
      async function* slowly() {
        for (let at = 0; at < 1500; at++) yield pair(`${at}`, "x");
        await other.put(pair("7", "x"));
        await store.put(pair("Raz", "One"));
        expect(await other.count()).toBe(2);
      }
      expect(await store.add(slowly())).toMatchObject({ added: 1499, duplicates: 1 });
      expect(await other.count()).toBe(1501);
    });

    test("a reader that follows the revisions misses no unit of several writers", async (context) => {
      const { store, location } = await newStore(context);
      const writers = await Promise.all([0, 1, 2].map(() => storeAt(location)));
      let isWriting = true;
      const writing = Promise.all(
        writers.map(async (writer, who) => {
          for (let at = 0; at < 12; at++) {
            const unit = pair(`${who} ${at}`, "x");
            await (at % 4 === 0 ? writer.add([unit]) : writer.put(unit));
          }
        }),
      ).finally(() => (isWriting = false));
      const seen = [];
      for (let isLast = false; !isLast; await new Promise(setImmediate)) {
        isLast = !isWriting;
        for await (const revised of store.since(seen.at(-1)?.revision ?? 0)) seen.push(revised);
      }
      await writing;
      expect([seen.length, seen]).toEqual([36, await revisedIn(store)]);
    });

    test("of two who edit the version that they saw, one gets a conflict", async (context) => {
      const { catalogue, location, store } = await newStore(context, ["Raz", "One"]);
      const { version } = await catalogue.unit(1);
      const editors = [catalogue, catalogueOf(await storeAt(location))];
      const results = await Promise.allSettled(
        editors.map((one, at) => one.edit([{ id: 1, version, target: `${at}` }])),
      );
      const winner = results.findIndex(({ status }) => status === "fulfilled");
      expect(results[1 - winner].reason).toBeInstanceOf(ConflictError);
      expect(await targetsIn(store)).toEqual([`${winner}`]);
      await store.remove([1]);
      await expect(catalogue.put("Raz", "Once", { replacing: 1, version })).rejects.toThrow(ConflictError);
    });
  });

  describe("browsing", () => {
    const ROWS = [
      ["ŻÓŁTA ŁÓDŹ", "Yellow boat", { origin: "a.tmx", client: "A", changedAt: "2020-05-01T10:00:00.000Z" }],
      ["Őrző\u00a0ŰR", "50% [a-z]* (x)? ^$ \\ {1}|+.", { origin: "b.tmx", changedAt: "2020-05-02T23:59:00.000Z" }],
      ["żółta".normalize("NFD"), "Boat", { status: "review", client: "B", changedAt: "2020-05-03T00:00:00.000Z" }],
    ];

    test("each filter finds its units, the last added first", async (context) => {
      const { catalogue } = await newStore(context, ...ROWS);
      const marks = [..."%[]-*()?^$\\{}|+."].map((text) => [{ text }, [2]]);
      for (const [query, ids] of [
        [{}, [3, 2, 1]],
        [{ text: "żółTa" }, [3, 1]],
        [{ text: "őRZŐ űr" }, [2]],
        [{ text: "BOAT", status: "review" }, [3]],
        [{ text: "B_at" }, []],
        [{ client: " a" }, [1]],
        [{ client: null }, [2]],
        [{ origin: "b.tmx" }, [2]],
        [{ origin: null }, [3]],
        [{ since: "2020-05-02", until: "2020-05-02" }, [2]],
        [{ until: "2020-05-01T10:00:00Z" }, [1]],
        ...marks,
      ]) {
        const { total, units } = await catalogue.browse(query);
        expect([query, total, units.map(({ id }) => id)]).toEqual([query, ids.length, ids]);
      }
      await expect(catalogue.browse({ since: "May" })).rejects.toThrow("no date");
    });

    test("the text filter passes over invisible characters, in a unit and in the query", async (context) => {
      const { catalogue, store } = await newStore(context);
      await store.add([pair("Wy\u00adnaj\u00admuja\u0328cy", "x"), pair("y", "Land\u200blord"), pair("Najemca", "z")]);
      for (const [text, id] of [
        ["wynajmujący", 1],
        ["landlord", 2],
        ["na\u00adjemca", 3],
        ["\u200b", 2],
      ])
        expect([text, (await catalogue.browse({ text })).units.map((unit) => unit.id)]).toEqual([text, [id]]);
    });

    test("a page has its place in the whole, however large that is", async (context) => {
      const { catalogue, store } = await newStore(context);
      await store.add(Array.from({ length: 10_010 }, (_, at) => pair(`${at}`, "x", { origin: "a" })));
      const { total, units } = await catalogue.browse({ offset: 9998, limit: 4 });
      expect([total, units.map(({ id }) => id)]).toEqual([10_010, [12, 11, 10, 9]]);
      expect(await catalogue.origins()).toEqual([{ origin: "a", units: 10_010 }]);
    });

    test("a client sees nothing of another's units, origins, history or changes", async (context) => {
      const { store, catalogue } = await newStore(context, ...ROWS);
      const { change } = await catalogue.edit([{ id: 1, target: "Ship" }]);
      const theirs = catalogueOf(store, "B");
      expect((await theirs.browse()).units.map(({ id }) => id)).toEqual([3, 2]);
      expect(await theirs.origins()).toEqual([{ origin: "b.tmx", units: 1 }]);
      expect([await theirs.history(1), await theirs.changes(), await store.count({ client: "B" })]).toEqual([
        [],
        [],
        2,
      ]);
      await expect(theirs.undo(change.id)).rejects.toThrow("no change");
      await expect(theirs.edit([{ id: 1, remove: true }])).rejects.toThrow("no unit 1");
    });
  });

  describe("history", () => {
    const THREE = ["a", "aa", "b"].map((target) => ["Raz", target]);

    test("says who changed a unit and what it was, in the direction of the work", async (context) => {
      const { store } = await newStore(context);
      const turned = catalogueOf(store, undefined, true);
      await turned.put("One", "Raz", { author: "first", document: "lease" });
      await turned.edit([{ id: 1, target: "Jeden" }], { author: "second" });
      expect(await store.get(1)).toMatchObject({ ...pair("Jeden", "One"), author: "second", document: "lease" });
      await turned.edit([{ id: 1, remove: true }]);
      expect(await turned.history(1)).toMatchObject([
        { kind: "remove", before: pair("One", "Jeden") },
        { kind: "edit", author: "second", before: pair("One", "Raz", { author: "first" }) },
        { kind: "confirm", author: "first" },
      ]);
    });

    test("a bulk change is all or nothing", async (context) => {
      const { store, catalogue } = await newStore(context, ...THREE);
      const before = await contentsOf(store);
      const edits = [1, 2].map((id) => ({ id, version: 1, target: "new" }));
      await expect(catalogue.edit(edits)).rejects.toThrow(ConflictError);
      expect(await contentsOf(store)).toEqual(before);
    });

    test("a unit may take the text that another gives up in the same change", async (context) => {
      const { store, catalogue } = await newStore(context, ...THREE);
      await catalogue.edit(["aa", "a", "aa"].map((target, at) => ({ id: at + 1, target })));
      expect(await targetsIn(store)).toEqual(["aa", "a"]);
      await catalogue.undo(1);
      expect(await targetsIn(store)).toEqual(["a", "aa", "b"]);
    });

    test("changes are undone one by one and done again, and then their import can be undone", async (context) => {
      const { store, catalogue } = await newStore(context, ...THREE);
      const imported = await unitsIn(store);
      await catalogue.edit([{ id: 1, target: "c" }]);
      await store.remove([1, 2]);
      await catalogue.undo(2);
      await catalogue.undo(1);
      expect(await unitsIn(store)).toEqual(imported);
      await expect(catalogue.undo(1)).rejects.toThrow("undone already");
      await catalogue.undo(4);
      expect(await targetsIn(store)).toEqual(["c", "aa", "b"]);
      await catalogue.undo(1);
      expect(await store.undo(1)).toMatchObject({ removed: 3, keptAsEdited: 0 });
    });

    test("an undo leaves alone what was edited, imported or made again later", async (context) => {
      const { store, catalogue } = await newStore(context, ...THREE, ["Raz", "d"]);
      await catalogue.edit([1, 2, 3, 4].map((id) => ({ id, target: `new ${id}` })));
      await catalogue.edit([{ id: 1, target: "later" }]);
      await store.add([pair("Raz", "new 2"), pair("Raz", "b", { changedAt: "2999-01-01T00:00:00.000Z" })]);
      expect(await catalogue.undo(1)).toMatchObject({ kept: [1, 2, 3], change: { units: 1 } });
      expect(await targetsIn(store)).toEqual(["later", "new 2", "new 3", "d", "b"]);
      await store.remove([1]);
      await expect(catalogue.undo(2)).rejects.toThrow(ConflictError);
    });
  });

  describe("records and caches", () => {
    test("a record keeps its file when only its value changes", async (context) => {
      const { records } = (await newStore(context)).store;
      const first = await records.write([{ collection: "c", key: "k", value: { n: 1 }, file: Uint8Array.of(7) }]);
      const revision = await records.write([{ collection: "c", key: "k", value: { n: 2 }, expected: first }]);
      expect(await records.list("c", first)).toEqual([{ key: "k", revision, value: { n: 2 } }]);
      expect([...(await records.file("c", "k"))]).toEqual([7]);
    });

    test("an empty file is a file, and keys come in the order of their code points", async (context) => {
      const { records } = (await newStore(context)).store;
      await records.write(["ż", "a", "Z"].map((key) => ({ collection: "c", key, value: 1, file: new Uint8Array() })));
      expect((await records.list("c")).map(({ key }) => key)).toEqual(["Z", "a", "ż"]);
      expect(await records.file("c", "a")).toHaveLength(0);
    });

    test("a write over someone else's changes nothing", async (context) => {
      const { records } = (await newStore(context)).store;
      await records.write([{ collection: "c", key: "taken", value: 1 }]);
      const changes = ["free", "taken"].map((key) => ({ collection: "c", key, value: 2, expected: 0 }));
      await expect(records.write(changes)).rejects.toThrow(ConflictError);
      expect(await records.list("c")).toMatchObject([{ key: "taken", value: 1 }]);
    });

    test("a cache's part replaces those that it overlaps, and those of another stamp", async (context) => {
      const { store } = await newStore(context);
      const save = (stamp, after, through) =>
        store.saveCache("c", stamp, { after, through, bytes: Uint8Array.of(0, through).subarray(1) }, 0);
      const saved = async (...rest) => (await store.loadCache("c", ...rest)).map(({ bytes }) => [...bytes]);
      for (const part of [
        ["old", 20, 30],
        ["s", 0, 2],
        ["s", 2, 3],
        ["s", 2, 5],
        ["s", 7, 9],
      ])
        await save(...part);
      expect([await saved("old"), await saved("s"), await saved("s", 5)]).toEqual([[], [[2], [5], [9]], [[9]]]);
      expect(await store.cacheEnd("c", "s")).toBe(5);
    });

    test("an import of terms is undone, but for what a person or a later import has said since", async (context) => {
      const { store } = await newStore(context);
      const terms = (status, ...targets) => targets.map((target) => ({ source: "x", target, status }));
      const held = async () => (await store.terms()).map(({ target, status }) => `${target} ${status}`);
      await store.putTerms(terms("accepted", "old"));
      await store.putTerms(terms("rejected", "old", "new", "edited", "again"), ["first.tsv"]);
      await store.putTerms(terms("accepted", "edited"));
      await store.putTerms(terms("forbidden", "again"), ["second.tsv"]);
      await store.putTerms(terms("forbidden", "again"), ["no change.tsv"]);
      const [first, second, third] = await store.imports();
      expect([first, third]).toMatchObject([{ files: ["first.tsv"], added: 4, isGlossary: true }, undefined]);
      expect(await store.undo(first.id)).toEqual({ removed: 1, restored: 1, keptAsEdited: 1, keptForLaterImport: 1 });
      expect(await held()).toEqual(["old accepted", "edited accepted", "again forbidden"]);
      await store.undo(second.id);
      expect(await held()).toEqual(["old accepted", "edited accepted"]);
    });

    test("erasing takes a client's units, history, terms and records, and bars older caches", async (context) => {
      const { store, catalogue } = await newStore(context, ["Raz", "One"]);
      const client = "Zorblax";
      await store.add([pair("Raz", "quibbler", { client }), pair("Dwa", "quibbler", { client })], ["zorblax.tmx"]);
      await catalogue.edit([1, 2].map((id) => ({ id, target: `Edited ${id}` })));
      await store.remove([3]);
      await store.putTerms([{ source: "x", target: "quibbler", status: "accepted", client }]);
      await store.records.write([client, "Beta"].map((one) => ({ collection: "c", key: one, client: one, value: 1 })));
      expect(await store.erase("ZORBLAX")).toEqual({
        client,
        units: 1,
        terms: 1,
        imports: 1,
        copies: 0,
        history: 2,
        records: { c: 1 },
      });
      await store.saveCache("c", "s", { after: 0, through: 1, bytes: Uint8Array.of(1) }, 0);
      const left = [await contentsOf(store), await store.history(2, ALL), await store.history(3, ALL)];
      expect(JSON.stringify(left)).not.toMatch(/zorblax|quibbler/i);
      expect([await store.loadCache("c", "s"), left[0].records.length]).toEqual([[], 1]);
      await catalogue.undo(1);
      expect(await targetsIn(store)).toEqual(["One"]);
    });
  });
});
