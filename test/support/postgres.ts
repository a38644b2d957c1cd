import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { inject, onTestFinished, vi } from "vitest";
import { scratch } from "./files.ts";
import { clusterUrl, postgresPrograms, startCluster } from "./postgres-cluster.ts";

function isFirstToClaim(path) {
  try {
    writeFileSync(path, "", { flag: "wx" });
    return true;
  } catch {
    return false;
  }
}

async function serverUrl(context) {
  if (process.env.PRECEDENT_TEST_POSTGRES) return process.env.PRECEDENT_TEST_POSTGRES;
  context.skip(!postgresPrograms(), "needs PostgreSQL from Debian, or an address in PRECEDENT_TEST_POSTGRES");
  const folder = inject("postgresFolder");
  if (isFirstToClaim(join(folder, "claimed"))) {
    startCluster(folder, "-c fsync=off");
    writeFileSync(join(folder, "ready"), "");
  }
  await vi.waitUntil(() => existsSync(join(folder, "ready")), { timeout: 100_000 });
  return clusterUrl(folder);
}

/** Runs a statement beside the product, in the schema of an address. */
export async function query(url, text, ...values) {
  const client = new pg.Client({ connectionString: url, options: `-c search_path=${schemaOf(url)}` });
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export const schemaOf = (url) => url.match(/schema=(\w+)/)[1];

/** The address of a schema that lasts as long as the running test, and that names its connections. */
export async function postgresUrl(context) {
  const server = await serverUrl(context);
  const schema = `test_${randomUUID().slice(0, 8)}`;
  const url = `${server}${server.includes("?") ? "&" : "?"}application_name=${schema}&schema=${schema}`;
  onTestFinished(async () => {
    await query(url, `DROP SCHEMA IF EXISTS ${schema}, ${schema}_jobs CASCADE`);
  });
  return url;
}

/** For each kind of store, a place where there is no memory yet. */
export const PLACES = { SQLite: async () => scratch()("m.precedent"), PostgreSQL: postgresUrl };
