import type { Unit } from "../model/unit.ts";

/** What puts one unit before another that is just as close, strongest first. */
const RULES = ["status", "client", "context", "newest"] as const;

export type PrecedenceRule = (typeof RULES)[number];

export interface Standing {
  readonly unit: Pick<Unit, "id" | "status" | "changedAt">;
  /** How many of the segment's two neighbours the unit had too. */
  readonly sharedNeighbours?: number;
  /** Whether it belongs to the client that the work is for. */
  readonly isClients?: boolean;
}

/** Below zero where the first comes first. */
const ORDERS: Record<PrecedenceRule, (a: Standing, b: Standing) => number> = {
  status: (a, b) => Number(b.unit.status === "confirmed") - Number(a.unit.status === "confirmed"),
  context: (a, b) => (b.sharedNeighbours ?? 0) - (a.sharedNeighbours ?? 0),
  client: (a, b) => Number(b.isClients ?? false) - Number(a.isClients ?? false),
  newest: ({ unit: a }, { unit: b }) =>
    Number(b.changedAt > a.changedAt) - Number(b.changedAt < a.changedAt) || b.id - a.id,
};

export function decidingRule(a: Standing, b: Standing): PrecedenceRule {
  return RULES.find((rule) => ORDERS[rule](a, b) !== 0) ?? "newest";
}

export function byPrecedence(a: Standing, b: Standing): number {
  return ORDERS[decidingRule(a, b)](a, b);
}
