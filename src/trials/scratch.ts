import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withContexts } from "../memory/contexts.ts";
import { type Memory, type OpenOptions, withMemory } from "../memory/memory.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { NewUnit } from "../model/unit.ts";
import { openStore } from "../store/open.ts";

export type ScratchOptions = LanguagePair &
  Pick<OpenOptions, "rules" | "style" | "dictionaries" | "generic" | "progress">;

/** A memory of these units that lasts for one job. It builds only the caches that the job asks for. */
export async function withScratchMemory<T>(
  units: readonly NewUnit[],
  { from, to, rules, style, dictionaries, generic, progress }: ScratchOptions,
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "precedent-"));
  try {
    const path = join(folder, "scratch.precedent");
    const store = await openStore(path, { create: { from, to } });
    async function* arriving(): AsyncGenerator<NewUnit> {
      yield* units;
    }
    await store.add(withContexts(arriving())).finally(() => store.close());
    return await withMemory(path, { rules, style, dictionaries, generic, progress }, job);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
