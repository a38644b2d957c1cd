import { readdirSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { Collection } from "../../src/mine/collection/collection.ts";
import { digestOf, unpackSentences } from "../../src/mine/collection/fingerprint.ts";
import { InvertedIndex } from "../../src/mine/collection/near-duplicates.ts";
import { SpillFile } from "../../src/mine/collection/spill-file.ts";
import { mine } from "../../src/mine/index.ts";
import { chooseItems, prepareJob } from "../../src/mine/job.ts";
import { MaskingThread } from "../../src/mine/masking-thread.ts";
import { recounted } from "../../src/mine/recount.ts";
import { mineFiles } from "../../src/operations/mine/index.ts";
import { SERIAL } from "../../src/parallel/task.ts";
import { withThreads } from "../../src/parallel/threads.ts";
import { seededRandom } from "../../src/util/random.ts";
import { scratch } from "../support/files.ts";
import { contracts, english, filler } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

const LAW = "This Agreement is governed by the laws of the country in which the goods are delivered.";
const notice = (days) => `Either party may end this Agreement by giving ${days} days of written notice to the other.`;
const CLAUSE = "the Supplier shall not be liable for any indirect or consequential loss of profit, revenue or goodwill";
const shared = (at) => [
  ...(at % 2 === 0 ? [LAW] : []),
  ...(at % 3 === 0 ? [notice(at % 2 ? 30 : 60), notice(90)] : []),
  `${filler(1000 + at, 4)
    .map((one) => one.slice(0, -1))
    .join(" and ")}; ${CLAUSE}.`,
];
const options = { language: english, to: "pl", budget: 150, mask: false, forecast: false };
const archiveOf = (documents) => Collection.of(documents.map(digestOf));

test("a spill file gives back each record, from memory or from a file that has no name", () => {
  const at = scratch();
  vi.stubEnv("TMPDIR", at("."));
  const records = fc.sample(fc.uint8Array({ maxLength: 100, size: "max" }), 50);
  const spillFile = new SpillFile(300);
  records.forEach((record, number) => {
    spillFile.add(record);
    expect([...spillFile.at(number >> 1)]).toEqual([...records[number >> 1]]);
  });
  expect(records.map((_, number) => new Uint8Array(spillFile.at(number)))).toEqual(records);
  expect(readdirSync(at("."))).toEqual([]);
  spillFile.close();
  vi.stubEnv("TMPDIR", at("missing"));
  expect(() => new SpillFile(0).add(Uint8Array.of(1))).toThrow(/missing \(the folder for temporary files\)/);
});

test("candidate versions are those that a Map of each key's first sixteen holders gives, while the table grows", () => {
  const random = seededRandom(1);
  const [index, holders] = [new InvertedIndex((key) => key % 2 === 0), new Map()];
  for (let document = 0; document < 400; document++) {
    const keys = new Set(Array.from({ length: 30 }, () => Math.floor(random() ** 4 * 5000)));
    const votes = new Map();
    for (const key of keys) {
      const earlier = holders.get(key) ?? [];
      if (earlier.length < 16 || key % 2 === 0) for (const one of earlier) votes.set(one, (votes.get(one) ?? 0) + 1);
      holders.set(key, [...earlier, document].slice(0, 16));
    }
    const best = [...votes].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, 6);
    expect(index.add(document, keys)).toEqual(best.map(([other]) => other));
  }
});

test("a draw takes whole families, and a document in a hundred copies does not crowd it", async () => {
  const documents = [...Array(100).fill(filler(500, 12)), ...contracts(40), ...contracts(40)];
  const collection = await archiveOf(documents);
  expect(collection.draw(1e9, 1).packed.map(unpackSentences)).toEqual(documents);
  for (const seed of [1, 2, 3, 4]) {
    const { packed, familyOfDocument, words } = collection.draw(6000, seed);
    const sizes = [...new Set(familyOfDocument)].map((one) => familyOfDocument.filter((own) => own === one).length);
    expect(sizes.filter((size) => size !== 2 && size !== 8)).toEqual([]);
    expect([words >= 6000, words < 7200, words]).toEqual([true, true, packed.length * 132]);
  }
});

