import { constants, copyFile, readFile, rm } from "node:fs/promises";
import { extname } from "node:path";
import type { Problem } from "../../model/problem.ts";
import { rethrowForFile } from "./system-error.ts";

async function copyAside(path: string): Promise<string | undefined> {
  const ending = extname(path);
  for (let number = 1; ; number++) {
    const copy = `${path.slice(0, path.length - ending.length)}.earlier-${number}${ending}`;
    try {
      await copyFile(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") return undefined;
      if (code !== "EEXIST") rethrowForFile(error, path);
    }
  }
}

/**
 * For an output that a person may have typed in, where nothing tells whether they did: the file that `write` replaces
 * with other bytes is kept beside it, as `NAME.earlier-1.EXT`.
 */
export async function keepingEarlier<T>(
  path: string,
  write: () => Promise<T>,
  onKept?: (problem: Problem) => void,
): Promise<T> {
  const copy = await copyAside(path);
  try {
    return await write();
  } finally {
    if (copy && (await readFile(copy)).equals(await readFile(path))) await rm(copy);
    else if (copy) onKept?.({ file: path, message: `the file that was here is kept as ${copy}` });
  }
}
