import { basename } from "node:path";
import { readBytes } from "../../formats/io/files.ts";
import { writeWhole } from "../../formats/io/output.ts";
import { withMemory } from "../../memory/memory.ts";
import { ConflictError } from "../../model/problem.ts";
import { finishedDocument } from "../../workbench/documents/finished.ts";
import { addDocument, documentHead } from "../../workbench/documents/shelf.ts";
import type { DocumentHead } from "../../workbench/documents/types.ts";
import { WorkDocument } from "../../workbench/documents/work-document.ts";
import { defineJob } from "./define.ts";

/** With a `path`, first adds that file under the id. Drafts are stored as they are made, so a cancelled job keeps its. */
export const draftJob = defineJob({
  kind: "draft",
  module: import.meta.url,
  writes: false,
  async run({ id, path }: { id: string; path?: string }, job): Promise<{ document: string }> {
    job.progress("Reading", 0);
    const head = await job.withMemory(async (memory) =>
      path ? addDocument(memory, basename(path), await readBytes(path), id) : documentHead(memory.records, id),
    );
    if (!head) throw new ConflictError("the document has been deleted");
    const { from, to, client } = head;
    await withMemory(job.memoryPath, { ...job.options, from, to, client }, (memory) =>
      new WorkDocument(memory, head).drafter.renewAll(job.progress),
    );
    return { document: id };
  },
});

export const finishJob = defineJob({
  kind: "finish",
  module: import.meta.url,
  writes: false,
  run: ({ head, ending }: { head: DocumentHead; ending?: string }, job): Promise<void> =>
    job.withMemory(async (memory) => {
      const entries = await new WorkDocument(memory, head).entries();
      const { name, bytes } = await finishedDocument(memory, head, entries, ending);
      await writeWhole(job.output(name), bytes);
    }),
});
