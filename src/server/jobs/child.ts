import { existsSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH } from "../../messages/en/index.ts";
import { type Message, type MessageCode, withArguments } from "../../messages/index.ts";
import type { Progress } from "../../model/progress.ts";
import { failureOf, traceOf } from "../errors.ts";
import { safeName } from "../files.ts";
import type { JobKind, JobMessage, Outcome } from "./define.ts";

const REPORT_MS = 100;
const server = process.ppid;

/** The library names a stage by a few fixed words, which are its key in the catalogues too. */
function stageMessage(stage: string): Message {
  const code = `stage.${stage.replace(/ \(.*/, "").toLowerCase().replaceAll(" ", "-")}`;
  return withArguments(code in ENGLISH ? (code as MessageCode) : "stage.other", {});
}

async function run(order: JobMessage): Promise<Outcome> {
  const { memoryPath, person } = order;
  const isCancelled = (): boolean => existsSync(order.cancelFlag);
  let reported = { stage: "", at: 0 };
  let hasThrown = false;
  let file: string | undefined;
  const progress: Progress = (stage, done, total) => {
    if (stage === reported.stage && Date.now() - reported.at < REPORT_MS) return;
    reported = { stage, at: Date.now() };
    if (process.ppid !== server) process.exit(1);
    process.send!({ progress: { stage, doing: stageMessage(stage), done, total } });
    if (hasThrown || !isCancelled()) return;
    hasThrown = true;
    throw new Error("cancelled");
  };
  const options = { ...order.options, progress };
  try {
    const exported: Partial<JobKind<unknown, unknown>>[] = Object.values(await import(order.module));
    const result = await exported.find((one) => one?.kind === order.kind)!.run!(order.input, {
      memoryPath,
      options,
      progress,
      isLimited: person?.clients !== undefined,
      isCancelled,
      withMemory: async (work) => (await import("../../memory/memory.ts")).withMemory(memoryPath, options, work),
      output: (name) => {
        file = safeName(name);
        return join(order.outputFolder, file);
      },
    });
    return { state: "done", result, file };
  } catch (error) {
    if (isCancelled()) return { state: "cancelled" };
    const failure = failureOf(error, person);
    return { state: "failed", error: failure, ...(failure.code === "internal" && { trace: traceOf(error) }) };
  }
}

// Ctrl+C reaches every process of the terminal, and it is for the server to stop its jobs in good order.
process.on("SIGINT", () => undefined);
process.once("disconnect", () => process.exit(1));
process.once("message", async (order: JobMessage) => process.send!(await run(order), () => process.exit(0)));
