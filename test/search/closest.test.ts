import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { neighbourKey } from "../../src/model/context.ts";
import { closestEach } from "../../src/search/closest.ts";
import { linguisticMeasure, wordsMeasure } from "../../src/search/measures.ts";
import { byPrecedence } from "../../src/search/precedence.ts";
import { UnitIndex } from "../../src/search/unit-index.ts";
import { openStore } from "../../src/store/open.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf, needDictionaries, unit } from "../support/memory.ts";

const word = fc.constantFrom(
  ...["the", "party", "parties", "Party", "buyer", "pays", "paid", "not", "quickly", ",", "."],
  ...["EUR 5", "EUR 1,200.50", "7", "Article 2(1)", "Article 3", "1 May 2020", "1.5.2020", "Acme Holdings Ltd."],
);
const sentence = fc.array(word, { minLength: 1, maxLength: 10 }).map((words) => words.join(" "));

async function newStore() {
  const store = await openStore(scratch()("m.precedent"), { create: { from: "en", to: "pl" } });
  onTestFinished(() => store.close());
  return store;
}

test.each(["linguistic", "words"])(
  "the %s index gives what a plain scan gives, for any client, through edits and deletions",
  async (name) => {
    const analyzer = await analyzerOf("en");
    const measure =
      name === "words" ? wordsMeasure : linguisticMeasure("items", "test", (text) => analyzer.analyze(text));
    const store = await newStore();
    const index = new UnitIndex(store, "source", measure);
    const texts = fc.sample(sentence, 260);
    await store.add(
      texts.slice(0, 200).map((text, at) =>
        unit(text, "x", {
          client: [undefined, "A", "B"][at % 3],
          status: at % 5 ? "confirmed" : "review",
          changedAt: `20${10 + (at % 11)}-01-01T00:00:00.000Z`,
        }),
      ),
    );
    for (const [at, text] of texts.slice(200).entries()) {
      await index.shards();
      if (at % 3 === 0) await store.remove([at + 1]);
      else await store.put(unit(text, "x"), at % 3 === 1 ? { id: at + 1 } : undefined);
    }
    const units = [];
    for await (const revised of store.since(0)) units.push(revised.unit);
    const reopened = new UnitIndex(store, "source", measure);

    await fc.assert(
      fc.asyncProperty(
        sentence,
        fc.constantFrom(0, 0.3, 0.5, 0.75),
        fc.constantFrom(index, reopened),
        fc.constantFrom({}, { client: "A" }, { allClients: true }),
        fc.constantFrom(1, 4),
        async (query, min, used, scope, limit) => {
          const scanned = units
            .filter((one) => scope.allClients || [undefined, scope.client].includes(one.client))
            .map((one) => ({
              unit: one,
              score: measure.score(query, one.source.text),
              isClients: !!one.client,
            }))
            .filter(({ score }) => score >= min && score > 0);
          const isIdentical = (one) => Number(one.unit.source.text === query);
          scanned.sort((a, b) => b.score - a.score || isIdentical(b) - isIdentical(a) || byPrecedence(a, b));
          const outline = (matches) => matches.map((one) => [one.unit.id, one.score]);
          const [found] = await closestEach(used, measure, [{ text: query }], { min, limit, scope });
          expect(outline(found)).toEqual(outline(scanned.slice(0, limit)));
        },
      ),
    );
  },
);

test("among hundreds of tied units few are read, and what ranks them follows every kind of change", async () => {
  const store = await newStore();
  const index = new UnitIndex(store, "source", wordsMeasure);
  const plots = Array.from({ length: 300 }, (_, at) => unit(`Plot ${at} is sold.`, "x"));
  await store.add([...plots, ...plots.map((_, at) => unit("Signed.", `Podpisano ${at}`))]);
  const reads = vi.spyOn(store, "getMany");
  const best = async (text) =>
    (await closestEach(index, wordsMeasure, [{ text, before: "Preamble" }], { min: 0.5, limit: 1 }))[0][0];
  expect(await best("Signed.")).toMatchObject({ unit: { id: 600 }, outranks: { unit: { id: 599 } } });
  expect((await best("Plot X is sold.")).unit.id).toBe(300);
  expect(reads.mock.calls.flat(2)).toHaveLength(3);

  const around = [neighbourKey("Preamble"), 0];
  const again = await store.add([{ ...plots[6], context: { source: around, target: around } }]);
  expect((await best("Plot X is sold.")).unit.id).toBe(7);
  await store.undo(again.import);
  expect((await best("Plot X is sold.")).unit.id).toBe(300);
  await store.put({ ...plots[299], status: "review" }, { id: 300 });
  expect((await best("Plot X is sold.")).unit.id).toBe(299);
});

test("a stored index is used as it is, and rebuilt whole under another stamp", async () => {
  const store = await newStore();
  await store.add([unit("one text", "x"), unit("another text", "y")]);
  const keyed = [];
  const encoder = (stamp) => ({ name: "test", stamp, encode: (text) => keyed.push(text) && wordsMeasure.encode(text) });
  await new UnitIndex(store, "source", encoder("a")).shards();
  await new UnitIndex(store, "source", encoder("a")).shards();
  expect(keyed).toHaveLength(2);
  await new UnitIndex(store, "source", encoder("b")).shards();
  expect(keyed).toHaveLength(4);
});

test("concordance finds a phrase inside a long clause, inflected, from either side", async (context) => {
  await needDictionaries(context, "pl");
  const filler = "oraz inne należności wskazane w zamówieniu ".repeat(10);
  const memory = await memoryOf("pl-en", [
    [`Wykonawca zapłaci ${filler}karę umowną za zwłokę.`, "The Contractor shall pay contractual penalties for delay."],
    ["Kara nie jest umowna.", "Nothing here."],
  ]);
  const [hit, ...others] = await memory.search("kara umowna");
  expect(others).toEqual([]);
  expect(hit.spans.map(({ start, end }) => hit.unit.source.text.slice(start, end))).toEqual(["karę umowną"]);
  expect(await memory.search("penalty")).toMatchObject([{ side: "target", unit: { id: hit.unit.id } }]);
});
