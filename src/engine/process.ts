// The program that an engine's process runs. It answers calls, several at a time, until its parent goes.
import { type Message, message, verbatim } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError } from "../model/problem.ts";
import { loadRuntime, Model } from "./model.ts";

export type Call =
  | { readonly kind: "check-runtime" }
  | { readonly kind: "load"; readonly folder: string; readonly pair: LanguagePair; readonly threads: number }
  | { readonly kind: "task"; readonly module: string; readonly name: string; readonly input: unknown };

/** With no call, it cancels the one with that id. */
export interface Request {
  readonly id: number;
  readonly call?: Call;
}

export interface Reply {
  readonly id: number;
  readonly output?: unknown;
  readonly failure?: Message;
}

let model: Model | undefined;
const running = new Map<number, AbortController>();

async function perform(call: Call, signal: AbortSignal): Promise<unknown> {
  if (call.kind === "task") return (await import(call.module))[call.name](model, call.input, { signal });
  if (call.kind === "load") model = await Model.load(call.folder, call.pair, call.threads);
  else loadRuntime();
  return undefined;
}

const reply = (answer: Reply): unknown => process.send!(answer);

process.on("message", async ({ id, call }: Request) => {
  if (!call) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    reply({ id, output: await perform(call, controller.signal) });
  } catch (error) {
    const failed = message("engine.failed", { cause: verbatim(String(error)) });
    reply({ id, failure: error instanceof PrecedentError ? error.reason : failed });
  } finally {
    running.delete(id);
  }
});
process.on("disconnect", () => process.exit());
// Ctrl+C reaches the whole group. The parent decides when this process ends.
process.on("SIGINT", () => {});
