import { type Message, message } from "../messages/index.ts";
import { cleanText } from "../model/clean-text.ts";
import { languageName, sameLanguage } from "../model/language-tag.ts";
import { capitalised } from "../model/letter-case.ts";
import { fileError } from "../model/problem.ts";

/** Words that stand for one value, such as the forms of a month's name. Forms of one kind share a column. */
export type WordTable = ReadonlyMap<string, readonly string[]>;

export type Action =
  /** The match is an entity of this type. */
  | { readonly kind: "entity"; readonly type: string }
  /** The match is an entity, and the template is its translation. */
  | { readonly kind: "replace"; readonly template: string }
  /** Entities of the type named by `Match` are written by this template. */
  | { readonly kind: "write"; readonly template: string };

const STATUSES = ["accepted", "proposed", "rejected"] as const;

export interface Rule {
  readonly line: number;
  /** A language's code or English name, or `any`. */
  readonly from: string;
  readonly to: string;
  readonly match: string;
  /** A quick pattern that any text with a match must hold: it spares a slow rule most texts. */
  readonly needs?: string;
  /** Only an accepted rule is used; one that states no status is accepted. */
  readonly status: (typeof STATUSES)[number];
  /** The settings that a house style must have for the rule to be used. */
  readonly style: readonly (readonly [key: string, value: string])[];
  readonly action: Action;
}

export interface NamedTable {
  readonly name: string;
  /** As in a `Direction`. */
  readonly language: string;
  readonly columns: readonly string[];
  readonly rows: WordTable;
}

export interface RuleFile {
  readonly name: string;
  readonly text: string;
  readonly rules: readonly Rule[];
  readonly definitions: ReadonlyMap<string, string>;
  readonly tables: readonly NamedTable[];
  /** What a house style may set: the values of each key. */
  readonly choices: ReadonlyMap<string, readonly string[]>;
}

interface Statement {
  readonly line: number;
  readonly keyword: string;
  /** The text after the keyword, then each indented line below it. */
  readonly parts: string[];
}

type Fail = (line: number, what: Message) => never;
type OpenRule = { -readonly [Key in keyof Omit<Rule, "action">]: Rule[Key] } & { action?: Action };

const KEYWORDS = ["Direction", "Match", "Action", "Status", "Style", "Needs", "Define", "Table", "Choice"];
const KEYWORD = new RegExp(`^\\s*(${KEYWORDS.join("|")})\\s*:\\s*(.*)$`, "i");

const listOf = (text: string): string[] => text.split("|").map((one) => one.trim());

