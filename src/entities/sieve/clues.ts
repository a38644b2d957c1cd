import { type Node, parse } from "./syntax.ts";

/** Folded strings, of which every match holds at least one. A run of digits, or of spaces, is one character. */
export type Clue = readonly string[];

/** In a clue, these stand for the start and the end of the match, neither of which lies inside a word. */
export const OPENING = "\ufdd0";
export const CLOSING = "\ufdd1";

/** All the strings that a node can match, or else the clues that it leaves. */
type Summary = { readonly exact: Clue; readonly clues?: never } | { readonly exact?: never; readonly clues: Clue[] };

const MOST_STRINGS = 160;
const MOST_CLUES = 3;
const LONGEST_STRING = 10;

const isRun = (character: string | undefined): boolean => character === "0" || character === " ";

/** A rough chance that a clue stands at any one place of a text. It only chooses among clues. */
function chanceOf(clue: Clue): number {
  let sum = 0;
  for (const text of clue) {
    let chance = 1;
    for (const character of text)
      chance *= character === " " || character === OPENING || character === CLOSING ? 0.3 : 0.06;
    sum += chance;
  }
  return sum;
}

function rarestFirst({ exact, clues }: Summary): Clue[] {
  return (exact ? [exact] : clues)
    .map((clue) => ({ clue, chance: chanceOf(clue) }))
    .sort((a, b) => a.chance - b.chance)
    .map(({ clue }) => clue);
}

function crossed(heads: Clue, tails: Clue): Clue {
  const strings: string[] = [];
  for (const head of heads) {
    for (const tail of tails)
      strings.push(isRun(tail[0]) && head.endsWith(tail[0]!) ? head + tail.slice(1) : head + tail);
  }
  return strings.length > 1 ? [...new Set(strings)] : strings;
}

function sequence(parts: readonly Node[], opening: string, closing: string): Summary {
  if (parts.length === 0) return { exact: [opening + closing] };
  const clues: Clue[] = [];
  let run: Clue = [""];
  parts.forEach((node, at) => {
    const part = summaryOf(node, at === 0 ? opening : "", at === parts.length - 1 ? closing : "");
    const fits = part.exact && run.length * part.exact.length <= Math.max(MOST_STRINGS, run.length, part.exact.length);
    if (!fits) clues.push(run, ...(part.clues ?? []));
    run = fits ? crossed(run, part.exact) : (part.exact ?? [""]);
  });
  return clues.length === 0 ? { exact: run } : { clues: [...clues, run] };
}

function choice(branches: readonly Summary[]): Summary {
  if (branches.length === 1) return branches[0]!;
  const strings = [...new Set(branches.flatMap((branch) => branch.exact ?? rarestFirst(branch)[0] ?? [""]))];
  return branches.every(({ exact }) => exact) ? { exact: strings } : { clues: [strings] };
}

function summaryOf(node: Node, opening: string, closing: string): Summary {
  switch (node.kind) {
    case "unknown":
      return { clues: [] };
    case "one of":
      return { exact: opening || closing ? node.characters.map((one) => opening + one + closing) : node.characters };
    case "sequence":
      return sequence(node.parts, opening, closing);
    case "choice":
      return choice(node.parts.map((part) => summaryOf(part, opening, closing)));
    case "repeat": {
      const { part, least, most } = node;
      const isAsOnce =
        most === 1 || (part.kind === "one of" && part.characters.length === 1 && isRun(part.characters[0]));
      const once = isAsOnce ? summaryOf(part, opening, closing) : { clues: rarestFirst(summaryOf(part, opening, "")) };
      return least > 0 ? once : choice([once, { exact: [opening + closing] }]);
    }
  }
}

/** What a text must hold for a pattern to match in it, from the edge of a word to the edge of a word. */
export function cluesOf(source: string): Clue[] {
  return rarestFirst(summaryOf(parse(source), OPENING, CLOSING))
    .filter((clue) => chanceOf(clue) < 0.2)
    .slice(0, MOST_CLUES)
    .map((clue) => [...new Set(clue.map((text) => text.slice(0, LONGEST_STRING)))]);
}
