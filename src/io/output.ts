// Atomic writes: a file is written under a temporary name, synced, and renamed.
import { existsSync } from "node:fs";
import { mkdir, open, readFile, rename, stat, writeFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { message } from "../messages/index.ts";
import { type Problem, problemIn, UsageError } from "../model/problem.ts";
import { rethrowForFile } from "./files.ts";
import { withTemporaryFolder } from "./temporary.ts";

/** Windows renames no file that a virus scanner or an indexer has just opened, and they soon let go. */
const RENAME_PAUSES_MS = [20, 100, 400, 1500];

async function move(from: string, to: string): Promise<void> {
  for (const pause of process.platform === "win32" ? RENAME_PAUSES_MS : []) {
    try {
      return await rename(from, to);
    } catch {
      await sleep(pause);
    }
  }
  await rename(from, to);
}

/** A new name outlasts a power cut only once its folder is on the disk. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    // Windows and some network disks cannot sync a folder, and one that may not be listed cannot be opened.
    if ((error as NodeJS.ErrnoException).code === "EIO") throw error;
  }
}

/** `make` writes and syncs a file under a temporary name. It then takes the place of `path` in one step. */
export async function placeWhole<T>(
  path: string,
  make: (temporary: string) => Promise<T>,
  guard?: OverwriteGuard,
): Promise<T> {
  const parent = resolve(dirname(path));
  try {
    const firstNew = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    // Beside the output, because a rename is atomic only within one file system.
    return await withTemporaryFolder(parent, async (folder) => {
      const temporary = join(folder, "unfinished");
      const result = await make(temporary);
      const earlier = guard && (await nameToKeepUnder(path, temporary, guard));
      if (earlier) {
        await move(path, earlier);
        guard.onProblem?.(problemIn(path, message("output.kept-as", { name: earlier })));
      }
      await move(temporary, path);
      await syncFolder(parent);
      for (let made = parent; firstNew && made.startsWith(resolve(firstNew)); made = dirname(made))
        await syncFolder(dirname(made));
      return result;
    });
  } catch (error) {
    rethrowForFile(error, path);
  }
}

/** Writes a file that is whole or absent, and private to its owner: it may hold a client's text. */
export function writeWhole(
  path: string,
  content: Uint8Array | string | AsyncIterable<Uint8Array | string>,
  guard?: OverwriteGuard,
): Promise<void> {
  const write = async (temporary: string): Promise<void> => {
    const handle = await open(temporary, "wx", 0o600);
    try {
      await writeFile(handle, content);
      await handle.sync();
    } finally {
      await handle.close();
    }
  };
  return placeWhole(path, write, guard);
}

/** Throws if the output is one of the inputs, also through a link or another spelling of its path. */
export async function requireOutputNotInput(output: string, inputs: readonly string[]): Promise<void> {
  const target = await identityOf(output);
  for (const input of inputs) {
    if ((await identityOf(input)) === target) {
      throw new UsageError(message("output.replaces-input", { output, input }));
    }
  }
}

/** The same for all links to a file. A file that is not there yet is known by its path. */
async function identityOf(path: string): Promise<string> {
  // `new/../a.txt` names no file yet, but will once the missing folder is made.
  const status = await stat(path, { bigint: true })
    .catch(() => stat(resolve(path), { bigint: true }))
    .catch(() => undefined);
  return status?.ino ? `${status.dev}:${status.ino}` : resolve(path);
}

/** For an output that a person may have worked in: the file that it replaces is kept, as `NAME.earlier-1.EXT`. */
export interface OverwriteGuard {
  /** Called with a notice of the name under which the old file is kept. */
  readonly onProblem?: (problem: Problem) => void;
  /** Checks whether the old file may hold a person's work. Without it, every file is assumed to. */
  readonly mayHoldWork?: (path: string) => Promise<boolean>;
}

async function areSame(one: string, other: string): Promise<boolean> {
  return (await stat(one)).size === (await stat(other)).size && (await readFile(one)).equals(await readFile(other));
}

/** The name for the file at `path` to be kept under. Undefined where nothing is lost if `successor` replaces it. */
async function nameToKeepUnder(path: string, successor: string, keeping: OverwriteGuard): Promise<string | undefined> {
  if (!existsSync(path) || !(await stat(path)).isFile()) return undefined;
  if ((await keeping.mayHoldWork?.(path)) === false || (await areSame(path, successor))) return undefined;
  const extension = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - extension.length)}.earlier-${number}${extension}`;
    if (!existsSync(name)) return name;
  }
}
