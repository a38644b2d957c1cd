import { join } from "node:path";
import { z } from "zod";
import { writeWorklist } from "../../formats/worklist.ts";
import { message } from "../../messages/index.ts";
import { MinedList } from "../../workbench/lists/list.ts";
import { assignList, findList, listSummaries, removeList } from "../../workbench/lists/records.ts";
import { worklistOf } from "../../workbench/lists/view.ts";
import { refuseUnmeantWrite } from "../access.ts";
import type { Routes } from "../context.ts";
import { HttpError } from "../errors.ts";
import { receive, sendFile } from "../files.ts";
import { confirmCleanJob, returnJob } from "../jobs/lists.ts";
import { knownClient } from "../memories.ts";
import { Assigned, Assignment, Job, list, Scope, Text } from "../schemas.ts";
import { ListHead, ListItem, ListSummary } from "./list-schemas.ts";

const Name = z.string().trim().min(1).max(200);
const OfList = { params: z.object({ id: z.string().max(64) }), querystring: Scope };
const OfItem = { params: z.object({ id: z.string().max(64), key: z.string().max(10) }), querystring: Scope };

const scopeOf = ({ memory }: MinedList): Scope => ({ ...memory.languages, ...memory.scope });

export const listRoutes: Routes = (app, { memories, jobs, temporary: scratch }) => {
  /** A list opens only for its own client, and always in its own direction. */
  async function listOf({ params, query }: { params: { id: string }; query: Scope }): Promise<MinedList> {
    const record = await findList(await memories.get(query), params.id);
    if (!record) throw new HttpError("not-found", message("server.no-such-list"));
    const { from, to, client } = record.value;
    return MinedList.open(await memories.get({ from, to, client, common: !client && query.common }), record);
  }

  async function itemOf(request: { params: { id: string; key: string }; query: Scope }) {
    const list = await listOf(request);
    const item = await list.item(request.params.key);
    if (!item) throw new HttpError("not-found", message("server.no-such-item"));
    return { list, item };
  }

  app.get(
    "/api/lists",
    {
      config: { right: "read" },
      schema: { summary: "The mined lists, newest first", querystring: Scope, response: { 200: list(ListSummary) } },
    },
    async ({ query }) => listSummaries(await memories.get(query)),
  );
  app.get(
    "/api/lists/:id",
    {
      config: { right: "read" },
      schema: {
        summary: "A list with all its items, best first, including those past its budget",
        ...OfList,
        response: { 200: ListHead.extend({ items: list(ListItem) }) },
      },
    },
    async (request) => (await listOf(request)).view(),
  );
  app.patch(
    "/api/lists/:id",
    {
      config: { right: "translate" },
      schema: {
        summary: "Rename a list, move its budget, or hide a name throughout it",
        ...OfList,
        body: z.object({ name: Name, budget: z.int().positive(), hide: Name, unhide: Name }).partial(),
        response: { 200: ListHead },
      },
    },
    async (request) => {
      const list = await listOf(request);
      await list.change(request.body);
      return list.head;
    },
  );
  app.delete(
    "/api/lists/:id",
    { config: { right: "manage" }, schema: { summary: "Delete a list; its confirmed units stay", ...OfList } },
    async (request, reply) => {
      const { memory, head } = await listOf(request);
      await removeList(memory, head);
      return reply.code(204).send();
    },
  );
  app.put(
    "/api/lists/:id/client",
    {
      config: { right: "translate" },
      schema: {
        summary: "Give a list of no client to a client",
        ...OfList,
        body: Assignment,
        response: { 200: Assigned },
      },
    },
    async (request) => {
      const { memory, head } = await listOf(request);
      return {
        units: await assignList(memory, head.id, await knownClient(memory, request.body.client), request.body.units),
      };
    },
  );
  app.patch(
    "/api/lists/:id/items/:key",
    {
      config: { right: "translate" },
      schema: {
        summary: "Choose an item's wording, edit it, drop it, or save its translation",
        description: "With `was`, the target last seen, another person's change is a conflict.",
        ...OfItem,
        body: z
          .object({ choice: z.int().min(0), source: Text, dropped: z.boolean(), target: Text, was: Text })
          .partial(),
        response: { 200: ListItem },
      },
    },
    async (request) => {
      const { list, item } = await itemOf(request);
      return list.edit(item, request.body);
    },
  );
  app.post(
    "/api/lists/:id/items/:key/confirm",
    {
      config: { right: "translate" },
      schema: {
        summary: "Put an item's saved translation in the memory, unless it has a warning that is not in `seen`",
        ...OfItem,
        body: z.object({ source: Text, target: Text, seen: z.array(z.string()).max(1000).default([]) }),
        response: { 200: ListItem },
      },
    },
    async (request) => {
      const { list, item } = await itemOf(request);
      return list.confirm(item, request.body, request.person.name ?? undefined);
    },
  );
  app.get(
    "/api/lists/:id/export",
    {
      config: { right: "translate" },
      schema: {
        summary: "The items within the budget that a vendor still has to translate",
        ...OfList,
        querystring: Scope.extend({
          format: z.enum(["xlsx", "xlf", "tsv", "json"]).default("xlsx"),
          budget: z.coerce.number().int().positive().optional(),
        }),
      },
    },
    async (request, reply) => {
      const view = await (await listOf(request)).view();
      // The list's own name is that of a folder, which may well be the client's.
      const name = `worklist-${view.from}-${view.to}.${request.query.format}`;
      const path = join(await scratch.forReply(reply), name);
      await writeWorklist(path, worklistOf({ ...view, budget: request.query.budget ?? view.budget }));
      return sendFile(reply, name, path);
    },
  );
  app.post(
    "/api/lists/:id/returns",
    {
      config: { right: "translate" },
      schema: {
        summary: "Check a vendor's return, in the field `file`, and put its rows beside their items for review",
        consumes: ["multipart/form-data"],
        ...OfList,
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const upload = await receive(request, reply, scratch);
      const list = await listOf(request);
      const input = { id: list.head.id, path: upload.one("file").path };
      return reply
        .code(202)
        .send(await jobs.start(returnJob, input, { person: request.person, scope: scopeOf(list), upload }));
    },
  );
  app.post(
    "/api/lists/:id/returns/confirm",
    {
      config: { right: "manage" },
      schema: {
        summary: "Confirm the returned rows that pass the checks, as one import",
        ...OfList,
        response: { 202: Job },
      },
    },
    async (request, reply) => {
      const list = await listOf(request);
      await refuseUnmeantWrite(memories, request.query);
      const started = { person: request.person, scope: scopeOf(list) };
      return reply.code(202).send(await jobs.start(confirmCleanJob, { id: list.head.id }, started));
    },
  );
};
