import { clientKey } from "../model/client.ts";
import { type Context, NO_NEIGHBOUR, neighbourKey, neighbourKeys } from "../model/context.ts";
import type { NewUnit, Side } from "../model/unit.ts";
import type { Arrival } from "../store/store.ts";

interface Keyed extends Record<Side, number> {
  readonly unit: Arrival;
}

/** OmegaT names the neighbours of an alternative translation. It does not say their language, so both sides get them. */
function statedContext({ properties = [] }: NewUnit): Context | undefined {
  const [before, after] = ["prev", "next"].map((name) => properties.find((one) => one.name === name)?.value);
  if (before === undefined && after === undefined) return undefined;
  const keys = neighbourKeys({ before, after });
  return { source: keys, target: keys };
}

/** The items of a worklist come from all over, in the order of their worth. */
function areNeighbours(a: Arrival, b: Arrival): boolean {
  const isOneDocument = a.origin === b.origin && a.document === b.document;
  return isOneDocument && clientKey(a.client) === clientKey(b.client) && !a.fromWorklist && !b.fromWorklist;
}

function placed(before: Keyed | undefined, { unit }: Keyed, after: Keyed | undefined): Arrival {
  const keyOf = (other: Keyed | undefined, side: Side): number =>
    other && areNeighbours(unit, other.unit) ? other[side] : NO_NEIGHBOUR;
  const context = statedContext(unit) ?? {
    source: [keyOf(before, "source"), keyOf(after, "source")],
    target: [keyOf(before, "target"), keyOf(after, "target")],
  };
  return { ...unit, context };
}

/** Gives each unit the ones before and after it in its document as its context. */
export async function* withContexts(units: AsyncIterable<Arrival>): AsyncGenerator<Arrival> {
  let before: Keyed | undefined;
  let current: Keyed | undefined;
  for await (const unit of units) {
    const after = { unit, source: neighbourKey(unit.source.text), target: neighbourKey(unit.target.text) };
    if (current) yield placed(before, current, after);
    [before, current] = [current, after];
  }
  if (current) yield placed(before, current, undefined);
}
