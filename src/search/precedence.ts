// Breaks ties between units that have the same score.
import type { Unit } from "../model/unit.ts";

/** The tie-breaking rules, in the order in which they are tried. */
const RULES = ["status", "client", "context", "newest"] as const;

export type PrecedenceRule = (typeof RULES)[number];

/** What the rules need to know of a unit. */
export interface Standing {
  readonly unit: Pick<Unit, "id" | "status" | "changedAt">;
  /** How many of the segment's two neighbours the unit had too. */
  readonly sharedNeighbours?: number;
  /** Whether it belongs to the client that the work is for. */
  readonly isClients?: boolean;
}

/** A comparator for each rule: negative if `a` ranks above `b`. */
const ORDERS: Record<PrecedenceRule, (a: Standing, b: Standing) => number> = {
  status: (a, b) => Number(b.unit.status === "confirmed") - Number(a.unit.status === "confirmed"),
  context: (a, b) => (b.sharedNeighbours ?? 0) - (a.sharedNeighbours ?? 0),
  client: (a, b) => Number(b.isClients ?? false) - Number(a.isClients ?? false),
  newest: ({ unit: a }, { unit: b }) =>
    a.changedAt === b.changedAt ? b.id - a.id : b.changedAt > a.changedAt ? 1 : -1,
};

export function decidingRule(a: Standing, b: Standing): PrecedenceRule {
  return RULES.find((rule) => ORDERS[rule](a, b) !== 0) ?? "newest";
}

export function byPrecedence(a: Standing, b: Standing): number {
  return ORDERS.status(a, b) || ORDERS.client(a, b) || ORDERS.context(a, b) || ORDERS.newest(a, b);
}
