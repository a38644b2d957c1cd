import { type LanguagePair, primaryLanguage } from "../../model/language-tag.ts";
import { FileError } from "../../model/problem.ts";
import type { TermStatus } from "../../model/term.ts";
import { type Column, columnReader, findHeader, type Header } from "../tables/header.ts";
import type { Row } from "../tables/table.ts";
import { fileTag } from "../units/direction.ts";
import { layoutOf, layoutWithoutHeader } from "../units/table/columns.ts";
import { readDecision } from "./decisions.ts";

const titles = (list: string): string[] => list.split(", ");

const TITLES = {
  source: titles(
    "source, source term, src, original, źródło, źródłowy, termin źródłowy, oryginał, forrás, forrásnyelv, eredeti",
  ),
  target: titles(
    "target, target term, tgt, translation, equivalent, cel, docelowy, termin docelowy, tłumaczenie, odpowiednik, cél, célnyelv, fordítás",
  ),
  term: titles("term, terms, termin, terminy, hasło, pojęcie, kifejezés, szakkifejezés, terminus"),
  decision: titles(
    "decision, status, accept, accepted, approved, ok, decyzja, stan, akceptacja, döntés, állapot, státusz",
  ),
  forbidden: titles("forbidden, zakazany, zabroniony, tiltott"),
  note: titles("note, notes, comment, comments, uwaga, uwagi, komentarz, megjegyzés"),
  definition: titles("definition, definicja, meghatározás"),
  client: titles("client, customer, klient, ügyfél"),
  evidence: titles("together"),
  number: titles("no, nr, #, id, lp, sorszám"),
};

export type Role = keyof typeof TITLES;

/** Where each thing stands in a row, and what the table says of itself. */
export interface Layout {
  readonly columns: Readonly<Partial<Record<Role, number>>>;
  readonly declared: Partial<LanguagePair>;
  /** The status of a row with no decision. */
  readonly undecided: TermStatus;
  readonly width: number;
}

const isSide = ({ role, language }: Column<Role>): boolean =>
  role === "source" || role === "target" || (!role && language !== undefined);

export function headerFinder({ from, to }: Partial<LanguagePair>): (rows: readonly Row[]) => Header<Role> | undefined {
  const expected = [from, to].flatMap((tag) => (tag ? [primaryLanguage(tag)] : []));
  const read = columnReader<Role>(TITLES, expected);
  const readColumn = (title: string): Column<Role> => {
    // `no` and `id` number the rows, unless Norwegian or Indonesian was asked for.
    const { role, language } = expected.includes(title.toLowerCase())
      ? { role: undefined, language: title }
      : read(title);
    if (role !== "term") return { role, language: fileTag(language) };
    return language ? { language: fileTag(language) } : { role: "source" };
  };
  // Two sides that differ: `termin` beside `term` is an entry, and not a header.
  return (rows) =>
    findHeader(
      rows,
      readColumn,
      (columns) => new Set(columns.filter(isSide).map((one) => one.role ?? one.language)).size > 1,
    );
}

export function headedLayout(file: string, { columns }: Header<Role>, wanted: Partial<LanguagePair>): Layout {
  const positions: Partial<Record<Role, number>> = {};
  for (const [index, { role }] of columns.entries()) if (role) positions[role] ??= index;
  if (columns.filter(({ role }) => role === "decision").length > 1) {
    throw new FileError({ file, message: "two columns are headed as the decision or status; rename or remove one" });
  }
  const sides = columns.map((column) => (isSide(column) ? (column as Column<"source" | "target">) : {}));
  const { layout, declared } = layoutOf(file, sides, wanted);
  return {
    columns: { ...positions, source: layout.source, target: layout.target },
    declared,
    undecided: (positions.decision ?? positions.evidence) === undefined ? "accepted" : "proposed",
    width: columns.length,
  };
}

/** Source, target, and a third column of decisions or else of notes. */
export function bareLayout(file: string, rows: readonly Row[]): Layout {
  const { source, target } = layoutWithoutHeader(file, rows);
  const third = target + 1;
  const cells = rows.flatMap((row) => row.cells[third] || []);
  const decisions = cells.flatMap((cell) => readDecision(cell) ?? []);
  const isDecided = decisions.length > 0 && decisions.length >= cells.length / 2;
  return {
    columns: { source, target, [isDecided ? "decision" : "note"]: third },
    declared: {},
    // A list that marks only its forbidden terms means the others.
    undecided: isDecided && decisions.some(({ status }) => status !== "forbidden") ? "proposed" : "accepted",
    width: third + 1,
  };
}
