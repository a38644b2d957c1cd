import { clientKey } from "../model/client.ts";
import { type Context, type NeighbourKeys, NO_NEIGHBOUR, neighbourKey, neighbourKeys } from "../model/context.ts";
import type { Segment } from "../model/segment.ts";
import type { NewUnit, Side } from "../model/unit.ts";
import type { IncomingUnit } from "../store/store.ts";

interface Keyed extends Record<Side, number> {
  readonly unit: IncomingUnit;
}

/** OmegaT names the neighbours of an alternative translation. It does not say their language, so both sides get them. */
function statedContext({ properties = [] }: NewUnit): Context | undefined {
  const [before, after] = ["prev", "next"].map((name) => properties.find((one) => one.name === name)?.value);
  if (before === undefined && after === undefined) return undefined;
  const keys = neighbourKeys({ before, after });
  return { source: keys, target: keys };
}

type Pair = Partial<Record<Side, Segment>>;

/** The place of a document's segment between two others, whether or not those enter the memory. */
export function contextBetween(before: Pair | undefined, after: Pair | undefined): Context {
  const keys = (side: Side): NeighbourKeys =>
    neighbourKeys({ before: before?.[side]?.text, after: after?.[side]?.text });
  return { source: keys("source"), target: keys("target") };
}

export function reversedContext({ source, target }: Context): Context {
  return { source: target, target: source };
}

/** The items of a worklist come from all over, in the order of their worth. */
function areNeighbours(a: IncomingUnit, b: IncomingUnit): boolean {
  const isOneDocument = a.origin === b.origin && a.document === b.document;
  return isOneDocument && clientKey(a.client) === clientKey(b.client) && !a.fromWorklist && !b.fromWorklist;
}

function placed(before: Keyed | undefined, { unit }: Keyed, after: Keyed | undefined): IncomingUnit {
  const keyOf = (other: Keyed | undefined, side: Side): number =>
    other && areNeighbours(unit, other.unit) ? other[side] : NO_NEIGHBOUR;
  const context = unit.context ??
    statedContext(unit) ?? {
      source: [keyOf(before, "source"), keyOf(after, "source")],
      target: [keyOf(before, "target"), keyOf(after, "target")],
    };
  // A spread that goes on to add a field is several times slower.
  return Object.assign({}, unit, { context });
}

/** Gives each unit that has none the ones before and after it in its document as its context. */
export async function* withContexts(
  units: AsyncIterable<IncomingUnit> | Iterable<IncomingUnit>,
): AsyncGenerator<IncomingUnit> {
  let before: Keyed | undefined;
  let current: Keyed | undefined;
  for await (const unit of units) {
    const after = { unit, source: neighbourKey(unit.source.text), target: neighbourKey(unit.target.text) };
    if (current) yield placed(before, current, after);
    [before, current] = [current, after];
  }
  if (current) yield placed(before, current, undefined);
}
