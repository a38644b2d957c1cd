import { type Message, message } from "../messages/index.ts";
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

export interface CheckReport extends Indexed {
  /** What is wrong with the things that cannot be made again. */
  readonly damage: readonly string[];
  readonly cacheFaults: readonly string[];
  /** Both lists, as messages. */
  readonly findings: readonly Message[];
  /** Whether all that cannot be made again is as it was stored. */
  readonly isSound: boolean;
  /** Absent where it is damaged. */
  readonly units?: number;
  readonly isRebuilt: boolean;
  readonly saved?: Rescued;
}

function reported({ damage, cacheFaults }: Findings): Pick<CheckReport, keyof Findings | "findings" | "isSound"> {
  const texts = (faults: readonly Message[]): string[] => faults.map((fault) => fault.message);
  const findings = [...damage, ...cacheFaults];
  return { isSound: damage.length === 0, damage: texts(damage), cacheFaults: texts(cacheFaults), findings };
}

async function indexFaults(connection: MemoryConnection): Promise<Message[]> {
  const { own, progress } = connection.cachesFor({});
  const faults: Message[] = [];
  for (const { cache } of await own.indexes()) {
    const units = await countMisindexed(own.store, cache, progress);
    if (units > 0) faults.push(message("damage.index", { name: cache.name, units }));
  }
  return faults;
}

async function checkCaches(location: string, known: readonly Message[], options: CheckOptions): Promise<CheckReport> {
  const store = await openStore(location);
  const connection = await MemoryConnection.open({ location, store }, options);
  // The memory is given the connection's source, and closes it.
  return using(Memory.over(connection.source, options), async (memory) => {
    const cacheFaults = options.rebuild || known.length > 0 ? known : await indexFaults(connection);
    const isRebuilt = options.rebuild === true || cacheFaults.length > 0;
    if (isRebuilt) await store.dropCaches();
    const { units } = await store.state();
    return { ...reported({ damage: [], cacheFaults }), isRebuilt, units, ...(await memory.updateCaches()) };
  });
}

/** Verifies a memory, which may be in use, and leaves its caches right and ready. A damaged one is not changed. */
export async function checkMemory(location: string, options: CheckOptions = {}): Promise<CheckReport> {
  const { save, progress } = options;
  if (save !== undefined && isUrl(save)) throw new UsageError(message("store.save-to-file"));
  if (save !== undefined) await refuseTakenPlace(save);
  const findings = await verifyStore(location, progress);
  if (findings.damage.length === 0) return checkCaches(location, findings.cacheFaults, options);
  const saved = save && (await placeMemory(save, (temporary) => rescueStore(location, temporary, options, progress)));
  return { ...reported(findings), isRebuilt: false, ...(saved && { saved }) };
}
