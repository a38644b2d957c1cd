/** A regular expression, as far as it says which characters a match has. What only looks around is left out. */
export type Node =
  | { readonly kind: "one of"; readonly characters: readonly string[] }
  | { readonly kind: "unknown" }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Node[] }
  | { readonly kind: "repeat"; readonly part: Node; readonly least: number; readonly most: number };

const UNKNOWN: Node = { kind: "unknown" };
const PIECE =
  /\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\c.|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|(?:[?*+]|\{\d+,?\d*\})\??|./gsu;
const IN_SET = /\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\c.|\\.|./gsu;
const MOST_IN_SET = 6;

/** Letter case is dropped, and all digits are one character, as are all kinds of white space. */
export function folded(character: string): string {
  if (/\d/.test(character)) return "0";
  return /\s/.test(character) ? " " : character.toLowerCase().charAt(0);
}

/** Undefined for an escape that stands for more than one folded character, or that is not known here. */
function characterOf(piece: string): string | undefined {
  if (piece === "\\d") return "0";
  if (/^\\u[^dD{]/.test(piece)) return folded(String.fromCharCode(Number.parseInt(piece.slice(2), 16)));
  if (/^\\\W$/.test(piece)) return folded(piece.charAt(1));
  return piece.length === 1 ? folded(piece) : undefined;
}

function setOf(body: string): Node {
  if (body.startsWith("^")) return UNKNOWN;
  const pieces = body.match(IN_SET) ?? [];
  const characters = new Set<string>();
  for (const [at, piece] of pieces.entries()) {
    const isRange = piece === "-" && at > 0 && at < pieces.length - 1;
    if (isRange && /^\d\d$/.test(pieces[at - 1]! + pieces[at + 1]!)) continue;
    const character = isRange ? undefined : characterOf(piece);
    if (character === undefined) return UNKNOWN;
    characters.add(character);
  }
  return characters.size > MOST_IN_SET ? UNKNOWN : { kind: "one of", characters: [...characters] };
}

const atoms = new Map<string, Node>();

function atomOf(piece: string): Node {
  let atom = atoms.get(piece);
  if (!atom) {
    const character = piece === "." ? undefined : characterOf(piece);
    if (piece.startsWith("[")) atom = setOf(piece.slice(1, -1));
    else atom = character === undefined ? UNKNOWN : { kind: "one of", characters: [character] };
    atoms.set(piece, atom);
  }
  return atom;
}

function repeated(part: Node, quantifier: string): Node {
  const [least = "", most = least] = /[\d,]+/.exec(quantifier)?.[0].split(",") ?? [
    quantifier[0] === "+" ? "1" : "0",
    "",
  ];
  return { kind: "repeat", part, least: Number(least), most: quantifier[0] === "?" ? 1 : Number(most || Infinity) };
}

/** Takes a source that is valid under the `u` flag. */
export function parse(source: string): Node {
  const pieces = source.match(PIECE) ?? [];
  let next = 0;
  function group(): Node {
    const branches: Node[] = [];
    let parts: Node[] = [];
    for (let piece = pieces[next++]; piece !== undefined && piece !== ")"; piece = pieces[next++]) {
      const first = piece.charAt(0);
      if (first === "(") {
        const inner = group();
        if (!/[=!]$/.test(piece)) parts.push(inner);
      } else if (first === "|") {
        branches.push({ kind: "sequence", parts });
        parts = [];
      } else if ("?*+{".includes(first)) parts.push(repeated(parts.pop()!, piece));
      else if (first !== "^" && first !== "$") parts.push(atomOf(piece));
    }
    return { kind: "choice", parts: [...branches, { kind: "sequence", parts }] };
  }
  return group();
}
