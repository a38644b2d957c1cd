import { type Zippable, zipSync } from "fflate";

// ZIP stores local time, so a date made in local time gives the same bytes in every time zone.
const ENTRY_DATE = new Date(2000, 0, 1);

export function zipEntries(entries: Zippable): Uint8Array {
  return zipSync(entries, { mtime: ENTRY_DATE });
}
