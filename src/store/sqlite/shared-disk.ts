import { realpathSync, statfsSync } from "node:fs";

/** Linux's numbers for NFS, SMB, CIFS, SMB2 and 9P. */
const NETWORK_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x01021997];

/** A write-ahead log is kept in order through shared RAM, so two machines that used one would damage the file. */
export function isOnSharedDisk(path: string): boolean {
  // Windows resolves a mapped drive to \\server\share.
  return realpathSync.native(path).startsWith("\\\\") || NETWORK_FILE_SYSTEMS.includes(statfsSync(path).type);
}
