import { onTestFinished } from "vitest";
import { query, schemaOf } from "../support/postgres.ts";

/** Starts a worker in this process, for the length of the running test. */
export function during(start) {
  const stop = new AbortController();
  const running = start({ signal: stop.signal });
  onTestFinished(() => {
    stop.abort();
    return running;
  });
}

export async function rowsInQueue(url) {
  const counts = ["steps", "parcels", "job"].map((table) => `(SELECT count(*) FROM ${schemaOf(url)}_jobs.${table})`);
  return Number((await query(url, `SELECT ${counts.join(" + ")} AS rows`))[0].rows);
}
