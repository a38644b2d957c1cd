import { rm } from "node:fs/promises";
import { basename } from "node:path";
import { listFiles } from "../formats/io/files.ts";
import { type Entry, openUnitFile, UNIT_ENDINGS, type UnitFile } from "../formats/units/index.ts";
import { loadDetector } from "../language/detect.ts";
import { type LanguagePair, languageName, sameLanguage } from "../model/language-tag.ts";
import { FileError, PrecedentError, type Problem } from "../model/problem.ts";
import type { NewUnit } from "../model/unit.ts";
import { isMemoryAbsent } from "../store/sqlite/connection.ts";
import { checkStandIns } from "../translate/checks/stand-ins.ts";
import { type Memory, type OpenOptions, withMemory } from "./memory.ts";

export interface ImportReport {
  /** The sum of the next three. */
  read: number;
  added: number;
  duplicates: number;
  skipped: number;
  /** Returned translations that failed a check. They are kept, but never served as sure. */
  forReview: number;
  /** Why each entry was skipped or kept for review, and which files were passed over. */
  problems: Problem[];
}

const SAMPLE = 40;

/** A table that names no languages may have its columns the other way round, which would poison the memory. */
export async function refuseSwappedColumns(
  file: string,
  { from, to }: LanguagePair,
  sample: readonly NewUnit[],
): Promise<void> {
  const detect = await loadDetector();
  const [left, right] = (["source", "target"] as const).map((side) =>
    detect(sample.map((unit) => unit[side].text).join("\n")),
  );
  if (!left || !right || left === right || !sameLanguage(left, to) || !sameLanguage(right, from)) return;
  const message = `its first column is ${languageName(to)} and its second ${languageName(from)}; import it with --from ${to} --to ${from}`;
  throw new FileError({ file, message });
}

async function reviewed(unit: NewUnit, memory: Memory): Promise<NewUnit> {
  const { source, target, standIns = [] } = unit;
  const faults = [...checkStandIns(target.text, standIns), ...(await memory.check(source, target))];
  return faults.length === 0 ? unit : { ...unit, status: "review", doubts: faults.map(({ message }) => message) };
}

async function* unitsOf(file: string, opened: UnitFile, memory: Memory, report: ImportReport): AsyncGenerator<NewUnit> {
  const sample: NewUnit[] = [];
  const accept = async (entry: Entry): Promise<NewUnit | undefined> => {
    report.read++;
    if (entry.kind === "skipped") {
      report.skipped++;
      report.problems.push({ file, place: entry.place, message: `skipped: ${entry.reason}` });
      return undefined;
    }
    const unit = entry.worklist ? await reviewed(entry.unit, memory) : entry.unit;
    if (unit !== entry.unit) {
      report.forReview++;
      report.problems.push({ file, place: entry.place, message: `kept for review: ${unit.doubts?.join("; ")}` });
    }
    return { origin: basename(file), ...unit };
  };
  for await (const entry of opened.entries) {
    const unit = await accept(entry);
    if (unit && sample.length < SAMPLE) sample.push(unit);
    if (unit) yield unit;
  }
  if (!opened.declared) await refuseSwappedColumns(file, opened.languages, sample);
}

/** Imports files and folders, all or nothing. The memory is made where there is none. */
export async function importFiles(
  paths: readonly string[],
  memoryPath: string,
  options: OpenOptions = {},
): Promise<ImportReport> {
  const { files, problems } = await listFiles(paths, UNIT_ENDINGS);
  const [first] = files;
  if (!first)
    throw new PrecedentError(`nothing to import in ${paths.join(", ")}: only ${UNIT_ENDINGS.join(", ")} are read`);
  const isNew = isMemoryAbsent(memoryPath);
  // A new memory takes its languages from its first file.
  const opening = isNew ? await openUnitFile(first, options) : undefined;
  const report: ImportReport = { read: 0, added: 0, duplicates: 0, skipped: 0, forReview: 0, problems };

  async function* allUnits(memory: Memory): AsyncGenerator<NewUnit> {
    for (const file of files) {
      const opened = file === first && opening ? opening : await openUnitFile(file, memory.languages);
      for await (const unit of unitsOf(file, opened, memory, report)) {
        options.progress?.("Importing", report.read);
        yield unit;
      }
    }
  }

  try {
    const counts = await withMemory(memoryPath, { ...options, ...opening?.languages, create: true }, (memory) =>
      memory.add(allUnits(memory)),
    );
    return { ...report, ...counts };
  } catch (error) {
    if (isNew) await removeIfEmpty(memoryPath);
    throw error;
  }
}

async function removeIfEmpty(path: string): Promise<void> {
  if (isMemoryAbsent(path)) return;
  if ((await withMemory(path, {}, (memory) => memory.count())) === 0) await rm(path, { force: true });
}
