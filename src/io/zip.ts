// ZIP archives through fflate, with the checks of size and CRC-32 that it leaves out. Offsets are those of the ZIP
// format's central directory.

import { crc32 } from "node:zlib";
import { type UnzipFileInfo, unzipSync, type Zippable, zipSync } from "fflate";
import { type Message, message } from "../messages/index.ts";
import { type FileError, fileError } from "../model/problem.ts";
import { asBuffer, MEGABYTE } from "./files.ts";

export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;

// Office keeps both encrypted files and its formats from before 2007 in this container.
export const isCompoundFile = (buffer: Buffer): boolean => buffer.toString("hex", 0, 8) === "d0cf11e0a1b11ae1";
export const isEncryptedPackage = (buffer: Buffer): boolean => buffer.includes("EncryptedPackage", 0, "utf16le");

const DIRECTORY_RECORD = 0x02014b50;
const DIRECTORY_END = Buffer.from("504b0506", "hex");
const SEE_ZIP64 = 0xffffffff;

/** The entries of a ZIP file, by name. */
export function unzip(bytes: Uint8Array, file: string): Record<string, Uint8Array> {
  const refusal = (what: Message, cause?: unknown): FileError => fileError(file, what, undefined, cause);
  const buffer = asBuffer(bytes);
  if (buffer.length === 0) throw refusal(message("file.empty"));
  if (isCompoundFile(buffer)) throw refusal(message(isEncryptedPackage(buffer) ? "file.password" : "zip.old-office"));
  try {
    // fflate gives an entry no more memory than the directory states.
    const unpacked = zipDirectory(bytes).reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
    if (unpacked <= MAX_UNPACKED_BYTES) return verifiedEntries(unzipSync(bytes), buffer);
  } catch (error) {
    throw refusal(message("zip.damaged"), error);
  }
  throw refusal(message("zip.too-large", { megabytes: MAX_UNPACKED_BYTES / MEGABYTE }));
}

/**
 * Verifies the unpacked entries against the archive. fflate does not, so a flipped bit could change a figure or lose a
 * part.
 */
function verifiedEntries(entries: Record<string, Uint8Array>, archive: Buffer): Record<string, Uint8Array> {
  const end = archive.lastIndexOf(DIRECTORY_END);
  const nameAt = (start: number, lengthAt: number): Buffer =>
    archive.subarray(start, start + archive.readUInt16LE(lengthAt));
  const checksums: number[] = [];
  let at = archive.readUInt32LE(end + 16);
  if (at === SEE_ZIP64) at = archive.readUInt32LE(archive.readUInt32LE(end - 12) + 48);
  while (archive.readUInt32LE(at) === DIRECTORY_RECORD) {
    const [name, header] = [nameAt(at + 46, at + 28), archive.readUInt32LE(at + 42)];
    if (header !== SEE_ZIP64 && !name.equals(nameAt(header + 30, header + 26)))
      throw new Error("an entry has two names");
    checksums.push(archive.readUInt32LE(at + 16));
    at += 46 + name.length + archive.readUInt16LE(at + 30) + archive.readUInt16LE(at + 32);
  }
  if (checksums.length > archive.readUInt16LE(end + 8)) throw new Error("the directory miscounts its entries");
  const stated = new Set(checksums);
  if (Object.values(entries).some((entry) => !stated.has(crc32(entry)))) throw new Error("an entry fails its checksum");
  return entries;
}

/** What an archive says of its entries. Nothing is unpacked. */
export function zipDirectory(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter: (entry) => {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

// ZIP stores local time, so a date made in local time gives the same bytes in every time zone.
const ENTRY_DATE = new Date(2000, 0, 1);

export function zipEntries(entries: Zippable): Uint8Array {
  return zipSync(entries, { mtime: ENTRY_DATE });
}
