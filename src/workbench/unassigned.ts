import type { Memory } from "../memory/memory.ts";
import { DOCUMENTS } from "./documents/records.ts";
import { LISTS } from "./lists/records.ts";

/** How many documents and lists belong to no client. They may hold any client's text, and no erasure reaches them. */
export async function countUnassigned(memory: Memory): Promise<number> {
  const { records } = memory.scoped({});
  return (await records.list(DOCUMENTS)).length + (await records.list(LISTS)).length;
}
