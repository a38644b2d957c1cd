import { parseRuleFile, type Rule, type RuleFile } from "../entities/rule-file.ts";
import { clientKey } from "../model/client.ts";
import type { Unit } from "../model/unit.ts";
import type { RecordChange, Records } from "../store/records.ts";
import type { Store } from "../store/store.ts";

export const STORED_RULES = "rules";

/** A rule file that is kept in the memory, with a person's decision on each of its rules. */
export interface StoredRules {
  readonly name: string;
  readonly text: string;
  /** Its words that units had when it was learned. It is erased with the last unit that has one of them. */
  readonly borrowed: readonly string[];
  readonly rules: readonly { readonly status: Rule["status"] }[];
}

/** The stored rule files that have an accepted rule, oldest first. They serve every client. */
export async function acceptedRules(records: Records): Promise<RuleFile[]> {
  return (await records.list<StoredRules>(STORED_RULES))
    .filter(({ value }) => value.rules.some(({ status }) => status === "accepted"))
    .map(({ value }) => {
      const file = parseRuleFile(value.text, value.name);
      return { ...file, rules: file.rules.map((rule, at) => ({ ...rule, status: value.rules[at]!.status })) };
    });
}

/** Keywords, languages, roles and escapes. */
const NOTATION = /^(?:Direction|Status|Table):.*|^Match:|^Action: \w+|<\w+[:>]|\{\w+\}|\\(?:p\{\w+\}|.)/gm;

const wordingOf = ({ source, target }: Unit): string => `${source.text}\n${target.text}`.toLowerCase();

/** The words, and starts of words, that a learned rule file shares with units. */
export function borrowedWords(text: string, units: readonly Unit[]): string[] {
  const words = new Set(
    text
      .replace(NOTATION, " ")
      .toLowerCase()
      .match(/\p{L}{2,}/gu),
  );
  const wordings = units.map(wordingOf);
  return [...words].filter((word) => wordings.some((wording) => wording.includes(word)));
}

/** Deletions of the rule files with a borrowed word that no unit has, or none but this client's. */
export async function rulesLeftWithoutUnits(store: Store, client?: string): Promise<RecordChange[]> {
  const files = await store.records.list<StoredRules>(STORED_RULES);
  const unseen = new Set(files.flatMap(({ value }) => value.borrowed));
  for await (const { unit } of store.since(0)) {
    if (unseen.size === 0) break;
    if (client !== undefined && clientKey(unit.client) === clientKey(client)) continue;
    const wording = wordingOf(unit);
    for (const word of unseen) if (wording.includes(word)) unseen.delete(word);
  }
  return files
    .filter(({ value }) => value.borrowed.some((word) => unseen.has(word)))
    .map(({ key }) => ({ collection: STORED_RULES, key }));
}
