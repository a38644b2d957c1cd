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
import { flagJob, proposeRulesJob } from "../jobs/memory.ts";
import { NO_CONTENT, type Routes, STARTED } from "../route.ts";
import { Id, list, Message, Paging, Scope, Span, VersionedUnit } from "../schemas.ts";

const Flag = Message.extend({ kind: z.enum(FAULT_KINDS), reason: z.string(), unit: VersionedUnit });

const Status = z.enum(["proposed", "accepted", "rejected"]);
const RuleMatch = Span.extend({ source: z.string(), target: z.string() });
const Example = z.string().trim().min(1).max(120);
const ExamplePair = z.tuple([Example, Example]);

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
  example: RuleMatch.optional(),
  counterExample: RuleMatch.optional(),
});
export type ListedRule = z.infer<typeof ListedRule>;

const RuleId = z.object({ file: z.string(), number: z.coerce.number().int().min(0) });

async function withUnitText(
  memory: Memory,
  rule: ReviewedRule,
  place: ReviewedRule["example"],
): Promise<ListedRule["example"]> {
  const unit = place && (await memory.unit(place.unit));
  if (!unit) return undefined;
  const [source, target] = sameLanguage(rule.from, memory.languages.from)
    ? [unit.source, unit.target]
    : [unit.target, unit.source];
  return { ...place, source: source.text, target: target.text };
}

export const reviewRoutes: Routes = (route, { memories }) => {
  route("GET /api/flags", {
    right: "read",
    summary: "A page of the units that the last examination flagged, and that nobody has settled",
    query: Scope.extend(Paging.shape),
    response: { 200: z.object({ total: z.int(), flags: list(Flag) }) },
    async handle({ query: { offset, limit }, openMemory }) {
      const flags = await openFlags(await openMemory());
      return { total: flags.length, flags: flags.slice(offset, offset + limit) };
    },
  });
  route("POST /api/flags", {
    right: "translate",
    summary: "Examine the units for faults",
    response: STARTED,
    handle: ({ startJob }) => startJob(flagJob, {}),
  });
  route("PUT /api/flags/:id", {
    right: "translate",
    summary: "Say that a flagged unit is right as it is, or take that back",
    params: Id,
    body: z.object({ isDismissed: z.boolean() }),
    response: NO_CONTENT,
    handle: async ({ params, body, openMemory }) => dismissFlag(await openMemory(), params.id, body.isDismissed),
  });

  route("GET /api/rules", {
    right: "read",
    summary: "The learned rules, newest first",
    response: { 200: list(ListedRule) },
    async handle({ openMemory }) {
      const memory = await openMemory();
      const files = (await memory.records.list<RuleProposal>(STORED_RULES)).reverse();
      const rules = files.flatMap(({ key: file, client, value }) =>
        numberedRules(value).map(async (rule) => ({
          ...{ ...rule, file, client },
          example: await withUnitText(memory, rule, rule.example),
          counterExample: await withUnitText(memory, rule, rule.counterExample),
        })),
      );
      return Promise.all(rules);
    },
  });
  route("POST /api/rules", {
    right: "manage",
    summary: "Propose entity rules from example pairs",
    body: z.object({ examples: z.array(ExamplePair).min(1).max(200) }),
    response: STARTED,
    handle: ({ query, body, startJob }) =>
      refuseUnmeantWrite(memories, query).then(() => startJob(proposeRulesJob, body)),
  });
  route("PUT /api/rules/:file/:number", {
    right: "manage",
    summary:
      "Decide on a rule. An accepted one serves its client, or all where it has none, here and on the command line",
    params: RuleId,
    body: z.object({ status: Status }),
    response: NO_CONTENT,
    async handle({ params: { file, number }, query, body, openMemory }) {
      await refuseUnmeantWrite(memories, query);
      if (await decideRule(await openMemory(), file, number, body.status)) memories.indexing.rulesChanged();
    },
  });
  route("DELETE /api/rules/:file/:number", {
    right: "manage",
    summary: "Delete a rule",
    params: RuleId,
    response: NO_CONTENT,
    async handle({ params: { file, number }, query, openMemory }) {
      await refuseUnmeantWrite(memories, query);
      if (await removeRule(await openMemory(), file, number)) memories.indexing.rulesChanged();
    },
  });
};
