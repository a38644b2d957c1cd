import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { inTurn } from "../store/database.ts";
import type { Pace } from "../workbench/documents/renewals.ts";
import type { App } from "./context.ts";

/** A request that is open for longer waits for something else, such as an upload or a lock. */
const BRIEF_MS = 100;
/** Even the busiest server gets on with its background work. */
const LONGEST_WAIT_MS = 100;
/** So many people, each heard from within this time, leave no lulls for drafts that may never be needed. */
const [CROWD, PRESENT_MS] = [5, 30_000];

/** Fits the background work of all documents, one piece at a time, into the lulls between requests. */
export function lullsOf(app: App): Pace {
  const open = new Set<{ readonly since: number }>();
  const lastHeard = new Map<string | null | undefined, number>();
  app.addHook("onRequest", async ({ person }, reply) => {
    const request = { since: performance.now() };
    lastHeard.set(person?.name, request.since);
    if (reply.raw.destroyed) return;
    open.add(request);
    reply.raw.once("close", () => open.delete(request));
  });
  const isBusy = (): boolean => [...open].some(({ since }) => performance.now() - since < BRIEF_MS);
  return {
    inTurn: inTurn(),
    isCrowded: () => [...lastHeard.values()].filter((when) => performance.now() - when < PRESENT_MS).length >= CROWD,
    async giveWay() {
      await setImmediate();
      for (const until = performance.now() + LONGEST_WAIT_MS; isBusy() && performance.now() < until; ) await sleep(1);
    },
  };
}
