import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of the newest PostgreSQL server that Debian has installed. */
export function postgresPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, "bin")).find((bin) => existsSync(join(bin, "initdb")));
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" })));
  return { uid, gid };
}

function call(folder, program, ...words) {
  execFileSync(join(postgresPrograms(), program), ["-D", join(folder, "data"), ...words], { cwd: folder, ...owner() });
}

export const clusterFolder = () => mkdtempSync(join(tmpdir(), "precedent-pg-"));
export const clusterUrl = (folder) => `postgres://precedent:hush-hush@/postgres?host=${folder}`;

/** A throw-away server, which listens only on a socket in its private folder. */
export function startCluster(folder, settings = "") {
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  call(folder, "initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-U", "precedent", "-A", "trust");
  const options = `-k ${folder} -c listen_addresses= ${settings}`;
  call(folder, "pg_ctl", "start", "--wait", "-l", join(folder, "log"), "-o", options);
}

export function removeCluster(folder) {
  if (existsSync(join(folder, "data", "postmaster.pid"))) call(folder, "pg_ctl", "stop", "-m", "immediate");
  rmSync(folder, { recursive: true, force: true });
}
