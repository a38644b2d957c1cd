import { copyFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Direction } from "../../checks/direction.ts";
import { withTemporaryFolder } from "../../io/temporary.ts";
import { type Memory, type OpenOptions, withMemory } from "../../memory/memory.ts";
import type { VolumeOptions } from "../../memory/volume.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { PrecedentError } from "../../model/problem.ts";
import type { NewUnit } from "../../model/unit.ts";

export type ScratchOptions = LanguagePair &
  Pick<OpenOptions, "rules" | "style" | "dictionaries" | "generic" | "progress"> &
  Partial<Pick<VolumeOptions, "analyzers">>;

type WithMemoryOf = <T>(units: readonly NewUnit[], job: (memory: Memory) => Promise<T>) => Promise<T>;

/** A memory of these units that lasts for one job. It is never on disk, and builds only the caches that are asked for. */
export function withScratchMemory<T>(
  units: readonly NewUnit[],
  { from, to, rules, style, dictionaries, generic, progress, analyzers }: ScratchOptions,
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  const options = { from, to, rules, style, dictionaries, generic, progress, analyzers, scratch: true };
  return withMemory("the scratch memory", options, async (memory) => {
    await memory.add(units);
    return job(memory);
  });
}

/** Scratch memories that share their analysers, and so their analyses of each text, but nothing that is learned. */
export function withScratchMemories<T>(
  options: ScratchOptions,
  job: (withMemoryOf: WithMemoryOf, direction: Direction) => Promise<T>,
): Promise<T> {
  return withScratchMemory([], options, async (empty) =>
    job(
      (units, own) => withScratchMemory(units, { ...options, analyzers: empty.analyzers }, own),
      await empty.direction(),
    ),
  );
}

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
