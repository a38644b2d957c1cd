import { randomUUID } from "node:crypto";
import { z } from "zod";
import { message } from "../../messages/index.ts";
import { openChecks } from "../../workbench/documents/finished.ts";
import {
  assignDocument,
  documentHeads,
  ORIGINALS,
  ProgressCounter,
  removeDocument,
} from "../../workbench/documents/records.ts";
import type { Routes } from "../context.ts";
import { HttpError, traceOf } from "../errors.ts";
import { receive, sendFile } from "../files.ts";
import { checksJob, draftJob, finishJob } from "../jobs/documents.ts";
import { knownClient } from "../memories.ts";
import { lullsOf, OpenDocuments } from "../open-documents.ts";
import { Assigned, Assignment, Job, list, Scope } from "../schemas.ts";
import { DocumentId, Head, ListedDocument, OpenCheck } from "./documents/schemas.ts";
import { segmentRoutes } from "./documents/segments.ts";

const DOCUMENT = "/api/documents/:id";
const [reading, writing] = [{ right: "read" }, { right: "translate" }] as const;
const ofDocument = { params: DocumentId, querystring: Scope };

export const documentRoutes: Routes = (app, { memories, jobs, temporary: scratch, log }) => {
  const desk = new OpenDocuments(memories, {
    scheduler: lullsOf(app),
    onError: (error) => log(`drafting again: ${traceOf(error)}`),
  });
  const progress = new ProgressCounter();
  app.addHook("preClose", () => desk.clear());
  segmentRoutes(app, desk);

  app.get(
    "/api/documents",
    {
      config: reading,
      schema: {
        summary: "The documents in work, the newest first",
        querystring: Scope,
        response: { 200: z.object({ documents: list(ListedDocument) }) },
      },
    },
    async ({ query }) => {
      const memory = await memories.get(query);
      const documents = [];
      for (const head of await documentHeads(memory))
        documents.push({ ...head, ...(await progress.of(memory.records, head.id)) });
      return { documents };
    },
  );
  app.post(
    "/api/documents",
    {
      config: writing,
      schema: {
        summary: "Add the document in the field `file`, and draft it; it can be opened once the job is drafting",
        consumes: ["multipart/form-data"],
        querystring: Scope,
        response: { 202: Job.extend({ document: z.string() }) },
      },
    },
    async (request, reply) => {
      const { person, query: scope } = request;
      await memories.get(scope);
      const upload = await receive(request, reply, scratch);
      const id = randomUUID();
      const job = await jobs.start(draftJob, { id, path: upload.one("file").path }, { person, scope, upload });
      return reply.code(202).send({ ...job, document: id });
    },
  );
  app.get(
    DOCUMENT,
    { config: reading, schema: { summary: "A document in work", ...ofDocument, response: { 200: Head } } },
    async (request) => (await desk.get(request)).document.head,
  );
  app.delete(
    DOCUMENT,
    {
      config: { right: "manage" },
      schema: {
        summary: "Delete a document; its confirmed units stay in the memory",
        ...ofDocument,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      const { memory } = await desk.get(request);
      await desk.put(request.params.id);
      await removeDocument(memory.records, request.params.id);
      return reply.code(204).send();
    },
  );
  app.put(
    `${DOCUMENT}/client`,
    {
      config: writing,
      schema: {
        summary: "Give a document of no client to a client",
        ...ofDocument,
        body: Assignment,
        response: { 200: Assigned },
      },
    },
    async (request) => {
      const { memory, document } = await desk.get(request);
      const client = await knownClient(memory, request.body.client);
      await desk.put(document.head.id);
      return { units: await assignDocument(memory, document.head, client, request.body.units) };
    },
  );
  app.post(
    `${DOCUMENT}/draft`,
    {
      config: writing,
      schema: {
        summary: "Draft every untouched segment again, and check the others again",
        ...ofDocument,
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const { head } = (await desk.get(request)).document;
      return reply.code(202).send(await jobs.start(draftJob, { id: head.id }, { person: request.person, scope: head }));
    },
  );
  app.get(
    `${DOCUMENT}/original`,
    { config: reading, schema: { summary: "The file as it was added", ...ofDocument } },
    async (request, reply) => {
      const { memory, document } = await desk.get(request);
      const bytes = await memory.records.file(ORIGINALS, document.head.id);
      if (!bytes) throw new HttpError("not-found", message("workbench.document-deleted"));
      return sendFile(reply, document.head.name, bytes);
    },
  );
  app.get(
    `${DOCUMENT}/checks`,
    {
      config: reading,
      schema: {
        summary: "The segments that are not confirmed, or have warnings",
        ...ofDocument,
        response: { 200: z.object({ open: list(OpenCheck) }) },
      },
    },
    async (request) => ({ open: openChecks(await (await desk.get(request)).document.entries()) }),
  );
  app.post(
    `${DOCUMENT}/checks/file`,
    {
      config: reading,
      schema: { summary: "Write the open checks as a workbook", ...ofDocument, response: { 202: Job } },
    },
    async (request, reply) => {
      const { head } = (await desk.get(request)).document;
      return reply.code(202).send(await jobs.start(checksJob, { head }, { person: request.person, scope: head }));
    },
  );
  app.post(
    `${DOCUMENT}/file`,
    {
      config: reading,
      schema: {
        summary: "Write the translation in the document's format, with all that is not confirmed marked",
        ...ofDocument,
        body: z.object({ ending: z.string().max(12).optional().describe("One of the document's `endings`") }),
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const { head } = (await desk.get(request)).document;
      const input = { head, ending: request.body.ending };
      return reply.code(202).send(await jobs.start(finishJob, input, { person: request.person, scope: head }));
    },
  );
};
