// Writes a worklist, by its extension. A filled one is read as any file of units.
import { extname } from "node:path";
import { type OverwriteGuard, writeWhole } from "../io/output.ts";
import { message } from "../messages/index.ts";
import { UsageError } from "../model/problem.ts";
import type { Worklist } from "../model/worklist.ts";

type WorklistWriter = (worklist: Worklist, path: string) => Promise<string | Uint8Array>;

const WRITERS: Readonly<Record<string, WorklistWriter>> = {
  ".xlf": async (worklist) => (await import("./xliff/write.ts")).worklistXliff(worklist),
  ".xlsx": async (worklist, path) => (await import("./sheets/worklist.ts")).worklistWorkbook(worklist, path),
  ".tsv": async (worklist) => (await import("./sheets/worklist.ts")).worklistTsv(worklist),
  ".json": async (worklist) => (await import("./json/index.ts")).worklistJson(worklist),
};

function writerFor(path: string): WorklistWriter {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer)
    throw new UsageError(message("worklist.output-ending", { file: path, endings: Object.keys(WRITERS).join(", ") }));
  return writer;
}

/** Throws for an unsupported extension, so that a caller can fail before the long work of mining. */
export function checkWorklistPath(path: string): void {
  writerFor(path);
}

export async function writeWorklist(path: string, worklist: Worklist, keeping?: OverwriteGuard): Promise<void> {
  await writeWhole(path, await writerFor(path)(worklist, path), keeping);
}
