import { FileError } from "../../model/problem.ts";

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
