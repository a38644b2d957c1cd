import { basename } from "node:path";
import { checkStandIns } from "../checks/stand-ins.ts";
import { FIELD } from "../formats/exchange/fields.ts";
import { placeOf, type ReturnedSegment } from "../formats/exchange/key.ts";
import { type Entry, openUnitFile, UNIT_EXTENSIONS, type UnitFile, withoutPlainDocuments } from "../formats/units.ts";
import { listNeededFiles } from "../io/files.ts";
import { contextBetween, reversedContext } from "../memory/contexts.ts";
import type { Memory, OpenOptions } from "../memory/memory.ts";
import { bareMessage, type Message, message } from "../messages/index.ts";
import { clientKey } from "../model/client.ts";
import type { TextOptions } from "../model/document.ts";
import { type LanguagePair, sameLanguage } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { type Problem, problemIn } from "../model/problem.ts";
import type { Term } from "../model/term.ts";
import type { NewUnit, Property } from "../model/unit.ts";
import { storeExists } from "../store/open.ts";
import type { IncomingUnit } from "../store/store.ts";
import { clientOfReturned, refuseSwappedColumns } from "./import-checks.ts";
import { addListedTerms, listedTerm } from "./import-terms.ts";
import { withMemoryMade } from "./job-memory.ts";

export interface ImportReport {
  /** The sum of the next three. */
  read: number;
  added: number;
  duplicates: number;
  skipped: number;
  /** How many of those skipped are a worklist's items with no target yet. Absent where there are none. */
  untranslated?: number;
  /** Units that failed a check, or that their file marks as unconfirmed. They are kept, but never served as sure. */
  forReview: number;
  /** Units that were waiting for review, and that this import confirmed or corrected. */
  settled: number;
  /** How many of those added are a worklist's terms. They went into the glossary. */
  terms?: number;
  /** The import's number, by which it is undone. Absent where nothing changed. */
  import?: number;
  /** Which of a file's fields named which client, for how many units. Absent where none did. */
  clients?: { file: string; field: string; client: string; units: number }[];
  /** Why each entry was skipped or kept for review, and which files were passed over. */
  problems: Problem[];
}

/** How many units of a file are read to tell the languages of its columns. */
const SAMPLE = 40;

async function reviewed(unit: NewUnit, memory: Memory): Promise<NewUnit> {
  const { source, target, standIns = [] } = unit;
  const faults = [...checkStandIns(target.text, standIns), ...(await memory.check(source, target))];
  const doubts = [...(unit.doubts ?? []), ...faults.map(bareMessage)];
  return doubts.length === 0 ? unit : { ...unit, status: "review", doubts };
}

/** A returned unit with its place in its document, and its neighbours there. */
function inItsPlace(
  unit: IncomingUnit,
  { key, source }: ReturnedSegment,
  rows: ReadonlyMap<string, ReturnedSegment>,
): IncomingUnit {
  const [before, after] = [-1, 1].map((step) => rows.get(placeOf({ ...key, number: key.number + step })));
  const context = contextBetween(before, after);
  // The rows run as the file does, and the unit as the memory does.
  return {
    ...unit,
    returnedAs: placeOf(key),
    context: unit.source.text === source.text ? context : reversedContext(context),
  };
}

/** Holds back the rows of a returned document until its end, since only all its segments together say where each belongs. */
async function* withReturnedPlaced(file: string, entries: UnitFile["entries"], memory: Memory): AsyncGenerator<Entry> {
  const held: Entry[] = [];
  for await (const entry of entries) {
    // A row that has lost its key is still the client's.
    if (entry.returned || held.length > 0) held.push(entry);
    else yield entry;
  }
  const rows = held.flatMap(({ returned }) => returned ?? []);
  const client = await clientOfReturned(file, rows, memory);
  const byPlace = new Map(rows.map((row) => [placeOf(row.key), row]));
  for (const entry of held) {
    if (entry.kind === "skipped") {
      yield entry;
      continue;
    }
    const unit: IncomingUnit = { ...entry.unit, ...(client && { client }) };
    yield { ...entry, unit: entry.returned ? inItsPlace(unit, entry.returned, byPlace) : unit };
  }
}

/** The tags that name a region or a script which the memory's own do not. */
function regionsOf({ tags = [] }: Entry, { from, to }: LanguagePair): Property[] {
  if (sameLanguage(from, to)) return [];
  return tags.flatMap((value) => {
    const [side, held] = value && sameLanguage(value, from) ? (["source", from] as const) : (["target", to] as const);
    return value?.includes("-") && value !== held ? [{ name: FIELD.language, value, side }] : [];
  });
}

/** A file's header goes with each client's 1st, 2nd, 4th, 8th… unit, so it outlives deletions and takes little room. */
const carriesHeader = (number: number): boolean => Number.isInteger(Math.log2(number));

