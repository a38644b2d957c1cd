import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { FileError, PrecedentError } from "../../model/problem.ts";
import { readBytes } from "../io/files.ts";
import { decodeText } from "../io/text.ts";
import { readTables } from "../tables/index.ts";
import { filledCells, type Table } from "../tables/table.ts";
import { headerFinder, layoutOf, type Role } from "../units/table/columns.ts";
import { pairsOfTransUnit, pairsOfUnit } from "../units/xliff/pairs.ts";
import { inherited, UNITS } from "../units/xliff/read.ts";
import { segmentOfTransUnit } from "../units/xliff/returned.ts";
import { MEMORY_ORIGINAL } from "../units/xliff/write.ts";
import { xmlRecords } from "../units/xml-records.ts";
import { openJsonWorklist } from "../worklist/json.ts";
import { sealed } from "../xliff-draft/seal.ts";
import { isPersonsWork } from "./returned.ts";
import { segmentOfRow } from "./table.ts";

/** Gives the place of the first translation that a person typed or confirmed in a file. */
type Finder = (path: string) => Promise<string | undefined>;

const inXliff: Finder = async (path) => {
  for await (const { element, ancestors, line } of xmlRecords(path, "xliff", UNITS)) {
    if (inherited(ancestors, "original") === MEMORY_ORIGINAL) return undefined;
    const returned = segmentOfTransUnit(element);
    const pairs = element.name === "unit" ? pairsOfUnit(element) : pairsOfTransUnit(element);
    const isTyped = returned
      ? isPersonsWork(returned)
      : pairs.some(({ source, target }) => target.text.trim() && target.text !== source.text);
    if (!isTyped) continue;
    const text = decodeText(await readBytes(path), path);
    return sealed(text) === text ? undefined : `line ${line}`;
  }
  return undefined;
};

const findHeader = headerFinder({});

function typedRow(path: string, { sheet, rows }: Table): number | undefined {
  const header = findHeader(rows);
  // An exported TSV has no header, and an exported workbook has the dates of its units.
  if (!header) return sheet === undefined ? undefined : rows.find((row) => filledCells(row) > 1)?.number;
  const { layout } = layoutOf(path, header.columns, {});
  if (layout.createdAt !== undefined && layout.changedAt !== undefined) return undefined;
  return rows.slice(header.index + 1).find(({ cells }) => {
    const cell = (role: Role): string => cells[layout[role] ?? -1] ?? "";
    const returned = segmentOfRow(cell);
    return returned ? isPersonsWork(returned) : cell("target") || cell("choice");
  })?.number;
}

const inTables: Finder = async (path) => {
  const tables = await readTables(path, (rows) => findHeader(rows) !== undefined);
  const row = tables.map((table) => typedRow(path, table)).find(Boolean);
  return row === undefined ? undefined : `row ${row}`;
};

/** Any Word document may have tables, so only a review table counts. */
const inDocx: Finder = async (path) => {
  const [table] = await readTables(path, () => false).catch(() => []);
  const header = table && findHeader(table.rows);
  const row = table && header?.columns.some(({ role }) => role === "key") ? typedRow(path, table) : undefined;
  return row === undefined ? undefined : `row ${row}`;
};

const inJson: Finder = async (path) => {
  for await (const entry of (await openJsonWorklist(path, {})).entries) if (entry.kind === "unit") return entry.place;
  return undefined;
};

const FINDERS: Readonly<Record<string, Finder>> = {
  ".xlf": inXliff,
  ".xliff": inXliff,
  ".sdlxliff": inXliff,
  ".mqxliff": inXliff,
  ".xlsx": inTables,
  ".tsv": inTables,
  ".docx": inDocx,
  ".json": inJson,
};

/** A slip in typing breaks a file, and a password hides it, but the work is still in there. */
async function mayHideWork(path: string, error: PrecedentError): Promise<boolean> {
  if (!(error instanceof FileError) || /password|limit/.test(error.problem.message)) return true;
  return /<(?:\w+:)?target\b|"target"/.test(
    Buffer.from(await readBytes(path))
      .toString("latin1")
      .replaceAll("\0", ""),
  );
}

/** Refuses an output that holds a person's translations. An untouched list or draft, or an export, may be replaced. */
export async function refuseToLoseTranslations(path: string): Promise<void> {
  const find = FINDERS[extname(path).toLowerCase()];
  if (!find || !(await stat(path).catch(() => undefined))?.isFile()) return;
  const advice = "choose another name for the output, or move or delete this file first";
  const place = await find(path).catch(async (cause: unknown) => {
    if (!(cause instanceof PrecedentError)) throw cause;
    if (!(await mayHideWork(path, cause))) return undefined;
    const message = `the file cannot be read, and may hold translations that replacing it would lose; ${advice}`;
    throw new FileError({ file: path, message }, { cause });
  });
  if (place === undefined) return;
  const message = `the file holds a person's translations, which replacing it would lose; ${advice}`;
  throw new FileError({ file: path, place, message });
}
