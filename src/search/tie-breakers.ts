import { type ClientScope, clientKey, isVisible } from "../model/client.ts";
import { type NeighbourKeys, NO_NEIGHBOUR } from "../model/context.ts";
import type { Side } from "../model/unit.ts";
import type { Store, TieBreakers } from "../store/store.ts";
import { sum } from "../util/lists.ts";
import { batchedById, type ReadById, valuesAt } from "./batched.ts";
import { byPrecedence, type Standing } from "./precedence.ts";

/** Reading this many rows costs about what it does to ask whether the remembered ones still hold. */
const FEW_IDS = 8;
/** Some 40 MB. */
const MAX_REMEMBERED = 200_000;

const COMMON = { isSeen: true, isClients: false };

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
  return batchedById(async (lists) => {
    const isFew = sum(lists.map(({ length }) => length)) <= FEW_IDS;
    const byId = isFew ? new Map<number, TieBreakers>() : await rememberedNow();
    const found = lists.map((ids) => valuesAt(byId, ids));
    const missing = lists.flatMap((ids, at) =>
      found[at]!.length < ids.length ? ids.filter((id) => !byId.has(id)) : [],
    );
    if (missing.length === 0) return found;
    for (const one of await store.tieBreakers([...new Set(missing)], side)) byId.set(one.id, one);
    return lists.map((ids) => valuesAt(byId, ids));
  });
}

/** How many of a segment's two neighbours a unit had, in the best of its contexts. */
function sharedNeighbours({ contexts }: TieBreakers, around: NeighbourKeys): number {
  const before = around[0];
  const after = around[1];
  if (before === NO_NEIGHBOUR && after === NO_NEIGHBOUR) return 0;
  let most = 0;
  for (const context of contexts) {
    const shared =
      Number(before !== NO_NEIGHBOUR && context[0] === before) + Number(after !== NO_NEIGHBOUR && context[1] === after);
    most = Math.max(most, shared);
  }
  return most;
}

/** The first so many of the units that the scope may see, in their order of precedence. */
export function firstByPrecedence(
  units: readonly TieBreakers[],
  count: number,
  scope: ClientScope,
  around: NeighbourKeys,
): Standing[] {
  // Comparing clients' names takes longer than all the rest, so each is compared once.
  const clients = new Map<string, typeof COMMON>();
  function clientOf({ client }: TieBreakers): typeof COMMON {
    if (client === undefined) return COMMON;
    if (!clients.has(client))
      clients.set(client, { isSeen: isVisible(scope, { client }), isClients: clientKey(client) !== null });
    return clients.get(client)!;
  }
  let first: Standing[] = [];
  let last: Standing | undefined;
  // One object stands for each unit in turn, and is copied only for the few that are kept.
  const standing = { unit: units[0]!, sharedNeighbours: 0, isClients: false };
  // Later units are mostly newer, so from the end the best are met early, and the rest take one comparison each.
  for (let at = units.length - 1; at >= 0; at--) {
    const unit = units[at]!;
    const { isSeen, isClients } = clientOf(unit);
    standing.unit = unit;
    standing.sharedNeighbours = sharedNeighbours(unit, around);
    standing.isClients = isClients;
    if (!isSeen || (last && byPrecedence(standing, last) > 0)) continue;
    if (first.push({ ...standing }) < 2 * count) continue;
    first = first.sort(byPrecedence).slice(0, count);
    last = first.at(-1);
  }
  return first.sort(byPrecedence).slice(0, count);
}
