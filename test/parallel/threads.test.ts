import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { draftLines, draftOnThreads } from "../../src/memory/draft-lines.ts";
import { plainSegment } from "../../src/model/segment.ts";
import { REVIEW_PAIRS } from "../../src/operations/review-task.ts";
import { ThreadPool, threadCount } from "../../src/parallel/pool.ts";
import { collect } from "../../src/parallel/task.ts";
import { withThreads } from "../../src/parallel/threads.ts";
import { wordsMeasure } from "../../src/search/measures.ts";
import { UnitIndex } from "../../src/search/unit-index.ts";
import { openStore } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, unit } from "../support/memory.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetAllMocks();
  vi.restoreAllMocks();
});

const GOODS = [
  ["łodzie", "boats"],
  ["konie", "horses"],
  ["domy", "houses"],
];
const rows = Array.from({ length: 90 }, (_, at) => [
  `Kupujący płaci ${at} zł za ${GOODS[at % 3][0]} w art. ${at % 7}.`,
  `The buyer pays PLN ${at} for ${GOODS[at % 3][1]} in Article ${at % 7}.`,
]);
const GENERIC = { generic: true };

test("the number of threads is a setting", () => {
  vi.stubEnv("PRECEDENT_THREADS", " 3 ");
  expect(threadCount()).toBe(3);
  vi.stubEnv("PRECEDENT_THREADS", "0");
  expect(threadCount).toThrow(/PRECEDENT_THREADS/);
});

test("an open index takes the shards that another has stored, and computes none of them again", async () => {
  const store = await openStore(scratch()("m.precedent"), { create: { from: "pl", to: "en" } });
  onTestFinished(() => store.close());
  const encode = vi.fn(wordsMeasure.encode);
  const open = new UnitIndex(store, "source", { ...wordsMeasure, encode });
  await store.add([unit("jeden", "one")]);
  await open.shards();
  await store.add(rows.map((row) => unit(...row)));
  await new UnitIndex(store, "source", wordsMeasure).catchUp();
  expect((await open.shards()).map(({ size }) => size)).toEqual([91]);
  expect(encode).toHaveBeenCalledOnce();
});

/** The drafts that other threads have made. */
function watchThreads() {
  const drafts = [];
  const { load } = ThreadPool.prototype;
  vi.spyOn(ThreadPool.prototype, "load").mockImplementation(function (...step) {
    const pooled = load.apply(this, step);
    async function perform(lines) {
      const done = await pooled.perform(lines);
      drafts.push(...done.suggestions);
      return done;
    }
    return { ...pooled, perform };
  });
  return drafts;
}

test("lines are drafted the same with a second thread, which does some of them", async () => {
  const { path } = await memoryOf("pl-en", rows, GENERIC);
  const lines = rows.map(([source], at) => ({ source: source.replace(/\d+/, `${at}5`).replace("konie", "koty") }));
  const byThreads = watchThreads();
  async function draftsWith(threads) {
    vi.stubEnv("PRECEDENT_THREADS", threads);
    const drafts = [];
    await draftLines(
      { location: path, options: { ...GENERIC, progress() {} } },
      [lines],
      (done) => drafts.push(...done),
      0,
    );
    return JSON.stringify(drafts);
  }
  expect(await draftsWith("2")).toBe(await draftsWith("1"));
  expect(byThreads.length).toBeGreaterThan(0);
});

test("look-ups that run side by side give what they give alone, in fewer reads", async () => {
  const memory = await memoryOf("pl-en", rows, GENERIC);
  const lines = rows.map(([source], at) => ({ source: at % 4 ? source.replace("płaci", "zapłaci") : "nic" }));
  const options = { ...GENERIC, repair: false };
  const reads = vi.spyOn(Store.prototype, "getMany");
  onTestFinished(() => reads.mockRestore());
  const drafts = [];
  await draftLines({ location: memory.path, options }, [lines], (done) => drafts.push(...done));
  const together = reads.mock.calls.length;
  const alone = [];
  for (const { source } of lines) alone.push(await memory.suggest(source, options));
  expect(drafts).toEqual(alone);
  expect(together).toBeLessThan((reads.mock.calls.length - together) / 3);
});

test("a term that the start of a document settles holds to its end, with any number of threads", async () => {
  const term = (source, target) =>
    [1, 2, 3, 4].map((at) => [`Potem Najemca ${source} ${at}.`, `Then ${target} ${at}.`]);
  const known = [...rows, ...term("płaci", "Tenant pays"), ...term("sprząta", "Lessee cleans")];
  const memory = await memoryOf("pl-en", known, GENERIC);
  const texts = ["Jan („Najemca”).", "Potem Najemca płaci 1.", ...rows.slice(0, 40).map(([source]) => source)];
  const segments = [...texts, "Potem Najemca sprząta 7."].map((text) => plainSegment(text));
  vi.stubEnv("PRECEDENT_THREADS", "1");
  const alone = await memory.suggestAll(segments);
  vi.stubEnv("PRECEDENT_THREADS", "2");
  const byThreads = watchThreads();
  const drafts = await draftOnThreads(memory, segments, GENERIC, 0);
  expect(byThreads.length).toBeGreaterThan(0);
  expect(drafts).toEqual(alone);
  expect([(await memory.suggest(segments.at(-1))).target, drafts.at(-1).target]).toEqual([
    "Then Lessee cleans 7.",
    "Then Tenant cleans 7.",
  ]);
});

test("a thread reviews pairs as the memory's own reviewer does, with its client's terms", async () => {
  const options = { ...GENERIC, client: "Acme", from: "pl", to: "en" };
  const memory = await memoryOf("pl-en", rows, options);
  await memory.addTerms([{ source: "konie", target: "steeds", status: "accepted" }]);
  const pairs = rows
    .slice(0, 6)
    .map(([source], at) => ({ source: plainSegment(source), target: plainSegment(rows[at % 3][1]) }));
  const reviewer = await memory.reviewer();
  const alone = await Promise.all(pairs.map(({ source, target }) => reviewer.check(source, target)));
  vi.stubEnv("PRECEDENT_THREADS", "2");
  const review = (executor) => collect(executor.map(REVIEW_PAIRS, { memory: memory.path, options }, [pairs]));
  expect(await withThreads(review, { startAfterMs: 0, usesMuchMemory: true })).toEqual([alone]);
  expect(new Set(alone.flat().map(({ kind }) => kind))).toEqual(new Set(["term", "figure"]));
});
