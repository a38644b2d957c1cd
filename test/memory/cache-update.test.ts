import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { AlignedShard } from "../../src/align/phrases/aligned-shard.ts";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { Memory, scratchSource } from "../../src/memory/memory.ts";
import { ThreadPool } from "../../src/parallel/pool.ts";
import { MIN_SHARED_UNITS } from "../../src/store/stored-shards.ts";
import { unit } from "../support/memory.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const GOODS = [
  ["łodzie", "boats"],
  ["konie", "horses"],
  ["domy", "houses"],
];
const unitsFrom = (first, length) =>
  Array.from({ length }, (_, at) => first + at).map((at) =>
    unit(
      `Kupujący płaci ${at} zł za ${GOODS[at % 3][0]} w art. ${at % 7}.`,
      `The buyer pays PLN ${at} for ${GOODS[at % 3][1]} in Article ${at % 7}.`,
    ),
  );
const ODD = [
  unit("Ku\u00adpuja\u0328cy  płaci 3 maja 2019 r. ", "The buyer pays Acme Ltd."),
  unit("dom ".repeat(1001), "house"),
  unit("dom", "house".padEnd(70_000, "s")),
  { ...unit("Nie płaci.", "He pays."), status: "review" },
];

async function newMemory(options = {}) {
  const source = await scratchSource("scratch", { from: "pl", to: "en" });
  const memory = await Memory.over(source, { generic: true, ...options });
  onTestFinished(() => memory.close());
  const saved = vi.spyOn(source.store, "saveCache");
  /** The last part that was saved of each cache. */
  const caches = () => Object.fromEntries(saved.mock.calls.map(([name, stamp, part]) => [name, { stamp, ...part }]));
  return { memory, source, caches };
}

const comparable = (caches) =>
  Object.entries(caches)
    .map(([name, { bytes, ...rest }]) => [name, rest, Buffer.from(bytes).toString("base64")])
    .sort(([a], [b]) => a.localeCompare(b));

test("an import makes the same caches on any number of threads, and in either direction", async () => {
  const started = vi.spyOn(ThreadPool, "start");
  async function cachesWith(threads, isReversed) {
    vi.stubEnv("PRECEDENT_THREADS", threads);
    const { memory, caches } = await newMemory(isReversed && { from: "en", to: "pl" });
    const units = [...unitsFrom(0, MIN_SHARED_UNITS), ...ODD];
    await memory.add(isReversed ? units.map((one) => ({ ...one, source: one.target, target: one.source })) : units);
    return comparable(caches());
  }
  const plain = await cachesWith("1");
  expect(plain).toHaveLength(8);
  expect(await cachesWith("3")).toEqual(plain);
  expect(started).toHaveBeenCalledTimes(2);
  const indexes = (all) => all.filter(([name]) => !name.startsWith("align"));
  expect(indexes(await cachesWith("1", true))).toEqual(indexes(plain));
});

test("shards made in bulk are the bytes that each cache makes by itself", async () => {
  const { memory, source, caches } = await newMemory();
  await memory.add([...unitsFrom(0, 90), ...ODD]);
  const inBulk = caches();
  const { aligner } = inBulk;
  await source.store.dropCaches();
  await source.store.saveCache("aligner", aligner.stamp, aligner, 1);
  const again = await Memory.over(source, { generic: true });
  for (const from of [again, await Memory.over(source, { generic: true, from: "en", to: "pl" })]) {
    for (const measure of ["words", "linguistic"]) await from.suggest("dom", { measure, repair: false });
  }
  await again.search("dom");
  await again.draftContext();
  const bytesOf = (all) => comparable(all).map(([name, , bytes]) => [name, bytes]);
  expect(Object.keys(inBulk).filter((name) => caches()[name].through === inBulk[name].through)).toEqual(["aligner"]);
  expect(bytesOf(caches())).toEqual(bytesOf(inBulk));
});

test("an import analyses each of its texts once, and older ones only to train again", async () => {
  const { memory, caches } = await newMemory();
  const analysed = vi.spyOn(Analyzer.prototype, "analyzeOnce");
  async function analysesFor(first, length) {
    analysed.mockClear();
    await memory.add(unitsFrom(first, length));
    const { after, through, bytes } = caches()["aligned units"];
    const texts = analysed.mock.calls.filter(([text]) => /^(Kupujący płaci|The buyer pays) /.test(text));
    return [texts.length, after, through, new AlignedShard(bytes).size];
  }
  expect(await analysesFor(0, 600)).toEqual([1200, 0, 600, 600]);
  expect(await analysesFor(600, 70)).toEqual([140, 600, 670, 70]);
  // A shard absorbs one of its own size.
  expect(await analysesFor(670, 70)).toEqual([140, 600, 740, 140]);
  expect(caches()["source words"]).toMatchObject({ after: 600, through: 740 });
  expect(await analysesFor(740, 70)).toEqual([1620, 0, 810, 810]);
});

test("an erasure while an import is being indexed leaves none of the client's words in the caches", async () => {
  const { memory, source } = await newMemory();
  const { store } = source;
  const secret = { ...unit("Kupujący płaci za quibbler.", "The buyer pays for quibbler."), client: "Zorblax" };
  const saved = vi.mocked(store.saveCache);
  saved.mockImplementationOnce(() => store.erase("Zorblax").then(() => {}));
  await memory.scoped({ common: true }).add([secret, ...unitsFrom(0, 90)]);
  const stored = async (cache) => store.loadCache(cache, saved.mock.calls.findLast(([name]) => name === cache)[1]);
  const [{ bytes }] = await stored("aligned units");
  expect([await store.count({ allClients: true }), new AlignedShard(bytes).size]).toEqual([90, 90]);
  expect(Buffer.from(bytes).includes("quibbler")).toBe(false);
});
