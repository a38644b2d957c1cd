import { z } from "zod";
import type { Routes } from "../context.ts";
import { GivenSegment, list, Scope, Span, Suggestion, Text, Unit, Warning } from "../schemas.ts";

const config = { right: "read" } as const;
/** A common word stands in more units than anyone reads, and reading them all would hold up other requests. */
const FEWEST_HITS_READ = 100;

export const lookupRoutes: Routes = (app, { memories }) => {
  app.post(
    "/api/suggest",
    {
      config,
      schema: {
        summary: "Draft one segment",
        querystring: Scope,
        body: z.object({
          source: GivenSegment,
          min: z.number().min(0).max(1).default(0.5),
          repair: z.boolean().default(true),
          before: Text.optional().describe("The segment before it, which chooses among several translations"),
          after: Text.optional(),
        }),
        response: { 200: Suggestion },
      },
    },
    async ({ query, body: { source, min, repair, before, after } }) =>
      memories.backlog.fullyIndexed(async () =>
        (await memories.get(query)).suggest(source, { min, repair }, { before, after }),
      ),
  );
  app.post(
    "/api/check",
    {
      config,
      schema: {
        summary: "Check a translation's figures, negations, terms and codes",
        querystring: Scope,
        body: z.object({ source: GivenSegment, target: GivenSegment }),
        response: { 200: z.object({ warnings: list(Warning) }) },
      },
    },
    async ({ query, body }) => ({ warnings: await (await memories.get(query)).check(body.source, body.target) }),
  );
  app.get(
    "/api/concordance",
    {
      config,
      schema: {
        summary: "Find a phrase on either side, in any inflection",
        querystring: Scope.extend({
          q: z.string().trim().min(1).max(1000),
          limit: z.coerce.number().int().min(1).max(500).default(50),
        }),
        response: {
          200: z.object({
            total: z.int(),
            hasMore: z.boolean().describe("The search stopped at `total` units, the newest"),
            hits: list(z.object({ unit: Unit, side: z.enum(["source", "target"]), spans: list(Span) })),
          }),
        },
      },
    },
    async ({ query }) => {
      const most = Math.max(query.limit, FEWEST_HITS_READ);
      const hits = await memories.backlog.fullyIndexed(async () => (await memories.get(query)).search(query.q, most));
      return { total: hits.length, hasMore: hits.length >= most, hits: hits.slice(0, query.limit) };
    },
  );
};
