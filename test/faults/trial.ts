import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { factsIn, filesIn, soundFactsIn, statesOf } from "./facts.ts";
import { asNextRelease, JOBS, RIVALS, SECRET } from "./jobs.ts";

const EARLIER_EXPORT = '<tmx version="1.4"><header creationtool="Precedent"/><body/></tmx>';
/** The calls that take time on the disk, and that a kill can land inside. */
const SLOW = /COMMIT|VACUUM|TRUNCATE|journal_mode|checkpoint|^file:/;

const placesOf = (calls, pattern) => [...calls.keys()].filter((at) => pattern.test(calls[at]));
const onServer = (name) => ({
  stores: ["PostgreSQL"],
  plan: ({ calls, pick }) => ({ name, at: pick(placesOf(calls, pick([/^server/, /^server/, /^server: COMMIT/]))) }),
});

/** `plan` draws the moment or the measure of a fault. */
export const FAULTS = {
  "kill before a call": { plan: ({ calls, below }) => ({ name: "kill before a call", at: below(calls.length) }) },
  "kill inside a call": { plan: ({ calls, pick }) => ({ at: pick(placesOf(calls, SLOW)), isKilled: true }) },
  "second writer": {
    jobs: ["import", "first import", "confirm", "erase"],
    plan: ({ calls, below, pick, job }) => ({
      // Waiting for a lock changes the number of the later calls.
      at: below(calls.length / 2),
      rival: job === "first import" ? RIVALS[0] : pick(RIVALS),
      isKilled: below(3) === 0,
    }),
  },
  "full disk": {
    needsDisk: true,
    jobsOnServer: ["export", "backup"],
    plan: ({ disk, below }) => ({ disk, free: 4096 * below(2 ** (2 + below(6))) }),
  },
  "read-only place": { plan: ({ pick }) => ({ isReadOnly: true, fileMode: pick([0o444, 0o666]) }) },
  "server's disk full": {
    stores: ["PostgreSQL"],
    jobs: ["import", "first import", "confirm", "erase", "migration"],
    plan: ({ calls, pick }) => ({
      name: "server's disk full",
      at: pick(placesOf(calls, /^server: (?:INSERT|UPDATE|DELETE|CREATE)/)),
    }),
  },
  "connection lost before a call": onServer("connection lost before a call"),
  "connection lost inside a call": onServer("connection lost inside a call"),
  "connection ended by the server": onServer("connection ended by the server"),
};

async function whileReadOnly(place, { fileMode }, run) {
  if (place.store === "PostgreSQL")
    return run({ ...place, location: `${place.location}&options=-c%20default_transaction_read_only=on` }, {});
  for (const name of readdirSync(place.folder)) chmodSync(join(place.folder, name), fileMode);
  chmodSync(place.folder, 0o555);
  return run(place, { isReadOnly: true }).finally(() => {
    chmodSync(place.folder, 0o700);
    for (const name of readdirSync(place.folder)) chmodSync(join(place.folder, name), 0o600);
  });
}

async function strike(victim, job, place, { rival, isKilled, ...fault }) {
  let [other, timer] = [];
  const onReached = (kill) => {
    other = rival?.run(place, () => {}).catch((error) => error);
    if (isKilled && rival) timer = setTimeout(kill, 20);
    else if (isKilled) kill();
  };
  const run = (where, how) => victim.run({ job, place: where, fault: how }, onReached);
  const outcome = await (fault.isReadOnly ? whileReadOnly(place, fault, run) : run(place, fault));
  clearTimeout(timer);
  expect(await other, "the second writer succeeds").toBeUndefined();
  return outcome;
}

/** Under the format that it has now. */
const inItsFormat = (read) =>
  read().catch((error) => (/newer Precedent/.test(error.message) ? asNextRelease(read) : Promise.reject(error)));

/** The states in which the memory may be after a job has ended in this way. */
function allowedStates(states, { isStaged }, { acknowledged, isKilled, error }) {
  if (isStaged) return acknowledged > 0 ? states.slice(-1) : states;
  const isInDoubt = isKilled || /look whether the last change was saved/.test(error);
  const done = Math.min(acknowledged, states.length - 1);
  return states.slice(done, done + (isInDoubt ? 2 : 1));
}

async function expectWholeOrAbsent(job, { folder }, { acknowledged }, facts) {
  const path = join(folder, JOBS[job].output);
  if (job === "backup") {
    if (acknowledged > 0 || existsSync(path)) expect(await soundFactsIn(path)).toEqual(facts);
    return rmSync(path, { force: true });
  }
  const text = readFileSync(path, "utf8");
  if (acknowledged === 0 && text === EARLIER_EXPORT) return;
  const units = facts.filter((fact) => fact.startsWith("unit "));
  expect([text.match(/<tu[ >]/g)?.length, text.trim().endsWith("</tmx>")]).toEqual([units.length, true]);
}

const ownFiles = (job, { store }) => [store === "SQLite" && "memory", JOBS[job].output].filter(Boolean).sort();

/** Lets a fault strike a job, checks what is left, and does the job again. Gives how the job had ended. */
export async function strikeJob(victim, job, place, fault) {
  const { steps, output, run } = JOBS[job];
  const { location, folder } = place;
  if (job === "export") writeFileSync(join(folder, output), EARLIER_EXPORT);
  const before = await factsIn(location);

  const outcome = await strike(victim, job, place, fault);
  expect(outcome.crash, "a failure is a clear message").toBeUndefined();
  if (fault.rival) expect(outcome.error, "the first writer succeeds").toBeUndefined();
  if (!outcome.isKilled) expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
  const states = statesOf(statesOf(before, (outcome.isReached && fault.rival?.steps) || []).at(-1), steps);
  const facts = await inItsFormat(() => soundFactsIn(location));
  expect(allowedStates(states, JOBS[job], outcome), "acknowledged writes, and no half of one").toContainEqual(facts);
  if (output) await expectWholeOrAbsent(job, place, outcome, facts);

  const isFinished = steps.length > 0 && `${facts}` === `${states.at(-1)}`;
  if (!isFinished) await run(place, () => {});
  // A pair that is confirmed again has two entries in its history.
  expect([...new Set(await inItsFormat(() => factsIn(location)))]).toEqual(states.at(-1));
  expect(readdirSync(folder).sort(), "no file is left over").toEqual(ownFiles(job, place));
  if (job === "erase") expect(Object.values(filesIn(folder)).some((bytes) => bytes.includes(SECRET))).toBe(false);

  if (outcome.isKilled) return { result: "killed" };
  if (outcome.error) return { result: "failed clearly", error: outcome.error };
  const isStruck = (outcome.isReached && (fault.name || fault.rival)) || !outcome.isIndexed;
  return { result: isStruck ? "finished" : undefined };
}
