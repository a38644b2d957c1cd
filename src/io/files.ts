import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { FileError, PrecedentError, type Problem } from "../model/problem.ts";

export const MEGABYTE = 1024 * 1024;

/** The largest file that is read whole. Streamed files have no limit. */
export const MAX_FILE_BYTES = 200 * MEGABYTE;

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) {
      throw new FileError({ file: path, message: `the file is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB` });
    }
    return await readFile(path);
  } catch (error) {
    rethrowForFile(error, path);
  }
}

/**
 * The files with one of `endings` (such as `.txt`) among the paths and in their folders, each real file once.
 * Paths keep the order given; a folder's entries are sorted by code unit, so that no locale changes the result.
 */
export async function listFiles(
  paths: readonly string[],
  endings: readonly string[],
): Promise<{ files: string[]; problems: Problem[] }> {
  const files: string[] = [];
  const problems: Problem[] = [];
  const seen = new Set<string>();

  async function visit(path: string): Promise<void> {
    const [real, status] = await Promise.all([realpath(path), stat(path)]);
    if (seen.has(real)) return;
    if (status.isDirectory()) {
      seen.add(real);
      for (const name of (await readdir(path)).filter(isListed).sort()) await visitOrReport(join(path, name));
    } else if (status.isFile() && endings.some((ending) => path.toLowerCase().endsWith(ending.toLowerCase()))) {
      seen.add(real);
      files.push(path);
    } else {
      problems.push({ file: path, message: `skipped: only ${endings.join(", ")} files are read` });
    }
  }

  const visitOrThrow = (path: string): Promise<void> => visit(path).catch((error) => rethrowForFile(error, path));
  const visitOrReport = (path: string): Promise<void> =>
    visitOrThrow(path).catch((error) => {
      if (!(error instanceof FileError)) throw error;
      problems.push(error.problem);
    });

  for (const path of paths) await visitOrThrow(path);
  return { files, problems };
}

/** The same for a job that cannot do without a file. `refusal` opens the error, before the paths. */
export async function listNeededFiles(
  paths: readonly string[],
  endings: readonly string[],
  refusal: string,
): ReturnType<typeof listFiles> {
  const listed = await listFiles(paths, endings);
  if (listed.files.length > 0) return listed;
  throw new PrecedentError(`${refusal} ${paths.join(", ")}: only ${endings.join(", ")} are read`);
}

/** Word keeps a `~$` lock file beside every open document. */
function isListed(name: string): boolean {
  return !name.startsWith(".") && !name.startsWith("~$");
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied, or the file is open in another program",
  EBUSY: "the file is open in another program",
  EDQUOT: "your share of the disk is full",
  EEXIST: "a part of the path is a file, not a folder",
  EFBIG: "the file would be larger than this disk allows",
  EISDIR: "this is a folder, not a file",
  ELOOP: "links lead in a circle",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is a file, not a folder",
  EROFS: "the disk is read-only",
};

/** Throws a failed system call again in the user's words, and any other error as it is. */
export function rethrowForFile(error: unknown, file: string): never {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
  throw new FileError({ file, message: REASONS[String(error.code)] ?? error.message }, { cause: error });
}

/** An element of an open document takes 0.9 to 1.8 KB. */
const BYTES_PER_ELEMENT = 2048;

/** To be called for each element of a tree. A full heap would end the whole job, and name no file. */
export function elementCounter(file: string): () => void {
  const most = Math.floor(getHeapStatistics().heap_size_limit / BYTES_PER_ELEMENT);
  let count = 0;
  return () => {
    if (++count <= most) return;
    const message = `it has more than the ${most.toLocaleString("en")} elements that fit in memory; split the document`;
    throw new FileError({ file, message });
  };
}
