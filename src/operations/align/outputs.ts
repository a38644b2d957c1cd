import { extname } from "node:path";
import type { JudgedPair } from "../../align/sentences/doubts.ts";
import { tsvLine } from "../../formats/tables/tsv.ts";
import { type SheetColumn, xlsxBytes } from "../../formats/tables/xlsx-write.ts";
import { writeUnitFile } from "../../formats/units.ts";
import { type OverwriteGuard, writeWhole } from "../../io/output.ts";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { UsageError } from "../../model/problem.ts";
import { plainSegment } from "../../model/segment.ts";
import type { Unit } from "../../model/unit.ts";

export interface DocumentPair extends JudgedPair {
  readonly document: string;
  /** When the translation's file was last changed. */
  readonly changedAt: string;
}

const ENDINGS = [".tmx", ".xlsx", ".tsv"];
/** A cell of Excel holds 32,767 characters. */
const LONGEST_SHOWN = 32_000;

/** Checks the output's name, and gives that of the file for review. */
export function reviewPathFor(out: string): string {
  const ending = extname(out);
  if (!ENDINGS.includes(ending.toLowerCase()))
    throw new UsageError(message("align.output-ending", { out, endings: ENDINGS.join(", ") }));
  return `${out.slice(0, -ending.length)}.review.xlsx`;
}

export async function writeSurePairs(
  out: string,
  languages: LanguagePair,
  pairs: readonly DocumentPair[],
  keeping: OverwriteGuard,
): Promise<void> {
  const line = ({ source, target, document }: DocumentPair): string => tsvLine([source, target, document]);
  if (extname(out).toLowerCase() === ".tsv") return writeWhole(out, pairs.map(line).join(""), keeping);
  async function* units(): AsyncGenerator<Unit> {
    for (const [id, { source, target, document, changedAt }] of pairs.entries()) {
      const sides = { source: plainSegment(source), target: plainSegment(target) };
      yield { id, ...sides, document, status: "confirmed", createdAt: changedAt, changedAt };
    }
  }
  await writeUnitFile(out, languages, units(), undefined, keeping);
}

/** In the columns that `import` reads: a row stays under review until a person changes its status. */
export function reviewWorkbook(
  path: string,
  { from, to }: LanguagePair,
  pairs: readonly DocumentPair[],
): Promise<Uint8Array> {
  const columns: SheetColumn[] = [
    { title: `Source (${from})`, width: 60 },
    { title: `Target (${to})`, width: 60 },
    { title: "Status (type ok, or delete the row)", width: 18, look: "input" },
    { title: "Doubts", width: 40, look: "aside" },
    { title: "Document", width: 20, look: "aside" },
  ];
  const shown = (text: string): string => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)} ⟦…⟧` : text);
  const rows = pairs.map(({ source, target, doubts, document }) =>
    [source, target, "review", doubts.map((doubt) => doubt.message).join("\n"), document].map(shown),
  );
  return xlsxBytes([{ name: "Review", columns, rows }], path);
}
