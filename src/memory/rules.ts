// The one loading of a language pair's entity rules and house style: the user's files, and the rules that were
// accepted in a memory. Every job that analyses text gets its analyzers here, with a memory or without.
import { Analyzer } from "../entities/analyzer.ts";
import { parseRuleFile, type Rule, type RuleFile } from "../entities/rule-file.ts";
import { readRuleFiles } from "../entities/rule-sources.ts";
import { readPairStyle, type Style } from "../entities/style.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import { type ClientScope, clientKey, isVisible, type Owned } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Side } from "../model/unit.ts";
import type { Records } from "../store/records.ts";
import { lazy } from "../util/cache.ts";

export const STORED_RULES = "rules";

/** A rule file that is kept in the memory, with a person's decision on each of its rules. */
export interface StoredRules {
  readonly name: string;
  readonly text: string;
  readonly rules: readonly { readonly status: Rule["status"] }[];
}

export interface RuleOptions extends LanguageOptions {
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
  /** The path of a house style. */
  readonly style?: string;
}

/** All that decides how a pair is analysed. It is plain data, so another process can analyse in the same way. */
export interface PairRules extends LanguageOptions {
  readonly files: readonly (RuleFile & Owned)[];
  readonly style?: Style;
  /** The key of the client whose own rules are among the files. */
  readonly owner?: string;
}

/** Each is loaded when it is first needed, and remembers its latest analyses. */
export type Analyzers = Record<Side, () => Promise<Analyzer>>;

/** The stored rule files that have an accepted rule, oldest first, each with its client. */
export async function acceptedRules(records: Records): Promise<(RuleFile & Owned)[]> {
  return (await records.list<StoredRules>(STORED_RULES))
    .filter(({ value }) => value.rules.some(({ status }) => status === "accepted"))
    .map(({ value, client }) => {
      const file = parseRuleFile(value.text, value.name);
      return { ...file, client, rules: file.rules.map((rule, at) => ({ ...rule, status: value.rules[at]!.status })) };
    });
}

export async function loadPairRules(pair: LanguagePair, options: RuleOptions, records?: Records): Promise<PairRules> {
  const { dictionaries, generic } = options;
  const files = [...(await readRuleFiles(options.rules ?? [], pair)), ...(records ? await acceptedRules(records) : [])];
  return { files, style: await readPairStyle(options.style, pair, files, options), dictionaries, generic };
}

/** The key of the scope's client, where that client has rules of its own. */
export function ruleOwner({ files }: PairRules, scope: ClientScope): string | undefined {
  const key = clientKey(scope.client);
  return key !== null && files.some(({ client }) => clientKey(client) === key) ? key : undefined;
}

/** The common rules, with those of one client. */
export function rulesOf(rules: PairRules, owner: string | undefined): PairRules {
  if (rules.files.every(({ client }) => client === undefined)) return rules;
  const files = rules.files.filter((file) => isVisible({ client: owner }, file));
  return { ...rules, files: files.map((file) => ({ ...file, client: undefined })), owner };
}

const loaded = new WeakMap<PairRules, Map<string, () => Promise<Analyzer>>>();

/** Whoever holds the same rules shares the analyzers, and so their analyses. */
export function analyzersOf({ from, to }: LanguagePair, rules: PairRules): Analyzers {
  const known = loaded.get(rules) ?? new Map<string, () => Promise<Analyzer>>();
  loaded.set(rules, known);
  const analyzer = (own: string, other: string): (() => Promise<Analyzer>) => {
    const { files, style, dictionaries, generic } = rules;
    const load = async (): Promise<Analyzer> =>
      (await Analyzer.load(await loadLanguage(own, { dictionaries, generic }), other, files, { style })).withCache();
    if (!known.has(own)) known.set(own, lazy(load));
    return known.get(own)!;
  };
  return { source: analyzer(from, to), target: analyzer(to, from) };
}
