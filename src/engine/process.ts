// The program that an engine's process runs. It answers calls until its parent goes. They take turns step by step,
// and a call waits for as long as a more urgent one runs.
import { type Message, message, verbatim } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError } from "../model/problem.ts";
import { type CallOptions, loadRuntime, Model } from "./model.ts";
import type { Priority } from "./translator.ts";

export type Call =
  | { readonly kind: "check-runtime" }
  | { readonly kind: "load"; readonly folder: string; readonly pair: LanguagePair; readonly threads: number }
  | { readonly kind: "task"; readonly module: string; readonly name: string; readonly input: unknown };

/** With no call, it cancels the one with that id. */
export interface Request {
  readonly id: number;
  readonly call?: Call;
  readonly priority?: Priority;
}

export interface Reply {
  readonly id: number;
  readonly output?: unknown;
  readonly failure?: Message;
}

let model: Model | undefined;
const running = new Map<number, { controller: AbortController; priority?: Priority; ended: Promise<void> }>();

async function turnOf(priority: Priority): Promise<void> {
  const moreUrgent = () => [...running.values()].find((other) => (other.priority ?? priority) < priority);
  for (let other = moreUrgent(); other; other = moreUrgent()) await other.ended;
}

async function perform(call: Call, options: CallOptions): Promise<unknown> {
  if (call.kind === "task") return (await import(call.module))[call.name](model, call.input, options);
  if (call.kind === "load") model = await Model.load(call.folder, call.pair, call.threads);
  else loadRuntime();
  return undefined;
}

const reply = (answer: Reply): unknown => process.send!(answer);

async function answer(id: number, call: Call, options: CallOptions): Promise<void> {
  try {
    reply({ id, output: await perform(call, options) });
  } catch (error) {
    const failed = message("engine.failed", { cause: verbatim(String(error)) });
    reply({ id, failure: error instanceof PrecedentError ? error.reason : failed });
  }
}

process.on("message", ({ id, call, priority }: Request) => {
  if (!call) return running.get(id)?.controller.abort();
  const controller = new AbortController();
  const turn = priority === undefined ? undefined : () => turnOf(priority);
  const ended = answer(id, call, { signal: controller.signal, turn }).finally(() => running.delete(id));
  running.set(id, { controller, priority, ended });
});
process.on("disconnect", () => process.exit());
// Ctrl+C reaches the whole group. The parent decides when this process ends.
process.on("SIGINT", () => {});
