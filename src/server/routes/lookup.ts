import { z } from "zod";
import type { Routes } from "../route.ts";
import { GivenSegment, list, Paging, Scope, Span, Suggestion, Text, Unit, Warning } from "../schemas.ts";

/** A common word stands in more units than anyone reads, and reading them all would hold up other requests. */
const FEWEST_HITS_READ = 100;

export const lookupRoutes: Routes = (route, { memories: { indexing } }) => {
  route("POST /api/suggest", {
    right: "read",
    summary: "Draft one segment",
    body: z.object({
      source: GivenSegment,
      min: z.number().min(0).max(1).default(0.5),
      repair: z.boolean().default(true),
      engine: z.boolean().default(true).describe("Whether the direction's engine may draft"),
      partialDrafts: z.boolean().default(false).describe("Gives an assembled draft even where it is mostly gaps"),
      before: Text.optional().describe("The segment before it, which chooses among several translations"),
      after: Text.optional(),
    }),
    response: { 200: Suggestion },
    handle: ({ body: { source, before, after, ...options }, openMemory }) =>
      indexing.fullyIndexed(async () => (await openMemory()).suggest(source, options, { before, after })),
  });
  route("POST /api/check", {
    right: "read",
    summary: "Check a translation's figures, negations, terms and codes",
    body: z.object({ source: GivenSegment, target: GivenSegment }),
    response: { 200: z.object({ warnings: list(Warning) }) },
    handle: async ({ body, openMemory }) => ({ warnings: await (await openMemory()).check(body.source, body.target) }),
  });
  route("GET /api/concordance", {
    right: "read",
    summary: "Find a phrase on either side, in any inflection",
    query: Scope.extend({ q: z.string().trim().min(1).max(1000), limit: Paging.shape.limit }),
    response: {
      200: z.object({
        total: z.int(),
        hasMore: z.boolean().describe("The search stopped at `total` units, the newest"),
        hits: list(z.object({ unit: Unit, side: z.enum(["source", "target"]), spans: list(Span) })),
      }),
    },
    async handle({ query: { q, limit }, openMemory }) {
      const most = Math.max(limit, FEWEST_HITS_READ);
      const hits = await indexing.fullyIndexed(async () => (await openMemory()).search(q, most));
      return { total: hits.length, hasMore: hits.length >= most, hits: hits.slice(0, limit) };
    },
  });
};
