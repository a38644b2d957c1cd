import { proposeRules as learn } from "../../entities/learn/index.ts";
import { parseRuleFile, type Rule } from "../../entities/rule-file.ts";
import type { RuleExample, TextPair } from "../../entities/score.ts";
import type { Memory } from "../../memory/memory.ts";
import { STORED_RULES, type StoredRules } from "../../memory/rules.ts";
import { message } from "../../messages/index.ts";
import { mayChange } from "../../model/client.ts";
import { type LanguagePair, sameLanguage } from "../../model/language-tag.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { Span } from "../../model/segment.ts";
import type { Unit } from "../../model/unit.ts";
import { NotFoundError } from "../problems.ts";

/** Where a rule matched. It holds no text, which must go with its unit. */
interface RuleMatch extends Span {
  readonly unit: number;
}

export interface ReviewedRule extends LanguagePair, Pick<Rule, "match" | "status"> {
  /** Its first place in the file, once another rule has been deleted from it. */
  readonly number?: number;
  readonly template: string;
  readonly matches: number;
  readonly support: number;
  readonly example?: RuleMatch;
  readonly counterExample?: RuleMatch;
}

export interface RuleProposal extends StoredRules {
  readonly rules: readonly ReviewedRule[];
}

export async function proposeRules(
  memory: Memory,
  examples: readonly TextPair[],
  progress?: Progress,
): Promise<{ proposed: number; unused: readonly TextPair[] }> {
  if (sameLanguage(memory.languages.from, memory.languages.to))
    throw new UsageError(message("workbench.rule-for-variants"));
  const units: Unit[] = [];
  for await (const unit of memory.units()) if (unit.status === "confirmed") units.push(unit);
  const { source, target } = await memory.direction();
  const proposal = await learn(examples, [source.language, target.language], {
    units: units.map((unit) => [unit.source.text, unit.target.text]),
    progress,
  });
  if (proposal.rules.length === 0) throw new PrecedentError(message("workbench.no-rule-learned"));

  const placeOf = (from: string, found?: RuleExample): RuleMatch | undefined => {
    if (!found) return undefined;
    const [ours, theirs] = sameLanguage(from, memory.languages.from)
      ? (["source", "target"] as const)
      : (["target", "source"] as const);
    const unit = units.find((one) => one[theirs].text === found.target && one[ours].text.includes(found.text));
    const start = unit?.[ours].text.indexOf(found.text) ?? 0;
    return unit && { unit: unit.id, start, end: start + found.text.length };
  };
  const key = new Date().toISOString();
  const name = `rules learned on ${key.slice(0, 10)}`;
  // The comments quote units.
  const text = proposal.text.replace(/^#.*\n/gm, "");
  const rules = parseRuleFile(text, name).rules.map(({ match, action }, at): ReviewedRule => {
    const { from, to, matches = 0, support = 0, example, counterExample } = proposal.rules[at]!;
    const template = action.kind === "entity" ? action.type : action.template;
    const places = { example: placeOf(from, example), counterExample: placeOf(from, counterExample) };
    return { from, to, match, template, status: "proposed", matches, support, ...places };
  });
  const value: RuleProposal = { name, text, rules };
  await memory.records.write([{ collection: STORED_RULES, key, value, expected: 0 }]);
  return { proposed: rules.length, unused: proposal.unused };
}

export function numberedRules({ rules }: RuleProposal): (ReviewedRule & { number: number })[] {
  return rules.map((rule, number) => ({ number, ...rule }));
}

/** Writes what `change` makes of a rule's file, or deletes the file where that is nothing. Gives the rule as it was. */
async function changeRule(
  memory: Memory,
  key: string,
  number: number,
  change: (file: RuleProposal, at: number) => RuleProposal | undefined,
): Promise<ReviewedRule> {
  const record = await memory.records.get<RuleProposal>(STORED_RULES, key);
  const rules = record ? numberedRules(record.value) : [];
  const at = rules.findIndex((rule) => rule.number === number);
  if (!record || at < 0) throw new NotFoundError(message("server.no-such-rule"));
  if (!mayChange(memory.scope, record)) throw new UsageError(message("server.rule-is-common"));
  const { client = null, revision: expected } = record;
  const value = change({ ...record.value, rules }, at);
  await memory.records.write([{ collection: STORED_RULES, key, client, value, expected }]);
  return rules[at]!;
}

/** Says whether the rules in force have changed. */
export async function decideRule(
  memory: Memory,
  key: string,
  number: number,
  status: Rule["status"],
): Promise<boolean> {
  const was = await changeRule(memory, key, number, (file, at) => ({
    ...file,
    rules: file.rules.with(at, { ...file.rules[at]!, status }),
  }));
  return (was.status === "accepted") !== (status === "accepted");
}

/** Says whether the rules in force have changed. */
export async function removeRule(memory: Memory, key: string, number: number): Promise<boolean> {
  const was = await changeRule(memory, key, number, ({ name, text, rules }, at) => {
    if (rules.length === 1) return undefined;
    // A learned file has its tables first, and then each rule under a Direction of its own.
    const blocks = text.split(/^(?=Direction:)/m);
    return { name, text: blocks.toSpliced(at - rules.length, 1).join(""), rules: rules.toSpliced(at, 1) };
  });
  return was.status === "accepted";
}
