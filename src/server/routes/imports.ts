import type { Routes } from "../context.ts";
import { importJob } from "../jobs/import.ts";
import { Job, Scope } from "../schemas.ts";
import { receive } from "../uploads.ts";

export const importRoutes: Routes = (app, { jobs, scratch }) => {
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
};
