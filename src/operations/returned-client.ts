import { clientDigest, type Key } from "../formats/exchange/key.ts";
import type { Memory } from "../memory/memory.ts";
import { FileError } from "../model/problem.ts";

/** The client that a returned file's segments belong to. Stored under any other, or none, they would leak. */
export async function clientOfReturned(
  file: string,
  keys: readonly Key[],
  memory: Memory,
): Promise<string | undefined> {
  const owned = keys.filter((key) => key.client);
  if (owned.length === 0) return memory.client;
  const fits = (name: string): boolean => owned.every((key) => key.client === clientDigest(name, key.document));
  if (memory.client && fits(memory.client)) return memory.client;
  const known = (await memory.clients()).find(({ name }) => fits(name))?.name;
  if (known && !memory.client) return known;
  const whose = known ? `the client "${known}"` : "a client that the memory does not have";
  const advice = known ? `give --client "${known}"` : "give the --client that `precedent translate` was given";
  const message = `it was made for ${whose}${memory.client ? `, not for "${memory.client}"` : ""}; ${advice}`;
  throw new FileError({ file, message });
}
