import type { Progress } from "../../model/progress.ts";
import { digest } from "../../util/digest.ts";
import type { Store } from "../store.ts";
import { type Shard, type ShardKind, storedStamp } from "../stored-shards.ts";

function digestsOf(shard: Shard<unknown>): string[] {
  const listed = (_: string, value: unknown): unknown => (ArrayBuffer.isView(value) ? `${value}` : value);
  return Array.from({ length: shard.size }, (_, place) => digest(JSON.stringify(shard.entry(place), listed)));
}

/** How many units a stored cache claims to cover, but lacks or has otherwise than they would be entered now. */
export async function unitsAtOdds<Entry>(
  store: Store,
  kind: ShardKind<Entry, Shard<Entry>>,
  progress?: Progress,
): Promise<number> {
  const parts = await store.loadCache(kind.name, storedStamp(kind));
  let atOdds = 0;
  for (const { after, through, bytes } of parts) {
    const entries: Entry[] = [];
    for await (const revised of store.since(after)) {
      if (revised.revision > through) break;
      progress?.(`Checking the index (${kind.name})`, revised.revision, parts.at(-1)!.through);
      entries.push(kind.entryOf(revised));
    }
    const stored = new Set(digestsOf(kind.open(bytes)));
    atOdds += digestsOf(kind.build(entries)).filter((digest) => !stored.has(digest)).length;
  }
  return atOdds;
}
