// What the workbench says of a direction's engine. It names no folder of the server.
import { basename, isAbsolute } from "node:path";
import { type EngineDescription, findEngine } from "../../engine/installed.ts";
import type { Memory } from "../../memory/memory.ts";
import { PrecedentError } from "../../model/problem.ts";
import { digest } from "../../util/digest.ts";
import type { EngineSummary } from "./types.ts";

export function engineSummary(engine: EngineDescription): EngineSummary {
  const id = digest(JSON.stringify(engine)).slice(0, 8);
  const name = isAbsolute(engine.model) ? basename(engine.model) : engine.model;
  return engine.kind === "onnx"
    ? { id, name, bytes: engine.bytes, licence: engine.licence }
    : { id, name, host: engine.allowedHost ?? "localhost" };
}

/** The engine of the memory's direction as it is now, whichever program added it. Nothing is started. */
export async function engineOf(memory: Memory): Promise<EngineSummary | undefined> {
  try {
    const engine = await findEngine(memory.languages);
    return engine && { ...engineSummary(engine), failure: memory.engineFailure };
  } catch (error) {
    if (!(error instanceof PrecedentError)) throw error;
    // An engine whose description cannot be read can still be shown and removed.
    return { id: "", name: `${memory.languages.from}-${memory.languages.to}`, failure: error.reason };
  }
}
