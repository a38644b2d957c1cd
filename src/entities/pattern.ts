// Translates the pattern notation of rule files (docs/reference/rules.md) into regular expressions.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { escapeRegExp } from "../util/regexp.ts";
import type { WordTable } from "./rule-file.ts";

/** A rule's pattern as a regular expression that both JavaScript and RE2 read. */
export interface Pattern {
  readonly source: string;
  /** The role of each capturing group. A group with no name has its number for a role. */
  readonly roles: readonly string[];
  /** The places in `roles` of the groups that stand inside another field. */
  readonly nested: ReadonlySet<number>;
}

export interface PatternDefinitions {
  readonly definitions: ReadonlyMap<string, string>;
  readonly tables: ReadonlyMap<string, WordTable>;
}

const MAX_NESTING = 12;
const MAX_LENGTH = 100_000;
const SPACES = " \t\n\r\u00a0\u2009\u202f";

const PATTERN_TOKEN =
  /\\ (?=[^\s\w])|\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|`[^`]*`|\{[A-Za-z]\w*\}|\(\?(?:<?[=!]|:)|<[a-z]\w*(?:: *|>)| +[?]?|./gsu;

/** Any of the phrases, in any letter case and with any spacing. */
function anyOf(phrases: readonly string[]): string {
  const spell = (letter: string): string => {
    const [lower, upper] = [letter.toLowerCase(), letter.toUpperCase()];
    if (letter === " ") return `[${SPACES}]{1,3}`;
    return lower === upper || upper.length > 1 ? escapeRegExp(letter) : `[${lower}${upper}]`;
  };
  const longestFirst = [...new Set(phrases.filter(Boolean))].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map((phrase) => [...phrase].map(spell).join("")).join("|")})`;
}

/** `A-Z`, `a-z` and `\w` take in the letters of every alphabet, so that a rule finds Łódź and Żabka. */
function widened(set: string): string {
  const wide: Record<string, string> = { "A-Z": "\\p{Lu}", "a-z": "\\p{Ll}", "\\w": "\\p{L}\\p{N}_", "\\s": SPACES };
  return set.replace(/\\.|A-Z|a-z/g, (part) => wide[part] ?? part);
}

/** Its errors name no place: the caller adds the rule's file and line. */
export function compilePattern(pattern: string, { definitions, tables }: PatternDefinitions): Pattern {
  const roles: string[] = [];
  const nested = new Set<number>();
  const open: string[] = [];
  let length = 0;

  function named(name: string, depth: number): string {
    const definition = definitions.get(name);
    const table = tables.get(name);
    if (definition !== undefined) return `(?:${translate(definition, depth + 1)})`;
    if (table) return anyOf([...table.values()].flat());
    throw new PrecedentError(message("rule.undefined-name", { name: `{${name}}` }));
  }

  function group(role: string): string {
    if (open.some((outer) => outer !== "entity")) nested.add(roles.length);
    roles.push(role);
    open.push(role);
    return "(";
  }

  function groupEnd(): string {
    if (open.pop() === undefined) throw new PrecedentError(message("rule.stray-bracket"));
    return ")";
  }

  function translateToken(text: string, depth: number): string {
    if (text === "\\w" || text === "\\s") return widened(`[${text}]`);
    if (text.startsWith("[")) return widened(text);
    if (text.startsWith("`") && text.length > 1) return anyOf(text.slice(1, -1).split("|"));
    if (/^\{[A-Za-z]/.test(text)) return named(text.slice(1, -1), depth);
    if (text.startsWith(" ")) return `[${SPACES}]{${text.endsWith("?") ? 0 : 1},3}`;
    if (/^<\w+>$/.test(text)) return `${group(text.slice(1, -1))}${named(text.slice(1, -1), depth)}${groupEnd()}`;
    if (text.startsWith("<")) return group(/\w+/.exec(text)?.[0] ?? String(roles.length + 1));
    if (text === ">") return groupEnd();
    if (text === "(") return "(?:";
    // The paper prints `\.` as `\ .`.
    if (text === "\\ ") return "\\";
    return /^\\[^\w]$/.test(text) ? escapeRegExp(text.slice(1)) : text;
  }

  function translate(text: string, depth: number): string {
    if (depth > MAX_NESTING) throw new PrecedentError(message("rule.too-deep", { depth: MAX_NESTING }));
    return text.replace(PATTERN_TOKEN, (found) => {
      if (++length > MAX_LENGTH) throw new PrecedentError(message("rule.too-long"));
      return translateToken(found, depth);
    });
  }

  const source = translate(pattern, 0);
  if (open.length > 0) throw new PrecedentError(message("rule.open-group"));
  return { source, roles, nested };
}
