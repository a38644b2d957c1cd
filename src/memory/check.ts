import { isUrl } from "../model/location.ts";
import { UsageError } from "../model/problem.ts";
import { unitsAtOdds } from "../store/check/caches.ts";
import { type Rescued, rescueStore } from "../store/check/rescue.ts";
import { type Findings, verifyStore } from "../store/check/verify.ts";
import { placeMemory, refuseTakenPlace } from "./backup.ts";
import type { Indexed } from "./indexed.ts";
import { type OpenOptions, withMemory } from "./memory.ts";
import { type Opened, openParts } from "./open.ts";

export interface CheckOptions
  extends Pick<OpenOptions, "from" | "to" | "rules" | "style" | "dictionaries" | "generic" | "progress"> {
  /** Makes every cache again, even where none is at fault. */
  readonly rebuild?: boolean;
  /** A new file, which gets all that can be saved if the memory is damaged. */
  readonly save?: string;
}

export interface CheckReport extends Findings, Indexed {
  /** Whether all that cannot be made again is as it was stored. */
  readonly isSound: boolean;
  /** Absent where it is damaged. */
  readonly units?: number;
  readonly isRebuilt: boolean;
  readonly saved?: Rescued;
}

async function indexFaults({ store, own, progress }: Opened): Promise<string[]> {
  const faults: string[] = [];
  for (const { cache } of await own.indexes()) {
    const units = await unitsAtOdds(store, cache, progress);
    if (units > 0) faults.push(`the index "${cache.name}" differs from the units (${units})`);
  }
  return faults;
}

async function checkCaches(location: string, known: readonly string[], options: CheckOptions): Promise<CheckReport> {
  const parts = await openParts(location, options);
  try {
    const cacheFaults = options.rebuild || known.length > 0 ? known : await indexFaults(parts);
    const isRebuilt = options.rebuild === true || cacheFaults.length > 0;
    if (isRebuilt) await parts.store.dropCaches();
    const indexed = await withMemory(location, { ...options, analyzers: parts.analyzers }, (memory) =>
      memory.updateCaches(),
    );
    return {
      isSound: true,
      damage: [],
      cacheFaults,
      isRebuilt,
      units: await parts.store.count({ allClients: true }),
      ...indexed,
    };
  } finally {
    await parts.store.close();
  }
}

/** Verifies a memory, which may be in use, and leaves its caches right and ready. A damaged one is not changed. */
export async function checkMemory(location: string, options: CheckOptions = {}): Promise<CheckReport> {
  const { save, progress } = options;
  if (save !== undefined && isUrl(save)) throw new UsageError("what can be saved goes into a file");
  if (save !== undefined) await refuseTakenPlace(save);
  const findings = await verifyStore(location, progress);
  if (findings.damage.length === 0) return checkCaches(location, findings.cacheFaults, options);
  const saved = save && (await placeMemory(save, (temporary) => rescueStore(location, temporary, options, progress)));
  return { isSound: false, ...findings, isRebuilt: false, ...(saved && { saved }) };
}
