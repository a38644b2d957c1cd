import { revisedTerm, type Term, type TermCounts, termKey } from "../../model/term.ts";
import { first, type Sql } from "../database.ts";
import { digestOf, ownerKey } from "../unit-row.ts";
import { noteClients } from "./clients.ts";
import type { Write } from "./write.ts";

const FIELDS = ["source", "target", "status", "forbiddenSide", "origin", "client", "note"] satisfies (keyof Term)[];
const PUT = "INSERT INTO terms VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE SET term = excluded.term";

export async function readTerms(sql: Sql): Promise<Term[]> {
  return (await sql.all<{ term: string }>("SELECT term FROM terms ORDER BY id")).map(({ term }) => JSON.parse(term));
}

export async function writeTerms({ sql, counters }: Write, terms: readonly Term[]): Promise<TermCounts> {
  const counts = { added: 0, changed: 0, duplicates: 0 };
  const clients: (string | undefined)[] = [];
  for (const given of terms) {
    const key = digestOf(termKey(given));
    const known = await first<{ id: number; term: string }>(sql, "SELECT id, term FROM terms WHERE key = $1", key);
    const term = known ? revisedTerm(JSON.parse(known.term), given) : given;
    counts[!term ? "duplicates" : known ? "changed" : "added"]++;
    if (!term) continue;
    await sql.run(PUT, known?.id ?? ++counters.last_term, key, ownerKey(term.client), JSON.stringify(term, FIELDS));
    clients.push(term.client);
  }
  await noteClients(sql, clients);
  if (counts.duplicates < terms.length) counters.terms_revision++;
  return counts;
}
