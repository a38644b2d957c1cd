import { z } from "zod";
import { message } from "../../messages/index.ts";
import type { UnitFilter } from "../../model/catalogue.ts";
import { ConflictError } from "../../model/problem.ts";
import { editsOf, MOST_REPLACED, preview } from "../../workbench/review/replace.ts";
import type { Routes } from "../context.ts";
import { HttpError } from "../errors.ts";
import { may } from "../people.ts";
import { GivenSegment, Id, list, MESSAGE, Paging, Scope, Unit, VersionedUnit } from "../schemas.ts";

const Time = z.union([z.iso.date(), z.iso.datetime()]);

const Filter = Scope.extend({
  owner: z.string().max(200).optional().describe("Only this client's units"),
  noOwner: z.stringbool().optional().describe("Only units of no client"),
  origin: z.string().max(1000).optional(),
  noOrigin: z.stringbool().optional().describe("Only units that came from no file"),
  status: z.enum(["confirmed", "review"]).optional(),
  since: Time.optional().describe("Bounds on the last change, both included"),
  until: Time.optional(),
});

function filterOf({ owner, noOwner, origin, noOrigin, status, since, until }: z.infer<typeof Filter>): UnitFilter {
  return { client: noOwner ? null : owner, origin: noOrigin ? null : origin, status, since, until };
}

const Seen = z.object({ id: z.int().positive(), version: z.int() });

const Replacement = z.object({
  find: z.string().min(1).max(1000),
  replacement: z.string().max(1000),
  side: z.enum(["source", "target"]).default("target"),
  matchCase: z.boolean().default(true),
  wholeWords: z.boolean().default(true),
});

const Change = z.object({
  id: z.int(),
  at: z.string(),
  author: z.string().optional(),
  kind: z.string(),
  units: z.int(),
  isUndone: z.boolean(),
});
const ListedChange = Change.extend({
  firstUnit: z.int(),
  isCommon: z.boolean().describe("It changed common units alone"),
  sample: z.object({ source: z.string(), target: z.string() }).optional(),
});
export type ListedChange = z.infer<typeof ListedChange>;
const Edited = z.object({ change: Change, units: list(VersionedUnit) });
const History = list(
  z.object({
    change: z.int().optional(),
    at: z.string(),
    author: z.string().optional(),
    kind: z.string(),
    before: Unit.optional(),
  }),
);

const [read, translate, manage] = (["read", "translate", "manage"] as const).map((right) => ({ right }));
const RECENT = 200;

export const unitRoutes: Routes = (app, { memories }) => {
  app.get(
    "/api/units",
    {
      config: read,
      schema: {
        summary: "A page of units, the last added first",
        querystring: Filter.extend({ ...Paging.shape, text: z.string().max(1000).optional() }),
        response: { 200: z.object({ total: z.int(), units: list(VersionedUnit) }) },
      },
    },
    async ({ query }) => {
      const { text, offset, limit } = query;
      return (await memories.get(query)).catalogue.browse({ ...filterOf(query), text, offset, limit });
    },
  );
  app.get(
    "/api/units/origins",
    {
      config: read,
      schema: {
        summary: "The files that units came from",
        querystring: Scope,
        response: { 200: list(z.object({ origin: z.string(), units: z.int() })) },
      },
    },
    async ({ query }) => (await memories.get(query)).catalogue.origins(),
  );
  app.get(
    "/api/units/:id",
    {
      config: read,
      schema: {
        summary: "A unit and its history, newest first",
        params: Id,
        querystring: Scope,
        response: { 200: z.object({ unit: VersionedUnit, history: History }) },
      },
    },
    async ({ query, params: { id } }) => {
      const { catalogue } = await memories.get(query);
      const unit = await catalogue.unit(id);
      if (!unit) throw new HttpError("not-found", message("server.no-such-unit", { id }));
      return { unit, history: await catalogue.history(id) };
    },
  );
  app.post(
    "/api/units",
    {
      config: translate,
      schema: {
        summary: "Add a confirmed translation",
        querystring: Scope,
        body: z.object({ source: GivenSegment, target: GivenSegment }),
        response: { 201: VersionedUnit },
      },
    },
    async ({ query, body, person }, reply) => {
      const memory = await memories.get(query);
      return reply.code(201).send(await memory.confirm(body.source, body.target, { author: person.name ?? undefined }));
    },
  );
  app.patch(
    "/api/units/:id",
    {
      config: translate,
      schema: {
        summary: "Edit, approve or remove a unit. A conflict has the unit as it is now in `details.current`",
        params: Id,
        querystring: Scope,
        body: z.strictObject({
          version: z.int(),
          source: GivenSegment.optional(),
          target: GivenSegment.optional(),
          remove: z.boolean().optional(),
        }),
        response: { 200: Edited },
      },
    },
    async ({ query, params: { id }, body, person }) => {
      const { catalogue } = await memories.get(query);
      return catalogue.edit([{ id, ...body }], { author: person.name ?? undefined }).catch(async (error) => {
        if (!(error instanceof ConflictError)) throw error;
        const current = await catalogue.unit(id);
        throw new HttpError("conflict", error.reason, { current: current ? VersionedUnit.parse(current) : null });
      });
    },
  );
  app.post(
    "/api/units/replace/preview",
    {
      config: manage,
      schema: {
        summary: "What a replacement would change, those that it would spoil first",
        querystring: Filter,
        body: Replacement,
        response: {
          200: z.object({
            units: list(
              Seen.extend({
                client: z.string().optional(),
                before: z.string(),
                after: z.string(),
                otherSide: z.string(),
                warnings: list(z.object(MESSAGE)),
              }),
            ),
            underReview: z.int(),
          }),
        },
      },
    },
    async ({ query, body }, reply) =>
      preview(await memories.get(query), body, filterOf(query), () => reply.raw.destroyed),
  );
  app.post(
    "/api/units/replace",
    {
      config: manage,
      schema: {
        summary: "Replace text in units from a preview, all or none",
        querystring: Scope,
        body: Replacement.extend({ units: z.array(Seen).min(1).max(MOST_REPLACED) }),
        response: { 200: z.object({ change: Change }) },
      },
    },
    async ({ query, body, person }) => {
      const memory = await memories.get(query);
      return memory.catalogue.edit(await editsOf(memory, body, body.units), { author: person.name ?? undefined });
    },
  );
  app.get(
    "/api/changes",
    {
      config: read,
      schema: { summary: "The latest changes by people", querystring: Scope, response: { 200: list(ListedChange) } },
    },
    async ({ query }) => {
      const changes = await (await memories.get(query)).catalogue.changes(RECENT);
      const common =
        query.client || query.allClients ? await (await memories.get()).catalogue.changes(RECENT) : changes;
      return changes.map((change) => ({ ...change, isCommon: common.some(({ id }) => id === change.id) }));
    },
  );
  app.post(
    "/api/changes/:id/undo",
    {
      config: translate,
      schema: {
        summary: "Undo a change. Another person's needs the right to manage",
        params: Id,
        querystring: Scope,
        response: { 200: z.object({ change: Change, kept: list(z.int()) }) },
      },
    },
    async ({ query, params: { id }, person }) => {
      const { catalogue } = await memories.get(query);
      const isOwn = async (): Promise<boolean> =>
        (await catalogue.changes(RECENT)).some((change) => change.id === id && change.author === person.name);
      if (!may(person, "manage") && !(await isOwn())) throw new HttpError("forbidden", message("server.undo-own-only"));
      return catalogue.undo(id, { author: person.name ?? undefined });
    },
  );
};
