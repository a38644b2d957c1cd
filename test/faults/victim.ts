// The process that faults strike. It does one job for each order, and tells of each acknowledgement as it gets it.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import pg from "pg";
import { PrecedentError } from "../../src/model/problem.ts";
import { SqliteConnection } from "../../src/store/sqlite/connection.ts";
import { JOBS } from "./jobs.ts";

const tell = (message) => new Promise((resolve) => process.send(message, resolve));

let fault = {};
/** The calls to the database and the file system so far. A fault strikes at one of them, by its number. */
let calls = [];

const STRIKES = {
  "kill before a call": () => process.kill(process.pid, "SIGKILL"),
  "connection lost before a call"(call, client) {
    client.connection.stream.destroy(new Error("cut"));
    return call();
  },
  // The server gets the statement, and its answer is lost.
  "connection lost inside a call"(call, client) {
    const answer = call();
    client.connection.stream.destroy(new Error("cut"));
    return answer;
  },
  "connection ended by the server": (call) => call("SELECT pg_terminate_backend(pg_backend_pid())"),
  "server's disk full": (call) => call("DO $$ BEGIN RAISE disk_full; END $$"),
};

function watch(object, method, describe) {
  const original = object[method];
  object[method] = function (...values) {
    const call = (text) => original.apply(this, text ? [{ text }, ...values.slice(1)] : values);
    if (calls.push(describe(...values)) - 1 !== fault.at) return call();
    process.send({ isReached: true });
    return fault.name ? STRIKES[fault.name](call, this) : call();
  };
}

const firstWords = (text) => text.trim().slice(0, 40);
const handle = await fs.promises.open(process.execPath);
await handle.close();
for (const method of ["run", "execute"]) watch(SqliteConnection.prototype, method, firstWords);
watch(SqliteConnection.prototype, "emptyLog", () => "checkpoint");
watch(pg.Client.prototype, "query", ({ text }) => `server: ${firstWords(text)}`);
watch(Object.getPrototypeOf(handle), "sync", () => "file: sync");
for (const method of ["open", "writeFile", "rename", "rm"]) watch(fs.promises, method, () => `file: ${method}`);
syncBuiltinESMExports();

/** Moves the folder to a small disk of this process's own, leaves so many bytes free, and moves it back afterwards. */
async function onFullDisk(place, { disk, free }, work) {
  const [folder, filler] = [join(disk, "work"), join(disk, "filler")];
  fs.cpSync(place.folder, folder, { recursive: true });
  const { bavail, bsize } = fs.statfsSync(disk);
  fs.writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - free)));
  try {
    await work({ folder, location: place.location.replace(place.folder, folder) });
  } finally {
    fs.rmSync(place.folder, { recursive: true });
    fs.cpSync(folder, place.folder, { recursive: true });
    for (const path of [folder, filler]) fs.rmSync(path, { recursive: true });
  }
}

/** Root may write anywhere. */
async function asPlainUser(work) {
  if (process.geteuid() !== 0) return work();
  process.seteuid("nobody");
  return work().finally(() => process.seteuid(0));
}

process.on("message", async ({ job, place, ...order }) => {
  [fault, calls] = [order.fault ?? {}, []];
  const work = (where = place) =>
    JOBS[job].run(where, (result) => tell({ isDone: true, isIndexed: !result?.indexingFailure }));
  try {
    await (fault.disk ? onFullDisk(place, fault, work) : fault.isReadOnly ? asPlainUser(work) : work());
    await tell({ end: { calls } });
  } catch (error) {
    const isClear = error instanceof PrecedentError;
    await tell({ end: { error: isClear ? error.message : undefined, crash: isClear ? undefined : error.stack } });
  }
});
await tell({ isReady: true });
