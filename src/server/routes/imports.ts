import { z } from "zod";
import type { Routes } from "../context.ts";
import { receive } from "../files.ts";
import { importJob } from "../jobs/import.ts";
import { exportJob, undoImportJob } from "../jobs/memory.ts";
import { Id, Job, list, Scope } from "../schemas.ts";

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

export const importRoutes: Routes = (app, { memories, jobs, temporary: scratch }) => {
  app.post(
    "/api/imports",
    {
      config: { right: "manage" },
      schema: {
        summary: "Import the translations in the field `files`, all or none; makes the memory where there is none",
        consumes: ["multipart/form-data"],
        querystring: Scope,
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const upload = await receive(request, reply, scratch);
      const { person, query: scope } = request;
      return reply
        .code(202)
        .send(await jobs.start(importJob, { folder: upload.folderOf("files") }, { person, scope, upload }));
    },
  );
  app.get(
    "/api/imports",
    {
      config: { right: "read" },
      schema: {
        summary: "The imports that can be undone, oldest first",
        querystring: Scope,
        response: { 200: list(Import) },
      },
    },
    async ({ query }) => (await memories.get(query)).imports(),
  );
  app.post(
    "/api/imports/:id/undo",
    {
      config: { right: "manage" },
      schema: { summary: "Take back an import", params: Id, querystring: Scope, response: { 202: Job } },
    },
    async ({ params, query: scope, person }, reply) =>
      reply.code(202).send(await jobs.start(undoImportJob, params, { person, scope })),
  );
  app.post(
    "/api/exports",
    {
      config: { right: "manage", onlyReads: true },
      schema: {
        summary: "Write the units or the terms to a file",
        querystring: Scope,
        body: Export,
        response: { 202: Job },
      },
    },
    async ({ body, query: scope, person }, reply) =>
      reply.code(202).send(await jobs.start(exportJob, body, { person, scope })),
  );
};
