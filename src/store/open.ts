import { UsageError } from "../model/problem.ts";
import { type Access, isFileAbsent } from "./sqlite/connection.ts";
import { SqliteStore } from "./sqlite/sqlite-store.ts";
import type { Store } from "./store.ts";

export async function openStore(location: string, access: Access = {}): Promise<Store> {
  if (/^[a-z]{2,}:\/\//i.test(location)) throw new UsageError("a memory is a file; this release opens no database URL");
  return new SqliteStore(location, access);
}

export async function storeExists(location: string): Promise<boolean> {
  return !isFileAbsent(location);
}
