import { copyFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withTemporaryFolder } from "../../formats/io/temporary.ts";
import { type Memory, withMemory } from "../../memory/memory.ts";
import { PrecedentError } from "../../model/problem.ts";
import type { NewUnit } from "../../model/unit.ts";
import type { ScratchOptions, WithMemoryOf } from "../data/scratch.ts";

async function imported(memory: Memory, units: readonly NewUnit[]): Promise<void> {
  const { indexingFailure } = await memory.add(units);
  if (indexingFailure) throw new PrecedentError(indexingFailure);
}

/** Builds a memory once. Each job then gets a fresh copy, with more units imported as a user would import them. */
export function withBaseMemory<T>(
  base: readonly NewUnit[],
  options: ScratchOptions,
  job: (withAdded: WithMemoryOf) => Promise<T>,
): Promise<T> {
  return withTemporaryFolder(tmpdir(), async (folder) => {
    const [original, copy] = [join(folder, "base.precedent"), join(folder, "copy.precedent")];
    await withMemory(original, { ...options, create: true }, (memory) => imported(memory, base));
    return job(async (units, own) => {
      await copyFile(original, copy);
      return withMemory(copy, options, async (memory) => {
        await imported(memory, units);
        return own(memory);
      });
    });
  });
}