async function* unitsOf(
  file: string,
  opened: UnitFile,
  memory: Memory,
  report: ImportReport,
  terms: Term[],
): AsyncGenerator<IncomingUnit> {
  const sample: NewUnit[] = [];
  const otherClients = new Set<string>();
  const counts = new Map<string | undefined, number>();
  const named = new Map<string, NonNullable<ImportReport["clients"]>[number]>();
  for await (const entry of withReturnedPlaced(file, opened.entries, memory)) {
    report.read++;
    if (entry.kind === "skipped") {
      report.skipped++;
      if (entry.untranslated) report.untranslated = (report.untranslated ?? 0) + 1;
      const code = entry.untranslated ? "problem.untranslated" : "problem.skipped";
      report.problems.push(problemIn(file, message(code, { reason: entry.reason }), entry.place));
      continue;
    }
    const unit = entry.worklist && !entry.isTerm ? await reviewed(entry.unit, memory) : entry.unit;
    if (unit.status === "review") {
      report.forReview++;
      const doubts = unit.doubts?.length ? unit.doubts : message("doubt.marked", { mark: "review" });
      report.problems.push(problemIn(file, message("entry.kept-for-review", { doubts }), entry.place));
    }
    if (entry.isTerm) {
      terms.push(listedTerm(unit, basename(file)));
      continue;
    }
    if (memory.client && unit.client && clientKey(unit.client) !== clientKey(memory.client))
      otherClients.add(unit.client);
    if (entry.clientField && unit.client) {
      const key = `${entry.clientField} ${clientKey(unit.client)}`;
      if (!named.has(key)) named.set(key, { file, field: entry.clientField, client: unit.client, units: 0 });
      named.get(key)!.units++;
    }
    if (sample.length < SAMPLE) sample.push(unit);
    const number = (counts.get(unit.client) ?? 0) + 1;
    counts.set(unit.client, number);
    const header = carriesHeader(number) ? (entry.header?.(unit.client) ?? []) : [];
    const properties = [...regionsOf(entry, memory.languages), ...(unit.properties ?? []), ...header];
    yield { origin: basename(file), ...unit, properties, fromWorklist: entry.worklist };
  }
  if (!opened.declared) await refuseSwappedColumns(file, opened.languages, sample);
  if (named.size > 0) report.clients = [...(report.clients ?? []), ...named.values()];
  for (const other of otherClients) {
    report.problems.push(problemIn(file, message("import.other-client", { other, client: memory.client! })));
  }
}

/** Imports files and folders, all or nothing. The memory is made where there is none. */
export async function importFiles(
  paths: readonly string[],
  memoryPath: string,
  options: OpenOptions & TextOptions = {},
): Promise<ImportReport> {
  const { files, problems } = await withoutPlainDocuments(
    await listNeededFiles(paths, UNIT_EXTENSIONS, "import"),
    options,
  );
  const first = files[0]!;
  const isNew = !(await storeExists(memoryPath));
  // A new memory takes its languages from its first file.
  let opening = isNew ? await openUnitFile(first, options) : undefined;
  const report: ImportReport = { read: 0, added: 0, duplicates: 0, skipped: 0, forReview: 0, settled: 0, problems };

  const terms: Term[] = [];

  async function* allUnits(memory: Memory): AsyncGenerator<IncomingUnit> {
    for (const file of files) {
      const opened = opening ?? (await openUnitFile(file, { ...options, ...memory.languages }));
      // An open table holds all its text, which must not be kept while the units are indexed.
      opening = undefined;
      for await (const unit of unitsOf(file, opened, memory, report, terms)) {
        options.progress?.("Importing", report.read);
        yield unit;
      }
    }
  }

  const names = files.map((file) => basename(file));
  const {
    indexingFailure: _,
    indexingReason,
    corrected,
    ...counts
  } = await withMemoryMade(memoryPath, { ...options, ...opening?.languages }, async (memory) => {
    // A generator keeps its variables even when it has ended, so none is held here.
    const units = await memory.add({ [Symbol.asyncIterator]: () => allUnits(memory) }, names);
    if (terms.length === 0) return units;
    const { added, changed, duplicates } = await addListedTerms(memory, terms, units.import);
    report.terms = added + changed;
    return { ...units, added: units.added + report.terms, duplicates: units.duplicates + duplicates };
  });
  const tell = (what: Message): number => problems.push(problemIn(locationName(memoryPath), what));
  if (indexingReason) tell(message("import.not-indexed", { reason: indexingReason }));
  if (corrected) tell(message("import.corrections-kept", { count: corrected }));
  if (isNew && counts.added === 0) tell(message("import.no-memory-made"));
  return { ...report, ...counts };
}
