import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { verbatim } from "../../src/messages/index.ts";
import { UsageError } from "../../src/model/problem.ts";
import { alignFiles } from "../../src/operations/align/index.ts";
import { collect, SERIAL } from "../../src/parallel/task.ts";
import { withThreads } from "../../src/parallel/threads.ts";
import { scratch } from "../support/files.ts";
import { MULTIPLY, WAIT } from "./tasks.ts";

afterEach(() => vi.unstubAllEnvs());

function onThreads(job, options = { startAfterMs: 0 }) {
  vi.stubEnv("PRECEDENT_THREADS", "2");
  return withThreads(job, options);
}

test("threads answer in order, each step with its own shared value, and outlast a fault and a death", async () => {
  await onThreads(async (executor) => {
    const numbers = [...Array(80).keys()];
    for (const factor of [2, 3]) {
      const outputs = await collect(executor.map(MULTIPLY, factor, numbers));
      expect(outputs.map(({ product }) => product)).toEqual(numbers.map((number) => number * factor));
      expect(outputs.at(-1).threadId).toBeGreaterThan(0);
    }
    await expect(collect(executor.map(MULTIPLY, 1, [1, -1]))).rejects.toEqual(
      new UsageError(verbatim("-1 is negative")),
    );
    expect(await collect(executor.map(MULTIPLY, 1, [1000]))).toEqual([{ product: 1000, threadId: 0 }]);
  });
});

test("a thread that replaces a dead one is given the shared value again", async () => {
  const numbers = [1, 2, 1000, 1000, ...Array(40).keys()];
  const outputs = await onThreads((executor) => collect(executor.map(MULTIPLY, 2, numbers)));
  expect(outputs.map(({ product }) => product)).toEqual(numbers.map((number) => 2 * number));
  expect(outputs.at(-1).threadId).toBeGreaterThan(0);
});

test("outputs are handed on in order, however long each takes, and a failure is thrown in its turn", async () => {
  const taken = [];
  const job = onThreads(async (executor) => {
    for await (const waited of executor.map(WAIT, undefined, [30, 0, 10, 1, "lost", 2])) taken.push(waited);
  });
  await expect(job).rejects.toThrow("lost");
  expect(taken).toEqual([30, 0, 10, 1]);
});

test("an output comes while the next input is still being waited for", async () => {
  const typed = new PassThrough({ objectMode: true });
  typed.write(1);
  const products = [];
  await onThreads(async (executor) => {
    for await (const { product } of executor.map(MULTIPLY, 2, typed))
      if (products.push(product) < 3) typed.write(product);
      else typed.end();
  });
  expect(products).toEqual([2, 4, 8]);
});

test("a short job starts no thread, and one that has proved long moves to threads", async () => {
  async function threadIds(startAfterMs, count) {
    const ids = [];
    function* numbers() {
      while (ids.length < count && !ids.at(-1)) yield 1;
    }
    const job = async (executor) => {
      for await (const { threadId } of executor.map(MULTIPLY, 1, numbers())) ids.push(threadId);
    };
    await onThreads(job, { startAfterMs });
    return ids;
  }
  expect(new Set(await threadIds(60_000, 100))).toEqual(new Set([0]));
  const long = await threadIds(Number.MIN_VALUE, Number.POSITIVE_INFINITY);
  expect([long[0], long.at(-1) > 0]).toEqual([0, true]);
});

test("threads align folders to the same bytes", async () => {
  const rows = readFileSync(new URL("../../examples/translations.tsv", import.meta.url), "utf8").split("\n");
  const part = (side, at) => rows.slice(1 + 6 * at, 7 + 6 * at).map((row) => row.split("\t")[side]);
  const files = [0, 1].flatMap((side) => [0, 1, 2, 3].map((at) => [`${side}/${at}.txt`, part(side, at).join("\n\n")]));
  const at = scratch(Object.fromEntries(files));
  const align = async (executor) => ({
    ...(await alignFiles(at("0"), at("1"), { out: at("pairs.tsv"), executor })),
    written: readFileSync(at("pairs.tsv"), "utf8"),
  });
  const alone = await align(SERIAL);
  expect(alone.sure).toBeGreaterThan(10);
  expect(await onThreads(align)).toEqual(alone);
});
