import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { collect } from "../../src/parallel/task.ts";
import { withWorkers } from "../../src/workers/executor.ts";
import { work } from "../../src/workers/index.ts";
import { compiled } from "../support/compiled.ts";
import { scratch } from "../support/files.ts";
import { postgresUrl, query, schemaOf } from "../support/postgres.ts";
import { during, rowsInQueue } from "./support.ts";
import { SHOUT } from "./tasks.ts";

const PATIENTLY = { timeout: 100_000 };

async function shouting(context) {
  const [url, log] = [await postgresUrl(context), scratch({ log: "" })("log")];
  return {
    url,
    attempts: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
    shout: (words, options = {}) => withWorkers(url, options, (executor) => collect(executor.map(SHOUT, log, words))),
    startWorker: (tell) => during((options) => work(url, [SHOUT], { ...options, onLog: tell })),
  };
}

test("two workers do each task once, in the order of the inputs, and leave nothing behind", async (context) => {
  const { url, shout, startWorker, attempts } = await shouting(context);
  startWorker();
  startWorker();
  const words = Array.from({ length: 300 }, (_, at) => `ż\0${at}`);
  expect(await shout(words)).toEqual(words.map((word) => word.toUpperCase()));
  expect([attempts().sort(), await rowsInQueue(url)]).toEqual([words.sort(), 0]);
});

test("a job says that no worker answers, and is done when one comes", async (context) => {
  const { shout, startWorker } = await shouting(context);
  const onNoWorker = vi.fn(() => startWorker());
  expect(await shout(["a"], { onNoWorker })).toEqual(["A"]);
  expect(onNoWorker).toHaveBeenCalledTimes(1);
});

test("a killed worker's task is done again, and counted once", async (context) => {
  const { url, shout, startWorker, attempts } = await shouting(context);
  const doomed = spawn(process.execPath, [compiled("test/workers/tasks.ts"), url]);
  onTestFinished(() => doomed.kill("SIGKILL"));
  const job = shout(["a", "hang", "b"]);
  await vi.waitUntil(() => attempts().includes("hang"), PATIENTLY);
  startWorker();
  await vi.waitUntil(() => attempts().includes("b"), PATIENTLY);
  doomed.kill("SIGKILL");
  expect(await job).toEqual(["A", "HANG", "B"]);
  expect([attempts(), await rowsInQueue(url)]).toEqual([["a", "hang", "b", "hang"], 0]);
});

test("a task that always fails ends its job with its error, and the worker goes on", async (context) => {
  const { url, shout, startWorker, attempts } = await shouting(context);
  startWorker();
  await expect(shout(["fail"])).rejects.toThrow("failed 3 times on the workers: this word is too quiet");
  expect([attempts(), await rowsInQueue(url)]).toEqual([["fail", "fail", "fail"], 0]);
  expect(await shout(["a"])).toEqual(["A"]);
});

test("the documents of a command that was cut off are swept up, and a worker that was comes back", async (context) => {
  const { url, shout, startWorker } = await shouting(context);
  const drop = () =>
    query(
      url,
      "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name ~ $1 AND pid <> pg_backend_pid()",
      schemaOf(url),
    );
  let dropping = Promise.resolve([]);
  await expect(shout(["a"], { onNoWorker: () => (dropping = drop()) })).rejects.toThrow(
    "no connection to the database",
  );
  await dropping;
  expect(await rowsInQueue(url)).toBe(3);
  const tell = vi.fn();
  startWorker(tell);
  await vi.waitUntil(() => tell.mock.calls.length > 0, PATIENTLY);
  expect(await rowsInQueue(url)).toBe(0);
  await drop();
  expect(await shout(["b"])).toEqual(["B"]);
  expect(tell.mock.calls.join()).toMatch(/Waiting.*trying again.*Waiting/);
});
