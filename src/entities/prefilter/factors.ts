// Finds the necessary factors of a regular expression: strings that every match must hold, as RE2's prefilter does. The
// limits and chances here affect speed alone, never what is found.

/** Folded strings, of which every match holds at least one. A run of digits, or of spaces, is one character. */
export type Factor = readonly string[];

/** In a factor, these stand for the start and the end of the match, neither of which lies inside a word. */
export const OPENING = "\ufdd0";
export const CLOSING = "\ufdd1";

/** All the strings that a node can match, or else the factors that it leaves. */
type Summary =
  { readonly exact: Factor; readonly factors?: never } | { readonly exact?: never; readonly factors: Factor[] };

const MAX_STRINGS = 160;
const MAX_FACTORS = 3;
const LONGEST_STRING = 10;

const isRun = (character: string | undefined): boolean => character === "0" || character === " ";

/** A rough chance that a factor stands at any one place of a text. It only chooses among factors. */
function chanceOf(factor: Factor): number {
  let sum = 0;
  for (const text of factor) {
    let chance = 1;
    for (const character of text)
      chance *= character === " " || character === OPENING || character === CLOSING ? 0.3 : 0.06;
    sum += chance;
  }
  return sum;
}

function rarestFirst({ exact, factors }: Summary): Factor[] {
  return (exact ? [exact] : factors)
    .map((factor) => ({ factor, chance: chanceOf(factor) }))
    .sort((a, b) => a.chance - b.chance)
    .map(({ factor }) => factor);
}

function crossed(heads: Factor, tails: Factor): Factor {
  const strings: string[] = [];
  for (const head of heads) {
    for (const tail of tails)
      strings.push(isRun(tail[0]) && head.endsWith(tail[0]!) ? head + tail.slice(1) : head + tail);
  }
  return strings.length > 1 ? [...new Set(strings)] : strings;
}

function sequence(parts: readonly RegExpNode[], opening: string, closing: string): Summary {
  if (parts.length === 0) return { exact: [opening + closing] };
  const factors: Factor[] = [];
  let run: Factor = [""];
  parts.forEach((node, at) => {
    const part = summaryOf(node, at === 0 ? opening : "", at === parts.length - 1 ? closing : "");
    const fits = part.exact && run.length * part.exact.length <= Math.max(MAX_STRINGS, run.length, part.exact.length);
    if (!fits) factors.push(run, ...(part.factors ?? []));
    run = fits ? crossed(run, part.exact) : (part.exact ?? [""]);
  });
  return factors.length === 0 ? { exact: run } : { factors: [...factors, run] };
}

function choice(branches: readonly Summary[]): Summary {
  if (branches.length === 1) return branches[0]!;
  const strings = [...new Set(branches.flatMap((branch) => branch.exact ?? rarestFirst(branch)[0] ?? [""]))];
  return branches.every(({ exact }) => exact) ? { exact: strings } : { factors: [strings] };
}

function summaryOf(node: RegExpNode, opening: string, closing: string): Summary {
  switch (node.kind) {
    case "unknown":
      return { factors: [] };
    case "one of":
      return { exact: opening || closing ? node.characters.map((one) => opening + one + closing) : node.characters };
    case "sequence":
      return sequence(node.parts, opening, closing);
    case "choice":
      return choice(node.parts.map((part) => summaryOf(part, opening, closing)));
    case "repeat": {
      const { part, min, max } = node;
      const isAsOnce =
        max === 1 || (part.kind === "one of" && part.characters.length === 1 && isRun(part.characters[0]));
      const once = isAsOnce
        ? summaryOf(part, opening, closing)
        : { factors: rarestFirst(summaryOf(part, opening, "")) };
      return min > 0 ? once : choice([once, { exact: [opening + closing] }]);
    }
  }
}

