import { basename } from "node:path";
import type { Direction } from "../../checks/direction.ts";
import type { OpenOptions } from "../../memory/memory.ts";
import { version } from "../../memory/version.ts";
import type { Report } from "../../report/report.ts";
import { BOOTSTRAP } from "../statistics.ts";
import type { ParallelCorpus } from "./parallel.ts";

export type Settings = Report["settings"];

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
