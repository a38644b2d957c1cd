import { type ClientScope, clientKey, isVisible } from "../model/client.ts";
import { type NeighbourKeys, NO_NEIGHBOUR } from "../model/context.ts";
import type { Side } from "../model/unit.ts";
import type { Store, TieBreakers } from "../store/store.ts";
import { batchedById, type ReadById } from "./batched.ts";
import type { Standing } from "./precedence.ts";

/** Reading this many rows costs about what it does to ask whether the remembered ones still hold. */
const FEW_IDS = 8;
/** Some 40 MB. */
const MAX_REMEMBERED = 200_000;

/**
 * Reads tie-breakers, and remembers them until the store changes. Near-identical units tie in their thousands, and do
 * so again for the next line of a schedule.
 */
export function tieBreakerReader(store: Store, side: Side): ReadById<TieBreakers> {
  let remembered = { version: "", byId: new Map<number, TieBreakers>() };
  async function rememberedNow(): Promise<Map<number, TieBreakers>> {
    const version = await store.tieBreakersVersion();
    if (version !== remembered.version || remembered.byId.size > MAX_REMEMBERED)
      remembered = { version, byId: new Map() };
    return remembered.byId;
  }
  return batchedById(async (ids) => {
    const byId = ids.length <= FEW_IDS ? new Map<number, TieBreakers>() : await rememberedNow();
    const missing = new Set(ids.filter((id) => !byId.has(id)));
    if (missing.size > 0) for (const one of await store.tieBreakers([...missing], side)) byId.set(one.id, one);
    return byId;
  });
}

/** How many of a segment's two neighbours a unit had, in the best of its contexts. */
function sharedNeighbours({ contexts }: TieBreakers, [before, after]: NeighbourKeys): number {
  let most = 0;
  for (const context of contexts) {
    const shared =
      Number(before !== NO_NEIGHBOUR && context[0] === before) + Number(after !== NO_NEIGHBOUR && context[1] === after);
    most = Math.max(most, shared);
  }
  return most;
}

/** Leaves out the units that the scope may not see. */
export function visibleStandings(units: readonly TieBreakers[], scope: ClientScope, around: NeighbourKeys): Standing[] {
  // Comparing clients' names takes longer than all the rest, so each is compared once.
  const clients = new Map<string | undefined, { isSeen: boolean; isClients: boolean }>();
  const standings: Standing[] = [];
  for (const unit of units) {
    const { client } = unit;
    if (!clients.has(client))
      clients.set(client, { isSeen: isVisible(scope, unit), isClients: clientKey(client) !== null });
    const { isSeen, isClients } = clients.get(client)!;
    if (isSeen) standings.push({ unit, sharedNeighbours: sharedNeighbours(unit, around), isClients });
  }
  return standings;
}
