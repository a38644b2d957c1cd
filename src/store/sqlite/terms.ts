import { revisedTerm, type Term, type TermCounts, termKey } from "../../model/term.ts";
import { noteClient } from "./clients.ts";
import type { Sql } from "./sql.ts";

export const TERMS_SCHEMA = `
  CREATE TABLE terms (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    forbidden_side TEXT,
    origin TEXT,
    client TEXT,
    note TEXT
  ) STRICT;
`;

const SELECT = "SELECT source, target, status, forbidden_side AS forbiddenSide, origin, client, note FROM terms";
const PUT = `INSERT OR REPLACE INTO terms VALUES ((SELECT id FROM terms WHERE key = ?1), ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)`;

const termOf = (row: object): Term =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as Term;

export function readTerms(sql: Sql): Term[] {
  return sql(`${SELECT} ORDER BY id`).all().map(termOf);
}

export function writeTerms(sql: Sql, terms: readonly Term[]): TermCounts {
  const counts = { added: 0, changed: 0, duplicates: 0 };
  for (const given of terms) {
    const key = termKey(given);
    const known = sql(`${SELECT} WHERE key = ?`).get(key);
    const term = known ? revisedTerm(termOf(known), given) : given;
    counts[!term ? "duplicates" : known ? "changed" : "added"]++;
    if (!term) continue;
    const optional = [term.forbiddenSide, term.origin, term.client, term.note].map((value) => value ?? null);
    sql(PUT).run(key, term.source, term.target, term.status, ...optional);
    noteClient(sql, term.client);
  }
  if (counts.duplicates < terms.length) sql("UPDATE memory SET terms_revision = terms_revision + 1").run();
  return counts;
}
