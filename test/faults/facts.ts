import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { checkMemory } from "../../src/memory/check.ts";
import { openDatabase, storeExists } from "../../src/store/open.ts";
import { RELEASED } from "./jobs.ts";

/** What a memory holds, read from its tables. One that is absent and one that is empty hold the same. */
export async function factsIn(location) {
  if (!(await storeExists(location))) return [];
  const [database] = await openDatabase(location);
  const each = async (table, describe) => (await database.sql.all(`SELECT * FROM ${table}`)).map(describe);
  try {
    const sources = new Map(await each("units", ({ id, source }) => [id, source]));
    const facts = [
      await each("units", (row) => `unit ${row.source} = ${row.target} @${row.client_key}${row.rating ? " +1" : ""}`),
      await each("imports", ({ files }) => `import ${files}`),
      await each("clients", ({ key }) => `client ${key}`),
      await each("history", ({ unit }) => `history of ${sources.get(unit)}`),
      await each("terms", ({ term }) => `term ${term}`),
      await each("records", ({ key, value, file }) => `record ${key} ${value} ${Buffer.from(file)}`),
      await each("memory", ({ format }) => (format > RELEASED ? "a later format" : [])),
    ];
    return facts.flat(2).sort();
  } finally {
    await database.close();
  }
}

/** The facts of a memory that `check` finds nothing wrong with, not even in its caches. */
export async function soundFactsIn(location) {
  if (await storeExists(location)) expect(await checkMemory(location)).toMatchObject({ damage: [], cacheFaults: [] });
  return factsIn(location);
}

/** Each state that steps lead through, from the first to the last. */
export function statesOf(facts, steps) {
  const states = [facts];
  for (const step of steps) states.push(step(states.at(-1)).sort());
  return states;
}

export const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]));
