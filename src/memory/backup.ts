import { existsSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { placeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import { isUrl } from "../model/location.ts";
import { FileError, fileError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import { type CopyCounts, copyStore, memoryIsThere } from "../store/copy.ts";
import { storeExists } from "../store/open.ts";
import { sideFileOf } from "../store/sqlite/open.ts";

export interface BackupOptions {
  /** A new file, or a folder. By default the memory's own folder, or the current one for PostgreSQL. */
  readonly out?: string;
  readonly progress?: Progress;
}

export interface Backup extends CopyCounts {
  readonly file: string;
}

export async function refuseTakenPlace(path: string): Promise<void> {
  if (await storeExists(path)) throw memoryIsThere(path);
  const leftOver = sideFileOf(path);
  // SQLite would play the other memory's log into this one.
  if (leftOver) throw fileError(leftOver, message("store.leftover-log"));
}

/** Gives a new memory file its name only once `make` has filled it, so that no half-made one passes for a memory. */
export async function placeMemory<T>(path: string, make: (temporary: string) => Promise<T>): Promise<T> {
  await refuseTakenPlace(path);
  return placeWhole(path, async (temporary) => {
    const result = await make(temporary).catch((error) => {
      const isAboutIt = error instanceof FileError && error.problem.file === temporary;
      throw isAboutIt ? new FileError({ ...error.problem, file: path }, { cause: error }) : error;
    });
    // A log is left only where SQLite had no room to move its rows into the file.
    if (sideFileOf(temporary)) throw fileError(path, message("system.disk-full"));
    await refuseTakenPlace(path);
    return result;
  });
}

/** Copies a memory as it is at one moment, with its history and caches, to a place that holds nothing. All or nothing. */
export function copyMemory(from: string, to: string, progress?: Progress): Promise<CopyCounts> {
  return isUrl(to)
    ? copyStore(from, to, progress)
    : placeMemory(to, (temporary) => copyStore(from, temporary, progress));
}

/** Such as `memory.2027-01-31-174502.precedent`, in local time, so that names sort by age. */
function datedFile(location: string, folder: string): string {
  const name = isUrl(location)
    ? (/[?&]schema=(\w+)/.exec(location)?.[1] ?? "memory")
    : basename(location, extname(location));
  const time = new Date().toLocaleString("sv").replace(" ", "-").replaceAll(":", "");
  for (let number = 1; ; number++) {
    const file = join(folder, `${name}.${time}${number > 1 ? `_${number}` : ""}.precedent`);
    if (!existsSync(file)) return file;
  }
}

/** Copies a memory, which may be in use, into a new file. A damaged memory is refused, and no file is ever replaced. */
export async function backUpMemory(location: string, options: BackupOptions = {}): Promise<Backup> {
  const { out = isUrl(location) ? "./" : `${dirname(location)}/`, progress } = options;
  const isFolder = !isUrl(out) && (/[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory()));
  const file = isFolder ? datedFile(location, out) : out;
  return { file, ...(await copyMemory(location, file, progress)) };
}
