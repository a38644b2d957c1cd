import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../../src/engine/engine.ts";
import { ModelTranslator } from "../../src/engine/model-translator.ts";
import { ModelProcesses } from "../../src/engine/processes.ts";
import { Priority } from "../../src/engine/translator.ts";
import { message, verbatim } from "../../src/messages/index.ts";
import { PrecedentError } from "../../src/model/problem.ts";
import { compiled } from "../support/compiled.ts";
import { testModel } from "../support/models.ts";

const TASKS = pathToFileURL(compiled("test/engine/tasks.ts")).href;
const DIED = new PrecedentError(message("engine.died", { cause: verbatim("SIGKILL") }));

/** Processes whose calls are listed as they start, and end when they are told to. */
function waitingProcesses(count) {
  const calls = [];
  let started = 0;
  async function start() {
    const process = started++;
    const run = (_module, name) => new Promise((end, fail) => calls.push({ name, process, end, fail }));
    return { run, async close() {} };
  }
  const running = () => setImmediate().then(() => calls.map(({ name, process }) => name + process).join(" "));
  return { processes: new ModelProcesses(start, count), calls, running };
}

test("a document's batches go to whichever process is free, and an urgent call waits for none of them", async () => {
  vi.spyOn(process.memoryUsage, "rss").mockReturnValue(1e8);
  onTestFinished(() => vi.restoreAllMocks());
  const { processes, calls, running } = waitingProcesses(2);
  processes.startAll();
  processes.run("idle", null, { priority: Priority.idle });
  await running();
  for (const name of "abcd") processes.run(name, null, { priority: Priority.document });
  expect(await running()).toBe("idle0 a1 b0");
  processes.run("key", null, { priority: Priority.key });
  expect(await running()).toBe("idle0 a1 b0 key1");
  calls[2].end();
  expect(await running()).toBe("idle0 a1 b0 key1 c0");
});

test("a call whose process dies is run once more in a new one, and the others go on", async () => {
  const { processes, calls, running } = waitingProcesses(1);
  const results = Promise.allSettled([..."ab"].map((name) => processes.run(name, null)));
  for (const end of [
    ({ fail }) => fail(DIED),
    ({ fail }) => fail(DIED),
    ({ fail }) => fail(DIED),
    ({ end }) => end(1),
  ]) {
    await running();
    end(calls.at(-1));
  }
  expect(await running()).toBe("a0 b1 a2 b3");
  expect(await results).toMatchObject([{ reason: DIED }, { value: 1 }]);
});

test("a model whose process has been killed translates on", async (context) => {
  const folder = testModel(context, "marian");
  const translator = new ModelTranslator("marian", () => Engine.start(folder, { from: "pl", to: "en" }));
  onTestFinished(() => translator.close());
  const crash = (await translator.processes.engine()).run(TASKS, "crash");
  await expect(crash).rejects.toMatchObject({ reason: { code: "engine.died" } });
  const [[{ text }]] = await translator.translate([{ source: "Najemca płaci czynsz co miesiąc." }]);
  expect(text).toBe("The tenant pays the rent every month.");
});
