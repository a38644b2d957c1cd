import { z } from "zod";
import { refuseUnmeantWrite } from "../access.ts";
import { alignJob, importJob } from "../jobs/import.ts";
import { exportJob, undoImportJob } from "../jobs/memory.ts";
import { type Routes, STARTED } from "../route.ts";
import { Id, list } from "../schemas.ts";

const Import = z.object({
  id: z.int(),
  at: z.string(),
  files: list(z.string()),
  clients: list(z.string()),
  added: z.int(),
  duplicates: z.int(),
  isGlossary: z.boolean().optional(),
});

const Export = z.discriminatedUnion("what", [
  z.object({ what: z.literal("units"), format: z.enum(["tmx", "xlf", "xlsx", "tsv"]) }),
  z.object({ what: z.literal("terms"), format: z.enum(["tbx", "xlsx", "csv", "tsv"]) }),
]);

export const importRoutes: Routes = (route, { memories }) => {
  route("POST /api/imports", {
    right: "manage",
    summary: "Import the translations in the field `files`, all or none; makes the memory where there is none",
    consumes: "multipart/form-data",
    response: STARTED,
    handle: async ({ receiveFiles, startJob }) =>
      startJob(importJob, { folder: (await receiveFiles()).folderOf("files") }),
  });
  route("GET /api/imports", {
    right: "read",
    summary: "The imports that can be undone, oldest first",
    response: { 200: list(Import) },
    handle: async ({ openMemory }) => (await openMemory()).imports(),
  });
  route("POST /api/imports/:id/undo", {
    right: "manage",
    summary: "Take back an import",
    params: Id,
    response: STARTED,
    handle: ({ params, startJob }) => startJob(undoImportJob, params),
  });
  route("POST /api/alignments", {
    right: "manage",
    summary: "Align the documents in `source` with those in `target`, or two-column documents in `source` alone",
    description: "Sure pairs enter the memory, and doubtful ones wait there for review.",
    consumes: "multipart/form-data",
    response: STARTED,
    async handle({ query, receiveFiles, startJob }) {
      if (await memories.exists()) await refuseUnmeantWrite(memories, query);
      const upload = await receiveFiles();
      const scope = { ...query, ...(await memories.languagesFor(query)) };
      const target = upload.files.some(({ field }) => field === "target") ? upload.pathOf("target") : undefined;
      const source = upload.pathOf("source");
      return startJob(alignJob, { source, target, folder: upload.folder, name: upload.name }, scope);
    },
  });
  route("POST /api/exports", {
    right: "manage",
    onlyReads: true,
    summary: "Write the units or the terms to a file",
    body: Export,
    response: STARTED,
    handle: ({ body, startJob }) => startJob(exportJob, body),
  });
};
