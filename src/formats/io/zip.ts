import { unzipSync } from "fflate";
import { FileError } from "../../model/problem.ts";
import { MEGABYTE } from "./files.ts";

export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;

// Office keeps both encrypted files and its formats from before 2007 in this container.
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");

/** The entries of a ZIP file, by name. */
export function unzip(bytes: Uint8Array, file: string): Record<string, Uint8Array> {
  const refusal = (message: string, cause?: unknown): FileError => new FileError({ file, message }, { cause });
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.length === 0) throw refusal("the file is empty");
  if (buffer.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    throw refusal(
      buffer.includes("EncryptedPackage", 0, "utf16le")
        ? "the file is protected by a password; save a copy without one"
        : "the file is in the format of Office 97-2003; save it again as .docx or .xlsx",
    );
  }
  try {
    if (unpackedSize(bytes) <= MAX_UNPACKED_BYTES) return unzipSync(bytes);
  } catch (error) {
    throw refusal("the file is damaged, or is not the ZIP archive that its name promises", error);
  }
  throw refusal(`the file unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
}

/** Read from the directory alone. fflate gives an entry no more memory than the directory states. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      total += Math.max(size, originalSize);
      return false;
    },
  });
  return total;
}
