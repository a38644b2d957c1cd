import { FileError } from "../model/problem.ts";

/** Words that stand for one value, such as the forms of a month's name. Forms of one kind share a column. */
export type Table = ReadonlyMap<string, readonly string[]>;

export type Action =
  /** The match is an entity of this type. */
  | { readonly kind: "entity"; readonly type: string }
  /** The match is an entity, and the template is its translation. */
  | { readonly kind: "replace"; readonly template: string }
  /** Entities of the type named by `Match` are written by this template. */
  | { readonly kind: "write"; readonly template: string };

export interface Rule {
  readonly line: number;
  /** A language's code or English name, or `any`. */
  readonly from: string;
  readonly to: string;
  readonly match: string;
  /** A quick pattern that any text with a match must hold: it spares a slow rule most texts. */
  readonly needs?: string;
  readonly action: Action;
}

export interface RuleFile {
  readonly name: string;
  readonly text: string;
  readonly rules: readonly Rule[];
  readonly definitions: ReadonlyMap<string, string>;
  readonly tables: ReadonlyMap<string, Table>;
}

interface Statement {
  readonly line: number;
  readonly keyword: string;
  /** The text after the keyword, then each indented line below it. */
  readonly parts: string[];
}

const KEYWORD = /^\s*(direction|needs|match|action|define|table)\s*:\s*(.*)$/i;

function statementsOf(text: string, fail: (line: number, message: string) => never): Statement[] {
  const statements: Statement[] = [];
  text.split(/\r\n?|\n/).forEach((content, index) => {
    if (/^\s*(?:#|$)/.test(content)) return;
    const [, keyword, rest = ""] = KEYWORD.exec(content) ?? [];
    const last = statements.at(-1);
    if (keyword) statements.push({ line: index + 1, keyword: keyword.toLowerCase(), parts: [rest.trim()] });
    else if (last && /^\s/.test(content)) last.parts.push(content.trim());
    else fail(index + 1, "expected a line that starts with Direction:, Match:, Needs:, Action:, Define: or Table:");
  });
  return statements;
}

function actionOf(text: string): Action | undefined {
  const [, verb = "", argument = ""] = /^(\w+)\s*\((.*)\)$/.exec(text) ?? [];
  const kind = verb.toLowerCase();
  if (kind === "replace" || kind === "write") return { kind, template: argument };
  return kind === "entity" && /^\w+$/.test(argument) ? { kind, type: argument } : undefined;
}

/** Reads rules in the `Direction / Match / Action` form. A `Direction` holds until the next one. */
export function parseRuleFile(text: string, name: string): RuleFile {
  const fail = (line: number, message: string): never => {
    throw new FileError({ file: name, place: `line ${line}`, message });
  };
  const rules: Rule[] = [];
  const definitions = new Map<string, string>();
  const tables = new Map<string, Table>();
  let direction: { from: string; to: string } | undefined;
  let open: Pick<Rule, "line" | "match" | "needs"> | undefined;

  for (const { line, keyword, parts } of statementsOf(text.normalize("NFC"), fail)) {
    const value = parts.join("");
    if (open && keyword !== "action" && keyword !== "needs") fail(open.line, "this Match has no Action below it");
    if (keyword === "direction") {
      const [, from, to] = /^(\S.*?) (?:to|->|→) (\S.*)$/i.exec(value.replace(/\s+/g, " ")) ?? [];
      direction = from && to ? { from, to } : fail(line, 'write a direction such as "Polish to English"');
    } else if (keyword === "define") {
      const [, key, pattern] = /^(\w+)\s*=\s*(.+)$/.exec(value) ?? [];
      definitions.set(key ?? fail(line, 'write a definition as "Define: name = pattern"'), pattern ?? "");
    } else if (keyword === "table") {
      const rows = parts.slice(1).map((row): [string, string[]] => {
        const [, key, forms] = /^([^=]+)=(.+)$/.exec(row) ?? [];
        if (!key || !forms) return fail(line, `write the row "${row}" as "value = form | form"`);
        return [key.trim(), forms.split("|").map((form) => form.trim())];
      });
      tables.set(parts[0] ?? "", new Map(rows));
    } else if (keyword === "match") {
      open = value ? { line, match: value } : fail(line, "this Match is empty");
    } else if (keyword === "needs") {
      open = { ...(open ?? fail(line, "this Needs has no Match above it")), needs: value };
    } else {
      const action = actionOf(value) ?? fail(line, "an Action is replace(text), entity(type) or write(template)");
      const rule = open ?? fail(line, "this Action has no Match above it");
      rules.push({ ...rule, ...(direction ?? fail(rule.line, "this rule has no Direction above it")), action });
      open = undefined;
    }
  }
  if (open) fail(open.line, "this Match has no Action below it");
  return { name, text, rules, definitions, tables };
}