function statementsOf(text: string, fail: Fail): Statement[] {
  const statements: Statement[] = [];
  text.split(/\r\n?|\n/).forEach((content, index) => {
    if (/^\s*(?:#|$)/.test(content)) return;
    const [, keyword, rest = ""] = KEYWORD.exec(content) ?? [];
    const last = statements.at(-1);
    if (keyword) statements.push({ line: index + 1, keyword: keyword.toLowerCase(), parts: [rest.trim()] });
    else if (last && /^\s/.test(content)) last.parts.push(content.trim());
    else fail(index + 1, message("rule-file.unknown-line", { keywords: `${KEYWORDS.join(": ")}:` }));
  });
  return statements;
}

function actionOf(text: string): Action | undefined {
  const [, verb = "", argument = ""] = /^(\w+)\s*\((.*)\)$/.exec(text) ?? [];
  const kind = verb.toLowerCase();
  if (kind === "replace" || kind === "write") return { kind, template: argument };
  return kind === "entity" && /^\w+$/.test(argument) ? { kind, type: argument } : undefined;
}

/** The two sides of `key = value`. */
export function equation(text: string): [string, string] | undefined {
  const at = text.indexOf("=");
  const [key, value] = [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  return at > 0 && key && value ? [key, value] : undefined;
}

function tableOf({ line, parts: [heading = "", ...lines] }: Statement, fail: Fail): NamedTable {
  const [, name, language = "any", columns] = /^([a-z]\w*)(?: +in +([^(]*[^( ]))? *(?:\((.*)\))?$/.exec(heading) ?? [];
  if (!name) return fail(line, message("rule-file.bad-table"));
  if (lines.length === 0) fail(line, message("rule-file.empty-table"));
  const rows = lines.map((row): [string, string[]] => {
    const [value, forms] = equation(row) ?? fail(line, message("rule-file.bad-row", { row }));
    return [value, listOf(forms)];
  });
  return { name, language, columns: columns ? listOf(columns) : [], rows: new Map(rows) };
}

/** Adds a line that belongs to the `Match` above it. */
function complete(rule: OpenRule, { line, keyword, parts }: Statement, fail: Fail): void {
  const value = parts.join("");
  if (keyword === "needs") rule.needs = value;
  else if (keyword === "status") {
    const status = STATUSES.find((known) => known === value.toLowerCase());
    rule.status = status ?? fail(line, message("rule-file.bad-status", { statuses: STATUSES.join(", ") }));
  } else if (keyword === "style") {
    rule.style = value.split(",").map((one) => equation(one) ?? fail(line, message("rule-file.bad-style")));
  } else if (rule.action) fail(line, message("rule-file.no-match", { keyword: "Action" }));
  else rule.action = actionOf(value) ?? fail(line, message("rule-file.bad-action"));
}

/** Reads rules in the `Direction / Match / Action` form. A `Direction` holds until the next one. */
export function parseRuleFile(text: string, name: string): RuleFile {
  const fail: Fail = (line, what) => {
    throw fileError(name, what, message("place.line", { number: line }));
  };
  const opened: OpenRule[] = [];
  const definitions = new Map<string, string>();
  const tables: NamedTable[] = [];
  const choices = new Map<string, string[]>();
  let direction: { from: string; to: string } | undefined;
  let open: OpenRule | undefined;

  for (const statement of statementsOf(cleanText(text), fail)) {
    const { line, keyword } = statement;
    const value = statement.parts.join("");
    if (["action", "status", "style", "needs"].includes(keyword)) {
      const stray = message("rule-file.no-match", { keyword: capitalised(keyword) });
      complete(open ?? fail(line, stray), statement, fail);
      continue;
    }
    open = undefined;
    if (keyword === "direction") {
      const [, from, to] = /^(\S.*?) (?:to|->|→) (\S.*)$/i.exec(value.replace(/\s+/g, " ")) ?? [];
      direction = from && to ? { from, to } : fail(line, message("rule-file.bad-direction"));
    } else if (keyword === "define") {
      const [, key, pattern] = /^(\w+)\s*=\s*(.+)$/.exec(value) ?? [];
      definitions.set(key ?? fail(line, message("rule-file.bad-definition")), pattern ?? "");
    } else if (keyword === "choice") {
      const [key, values] = equation(value) ?? fail(line, message("rule-file.bad-choice"));
      choices.set(key.toLowerCase(), listOf(values));
    } else if (keyword === "table") {
      tables.push(tableOf(statement, fail));
    } else {
      const match = value || fail(line, message("rule-file.empty-match"));
      const pair = direction ?? fail(line, message("rule-file.no-direction"));
      open = { line, match, ...pair, status: "accepted", style: [] };
      opened.push(open);
    }
  }
  const rules = opened.map((rule) => ({
    ...rule,
    action: rule.action ?? fail(rule.line, message("rule-file.no-action")),
  }));
  return { name, text, rules, definitions, tables, choices };
}

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Whether a language as a rule file names it is the one with this code. */
export function namesLanguage(name: string, code: string | undefined): boolean {
  if (name.toLowerCase() === "any") return true;
  return code !== undefined && (sameLanguage(name, code) || name.toLowerCase() === languageName(code).toLowerCase());
}

/** `pl` for `Polish` and for `pl`; undefined for `any`, and for what names no language. */
export function languageCodeOf(name: string): string | undefined {
  if (name.toLowerCase() === "any") return undefined;
  if (/^[a-z]{2,3}(?:[-_]\w+)*$/i.test(name)) return languageName(name) === name.toLowerCase() ? undefined : name;
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find((code) => namesLanguage(name, code));
}
