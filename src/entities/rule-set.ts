import type { Language } from "../language/language.ts";
import { message, verbatim } from "../messages/index.ts";
import { fileError, PrecedentError, UsageError } from "../model/problem.ts";
import { addTo } from "../util/lists.ts";
import { linearMatcher } from "./matcher.ts";
import { compilePattern, type PatternDefinitions } from "./pattern.ts";
import type { CompiledRule } from "./recognizer.ts";
import { namesLanguage, type Rule, type RuleFile, type WordTable } from "./rule-file.ts";
import { definitionsForUsers, shippedRules } from "./rule-sources.ts";
import type { Style } from "./style.ts";
import { compileReplacement, formsNamedIn, type Replacement } from "./templates.ts";

export interface RuleOptions {
  readonly style?: Style;
  /** Entity types whose shipped rules are left out, for finding and for writing. */
  readonly without?: readonly string[] | "all";
  /** Runs proposed rules as if they were accepted, to try them out. */
  readonly withProposed?: boolean;
}

/** All the rules that one language uses, the user's first. */
export interface RuleSet {
  readonly finders: readonly CompiledRule[];
  readonly tables: ReadonlyMap<string, WordTable>;
  /** By table: the names of its columns. */
  readonly columns: ReadonlyMap<string, readonly string[]>;
  /** By entity type: how this language writes it. */
  readonly templates: ReadonlyMap<string, readonly string[]>;
  /** By the type of a `replace` rule: its translation out of this language. */
  readonly replacements: ReadonlyMap<string, Replacement>;
  /** Changes whenever the finders do. */
  readonly text: string;
  /** Whether anything is found otherwise than by the shipped rules alone. */
  readonly hasUserRules: boolean;
}

// Raised when the same rules come to find something else.
const ENGINE_VERSION = "3";

const typeOf = ({ action, match }: Rule): string => (action.kind === "entity" ? action.type : match);

/** The shipped rules call a language by its pack's name, which spares loading the runtime's names of languages. */
const namesOwn = (name: string, language: Language): boolean =>
  name === language.name || namesLanguage(name, language.code);

/** A pack's table replaces a general one of its name; a user's rows join it. */
function tablesOf(
  own: Language,
  shipped: readonly RuleFile[],
  user: readonly RuleFile[],
): Pick<RuleSet, "tables" | "columns"> {
  const hasMonths = shipped.some((file) =>
    file.tables.some(({ name, language }) => name === "month" && namesOwn(language, own)),
  );
  const tables = hasMonths ? new Map<string, WordTable>() : calendarTables(own.code);
  const columns = new Map<string, readonly string[]>();
  for (const file of [...shipped, ...user]) {
    for (const table of file.tables.filter(({ language }) => namesOwn(language, own))) {
      const joins = user.includes(file);
      tables.set(table.name, new Map([...((joins && tables.get(table.name)) || []), ...table.rows]));
      if (!joins || table.columns.length > 0) columns.set(table.name, table.columns);
    }
  }
  return { tables, columns };
}

function keptRules(shipped: readonly RuleFile[], without: RuleOptions["without"] = []): RuleFile[] {
  if (without === "all") return [];
  const types = new Set(shipped.flatMap(({ rules }) => rules.map(typeOf)));
  const unknown = without.find((type) => !types.has(type));
  if (unknown)
    throw new UsageError(message("rule.unknown-type", { type: unknown, types: [...types].sort().join(", ") }));
  return shipped.map((file) => ({ ...file, rules: file.rules.filter((rule) => !without.includes(typeOf(rule))) }));
}

export async function loadRules(
  language: Language,
  partner: string | undefined,
  user: readonly RuleFile[],
  { style, without, withProposed }: RuleOptions = {},
): Promise<RuleSet> {
  const { code } = language;
  const shipped = await shippedRules(language);
  const { tables, columns } = tablesOf(language, shipped, user);
  const finders: CompiledRule[] = [];
  const templates = new Map<string, string[]>();
  const replacements = new Map<string, Replacement>();
  const sources = [ENGINE_VERSION];
  let hasUserRules = Boolean(without?.length) || user.some((file) => file.tables.length > 0);

  const isInForce = (rule: Rule): boolean =>
    (rule.status === "accepted" || (rule.status === "proposed" && withProposed === true)) &&
    rule.style.every(([key, value]) => style?.get(code)?.get(key.toLowerCase()) === value.toLowerCase());

  function addWriter(type: string, template: string): void {
    for (const { role, column } of formsNamedIn(template)) {
      if (!columns.get(role)?.includes(column))
        throw new PrecedentError(message("rule.unknown-column", { table: role, column }));
    }
    addTo(templates, type, template);
  }

  async function add(rule: Rule, file: RuleFile, names: PatternDefinitions): Promise<void> {
    const { action, from, to, match, line } = rule;
    if (action.kind === "write") {
      if (namesOwn(to, language) && namesLanguage(from, partner)) addWriter(match, action.template);
    } else if (namesOwn(from, language) && namesLanguage(to, partner)) {
      const isUsers = user.includes(file);
      const pattern = compilePattern(match, names);
      const type = action.kind === "entity" ? action.type : `rule ${finders.length + 1}`;
      const replacement = action.kind === "replace" ? compileReplacement(action.template, pattern) : undefined;
      if (replacement) replacements.set(type, replacement);
      const matcher = isUsers ? await linearMatcher(pattern) : undefined;
      const needs = rule.needs && !isUsers ? compilePattern(rule.needs, names) : undefined;
      const origin = { file: file.name, line, isProposed: rule.status === "proposed" };
      finders.push({ type, pattern, matcher, needs, carried: replacement?.carried, origin });
      sources.push(type, rule.needs ?? "", pattern.source, ...pattern.roles, ...(replacement?.carried ?? []));
      hasUserRules ||= isUsers || rule.style.length > 0;
    }
  }

  for (const file of user) {
    const names = { definitions: new Map([...(await definitionsForUsers()), ...file.definitions]), tables };
    for (const rule of file.rules.filter(isInForce)) {
      await add(rule, file, names).catch((error: Error) => {
        const what = error instanceof PrecedentError ? error.reason : verbatim(error.message);
        throw fileError(file.name, what, message("place.line", { number: rule.line }), error);
      });
    }
  }
  const names = { definitions: new Map(shipped.flatMap((file) => [...file.definitions])), tables };
  for (const file of keptRules(shipped, without)) {
    for (const rule of file.rules.filter(isInForce)) await add(rule, file, names);
  }
  return { finders, tables, columns, templates, replacements, text: sources.join("\n"), hasUserRules };
}

/** The months as the runtime names them, for a language whose pack has no table of its own. */
function calendarTables(code: string): Map<string, WordTable> {
  const styles: Intl.DateTimeFormatOptions[] = [{ day: "numeric", month: "long" }, { month: "long" }];
  const formats = styles.map(
    (style) => new Intl.DateTimeFormat([code, "en"], { ...style, calendar: "gregory", timeZone: "UTC" }),
  );
  const rows = Array.from({ length: 12 }, (_, month): [string, string[]] => [
    String(month + 1),
    formats.map(
      (format) => format.formatToParts(Date.UTC(2001, month)).find(({ type }) => type === "month")?.value ?? "",
    ),
  ]);
  return new Map([["month", new Map(rows)]]);
}
