import { z } from "zod";
import type { Memory } from "../../memory/memory.ts";
import { STORED_RULES } from "../../memory/rules.ts";
import { FAULT_KINDS } from "../../memory/upkeep/fault.ts";
import { sameLanguage } from "../../model/language-tag.ts";
import { dismissFlag, openFlags } from "../../workbench/review/flags.ts";
import {
  decideRule,
  numberedRules,
  type ReviewedRule,
  type RuleProposal,
  removeRule,
} from "../../workbench/review/rules.ts";
import { refuseUnmeantWrite } from "../access.ts";
import type { Routes } from "../context.ts";
import { flagJob, proposeRulesJob } from "../jobs/memory.ts";
import { Id, Job, list, MESSAGE, Paging, Scope, Span, VersionedUnit } from "../schemas.ts";

const Status = z.enum(["proposed", "accepted", "rejected"]);
const Sighting = Span.extend({ source: z.string(), target: z.string() });
const Example = z.string().trim().min(1).max(120);

const ListedRule = z.object({
  file: z.string(),
  number: z.int(),
  client: z.string().optional(),
  from: z.string(),
  to: z.string(),
  match: z.string(),
  template: z.string(),
  status: Status,
  matches: z.int(),
  support: z.int().describe("The matches whose translation by this rule stands in their unit"),
  example: Sighting.optional(),
  counterExample: Sighting.optional(),
});
export type ListedRule = z.infer<typeof ListedRule>;

const RuleId = z.object({ file: z.string(), number: z.coerce.number().int().min(0) });

async function sightingOf(
  memory: Memory,
  rule: ReviewedRule,
  kind: "example" | "counterExample",
): Promise<ListedRule["example"]> {
  const place = rule[kind];
  const unit = place && (await memory.unit(place.unit));
  if (!unit) return undefined;
  const [source, target] = sameLanguage(rule.from, memory.languages.from)
    ? [unit.source, unit.target]
    : [unit.target, unit.source];
  return { ...place, source: source.text, target: target.text };
}

export const reviewRoutes: Routes = (app, { memories, jobs }) => {
  app.get(
    "/api/flags",
    {
      config: { right: "read" },
      schema: {
        summary: "A page of the units that the last examination flagged, and that nobody has settled",
        querystring: Scope.extend(Paging.shape),
        response: {
          200: z.object({
            total: z.int(),
            flags: list(z.object({ kind: z.enum(FAULT_KINDS), reason: z.string(), ...MESSAGE, unit: VersionedUnit })),
          }),
        },
      },
    },
    async ({ query }) => {
      const flags = await openFlags(await memories.get(query));
      return { total: flags.length, flags: flags.slice(query.offset, query.offset + query.limit) };
    },
  );
  app.post(
    "/api/flags",
    {
      config: { right: "translate" },
      schema: { summary: "Examine the units for faults", querystring: Scope, response: { 202: Job } },
    },
    async ({ query: scope, person }, reply) => reply.code(202).send(await jobs.start(flagJob, {}, { person, scope })),
  );
  app.put(
    "/api/flags/:id",
    {
      config: { right: "translate" },
      schema: {
        summary: "Say that a flagged unit is right as it is, or take that back",
        params: Id,
        querystring: Scope,
        body: z.object({ isDismissed: z.boolean() }),
      },
    },
    async ({ query, params, body }, reply) => {
      await dismissFlag(await memories.get(query), params.id, body.isDismissed);
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/rules",
    {
      config: { right: "read" },
      schema: { summary: "The learned rules, newest first", querystring: Scope, response: { 200: list(ListedRule) } },
    },
    async ({ query }) => {
      const memory = await memories.get(query);
      const files = (await memory.records.list<RuleProposal>(STORED_RULES)).reverse();
      const rules = files.flatMap(({ key: file, client, value }) =>
        numberedRules(value).map(async (rule) => ({
          ...{ ...rule, file, client },
          example: await sightingOf(memory, rule, "example"),
          counterExample: await sightingOf(memory, rule, "counterExample"),
        })),
      );
      return Promise.all(rules);
    },
  );
  app.post(
    "/api/rules",
    {
      config: { right: "manage" },
      schema: {
        summary: "Propose entity rules from example pairs",
        querystring: Scope,
        body: z.object({
          examples: z
            .array(z.tuple([Example, Example]))
            .min(1)
            .max(200),
        }),
        response: { 202: Job },
      },
    },
    async ({ query: scope, body, person }, reply) => {
      await refuseUnmeantWrite(memories, scope);
      return reply.code(202).send(await jobs.start(proposeRulesJob, body, { person, scope }));
    },
  );
  app.put(
    "/api/rules/:file/:number",
    {
      config: { right: "manage" },
      schema: {
        summary:
          "Decide on a rule. An accepted one serves its client, or all where it has none, here and on the command line",
        params: RuleId,
        querystring: Scope,
        body: z.object({ status: Status }),
      },
    },
    async ({ params, query, body }, reply) => {
      await refuseUnmeantWrite(memories, query);
      if (await decideRule(await memories.get(query), params.file, params.number, body.status))
        memories.backlog.rulesChanged();
      return reply.code(204).send();
    },
  );
  app.delete(
    "/api/rules/:file/:number",
    { config: { right: "manage" }, schema: { summary: "Delete a rule", params: RuleId, querystring: Scope } },
    async ({ params, query }, reply) => {
      await refuseUnmeantWrite(memories, query);
      if (await removeRule(await memories.get(query), params.file, params.number)) memories.backlog.rulesChanged();
      return reply.code(204).send();
    },
  );
};
