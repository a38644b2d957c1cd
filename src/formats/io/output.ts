import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "../../model/problem.ts";
import { rethrowForFile } from "./system-error.ts";

/** Writes a file that is whole or absent, and private to its owner: it may hold a client's text. */
export async function writeWhole(
  path: string,
  content: Uint8Array | string | AsyncIterable<Uint8Array | string>,
): Promise<void> {
  // Beside the output, because a rename is atomic only within one file system.
  const temporary = join(dirname(path), `.precedent-${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    const handle = await open(temporary, "wx", 0o600);
    try {
      try {
        await writeFile(handle, content);
        await handle.sync();
      } finally {
        await handle.close();
      }
      await rename(temporary, path);
    } finally {
      await rm(temporary, { force: true });
    }
  } catch (error) {
    rethrowForFile(error, path);
  }
}

/** Refuses an output that is one of the inputs, under any name. */
export async function refuseToReplace(output: string, inputs: readonly string[]): Promise<void> {
  const target = await identityOf(output);
  for (const input of inputs) {
    if ((await identityOf(input)) === target) {
      throw new UsageError(`the output ${output} would replace the input ${input}; choose another name`);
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
