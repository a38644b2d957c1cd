// Format 1 kept warnings, the evidence of repairs, accepted faults, doubts and flags as English sentences. Each gets
// its code and arguments, and keeps its sentence. Units' doubts are converted as they are read, in `unit-row.ts`.
import { fromEnglish } from "../../messages/from-english.ts";
import type { Sql } from "../database.ts";
import { fromJson } from "../values.ts";

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** A sentence, or an object that has one in the named field, with the code of that sentence. */
function coded(value: unknown, field = "message"): unknown {
  if (typeof value === "string") return fromEnglish(value);
  const sentence = isObject(value) && !value.code && value[field];
  return typeof sentence === "string" ? { ...(value as Fields), ...fromEnglish(sentence) } : value;
}

/** The lists that hold sentences, each with the field in which its items have theirs. */
const LISTS = { warnings: "message", repairs: "evidence", accepted: "message", doubts: "message" };

/** A segment, a draft or a list's item, with codes in its own lists. Anything else comes back as it is. */
export function withMessageCodes(value: unknown): unknown {
  if (!isObject(value)) return value;
  const lists = Object.entries(LISTS).flatMap(([name, field]) => {
    const list = value[name];
    return Array.isArray(list) ? [[name, list.map((item) => coded(item, field))]] : [];
  });
  return lists.length > 0 ? { ...value, ...Object.fromEntries(lists) } : value;
}

function migrated(collection: string, json: string): string {
  const value = fromJson<unknown>(json);
  if (!isObject(value)) return json;
  if (collection.startsWith("flags ")) return JSON.stringify(coded(value, "reason"));
  const parts = { draft: withMessageCodes(value.draft), returned: withMessageCodes(value.returned) };
  return JSON.stringify({ ...(withMessageCodes(value) as Fields), ...parts });
}

export async function addMessageCodes(sql: Sql): Promise<void> {
  const collections = await sql.all<{ collection: string }>("SELECT DISTINCT collection FROM records");
  for (const { collection } of collections.filter((row) => /^(?:segments\/|lists\/|flags )/.test(row.collection))) {
    type RecordRow = { key: string; value: string; after_erasure: string | null };
    const rows = await sql.all<RecordRow>(
      "SELECT key, value, after_erasure FROM records WHERE collection = $1",
      collection,
    );
    for (const { key, value, after_erasure } of rows) {
      const [now, afterErasure] = [migrated(collection, value), after_erasure && migrated(collection, after_erasure)];
      if (now === value && afterErasure === after_erasure) continue;
      const update = "UPDATE records SET value = $1, after_erasure = $2 WHERE collection = $3 AND key = $4";
      await sql.run(update, now, afterErasure, collection, key);
    }
  }
}
