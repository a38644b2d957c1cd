import type { UndoCounts } from "../../model/import.ts";
import { revisedTerm, type Term, type TermCounts, termKey } from "../../model/term.ts";
import { first, type Sql } from "../database.ts";
import { COMMON_KEY, clientKeyColumn, digestOf } from "../unit-row.ts";
import { fromJson } from "../values.ts";
import { registerClients } from "./clients.ts";
import type { Write } from "./write.ts";

const FIELDS = ["source", "target", "status", "forbiddenSide", "origin", "client", "note"] satisfies (keyof Term)[];
const PUT = "INSERT INTO terms VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE SET term = excluded.term";
const KEEP_FOR_UNDO = "INSERT INTO earlier_terms VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING";

export const storedKeyOf = (term: Term): string => digestOf(termKey(term));

export async function readTerms(sql: Sql): Promise<Term[]> {
  return (await sql.all<{ term: string }>("SELECT term FROM terms ORDER BY id")).map(({ term }) => fromJson(term));
}

/** The import that terms belong to: a new one of these files, or the one that has just brought the same files' units. */
export interface TermImport {
  readonly files: readonly string[];
  readonly withUnits?: number;
}

/** As an import, it can be undone. Otherwise it is a person's own decision. */
export async function writeTerms(write: Write, terms: readonly Term[], from?: TermImport): Promise<TermCounts> {
  const { sql, now, counters } = write;
  const joined = await first<{ id: number; client_keys: string }>(
    sql,
    "SELECT id, client_keys FROM imports WHERE id = $1",
    from?.withUnits ?? 0,
  );
  const id = joined?.id ?? counters.last_import + 1;
  const counts = { added: 0, changed: 0, duplicates: 0 };
  for (const given of terms) {
    const [key, owner] = [storedKeyOf(given), clientKeyColumn(given.client)];
    const known = await first<{ id: number; term: string }>(sql, "SELECT id, term FROM terms WHERE key = $1", key);
    const term = known ? revisedTerm(fromJson(known.term), given) : given;
    counts[!term ? "duplicates" : known ? "changed" : "added"]++;
    if (from) await sql.run(KEEP_FOR_UNDO, key, id, owner, known?.term ?? null);
    else await sql.run("UPDATE earlier_terms SET is_edited = 1 WHERE key = $1", key);
    if (term) await sql.run(PUT, known?.id ?? ++counters.last_term, key, owner, JSON.stringify(term, FIELDS));
  }
  if (counts.duplicates === terms.length) {
    await sql.run("DELETE FROM earlier_terms WHERE import = $1", id);
    return counts;
  }
  await registerClients(sql, terms);
  counters.terms_revision++;
  if (!from) return counts;
  const keys = [
    ...terms.map(({ client }) => clientKeyColumn(client)),
    ...fromJson<string[]>(joined?.client_keys ?? "[]"),
  ];
  const owners = JSON.stringify([...new Set(keys)].filter((key) => key !== COMMON_KEY).sort());
  const record = `INSERT INTO imports VALUES ($1, $2, $3, $4, $5, $6, 1) ON CONFLICT (id) DO UPDATE SET
    client_keys = excluded.client_keys, added = imports.added + excluded.added,
    duplicates = imports.duplicates + excluded.duplicates`;
  await sql.run(record, id, now, JSON.stringify(from.files), owners, counts.added + counts.changed, counts.duplicates);
  if (!joined) counters.last_import = id;
  return counts;
}

/** No undoing of an import brings a deleted term back. Says whether there was one. */
export async function deleteTerm({ sql, counters }: Write, term: Term): Promise<boolean> {
  const key = storedKeyOf(term);
  await sql.run("DELETE FROM earlier_terms WHERE key = $1", key);
  counters.terms_revision++;
  return (await sql.run("DELETE FROM terms WHERE key = $1", key)) > 0;
}

interface EarlierTerm {
  readonly key: string;
  readonly was: string | null;
  readonly term: string;
  readonly is_edited: number;
  /** The next import that brought the same pair. */
  readonly successor: number | null;
}

export async function undoTerms({ sql, counters }: Write, id: number): Promise<UndoCounts> {
  const counts = { removed: 0, restored: 0, keptForLaterImport: 0, keptAsEdited: 0 };
  const next = "SELECT min(import) FROM earlier_terms AS later WHERE later.key = terms.key AND later.import > $1";
  const touched = `SELECT terms.key, was, term, is_edited, (${next}) AS successor
    FROM earlier_terms JOIN terms ON terms.key = earlier_terms.key WHERE import = $1`;
  for (const { key, was, term, is_edited, successor } of await sql.all<EarlierTerm>(touched, id)) {
    if (is_edited) counts.keptAsEdited++;
    else if (successor !== null) {
      await sql.run("UPDATE earlier_terms SET was = $3 WHERE key = $1 AND import = $2", key, successor, was);
      counts.keptForLaterImport++;
    } else if (was === null) counts.removed += await sql.run("DELETE FROM terms WHERE key = $1", key);
    else if (was !== term) counts.restored += await sql.run("UPDATE terms SET term = $2 WHERE key = $1", key, was);
  }
  if ((await sql.run("DELETE FROM earlier_terms WHERE import = $1", id)) > 0) counters.terms_revision++;
  return counts;
}
