import { z } from "zod";
import { TERM_STATUSES } from "../../model/term.ts";
import { listedTerms } from "../../workbench/review/terms.ts";
import { phrasePattern } from "../../workbench/text-search.ts";
import type { Routes } from "../context.ts";
import { receive } from "../files.ts";
import { importTermsJob, proposeTermsJob } from "../jobs/memory.ts";
import { Job, list, Paging, Scope, Unit } from "../schemas.ts";

const Status = z.enum(TERM_STATUSES);

const Term = z.object({
  source: z.string(),
  target: z.string(),
  status: Status,
  forbiddenSide: z.enum(["source", "target"]).optional(),
  origin: z.string().optional(),
  client: z.string().optional(),
  note: z.string().optional(),
});

const Wording = z.string().trim().max(500);
const GivenTerm = Term.extend({ source: Wording, target: Wording }).refine(
  ({ source, target, status }) =>
    (source && target) || ((source || target) && ["forbidden", "rejected"].includes(status)),
  "a term needs both of its sides, unless it is forbidden",
);

const ListedTerm = Term.extend({ together: z.int().optional(), example: Unit.optional() });
export type ListedTerm = z.infer<typeof ListedTerm>;

export const termRoutes: Routes = (app, { memories, jobs, temporary: scratch }) => {
  app.get(
    "/api/terms",
    {
      config: { right: "read" },
      schema: {
        summary: "A page of the glossary, after the proposals that were found in the memory",
        querystring: Scope.extend({ ...Paging.shape, text: Wording.default(""), status: Status.optional() }),
        response: { 200: z.object({ total: z.int(), terms: list(ListedTerm) }) },
      },
    },
    async ({ query }) => {
      const memory = await memories.get(query);
      const found = phrasePattern(query.text);
      const all = (await listedTerms(memory)).filter(
        ({ source, target, status }) =>
          (query.status ?? status) === status && (!found || [source, target].some((text) => text.search(found) >= 0)),
      );
      const page = all
        .slice(query.offset, query.offset + query.limit)
        .map(async (term) => ({ ...term, example: term.example ? await memory.unit(term.example) : undefined }));
      return { total: all.length, terms: await Promise.all(page) };
    },
  );
  app.put(
    "/api/terms",
    {
      config: { right: "translate" },
      schema: {
        summary: "Add terms or decide on them, all or none",
        querystring: Scope,
        body: z.object({ terms: z.array(GivenTerm).min(1).max(5000) }),
        response: { 200: z.object({ added: z.int(), changed: z.int(), duplicates: z.int() }) },
      },
    },
    async ({ query, body }) => (await memories.get(query)).addTerms(body.terms),
  );
  app.post(
    "/api/terms/proposals",
    {
      config: { right: "translate" },
      schema: { summary: "Find term pairs in the units", querystring: Scope, response: { 202: Job } },
    },
    async ({ query: scope, person }, reply) =>
      reply.code(202).send(await jobs.start(proposeTermsJob, {}, { person, scope })),
  );
  app.post(
    "/api/terms/imports",
    {
      config: { right: "manage" },
      schema: {
        summary: "Import the glossaries in the field `files`, all or none",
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
        .send(await jobs.start(importTermsJob, { folder: upload.folderOf("files") }, { person, scope, upload }));
    },
  );
};