test("counting document by document equals counting in the whole corpus", async () => {
  const documents = [...contracts(30, shared), ...contracts(5, shared)];
  const items = (await mine(documents, { ...options, budget: 600 })).items.filter(({ kind }) => kind !== "term");
  expect(items.map(({ kind }) => kind)).toContain("clause");
  expect(items.map(({ variants }) => variants.length)).toContain(2);
  const blank = items.map((item) => ({
    ...item,
    documents: 0,
    occurrences: 0,
    verbatim: { documents: 0, occurrences: 0 },
    variants: item.variants.map(({ text }) => ({ text, documents: 0, occurrences: 0 })),
  }));
  expect(await recounted(blank, [], await archiveOf(documents), SERIAL)).toEqual(items);
});

test("a list that is chosen on a draw has the counts of all documents", async () => {
  const documents = [...contracts(120, shared), ...contracts(10, shared)];
  const { items, settings } = await mine(documents, { ...options, draw: 4000 });
  expect(settings).toMatchObject({ documents: 130, families: 120, draw: 4000 });
  expect(settings.documentsDrawn).toBeLessThan(30);
  expect(items.find(({ source }) => source === LAW)).toMatchObject({ documents: 60, occurrences: 65 });
  expect(items.find(({ source }) => source.includes(CLAUSE)).documents).toBe(120);
  await expect(mine(documents, { ...options, draw: 0 })).rejects.toThrow("the draw must be");
});

test("threads read and count to the same list", async () => {
  const at = scratch(Object.fromEntries(contracts(40, shared).map((one, name) => [`${name}.txt`, one.join("\n\n")])));
  const list = (executor) => mineFiles([at(".")], { from: "en", to: "pl", budget: 100, draw: 3000, executor });
  vi.stubEnv("PRECEDENT_THREADS", "2");
  expect(await withThreads(list, { startAfterMs: 0 })).toEqual(await list(SERIAL));
});

test("another thread masks a list as this one does, and tells of the same changes", async () => {
  const documents = contracts(30, () => [`Velmora Holdings Ltd. shall pay the fee of Mr. Adam Krell within 14 days.`]);
  const options = { language: english, to: "pl", budget: 100, forecast: false };
  const [here, there] = [[], []];
  const { items } = await mine(documents, { ...options, mask: false });
  const masked = await mine(documents, { ...options, onMasked: (...change) => here.push(change) });
  const thread = await MaskingThread.start(
    (await archiveOf(documents)).draw(1e9, 1),
    await Analyzer.load(english, "pl"),
  );
  const onMasked = (...change) => there.push(change);
  const [list, result] = await thread.maskDuring(items, { budget: 100, onMasked }, () => "done");
  await thread.stop();
  expect([list.items, there, result]).toEqual([masked.items, here, "done"]);
  expect(JSON.stringify(here)).toContain("Velmora");
  expect(JSON.stringify(list)).not.toContain("Velmora");
});

test.each(["coverage", "frequency", "random", "qt"])(
  "%s picks from a part of the documents what it would pick had it never seen the others",
  async (strategy) => {
    const stock = filler(1000, 30);
    const own = (at) => stock.filter((_, rank) => (at * rank) % 7 === 1).concat(shared(at));
    // The held-out documents repeat much, and come last, so that sentences have the same numbers and ties go alike.
    const [known, heldOut] = [
      contracts(24, own),
      [500, 501, 502, 503].map((at) => [...filler(1, 6), ...filler(400, 3), ...filler(at, 20)]),
    ];
    const analyzer = await Analyzer.load(english, "pl");
    const prepare = async (documents) => {
      const draw = (await archiveOf(documents)).draw(1e9, 1);
      // With four items at most, a list has no terms.
      return prepareJob(
        { draw, strategy, limits: { budget: 90, units: 4 }, covered: [LAW], terms: [], seed: 3 },
        analyzer,
      );
    };
    const whole = await prepare([...known, ...heldOut]);
    const ofWhole = chooseItems(whole);
    const ofPart = chooseItems(whole, whole.mining.withoutDocuments(new Set([24, 25, 26, 27])));
    expect(ofPart).toEqual(chooseItems(await prepare(known)));
    expect(ofPart).not.toEqual(ofWhole);
    expect(chooseItems(whole)).toEqual(ofWhole);
  },
);
