// Translates the pattern notation of rule files (docs/reference/rules.md) into regular expressions.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { cachedByWord } from "../util/cache.ts";
import { escapeRegExp } from "../util/regexp.ts";
import type { WordTable } from "./rule-file.ts";

/** Part of a regular expression. A string is one token: a character, an escape, a set, a bracket or a quantifier. */
export type Piece = string | Compound;

export type Compound =
  /** The bracket that opens the capturing group at this place in `roles`. */
  | { readonly kind: "field"; readonly source: "("; readonly number: number }
  | { readonly kind: "definition"; readonly source: string; readonly pieces: readonly Piece[] }
  /** Any of the phrases, the longest first, each letter spelt by `anyCase`. */
  | { readonly kind: "phrases"; readonly source: string; readonly phrases: readonly string[] };

/** A rule's pattern as a regular expression that both JavaScript and RE2 read. */
export interface Pattern {
  readonly source: string;
  readonly pieces: readonly Piece[];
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
const SPACE = `[${SPACES}]`;

const PATTERN_TOKEN =
  /\\ (?=[^\s\w])|\\[pP]\{[^}]*\}|\\u\w{4}|\\.|\{\d+,?\d*\}|\[(?:\\.|[^\]\\])*\]|`[^`]*`|\{[A-Za-z]\w*\}|\(\?(?:<?[=!]|:)|<[a-z]\w*(?:: *|>)| +[?]?|./gsu;

/** The tokens that match a phrase's letter in either case, or its space as any spacing. */
export const anyCase = cachedByWord((letter): readonly string[] => {
  const [lower, upper] = [letter.toLowerCase(), letter.toUpperCase()];
  if (letter === " ") return [SPACE, "{1,3}"];
  return [lower === upper || upper.length > 1 ? escapeRegExp(letter) : `[${lower}${upper}]`];
}, 1000);

function anyOf(listed: readonly string[]): Compound {
  const phrases = [...new Set(listed.filter(Boolean))].sort((a, b) => b.length - a.length);
  const source = phrases.map((phrase) => phrase.replace(/./gsu, (letter) => anyCase(letter).join(""))).join("|");
  return { kind: "phrases", source: `(?:${source})`, phrases };
}

const sourceOf = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : piece.source)).join("");

/** `A-Z`, `a-z` and `\w` take in the letters of every alphabet, so that a rule finds Łódź and Żabka. */
const WIDE: Record<string, string> = { "A-Z": "\\p{Lu}", "a-z": "\\p{Ll}", "\\w": "\\p{L}\\p{N}_", "\\s": SPACES };
const widened = (set: string): string => set.replace(/\\.|A-Z|a-z/g, (part) => WIDE[part] ?? part);

/** The names that hold no field, with their lengths in tokens. Each is translated once, however many rules use it. */
const translated = new WeakMap<PatternDefinitions, Map<string, { piece: Compound; length: number }>>();

/** Its errors name no place: the caller adds the rule's file and line. */
export function compilePattern(pattern: string, names: PatternDefinitions): Pattern {
  const known = translated.get(names) ?? new Map<string, { piece: Compound; length: number }>();
  translated.set(names, known);
  const roles: string[] = [];
  const nested = new Set<number>();
  const open: string[] = [];
  let length = 0;

  function count(tokens: number): void {
    length += tokens;
    if (length > MAX_LENGTH) throw new PrecedentError(message("rule.too-long"));
  }

  function translateName(name: string, depth: number): Compound {
    const definition = names.definitions.get(name);
    if (definition !== undefined) {
      const pieces = translate(definition, depth + 1);
      return { kind: "definition", source: `(?:${sourceOf(pieces)})`, pieces };
    }
    const table = names.tables.get(name);
    if (table) return anyOf([...table.values()].flat());
    throw new PrecedentError(message("rule.undefined-name", { name: `{${name}}` }));
  }

  function named(name: string, depth: number): Compound {
    const earlier = known.get(name);
    if (earlier) {
      count(earlier.length);
      return earlier.piece;
    }
    const before = { length, roles: roles.length, open: open.length };
    const piece = translateName(name, depth);
    if (roles.length === before.roles && open.length === before.open)
      known.set(name, { piece, length: length - before.length });
    return piece;
  }

  function group(role: string): Compound {
    if (open.some((outer) => outer !== "entity")) nested.add(roles.length);
    open.push(role);
    return { kind: "field", source: "(", number: roles.push(role) - 1 };
  }

  function groupEnd(): string {
    if (open.pop() === undefined) throw new PrecedentError(message("rule.stray-bracket"));
    return ")";
  }

  function translateToken(text: string, depth: number): Piece | Piece[] {
    switch (text[0]) {
      case "[":
        return widened(text);
      case "`":
        return text.length > 1 ? anyOf(text.slice(1, -1).split("|")) : text;
      case "{":
        return /^\{[A-Za-z]/.test(text) ? named(text.slice(1, -1), depth) : text;
      case " ":
        return [SPACE, text.endsWith("?") ? "{0,3}" : "{1,3}"];
      case "<":
        if (text.endsWith(">")) return [group(text.slice(1, -1)), named(text.slice(1, -1), depth), groupEnd()];
        return group(/\w+/.exec(text)?.[0] ?? String(roles.length + 1));
      case ">":
        return groupEnd();
      case "(":
        return text === "(" ? "(?:" : text;
      case "\\":
        if (text === "\\w" || text === "\\s") return widened(`[${text}]`);
        // The paper prints `\.` as `\ .`.
        if (text === "\\ ") return "\\";
        return /^\\\W$/.test(text) ? escapeRegExp(text.slice(1)) : text;
      default:
        return text;
    }
  }

  function translate(text: string, depth: number): Piece[] {
    if (depth > MAX_NESTING) throw new PrecedentError(message("rule.too-deep", { depth: MAX_NESTING }));
    const tokens = text.match(PATTERN_TOKEN) ?? [];
    count(tokens.length);
    return tokens.flatMap((token) => translateToken(token, depth));
  }

  const pieces = translate(pattern, 0);
  if (open.length > 0) throw new PrecedentError(message("rule.open-group"));
  return { source: sourceOf(pieces), pieces, roles, nested };
}
