import { isUrl } from "../model/location.ts";
import { UsageError } from "../model/problem.ts";
import { type Rescued, rescueStore } from "../store/check/rescue.ts";
import { countMisindexed, type Findings, verifyStore } from "../store/check/verify.ts";
import { openStore } from "../store/open.ts";
import { placeMemory, refuseTakenPlace } from "./backup.ts";
import { MemoryConnection } from "./connection.ts";
import { type Indexed, Memory, type OpenOptions, using } from "./memory.ts";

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

async function indexFaults(connection: MemoryConnection): Promise<string[]> {
  const { own, progress } = connection.cachesFor({});
  const faults: string[] = [];
  for (const { cache } of await own.indexes()) {
    const units = await countMisindexed(own.store, cache, progress);
    if (units > 0) faults.push(`the index "${cache.name}" differs from the units (${units})`);
  }
  return faults;
}

async function checkCaches(location: string, known: readonly string[], options: CheckOptions): Promise<CheckReport> {
  const store = await openStore(location);
  const connection = await MemoryConnection.open({ location, store }, options);
  // The memory is given the connection's source, and closes it.
  return using(Memory.over(connection.source, options), async (memory) => {
    const cacheFaults = options.rebuild || known.length > 0 ? known : await indexFaults(connection);
    const isRebuilt = options.rebuild === true || cacheFaults.length > 0;
    if (isRebuilt) await store.dropCaches();
    const { units } = await store.state();
    return { isSound: true, damage: [], cacheFaults, isRebuilt, units, ...(await memory.updateCaches()) };
  });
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
