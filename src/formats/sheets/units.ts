import { fromEnglish } from "../../messages/from-english.ts";
import { type Message, message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import type { NewUnit, Unit } from "../../model/unit.ts";
import { type Entry, entryOf, isoTime, reversedIf, skipped, type UnitFile } from "../exchange/entry.ts";
import type { FileOptions } from "../exchange/languages.ts";
import { DRAFTED_TARGET, draftKeyIn, heldIfDraftOrKeyless, markOfChoice } from "../exchange/listed-draft.ts";
import { returnedSegmentEntry } from "../exchange/returned.ts";
import { readTableTags } from "../exchange/tool-tags.ts";
import { listStandIns, parseStandIns, parseVariants, returnedEntry } from "../exchange/worklist.ts";
import type { TableRow } from "../tables/table.ts";
import { tsvLine } from "../tables/tsv.ts";
import type { SheetColumn } from "../tables/xlsx-write.ts";
import {
  type ColumnLayout,
  layoutWithoutHeader,
  readSheets,
  resolveLayout,
  UNIT_TITLES,
  type UnitRole,
} from "./columns.ts";
import { segmentOfRow } from "./review.ts";

/** A status that says that the work is done. Any other that is filled in holds its unit back. */
const FINISHED =
  /^(?:(?:translation |(?:translator|reviewer ?\d?) )?(?:confirmed|proofread|approved|accepted|reviewed|checked|verified|translated)|final|finished|completed?|done|signed[ -]off|ok(?:ay)?|yes|true|x|1|tak|(?:zatwierdzon|potwierdzon|zaakceptowan|sprawdzon|zweryfikowan|przetłumaczon|gotow)[aeoy]|igen|kész|végleges|jóváhagy(?:va|ott)|elfogad(?:va|ott)|ellenőr(?:izve|zött)|lefordítva|[✓✔])[.!]?$/i;

/** Trados and memoQ write `Translated (100%)` and `Confirmed, locked`. */
const STATUS_DETAIL = /(?:\s*\((?:\d+ ?%|[A-Z]{2,3})\)|,? locked)+$/i;

export async function openTable(file: string, wanted: FileOptions): Promise<UnitFile> {
  return readSheets<UnitRole, ColumnLayout<UnitRole>, Entry>(file, wanted, {
    titles: UNIT_TITLES,
    noPairs: message("sheet.no-units"),
    tooWide: message("sheet.wider-than-unit"),
    layoutOf: (rows, header) =>
      header ? resolveLayout(file, header, wanted) : layoutWithoutHeader<UnitRole>(file, rows, "document"),
    entryOf: (place, row, { columns }, header) =>
      heldIfListedDraft(doubtIfReworded(entryOfRow(place, row, columns, header), row, columns), row, columns, header),
    reversed: (entry) => reversedIf(true, entry),
  });
}

type Columns = ColumnLayout<UnitRole>["columns"];

function heldIfListedDraft(entry: Entry, { cells }: TableRow, columns: Columns, header?: TableRow): Entry {
  const { target, draftKey = -1, choice = -1 } = columns;
  const hadKeys = draftKey >= 0 || header?.cells[target]?.startsWith(DRAFTED_TARGET);
  return hadKeys ? heldIfDraftOrKeyless(entry, draftKeyIn(cells[draftKey]), markOfChoice(cells[choice])) : entry;
}

function entryOfRow(place: Message, row: TableRow, columns: Columns, header?: TableRow): Entry {
  const cell = (role: UnitRole): string => {
    const column = columns[role];
    return column === undefined ? "" : (row.cells[column] ?? "");
  };
  const returned = segmentOfRow(cell);
  if (returned) return returnedSegmentEntry(place, returned, { notes: cell("notes").split("\n").filter(Boolean) });
  // Without its key, a draft in a review table cannot be told from a person's translation.
  if ([columns.confirmed, columns.warnings, columns.key].filter((at) => at !== undefined).length > 1)
    return skipped(place, message("returned.key-changed"));
  const lines = (role: UnitRole): string[] => cell(role).split("\n").filter(Boolean);
  const standIns = parseStandIns(cell("standIns"));
  const isWorklist = [columns.choice, columns.variants].some((at) => at !== undefined);
  if (isWorklist) {
    const variants = parseVariants(cell("variants"));
    return returnedEntry(place, {
      source: cell("source"),
      target: cell("target"),
      choice: cell("choice"),
      kind: cell("kind"),
      variants,
      standIns,
    });
  }
  const review = cell("status") !== "" && !FINISHED.test(cell("status").normalize("NFKC").replace(STATUS_DETAIL, ""));
  const doubts = (): Message[] =>
    columns.doubts !== undefined
      ? lines("doubts").map(fromEnglish)
      : [message("doubt.status", { state: cell("status") })];
  return entryOf(place, {
    source: readTableTags(cell("source"), row.tags),
    target: readTableTags(cell("target"), row.tags),
    status: review ? "review" : undefined,
    doubts: review ? doubts() : undefined,
    document: cell("document"),
    client: cell("client"),
    clientField: cell("client") && header?.cells[columns.client!],
    author: cell("author"),
    createdAt: timeOfCell(cell("createdAt")),
    changedAt: timeOfCell(cell("changedAt")),
    notes: [
      ...lines("notes"),
      ...unreadDate("Created", cell("createdAt")),
      ...unreadDate("Changed", cell("changedAt")),
    ],
    standIns,
  });
}

/** A date that cannot be read for sure is kept as a note. */
function unreadDate(title: string, cell: string): string[] {
  return cell && !timeOfCell(cell) ? [`${title}: ${cell}`] : [];
}

function doubtIfReworded(entry: Entry, { reworded = [] }: TableRow, columns: Columns): Entry {
  if (entry.kind !== "unit" || !reworded.some((at) => at === columns.source || at === columns.target)) return entry;
  const doubt = message("doubt.converted-cell");
  const unit: NewUnit = { ...entry.unit, status: "review", doubts: [...(entry.unit.doubts ?? []), doubt] };
  return { ...entry, unit };
}

const YEAR_FIRST = /^(?<year>\d{4})[-./] ?(?<month>\d\d?)[-./] ?(?<day>\d\d?)\.?/;
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/;

/** A date as a spreadsheet writes it. Nothing for `04/03/2020`, which is March in London and April in New York. */
function timeOfCell(cell: string): string | undefined {
  const date = YEAR_FIRST.exec(cell) ?? DAY_FIRST.exec(cell);
  if (!date) return undefined;
  const { year, month = "", day = "" } = date.groups!;
  const time = cell.slice(date[0].length).replace(/^ (\d\d?)/, (_, hour: string) => `T${hour.padStart(2, "0")}`);
  return isoTime(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}${time}`);
}

export const MEMORY_SHEET = "Memory";

export async function* tsvText(units: AsyncIterable<Unit>): AsyncGenerator<string> {
  for await (const { source, target } of units) yield tsvLine([source.text, target.text]);
}

export async function unitWorkbook(
  file: string,
  { from, to }: LanguagePair,
  units: AsyncIterable<Unit>,
): Promise<Uint8Array> {
  const columns: (SheetColumn & { cell: (unit: Unit) => string | undefined })[] = [
    { title: `Source (${from})`, width: 60, cell: (unit) => unit.source.text },
    { title: `Target (${to})`, width: 60, cell: (unit) => unit.target.text },
    { title: "Document", width: 20, cell: (unit) => unit.document },
    { title: "Client", width: 16, cell: (unit) => unit.client },
    { title: "Status", width: 11, cell: (unit) => unit.status },
    { title: "Doubts", width: 30, cell: (unit) => unit.doubts?.map((doubt) => doubt.message).join("\n") },
    { title: "Notes", width: 30, cell: (unit) => unit.notes?.join("\n") },
    { title: "Stand-ins", width: 22, cell: (unit) => listStandIns(unit.standIns ?? []) },
    { title: "Author", width: 16, cell: (unit) => unit.author },
    { title: "Created", width: 25, cell: (unit) => unit.createdAt },
    { title: "Changed", width: 25, cell: (unit) => unit.changedAt },
  ];
  const rows: string[][] = [];
  for await (const unit of units) rows.push(columns.map(({ cell }) => cell(unit) ?? ""));
  const { xlsxBytes } = await import("../tables/xlsx-write.ts");
  return xlsxBytes([{ name: MEMORY_SHEET, columns, rows }], file);
}
