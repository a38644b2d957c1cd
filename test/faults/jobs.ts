// The work that faults strike, and what each piece of it must do to a memory. That is said here in plain facts, such as
// "unit A = B @acme", and not by the code under test.
import { join } from "node:path";
import { backUpMemory } from "../../src/memory/backup.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { plainSegment } from "../../src/model/segment.ts";
import { MIGRATIONS } from "../../src/store/migrations/index.ts";

export const LANGUAGES = { from: "sv", to: "da" };
export const SECRET = "quibbler";

const pairs = (word, count, client) =>
  Array.from({ length: count }, (_, at) => ({
    source: plainSegment(`Avgiften för ${word} är ${100 + at} kronor i månaden.`),
    target: plainSegment(`Gebyret for ${word} er ${100 + at} kroner om måneden.`),
    client,
  }));
const factOf = ({ source, target, client = "" }) => `unit ${source.text} = ${target.text} @${client}`;

const using = (location, work, options = {}) =>
  withMemory(location, { allClients: true, common: true, ...options }, work);

export function fill(location, size) {
  const work = async (memory) => {
    await memory.add(pairs("lokalen", size), ["old.tmx"]);
    await memory.add(pairs(SECRET, 20, "zorblax"), ["zorblax.tmx"]);
    await memory.addTerms([{ source: "avgift", target: "gebyr", status: "accepted" }]);
    await memory.records.write([{ collection: "c", key: "k", value: 1, file: Buffer.alloc(20_000, "lease") }]);
  };
  return using(location, work, { ...LANGUAGES, create: true });
}

const adding =
  (...more) =>
  (facts) => [...new Set([...facts, ...more])];
const without = (pattern) => (facts) => facts.filter((fact) => !pattern.test(fact));

const importing = (word, options) => ({
  run: ({ location }, done) =>
    using(
      location,
      (memory) => memory.add(pairs(word, 25, word), [`${word}.tmx`]).then((counts) => done(counts)),
      options,
    ),
  steps: [adding(...pairs(word, 25, word).map(factOf), `import ["${word}.tmx"]`, `client ${word}`)],
});

const confirming = (word) => ({
  run: ({ location }, done) =>
    using(location, async (memory) => {
      for (const { source, target } of pairs(word, 3)) await done(await memory.confirm(source, target));
    }),
  steps: pairs(word, 3).map((unit) => adding(factOf(unit), `history of ${unit.source.text}`)),
});

export const RELEASED = MIGRATIONS.length;

/** Makes this process a later release, whose format changes a table and every unit. */
export async function asNextRelease(work) {
  MIGRATIONS[RELEASED] = async (sql) => {
    await sql.run("ALTER TABLE units ADD COLUMN rating INTEGER");
    await sql.run("UPDATE units SET rating = 1");
    await sql.run(`CREATE INDEX ${sql.dialect.prefix}units_by_rating ON units (rating)`);
  };
  return work().finally(() => MIGRATIONS.splice(RELEASED));
}

/**
 * `run` calls `done` for each acknowledgement. `steps` are the states that the memory goes through. Where `isStaged`,
 * one acknowledgement covers them all; otherwise each has its own. `output` is the file that it writes.
 */
export const JOBS = {
  import: importing("acme"),
  "first import": { ...importing("acme", { ...LANGUAGES, create: true }), isFirst: true },
  confirm: confirming("garaget"),
  erase: {
    run: ({ location }, done) => using(location, (memory) => memory.erase("zorblax").then(done)),
    steps: [without(/@zorblax$|zorblax\.tmx/), without(/^client zorblax$/)],
    isStaged: true,
  },
  migration: {
    run: ({ location }, done) => asNextRelease(() => using(location, done)),
    steps: [(facts) => ["a later format", ...facts.map((fact) => (fact.startsWith("unit ") ? `${fact} +1` : fact))]],
    isStaged: true,
  },
  export: {
    run: ({ location, folder }, done) => using(location, (memory) => memory.export(join(folder, "all.tmx")).then(done)),
    steps: [],
    output: "all.tmx",
  },
  backup: {
    run: ({ location, folder }, done) => backUpMemory(location, { out: join(folder, "backup") }).then(done),
    steps: [],
    output: "backup",
  },
};

/** For a second writer. They touch nothing that the jobs above do. */
export const RIVALS = [importing("beta", { ...LANGUAGES, create: true }), confirming("förrådet")];
