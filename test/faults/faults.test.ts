// FAULTS=1000 runs that many, FAULT_SEED draws others, and FAULT_TRIAL=17 repeats one. See
// docs/how-it-works/reliability.md.
import { chmodSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyMemory } from "../../src/memory/backup.ts";
import { groupBy, mean } from "../../src/util/lists.ts";
import { seededRandom } from "../../src/util/random.ts";
import { scratch } from "../support/files.ts";
import { postgresUrl, query, schemaOf } from "../support/postgres.ts";
import { DAMAGE, strikeWithDamage } from "./damage.ts";
import { fill, JOBS } from "./jobs.ts";
import { FAULTS, strikeJob } from "./trial.ts";
import { canMakeDisk, Victim } from "./victims.ts";

const { FAULTS: wanted = 28, FAULT_SEED: seed = 1, FAULT_TRIAL: only } = process.env;
const SHARES = { SQLite: 0.6, PostgreSQL: 0.4 };

/** The kinds of fault in the turn that they take. Kills inside a call come twice. */
function kindsFor(store, hasDisk) {
  const fits = ([, { stores = [store], needsDisk }]) => stores.includes(store) && (hasDisk || !needsDisk);
  const faults = Object.entries(FAULTS)
    .filter(fits)
    .map(([kind]) => kind);
  const damage = Object.keys(DAMAGE).filter((kind) => (kind === "a row changed") === (store === "PostgreSQL"));
  return [...faults, ...damage, "kill inside a call"];
}

function summary(store, trials) {
  const lines = [...groupBy(trials, ({ kind }) => kind)].map(([kind, some]) => {
    const results = [...groupBy(some, ({ result }) => result)].map(([result, { length }]) => `${length} ${result}`);
    const shares = some.flatMap(({ saved }) => saved ?? []);
    const saved = shares.length > 0 ? `; ${Math.round(100 * mean(shares))}% of their units saved` : "";
    return `  ${kind}: ${some.length} (${results.join(", ")})${saved}`;
  });
  const jobs = [...groupBy(trials, ({ job }) => job)].flatMap(([job, { length }]) => (job ? `${job} ${length}` : []));
  return [`${store}: ${trials.length} faults`, ...lines, `  in ${jobs.join(", ")}`].join("\n");
}

test.for(Object.keys(SHARES))(
  "faults lose nothing in %s",
  { timeout: 120_000 + 10_000 * wanted },
  async (store, context) => {
    context.skip(process.platform === "win32", "needs POSIX signals and permissions");
    const [at, url] = [scratch(), store === "PostgreSQL" && (await postgresUrl(context))];
    chmodSync(at(), 0o755);
    mkdirSync(at("disk"));
    const disk = canMakeDisk(at("disk")) && at("disk");
    if (!disk) console.warn("No full disk is tried: it needs `unshare` and the right to mount.");
    // Those that are not killed keep what they have loaded.
    const victims = { killed: new Victim(), spared: new Victim(), onDisk: new Victim(disk) };
    for (const victim of Object.values(victims)) onTestFinished(() => victim.stop());
    await fill(at("small"), 40);
    if (!url) await fill(at("large"), 400);

    async function freshPlace(base) {
      const place = { store, folder: at("place"), location: url || join(at("place"), "memory") };
      rmSync(place.folder, { recursive: true, force: true });
      mkdirSync(place.folder);
      if (url) await query(url, `DROP SCHEMA IF EXISTS ${schemaOf(url)} CASCADE`);
      if (base) await (url ? copyMemory(at("small"), url) : copyFileSync(at(base), place.location));
      return place;
    }

    const callsOf = new Map();
    async function trial(kind, random) {
      const below = (limit) => Math.floor(random() * limit);
      const pick = (list) => list[below(list.length)];
      if (DAMAGE[kind]) return strikeWithDamage(await freshPlace("large"), kind, below);
      const { plan, jobsOnServer, jobs = (url && jobsOnServer) || Object.keys(JOBS) } = FAULTS[kind];
      const job = pick(jobs);
      const base = JOBS[job].isFirst ? undefined : "small";
      if (!callsOf.has(job)) callsOf.set(job, (await victims.spared.run({ job, place: await freshPlace(base) })).calls);
      // Most calls write caches, so half of the faults are kept to those before.
      const firstOfCaches = callsOf.get(job).findIndex((call) => call.includes("DELETE FROM caches WHERE"));
      const calls = callsOf.get(job).slice(0, below(2) && firstOfCaches > 0 ? firstOfCaches : undefined);
      const fault = plan({ job, calls, disk, below, pick });
      const victim = victims[fault.disk ? "onDisk" : kind.startsWith("kill") || fault.isKilled ? "killed" : "spared"];
      const outcome = await strikeJob(victim, job, await freshPlace(base), fault).catch((error) => {
        error.message = `${job}, at ${calls[fault.at] ?? JSON.stringify(fault)}: ${error.message}`;
        throw error;
      });
      return { job, ...outcome };
    }

    const [kinds, trials, failures] = [kindsFor(store, disk), [], []];
    for (let number = Number(only ?? 0); trials.length < Math.round(wanted * SHARES[store]); number++) {
      const kind = kinds[number % kinds.length];
      const outcome = await trial(kind, seededRandom(1_000_003 * seed + number)).catch((error) => {
        failures.push(`trial ${number}, ${kind}: ${only ? error.stack : error.message.slice(0, 400)}`);
        console.error(failures.at(-1));
        return { result: "WRONG" };
      });
      // A fault that came too late, or a disk that had room, does not count.
      if (outcome.result) trials.push({ kind, ...outcome });
      if (outcome.result && trials.length % 100 === 0) console.log(`${store}: ${trials.length} faults so far`);
      if (only) break;
    }
    if (process.env.FAULTS) console.log(summary(store, trials));
    expect(failures).toEqual([]);
  },
);
