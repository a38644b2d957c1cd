import { basename } from "node:path";
import type { Direction } from "../../checks/direction.ts";
import { listFiles } from "../../formats/io/files.ts";
import type { FileOptions } from "../../formats/units/direction.ts";
import { openUnitFile, UNIT_ENDINGS } from "../../formats/units/index.ts";
import type { Memory, OpenOptions } from "../../memory/memory.ts";
import { version } from "../../memory/version.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { isUrl } from "../../model/location.ts";
import { PrecedentError, type Problem } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { NewUnit } from "../../model/unit.ts";
import { refuseSwappedColumns } from "../../operations/swapped-columns.ts";
import type { Settings } from "../../report/report.ts";
import { BOOTSTRAP } from "../statistics/bootstrap.ts";

/** Translations to try a memory on, in the order of their documents. */
export interface ParallelCorpus {
  /** For messages and reports: the names of its files, without their folders. */
  readonly name: string;
  readonly languages: LanguagePair;
  /** None waits for review, since a doubted translation is no reference. */
  readonly units: readonly NewUnit[];
  readonly problems: readonly Problem[];
}

const SAMPLE = 40;
const NAMED_FILES = 3;

function corpusOf(name: string, languages: LanguagePair, all: NewUnit[], problems: Problem[]): ParallelCorpus {
  const units = all.filter(({ status }) => status !== "review");
  if (all.length === 0) throw new PrecedentError(`${name} is empty: there is no translation to measure on`);
  if (units.length === 0) throw new PrecedentError(`every unit of ${name} waits for review, so none is a reference`);
  if (units.length < all.length) {
    problems.push({
      file: name,
      message: `left out, as they wait for review: ${all.length - units.length} of its units`,
    });
  }
  return { name, languages, units, problems };
}

/** Reads any files and folders that `import` takes. Repeated pairs are kept. */
export async function readParallel(
  paths: readonly string[],
  options: FileOptions & { readonly progress?: Progress } = {},
): Promise<ParallelCorpus> {
  const { files, problems } = await listFiles(paths, UNIT_ENDINGS);
  const units: NewUnit[] = [];
  let languages: LanguagePair | undefined;
  for (const file of files) {
    const opened = await openUnitFile(file, { ...options, ...languages });
    const first = units.length;
    languages ??= opened.languages;
    for await (const entry of opened.entries) {
      if (entry.kind === "skipped") problems.push({ file, place: entry.place, message: `skipped: ${entry.reason}` });
      else units.push({ origin: basename(file), ...entry.unit });
      options.progress?.("Reading", units.length);
    }
    if (!opened.declared) await refuseSwappedColumns(file, opened.languages, units.slice(first, first + SAMPLE));
  }
  if (!languages) {
    throw new PrecedentError(`no translations in ${paths.join(", ")}: only ${UNIT_ENDINGS.join(", ")} are read`);
  }
  const name = files.length > NAMED_FILES ? `${files.length} files` : files.map((file) => basename(file)).join(", ");
  return corpusOf(name, languages, units, problems);
}

/** A memory's units, in its direction and for its client. It holds a repeated pair once, in its first document. */
export async function parallelOfMemory(memory: Memory): Promise<ParallelCorpus> {
  const units = [];
  for await (const unit of memory.units()) units.push(unit);
  units.sort((a, b) => a.id - b.id);
  return corpusOf(isUrl(memory.path) ? memory.path : basename(memory.path), memory.languages, units, []);
}

/** What every trial's figures depend on. */
export function analysisSettings(
  { name, languages }: ParallelCorpus,
  { source, target }: Direction,
  { rules, style, client }: OpenOptions,
): Settings {
  return {
    version: version(),
    corpus: name,
    ...languages,
    client,
    dictionaries: [source, target].map((analyzer) => analyzer.language.resources.morphology).join(", "),
    rules: rules?.map((file) => basename(file)).join(", "),
    style: style && basename(style),
    resamples: BOOTSTRAP.resamples,
  };
}
