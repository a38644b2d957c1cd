import { columnReader, findHeader, type Header } from "../../formats/tables/header.ts";
import { readTables } from "../../formats/tables/index.ts";
import type { TableRow } from "../../formats/tables/table.ts";
import { type Message, message } from "../../messages/index.ts";
import { fileError, type Problem, problemIn } from "../../model/problem.ts";
import { plainWords } from "../../model/words.ts";
import { LONGEST_SEGMENT } from "../dataset/segment-files.ts";
import type { Judgement, Score } from "./judgement.ts";
import { isId, type SheetItem, type SheetKey } from "./sheet.ts";

const TITLES = {
  id: ["ID", "item"],
  source: ["source", "źródło", "forrás"],
  suggestion: ["suggestion", "podpowiedź", "javaslat"],
  score: ["score", "rating", "ocena", "pontszám"],
  postEdit: ["post-edit", "postedit", "post-edited", "postedycja", "utószerkesztés"],
  seconds: ["seconds", "time", "czas", "sekundy", "idő", "másodperc"],
  judge: ["judge", "oceniający", "értékelő"],
} as const;
type Role = keyof typeof TITLES;

interface FilledRow extends Readonly<Record<Role, string>> {
  readonly place: Message;
}

type Verdict = Pick<Judgement, "judge" | "score" | "postEdit" | "seconds">;
type Fail = (what: Message) => never;

const readColumn = columnReader(TITLES);
const NOTHING = /^(?:[-–—?]*|n\/?a)$/i;

function headerOf(rows: readonly TableRow[]): Header<Role> | undefined {
  return findHeader(rows, readColumn, (columns) => {
    const has = (role: Role): boolean => columns.some((column) => column.role === role);
    return has("id") && (has("score") || has("postEdit"));
  });
}

async function readRows(file: string, encoding?: string): Promise<FilledRow[]> {
  const tables = (await readTables(file, (rows) => headerOf(rows) !== undefined, encoding)).flatMap((table) => {
    const header = headerOf(table.rows);
    return header ? { ...table, header } : [];
  });
  if (tables.length === 0) throw fileError(file, message("evaluate.human.no-header"));
  return tables.flatMap(({ sheet, rows, header: { index, columns } }) => {
    const places = (Object.keys(TITLES) as Role[]).map((role) => {
      const [at = -1, again] = [...columns.keys()].filter((column) => columns[column]!.role === role);
      if (again === undefined) return [role, at] as const;
      throw fileError(file, message("evaluate.human.column-twice", { title: TITLES[role][0] }));
    });
    return rows.slice(index + 1).map(({ number, cells }) => ({
      ...(Object.fromEntries(places.map(([role, at]) => [role, cells[at] ?? ""])) as Record<Role, string>),
      place:
        tables.length > 1
          ? message("evaluate.human.row-of-sheet", { sheet: String(sheet), number })
          : message("place.row", { number }),
    }));
  });
}

/** Reads `3`, `3,0`, `3/4` and `3 - few changes`. */
function scoreOf(cell: string, fail: Fail): Score | undefined {
  if (NOTHING.test(cell)) return undefined;
  const [, score] = /^'?([1-4])(?:[.,]0+|\s?\/\s?4|[\s.:)(=–-]\D*)?$/.exec(cell.normalize("NFKC")) ?? [];
  return score ? (Number(score) as Score) : fail(message("evaluate.human.bad-score", { cell }));
}

function secondsOf(cell: string, fail: Fail): number | undefined {
  if (NOTHING.test(cell)) return undefined;
  const [, minutes = 0, seconds] =
    /^(?:(\d+):)?(\d+(?:[.,]\d{1,2}|[.,]\d{4,})?)\s?(?:s|sec|sek|mp)?\.?$/i.exec(cell) ?? [];
  if (!seconds) return fail(message("evaluate.human.bad-time", { cell }));
  return 60 * Number(minutes) + Number(seconds.replace(",", "."));
}

const wording = (text: string): string => plainWords(text).join(" ");

/** One judgement for each filled row and each system behind it. `judge` stands where no Judge column names another. */
export async function readReturnedSheet(
  file: string,
  key: SheetKey,
  judge: string,
  onProblem?: (problem: Problem) => void,
  encoding?: string,
): Promise<Judgement[]> {
  const items = new Map(key.items.map((item) => [item.id, item]));
  const sources = new Set(key.items.map(({ source }) => wording(source)));
  const verdicts = new Map<string, { item: SheetItem; verdict: Verdict; place: Message }>();
  const overwritten: Message[] = [];
  for (const row of await readRows(file, encoding)) {
    const { place } = row;
    const fail: Fail = (what) => {
      throw fileError(file, what, place);
    };
    const id = row.id.toUpperCase();
    const item = items.get(id);
    if (!item) {
      if (isId(id)) fail(message("evaluate.human.unknown-id", { id }));
      if (row.source && sources.has(wording(row.source))) fail(message("evaluate.human.id-changed"));
      if ((row.score || row.postEdit) && readColumn(row.id).role !== "id")
        onProblem?.(problemIn(file, message("evaluate.human.row-without-id"), place));
      continue;
    }
    if (row.source && wording(row.source) !== wording(item.source) && sources.has(wording(row.source)))
      fail(message("evaluate.human.missorted", { id }));
    if (row.postEdit.length > LONGEST_SEGMENT)
      fail(message("evaluate.human.post-edit-too-long", { most: LONGEST_SEGMENT }));
    const postEdit = NOTHING.test(row.postEdit) ? undefined : row.postEdit.normalize("NFC");
    if (!postEdit && row.suggestion && wording(row.suggestion) !== wording(item.suggestion)) overwritten.push(place);
    const score = scoreOf(row.score, fail);
    const verdict = { judge: row.judge || judge, score, postEdit, seconds: secondsOf(row.seconds, fail) };
    if (score === undefined && postEdit === undefined) continue;
    const slot = `${id} ${verdict.judge}`;
    const earlier = verdicts.get(slot);
    if (earlier && JSON.stringify(earlier.verdict) !== JSON.stringify(verdict))
      fail(message("evaluate.human.judged-twice", { id, place: earlier.place }));
    verdicts.set(slot, { item, verdict, place });
  }
  if (overwritten.length > 0)
    onProblem?.(
      problemIn(file, message("evaluate.human.suggestion-changed", { count: overwritten.length }), overwritten[0]),
    );
  if (verdicts.size === 0) onProblem?.(problemIn(file, message("evaluate.human.blank-sheet")));

  const filled = [...verdicts.values()];
  const editors = new Set(filled.flatMap(({ verdict }) => (verdict.postEdit ? verdict.judge : [])));
  return filled.flatMap(({ item: { source, suggestion, reference, systems }, verdict }) => {
    // From a judge who only scores, the 4s alone would pass for post-edits, all of them perfect.
    const postEdit = verdict.postEdit ?? (verdict.score === 4 && editors.has(verdict.judge) ? suggestion : undefined);
    const { from, to } = key;
    return systems.map((system) => ({ ...verdict, postEdit, from, to, source, suggestion, reference, system }));
  });
}
