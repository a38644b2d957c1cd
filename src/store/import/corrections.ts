// An old file that is imported again must not undo what a person has corrected or removed since.
import { exists } from "../database.ts";
import type { Held } from "../sql/history.ts";
import { readUnits } from "../sql/units.ts";
import type { Write } from "../sql/write.ts";
import { fromJson } from "../stored-text.ts";
import { fingerprintOf, type UnitRow } from "../unit-row.ts";

const PAGE = 2000;

interface Entry {
  readonly id: number;
  readonly at: string;
  readonly kind: "edit" | "remove" | "import";
  readonly was: string;
}

type StagedRow = UnitRow & Record<"is_dated" | "from_worklist", number>;

/** Newest first, and without the changes that have been undone. */
async function* corrections({ sql, counters }: Write): AsyncGenerator<Entry> {
  const page = `SELECT id, at, kind, was FROM history WHERE id < $1 AND was IS NOT NULL
    AND kind IN ('edit', 'remove', 'import') AND NOT EXISTS (SELECT 1 FROM changes WHERE id = change AND is_undone = 1)
    ORDER BY id DESC LIMIT ${PAGE}`;
  for (let rows = await sql.all<Entry>(page, counters.last_entry + 1); rows.length > 0; ) {
    yield* rows;
    rows = await sql.all<Entry>(page, rows.at(-1)!.id);
  }
}

/**
 * Takes out of the import each pair that has been corrected, and gives their number. A pair that was removed comes
 * back, but with its old date. A pair that is dated later than the correction, or that a person has returned in
 * another file, is a new decision.
 */
export async function keepCorrections(write: Write): Promise<number> {
  const { sql } = write;
  const absent = `SELECT staged.* FROM firsts JOIN staged ON staged.place = firsts.place WHERE firsts.fingerprint = $1
    AND NOT EXISTS (SELECT 1 FROM units WHERE fingerprint = $1)`;
  const { text } = sql.dialect.types;
  await sql.run(`CREATE TEMP TABLE corrected (fingerprint ${text} PRIMARY KEY)`);
  const seen = new Set<string>();
  for await (const { at, kind, was } of corrections(write)) {
    const { unit } = fromJson<Held>(was);
    const fingerprint = fingerprintOf(unit);
    const [row] = seen.has(fingerprint) ? [] : await sql.all<StagedRow>(absent, fingerprint);
    if (!row) continue;
    seen.add(fingerprint);
    if (row.is_dated ? row.changed_at > at : row.from_worklist && row.origin !== (unit.origin ?? null)) continue;
    const [now] = await readUnits(sql, [unit.id]);
    // A file that is sent back twice under one name has the later word.
    if (kind === "import" && (!now || now.unit.origin === unit.origin)) continue;
    if (now) await sql.run("INSERT INTO corrected VALUES ($1)", fingerprint);
    else {
      const backdate =
        "UPDATE staged SET changed_at = $2 WHERE place = (SELECT place FROM firsts WHERE fingerprint = $1)";
      await sql.run(backdate, fingerprint, unit.changedAt);
    }
  }
  if (!(await exists(sql, "SELECT 1 FROM corrected"))) return 0;
  await sql.run("DELETE FROM firsts WHERE fingerprint IN (SELECT fingerprint FROM corrected)");
  return sql.run("DELETE FROM staged WHERE fingerprint IN (SELECT fingerprint FROM corrected)");
}
