// What each thread of the pool runs. It answers one request at a time, and keeps one task prepared.
import type { AnyTask, PreparedTask } from "./task.ts";

export interface Request {
  /** Identifies a task with its shared value. A request without an id only closes the prepared task. */
  readonly taskId?: number;
  readonly setup?: { readonly module: string; readonly name: string; readonly shared: unknown };
  /** A request without a call only prepares the task. */
  readonly call?: { readonly input: unknown };
}

/** Undefined if the thread has not prepared this task. The pool then sends the request again, with `setup`. */
export type Reply = { readonly output: unknown } | undefined;

let current: { readonly step?: number; readonly prepared: PreparedTask<unknown, unknown> } | undefined;

export default async function answer({ taskId: step, setup, call }: Request): Promise<Reply> {
  if (!current || current.step !== step) {
    await current?.prepared.close?.();
    current = undefined;
    if (!setup) return undefined;
    const exported: AnyTask[] = Object.values(await import(setup.module));
    current = { step, prepared: await exported.find(({ name }) => name === setup.name)!.prepare(setup.shared) };
  }
  return { output: call && (await current.prepared.perform(call.input)) };
}
