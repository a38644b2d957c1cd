import { parseRuleFile, type Rule, type RuleFile } from "../entities/rule-file.ts";
import type { Owned } from "../model/client.ts";
import type { Records } from "../store/records.ts";

export const STORED_RULES = "rules";

/** A rule file that is kept in the memory, with a person's decision on each of its rules. */
export interface StoredRules {
  readonly name: string;
  readonly text: string;
  readonly rules: readonly { readonly status: Rule["status"] }[];
}

/** The stored rule files that have an accepted rule, oldest first, each with its client. */
export async function acceptedRules(records: Records): Promise<(RuleFile & Owned)[]> {
  return (await records.list<StoredRules>(STORED_RULES))
    .filter(({ value }) => value.rules.some(({ status }) => status === "accepted"))
    .map(({ value, client }) => {
      const file = parseRuleFile(value.text, value.name);
      return { ...file, client, rules: file.rules.map((rule, at) => ({ ...rule, status: value.rules[at]!.status })) };
    });
}
