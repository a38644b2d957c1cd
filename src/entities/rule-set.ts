import { readFile } from "node:fs/promises";
import { readBytes } from "../formats/io/files.ts";
import type { Language } from "../language/language.ts";
import { type LanguagePair, languageName, sameLanguage } from "../model/language-tag.ts";
import { FileError } from "../model/problem.ts";
import { calendarTables } from "./calendar.ts";
import { linearMatcher, nativeMatcher, nativeTest } from "./matcher.ts";
import { compilePattern, type Vocabulary } from "./pattern.ts";
import type { CompiledRule } from "./recognizer.ts";
import { parseRuleFile, type Rule, type RuleFile, type Table } from "./rule-file.ts";

/** All the rules that one language uses, the user's first. */
export interface RuleSet {
  readonly finders: readonly CompiledRule[];
  readonly tables: ReadonlyMap<string, Table>;
  /** By entity type: how this language writes it. */
  readonly templates: ReadonlyMap<string, readonly string[]>;
  /** By entity type: its translation out of this language, from the texts of its fields. */
  readonly replacements: ReadonlyMap<string, (values: ReadonlyMap<string, string>) => string>;
  /** Changes whenever the finders do. */
  readonly text: string;
  readonly hasUserRules: boolean;
}

const BEFORE_PACK = new URL("./first.rules", import.meta.url);
const AFTER_PACK = new URL("./last.rules", import.meta.url);

/** A file none of whose rules serves the pair is most likely a mistake, so it is refused. */
export function readRuleFiles(paths: readonly string[], { from, to }: LanguagePair): Promise<RuleFile[]> {
  return Promise.all(
    paths.map(async (path) => {
      const { decodeText } = await import("../formats/io/text.ts");
      const file = parseRuleFile(decodeText(await readBytes(path), path), path);
      if (file.rules.some((rule) => ruleApplies(rule, from, to))) return file;
      const message = `no rule in it has a Direction between ${languageName(from)} and ${languageName(to)}`;
      throw new FileError({ file: path, message });
    }),
  );
}

const shipped = async (url: URL): Promise<RuleFile> => parseRuleFile(await readFile(url, "utf8"), url.pathname);

function names(name: string, code: string | undefined): boolean {
  if (name.toLowerCase() === "any") return true;
  return code !== undefined && (sameLanguage(name, code) || name.toLowerCase() === languageName(code).toLowerCase());
}

/** Whether a rule takes part in translating between the two languages, in either direction. */
function ruleApplies({ from, to }: Rule, a: string, b: string): boolean {
  return (names(from, a) && names(to, b)) || (names(from, b) && names(to, a));
}

function replacer(template: string, roles: readonly string[]): (values: ReadonlyMap<string, string>) => string {
  const beyond = [...template.matchAll(/\\(\d+)/g)].find(([, group]) => !roles[Number(group) - 1]);
  if (beyond) throw new Error(`the Action uses ${beyond[0]}, but the Match has no such <group>`);
  return (values) => template.replace(/\\(\d+)/g, (_, group: string) => values.get(roles[Number(group) - 1]!) ?? "");
}

export async function loadRules(
  language: Language,
  partner: string | undefined,
  user: readonly RuleFile[],
): Promise<RuleSet> {
  const files = await Promise.all([BEFORE_PACK, new URL("entities.rules", language.folder), AFTER_PACK].map(shipped));
  const tables = new Map([...calendarTables(language.code), ...files.flatMap((file) => [...file.tables])]);
  const definitions = new Map(files.flatMap((file) => [...file.definitions]));
  const finders: CompiledRule[] = [];
  const templates = new Map<string, string[]>();
  const replacements = new Map<string, (values: ReadonlyMap<string, string>) => string>();
  const sources: string[] = [];

  async function add(rule: Rule, vocabulary: Vocabulary, isUsers: boolean): Promise<void> {
    const { action, from, to, match } = rule;
    if (action.kind === "write") {
      if (!names(to, language.code) || !names(from, partner)) return;
      templates.set(match, [...(templates.get(match) ?? []), action.template]);
    } else if (names(from, language.code) && names(to, partner)) {
      const pattern = compilePattern(match, vocabulary);
      const type = action.kind === "entity" ? action.type : `rule ${finders.length + 1}`;
      if (action.kind === "replace") replacements.set(type, replacer(action.template, pattern.roles));
      const matcher = isUsers ? await linearMatcher(pattern) : nativeMatcher(pattern);
      const needs = rule.needs && !isUsers ? nativeTest(compilePattern(rule.needs, vocabulary)) : undefined;
      finders.push({ type, roles: pattern.roles, matcher, needs });
      sources.push(type, rule.needs ?? "", pattern.source, ...pattern.roles);
    }
  }

  for (const file of user) {
    const vocabulary = { definitions: file.definitions, tables: new Map([...tables, ...file.tables]) };
    for (const rule of file.rules) {
      await add(rule, vocabulary, true).catch((error: Error) => {
        throw new FileError({ file: file.name, place: `line ${rule.line}`, message: error.message }, { cause: error });
      });
    }
  }
  const hasUserRules = finders.length > 0;
  for (const rule of files.flatMap((file) => file.rules)) await add(rule, { definitions, tables }, false);
  return { finders, tables, templates, replacements, text: sources.join("\n"), hasUserRules };
}