/** What a text must hold for a pattern to match in it, from the edge of a word to the edge of a word. */
export function factorsOf(source: string): Factor[] {
  return rarestFirst(summaryOf(parse(source), OPENING, CLOSING))
    .filter((factor) => chanceOf(factor) < 0.2)
    .slice(0, MAX_FACTORS)
    .map((factor) => [...new Set(factor.map((text) => text.slice(0, LONGEST_STRING)))]);
}

/** A regular expression, as far as it says which characters a match has. What only looks around is left out. */
export type RegExpNode =
  | { readonly kind: "one of"; readonly characters: readonly string[] }
  | { readonly kind: "unknown" }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly RegExpNode[] }
  | { readonly kind: "repeat"; readonly part: RegExpNode; readonly min: number; readonly max: number };

const UNKNOWN: RegExpNode = { kind: "unknown" };
const REGEXP_TOKEN =
  /\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\c.|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|(?:[?*+]|\{\d+,?\d*\})\??|./gsu;
const IN_SET = /\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\c.|\\.|./gsu;
const MAX_IN_SET = 6;

/** Letter case is dropped, and all digits are one character, as are all kinds of white space. */
export function folded(character: string): string {
  if (/\d/.test(character)) return "0";
  return /\s/.test(character) ? " " : character.toLowerCase().charAt(0);
}

/** Undefined for an escape that stands for more than one folded character, or that is not known here. */
function characterOf(token: string): string | undefined {
  if (token === "\\d") return "0";
  if (/^\\u[^dD{]/.test(token)) return folded(String.fromCharCode(Number.parseInt(token.slice(2), 16)));
  if (/^\\\W$/.test(token)) return folded(token.charAt(1));
  return token.length === 1 ? folded(token) : undefined;
}

function setOf(body: string): RegExpNode {
  if (body.startsWith("^")) return UNKNOWN;
  const tokens = body.match(IN_SET) ?? [];
  const characters = new Set<string>();
  for (const [at, token] of tokens.entries()) {
    const isRange = token === "-" && at > 0 && at < tokens.length - 1;
    if (isRange && /^\d\d$/.test(tokens[at - 1]! + tokens[at + 1]!)) continue;
    const character = isRange ? undefined : characterOf(token);
    if (character === undefined) return UNKNOWN;
    characters.add(character);
  }
  return characters.size > MAX_IN_SET ? UNKNOWN : { kind: "one of", characters: [...characters] };
}

const atoms = new Map<string, RegExpNode>();

function atomOf(token: string): RegExpNode {
  let atom = atoms.get(token);
  if (!atom) {
    const character = token === "." ? undefined : characterOf(token);
    if (token.startsWith("[")) atom = setOf(token.slice(1, -1));
    else atom = character === undefined ? UNKNOWN : { kind: "one of", characters: [character] };
    atoms.set(token, atom);
  }
  return atom;
}

function repeated(part: RegExpNode, quantifier: string): RegExpNode {
  const [min = "", max = min] = /[\d,]+/.exec(quantifier)?.[0].split(",") ?? [quantifier[0] === "+" ? "1" : "0", ""];
  return { kind: "repeat", part, min: Number(min), max: quantifier[0] === "?" ? 1 : Number(max || Infinity) };
}

/** Takes a source that is valid under the `u` flag. */
function parse(source: string): RegExpNode {
  const tokens = source.match(REGEXP_TOKEN) ?? [];
  let next = 0;
  function group(): RegExpNode {
    const branches: RegExpNode[] = [];
    let parts: RegExpNode[] = [];
    for (let token = tokens[next++]; token !== undefined && token !== ")"; token = tokens[next++]) {
      const first = token.charAt(0);
      if (first === "(") {
        const inner = group();
        if (!/[=!]$/.test(token)) parts.push(inner);
      } else if (first === "|") {
        branches.push({ kind: "sequence", parts });
        parts = [];
      } else if ("?*+{".includes(first)) parts.push(repeated(parts.pop()!, token));
      else if (first !== "^" && first !== "$") parts.push(atomOf(token));
    }
    return { kind: "choice", parts: [...branches, { kind: "sequence", parts }] };
  }
  return group();
}
