// In format 1, work for no client saw every client's units, and a learned rule belonged to nobody. Such records would
// now count as common text, so each one that quotes a client is given to that client, or loses the quotation.
import { addTo } from "../../util/lists.ts";
import type { Sql } from "../database.ts";
import { fromJson } from "../values.ts";

interface RecordRow {
  readonly collection: string;
  readonly key: string;
  readonly value: string;
  /** The value without what the memory supplied; `null` in JSON where nothing else is left. */
  readonly after_erasure: string | null;
}

const PAGE = 500;
const THE_RECORD = "collection = $1 AND key = $2";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.toLowerCase()];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

const withWords = (texts: readonly string[]): string[] => [
  ...texts,
  ...texts.flatMap((text) => text.match(/[\p{L}\p{N}]+/gu) ?? []),
];

/** The texts and words that a record may have taken from units. A rule file lists them, some as starts of words. */
function quotedTexts({ collection, value, after_erasure }: RecordRow): string[] {
  if (collection === "rules") return fromJson<{ borrowed?: string[] }>(value).borrowed ?? [];
  const own = new Set(withWords(textsIn(fromJson(after_erasure!))));
  return withWords(textsIn(fromJson(value))).filter((text) => !own.has(text));
}

/** For each wanted text that no common unit or term has, the keys of the clients that have it. */
async function ownersOf(
  sql: Sql,
  wanted: ReadonlySet<string>,
  starts: readonly string[],
): Promise<Map<string, string[]>> {
  const owners = new Map<string, string[]>();
  const recordOwner = (key: string, texts: string[]): void => {
    const inside = starts.filter((start) => texts.some((text) => text.includes(start)));
    for (const text of [...withWords(texts), ...inside]) {
      if (wanted.has(text) && !owners.get(text)?.includes(key)) addTo(owners, text, key);
    }
  };
  type UnitRow = { id: number; client_key: string; source: string; target: string };
  const page = `SELECT id, client_key, source, target FROM units WHERE id > $1 ORDER BY id LIMIT ${PAGE}`;
  for (let rows = await sql.all<UnitRow>(page, 0); rows.length > 0; rows = await sql.all(page, rows.at(-1)!.id)) {
    for (const { client_key, source, target } of rows) recordOwner(client_key, textsIn([source, target]));
  }
  for (const row of await sql.all<{ client_key: string; term: string }>("SELECT client_key, term FROM terms")) {
    const { source, target } = fromJson<{ source: string; target: string }>(row.term);
    recordOwner(row.client_key, textsIn([source, target]));
  }
  return new Map([...owners].filter(([, keys]) => !keys.includes("")));
}

/** The clients that are named most often. */
function mostFrequentKeys(keys: readonly string[]): string[] {
  const distinct = [...new Set(keys)].sort();
  const counts = distinct.map((key) => keys.filter((other) => other === key).length);
  return distinct.filter((_, at) => counts[at] === Math.max(...counts));
}

async function copyForClient(sql: Sql, { collection, key }: RecordRow, owner: string, newKey: string): Promise<void> {
  await sql.run(
    `INSERT INTO records (collection, key, client, client_key, revision, value)
    SELECT collection, $4, (SELECT name FROM clients WHERE clients.key = $3), $3, revision, value
    FROM records WHERE ${THE_RECORD}`,
    ...[collection, key, owner, newKey],
  );
}

export async function separateClients(sql: Sql): Promise<void> {
  const records = await sql.all<RecordRow>(`SELECT collection, key, value, after_erasure FROM records
    WHERE client_key = '' AND (collection = 'rules' OR after_erasure IS NOT NULL) AND EXISTS (SELECT 1 FROM clients)`);
  const taken = records.map(quotedTexts);
  const starts = taken.filter((_, at) => records[at]!.collection === "rules").flat();
  const owners = records.length > 0 ? await ownersOf(sql, new Set(taken.flat()), starts) : new Map<string, string[]>();
  for (const [at, record] of records.entries()) {
    const { collection, key, after_erasure } = record;
    const quoted = mostFrequentKeys(taken[at]!.flatMap((text) => owners.get(text) ?? []));
    if (quoted.length === 0) continue;
    if (after_erasure !== null && after_erasure !== "null") {
      await sql.run(`UPDATE records SET value = after_erasure WHERE ${THE_RECORD}`, collection, key);
    } else if (collection === "rules") {
      for (const [number, owner] of quoted.entries()) await copyForClient(sql, record, owner, `${key}-${number + 1}`);
      await sql.run(`DELETE FROM records WHERE ${THE_RECORD}`, collection, key);
    } else {
      const give = "UPDATE records SET client_key = $3, client = (SELECT name FROM clients WHERE clients.key = $3)";
      await sql.run(`${give} WHERE ${THE_RECORD}`, collection, key, quoted[0]!);
    }
  }
  await sql.run("UPDATE records SET after_erasure = NULL WHERE after_erasure IS NOT NULL");
}
