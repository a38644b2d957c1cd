import { type ImportReport, importFiles } from "../../operations/import.ts";
import { openStore, storeExists } from "../../store/open.ts";
import { defineJob, type JobTools } from "./define.ts";

/** Takes back an import that was cancelled after its units were stored, while they were being indexed. */
export async function undoIfCancelled(job: JobTools, id: number | undefined): Promise<void> {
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
