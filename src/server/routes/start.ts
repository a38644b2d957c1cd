import { parse } from "node:path";
import { z } from "zod";
import { checkedPair } from "../../memory/languages.ts";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { refuseUnmeantWrite } from "../access.ts";
import type { Routes } from "../context.ts";
import { HttpError } from "../errors.ts";
import { receive, type Upload } from "../files.ts";
import { alignJob } from "../jobs/import.ts";
import { mineJob } from "../jobs/lists.ts";
import { Job, Scope } from "../schemas.ts";

const LARGEST_BUDGET = 100_000;

/** The folder that the first file came in, or else that file. */
function nameOf({ files }: Upload): string {
  const [first = "", ...rest] = files[0]!.name.split("/");
  return rest.length > 0 ? first : parse(first).name;
}

export const startRoutes: Routes = (app, { memories, jobs, temporary: scratch }) => {
  async function languagesOf(scope: Scope): Promise<LanguagePair> {
    if (await memories.exists()) return (await memories.get(scope)).languages;
    if (!scope.from || !scope.to) throw new HttpError("invalid", message("server.needs-languages"));
    return checkedPair({ from: scope.from, to: scope.to });
  }

  app.post(
    "/api/lists",
    {
      config: { right: "manage" },
      schema: {
        summary: "Mine the documents in the field `files` into a list; makes the memory where there is none",
        consumes: ["multipart/form-data"],
        querystring: Scope.extend({
          budget: z.coerce.number().int().min(1).max(LARGEST_BUDGET).default(16_000).describe("The most words"),
          mask: z.stringbool().default(true),
        }),
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const { budget, mask, ...scope } = request.query;
      const upload = await receive(request, reply, scratch);
      const folder = upload.folderOf("files");
      const input = { ...(await languagesOf(scope)), folder, name: nameOf(upload), budget, mask };
      return reply.code(202).send(await jobs.start(mineJob, input, { person: request.person, scope, upload }));
    },
  );

  app.post(
    "/api/alignments",
    {
      config: { right: "manage" },
      schema: {
        summary: "Align the documents in `source` with those in `target`, or two-column documents in `source` alone",
        description: "Sure pairs enter the memory, and doubtful ones wait there for review.",
        consumes: ["multipart/form-data"],
        querystring: Scope,
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      if (await memories.exists()) await refuseUnmeantWrite(memories, request.query);
      const upload = await receive(request, reply, scratch);
      const scope = { ...request.query, ...(await languagesOf(request.query)) };
      const side = (field: string): string =>
        upload.paths(field).length === 1 ? upload.one(field).path : upload.folderOf(field);
      const target = upload.files.some(({ field }) => field === "target") ? side("target") : undefined;
      const input = { source: side("source"), target, folder: upload.folder, name: nameOf(upload) };
      return reply.code(202).send(await jobs.start(alignJob, input, { person: request.person, scope, upload }));
    },
  );
};
