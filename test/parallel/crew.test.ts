import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { UsageError } from "../../src/model/problem.ts";
import { alignFiles } from "../../src/operations/align/index.ts";
import { withThreads } from "../../src/parallel/crew.ts";
import { ALONE, gathered } from "../../src/parallel/task.ts";
import { compiled } from "../support/compiled.ts";
import { scratch } from "../support/files.ts";
import { MULTIPLY } from "./tasks.ts";

afterEach(() => vi.unstubAllEnvs());

function onThreads(module, job) {
  vi.stubEnv("PRECEDENT_THREADS", "2");
  return withThreads(compiled(module), job, 0);
}

test("threads answer in order, each step with its own shared value, and outlast a fault and a death", async () => {
  await onThreads("test/parallel/tasks.ts", async (crew) => {
    const numbers = [...Array(80).keys()];
    for (const factor of [2, 3]) {
      const outputs = await gathered(crew.map(MULTIPLY, factor, numbers));
      expect(outputs.map(({ product }) => product)).toEqual(numbers.map((number) => number * factor));
      expect(outputs.at(-1).threadId).toBeGreaterThan(0);
    }
    await expect(gathered(crew.map(MULTIPLY, 1, [1, -1]))).rejects.toEqual(new UsageError("-1 is negative"));
    expect(await gathered(crew.map(MULTIPLY, 1, [1000]))).toEqual([{ product: 1000, threadId: 0 }]);
  });
});

test("threads align folders to the same bytes", async () => {
  const rows = readFileSync(new URL("../../examples/translations.tsv", import.meta.url), "utf8").split("\n");
  const part = (side, at) => rows.slice(1 + 6 * at, 7 + 6 * at).map((row) => row.split("\t")[side]);
  const files = [0, 1].flatMap((side) => [0, 1, 2, 3].map((at) => [`${side}/${at}.txt`, part(side, at).join("\n\n")]));
  const at = scratch(Object.fromEntries(files));
  const align = async (crew) => ({
    ...(await alignFiles(at("0"), at("1"), { out: at("pairs.tsv"), crew })),
    written: readFileSync(at("pairs.tsv"), "utf8"),
  });
  const alone = await align(ALONE);
  expect(alone.sure).toBeGreaterThan(10);
  expect(await onThreads("src/operations/align/tasks.ts", align)).toEqual(alone);
});
