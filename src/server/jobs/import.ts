import { dirname, join } from "node:path";
import { message } from "../../messages/index.ts";
import { type Problem, problemIn } from "../../model/problem.ts";
import { type AlignReport, alignFiles } from "../../operations/align/index.ts";
import { type ImportReport, importFiles } from "../../operations/import.ts";
import { openStore, storeExists } from "../../store/open.ts";
import { defineJob, type JobContext } from "./define.ts";

interface Sides {
  readonly source: string;
  readonly target?: string;
  /** The upload's own folder, which is deleted with the job. */
  readonly folder: string;
  /** What the memory gives as the units' origin. */
  readonly name: string;
}

export interface Aligned extends Pick<AlignReport, "from" | "to" | "sure" | "doubtful" | "alone"> {
  readonly added: number;
  readonly import?: number;
  readonly problems: readonly Problem[];
}

/** Sure pairs enter the memory as confirmed, and doubtful ones as waiting for review, in one import. */
export const alignJob = defineJob({
  kind: "align",
  module: import.meta.url,
  writes: true,
  async run({ source, target, folder, name }: Sides, job): Promise<Aligned> {
    const problems: Problem[] = [];
    const { from, to, sure, doubtful, alone, out, review, withoutPartner } = await alignFiles(source, target, {
      ...job.options,
      out: join(folder, "aligned", `${name}.tmx`),
      onProblem: (problem) => problems.push(problem),
    });
    for (const file of withoutPartner)
      problems.push(problemIn(file, message("problem.skipped", { reason: message("workbench.no-partner") })));
    const files = [...(sure > 0 ? [out] : []), ...(doubtful > 0 ? [review] : [])];
    const report =
      files.length > 0 ? await importFiles(files, job.memoryPath, { ...job.options, from, to }) : undefined;
    await undoIfCancelled(job, report?.import);
    // The sentences with no counterpart are counted already, and their rows are in no file that the user has.
    problems.push(...(report?.problems ?? []).filter(({ file }) => dirname(file) !== dirname(out)));
    return { from, to, sure, doubtful, alone, added: report?.added ?? 0, import: report?.import, problems };
  },
});

/** Takes back an import that was cancelled after its units were stored, while they were being indexed. */
async function undoIfCancelled(job: JobContext, id: number | undefined): Promise<void> {
  if (id === undefined || !job.isCancelled() || !(await storeExists(job.memoryPath))) return;
  const store = await openStore(job.memoryPath);
  await store.undo(id).finally(() => store.close());
  throw new Error("cancelled");
}

export const importJob = defineJob({
  kind: "import",
  module: import.meta.url,
  writes: true,
  async run({ folder }: { folder: string }, job): Promise<ImportReport> {
    const report = await importFiles([folder], job.memoryPath, job.options);
    await undoIfCancelled(job, report.import);
    return report;
  },
});
