import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../../src/engine/engine.ts";
import { Priority } from "../../src/engine/translator.ts";
import { compiled } from "../support/compiled.ts";
import { scratch } from "../support/files.ts";
import { testModel } from "../support/models.ts";

const urlOf = (path) => pathToFileURL(compiled(path)).href;
const TASKS = urlOf("test/engine/tasks.ts");
const pair = { source: "Najemca płaci czynsz co miesiąc.", target: "The tenant pays the rent every month." };
const because = (code) => ({ reason: { code } });
const node = (words, env) => promisify(execFile)(process.execPath, words, { env: { ...process.env, ...env } });

async function started(context) {
  const engine = await Engine.start(testModel(context, "marian"), { from: "pl", to: "en" });
  onTestFinished(() => engine.close());
  return engine;
}

test("an engine answers several calls at once, and outlives a call that fails or is cancelled", async (context) => {
  const engine = await started(context);
  const controller = new AbortController();
  const waiting = engine.run(TASKS, "wait", undefined, controller);
  await expect(engine.run(TASKS, "fail")).rejects.toThrow("the engine failed: RangeError: a mistake");
  const [[{ text, tokens }], [scored]] = await Promise.all([engine.translate([pair]), engine.score([pair])]);
  expect([text, scored.tokens]).toEqual([pair.target, tokens]);
  controller.abort();
  await expect(waiting).rejects.toMatchObject({ name: "AbortError" });
  await vi.waitUntil(() => engine.run(TASKS, "countCancelled"), 60_000);
});

test("a call holds up the less urgent ones at their next step, and they go on after it", async (context) => {
  const engine = await started(context);
  const background = new AbortController();
  const stepsOf = (name, count, priority, signal) =>
    engine.run(TASKS, "takeSteps", { name, count }, { priority, signal });
  stepsOf("d", Number.POSITIVE_INFINITY, Priority.document, background.signal).catch(() => {});
  await vi.waitUntil(() => stepsOf("", 0), 60_000);
  expect(await stepsOf("s", 20, Priority.segment)).toMatch(/^d+s{20}$/);
  await vi.waitUntil(async () => (await stepsOf("", 0)).endsWith("d"), 60_000);
  background.abort();
});

test("when its process dies, every call fails with the cause", async (context) => {
  const engine = await started(context);
  const calls = await Promise.allSettled([engine.run(TASKS, "wait"), engine.run(TASKS, "crash")]);
  expect(calls).toMatchObject(Array(2).fill({ reason: because("engine.died") }));
  await expect(engine.translate([pair])).rejects.toBe(engine.failure);
});

test("closing an engine fails the calls that wait", async (context) => {
  const engine = await started(context);
  const [waiting] = await Promise.allSettled([engine.run(TASKS, "wait"), engine.close()]);
  expect(waiting.reason).toMatchObject(because("engine.closed"));
});

test("a program that forgets to close its engine still ends", async (context) => {
  const program = `import { Engine } from ${JSON.stringify(urlOf("src/engine/engine.ts"))};
    const engine = await Engine.start(${JSON.stringify(testModel(context, "marian"))}, { from: "pl", to: "en" });
    console.log((await engine.translate([${JSON.stringify(pair)}]))[0].text);`;
  expect((await node(["--input-type=module", "-e", program])).stdout.trim()).toBe(pair.target);
});

test("where the runtime has no build, `engine add` says so before it asks the hub, and the rest works", async () => {
  const at = scratch({ "other.cjs": 'Object.defineProperty(process, "arch", { value: "s390x" });' });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(at("other.cjs"))}` };
  const precedent = (call) => node([compiled("src/cli/main.ts"), ...call.split(" ")], env);
  await expect(precedent("engine add --from pl --to en")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: models cannot run on this computer \(\w+ s390x\)/),
  });
  expect((await precedent("engine list --json")).stdout).toBe("[]\n");
});

test("no package that a user installs runs a script, and the runtime is optional", () => {
  const { packages } = JSON.parse(readFileSync(new URL("../../package-lock.json", import.meta.url), "utf8"));
  const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript && !packages[name].dev);
  // SQLite's script only looks for the build that comes with it.
  expect(scripted.filter((name) => name && !name.endsWith("/sqlite"))).toEqual([]);
  expect(packages["node_modules/onnxruntime-node"].optional).toBe(true);
});
