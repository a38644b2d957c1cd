// Temporary folders that are deleted even if their process is interrupted or killed.
import { rmSync } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { digest } from "../util/digest.ts";

/** Names the machine, since on a shared disk a process number means nothing without it. */
export const TEMPORARY_PREFIX = `.precedent-${digest(hostname()).slice(0, 6)}-`;

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WHOLE = { recursive: true, force: true, maxRetries: 3 };

const inUse = new Set<string>();

/** A folder that cannot be deleted now is deleted by a later process. */
export const removeFolder = (folder: string): Promise<void> => rm(folder, WHOLE).catch(() => undefined);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** A new folder for its owner alone. Also deletes those that killed processes have left beside it. */
export async function temporaryFolder(parent: string): Promise<string> {
  // A folder may take files and still not be listed.
  for (const name of await readdir(parent).catch(() => [])) {
    const pid = name.startsWith(TEMPORARY_PREFIX) && /-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await removeFolder(join(parent, name));
  }
  return mkdtemp(join(parent, `${TEMPORARY_PREFIX}${process.pid}-`));
}

function removeAll(): void {
  for (const folder of inUse) {
    try {
      rmSync(folder, WHOLE);
    } catch {
      // Windows deletes no open file. The next command sweeps it up.
    }
  }
}

/** Ends the process as the signal would have, unless the program handles it itself. */
function onStop(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  listen("off");
  process.kill(process.pid, signal);
}

/**
 * Adds or removes the signal handlers. They are on only while a folder is in use, since a handler for Ctrl+C cannot run
 * during a long computation.
 */
function listen(how: "prependListener" | "off"): void {
  process[how]("exit", removeAll);
  for (const signal of STOPS) process[how](signal, onStop);
}

/** Runs `work` with a temporary folder, which is deleted when the work ends, fails or is interrupted. */
export async function withTemporaryFolder<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await temporaryFolder(parent);
  if (inUse.add(folder).size === 1) listen("prependListener");
  try {
    return await work(folder);
  } finally {
    await removeFolder(folder);
    inUse.delete(folder);
    if (inUse.size === 0) listen("off");
  }
}
