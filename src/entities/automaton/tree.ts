import { lazy } from "../../util/cache.ts";
import { groupBy } from "../../util/lists.ts";
import { anyCase, type Compound, type Piece } from "../pattern.ts";
import { type CharacterSet, setOf } from "./characters.ts";

/** A regular expression, parsed. */
export type Tree =
  | { readonly kind: "set"; readonly set: CharacterSet }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Tree[] }
  | {
      readonly kind: "repeat";
      readonly part: Tree;
      readonly min: number;
      readonly max: number;
      readonly isLazy: boolean;
    }
  | { readonly kind: "field"; readonly part: Tree; readonly number: number }
  | { readonly kind: "look"; readonly part: Tree; readonly isBehind: boolean; readonly isNegated: boolean }
  | { readonly kind: "start" | "end" }
  /** Most of a rule set is never reached, so a definition or a list of phrases is parsed when a text leads to it. */
  | { readonly kind: "deferred"; readonly tree: () => Tree };

const NOTHING: Tree = { kind: "sequence", parts: [] };
/** More than any text has, and still a small integer to the compiler. */
const UNBOUNDED = 0x3fffffff;
const SIGNS: Readonly<Record<string, string>> = { "?": "0,1", "*": "0,", "+": "1," };

const joined = (kind: "sequence" | "choice", parts: Tree[]): Tree => (parts.length === 1 ? parts[0]! : { kind, parts });

function repeated(part: Tree, quantifier: string, isLazy: boolean): Tree {
  const [min, max = min] = (SIGNS[quantifier] ?? quantifier.slice(1, -1)).split(",");
  return { kind: "repeat", part, min: Number(min), max: max ? Number(max) : UNBOUNDED, isLazy };
}

/** The phrases past their first `depth` code units, as a trie. Going on comes before stopping: the longest is first. */
function trieOf(phrases: readonly string[], depth: number): Tree {
  const tree = (): Tree => {
    const longer = phrases.filter(({ length }) => length > depth);
    const letterOf = (phrase: string): string => String.fromCodePoint(phrase.codePointAt(depth)!);
    const branches = [...groupBy(longer, (phrase) => anyCase(letterOf(phrase)).join("")).values()].map((alike) => {
      const letter = letterOf(alike[0]!);
      return joined("sequence", [parse(anyCase(letter)), trieOf(alike, depth + letter.length)]);
    });
    return joined("choice", longer.length < phrases.length || longer.length === 0 ? [...branches, NOTHING] : branches);
  };
  return { kind: "deferred", tree: lazy(tree) };
}

const trees = new WeakMap<Compound, Tree>();

function deferred(piece: Exclude<Compound, { kind: "field" }>): Tree {
  const tree: Tree =
    trees.get(piece) ??
    (piece.kind === "phrases" ? trieOf(piece.phrases, 0) : { kind: "deferred", tree: lazy(() => parse(piece.pieces)) });
  trees.set(piece, tree);
  return tree;
}

/** Takes the pieces of an expression that is valid under the `u` flag. */
export function parse(pieces: readonly Piece[]): Tree {
  let next = 0;

  function bracketed(opening: string): Tree {
    const part = alternatives();
    if (opening === "(?:") return part;
    return { kind: "look", part, isBehind: opening.includes("<"), isNegated: opening.endsWith("!") };
  }

  function alternatives(): Tree {
    const branches: Tree[] = [];
    let parts: Tree[] = [];
    for (let piece = pieces[next++]; piece !== undefined && piece !== ")"; piece = pieces[next++]) {
      if (typeof piece !== "string") {
        parts.push(
          piece.kind === "field" ? { kind: "field", part: alternatives(), number: piece.number } : deferred(piece),
        );
      } else if (piece === "|") {
        branches.push(joined("sequence", parts));
        parts = [];
      } else if ("?*+{".includes(piece[0]!)) {
        const isLazy = pieces[next] === "?";
        if (isLazy) next++;
        parts.push(repeated(parts.pop()!, piece, isLazy));
      } else if (piece[0] === "(") parts.push(bracketed(piece));
      else if (piece === "^" || piece === "$") parts.push({ kind: piece === "^" ? "start" : "end" });
      else parts.push({ kind: "set", set: setOf(piece) });
    }
    return joined("choice", [...branches, joined("sequence", parts)]);
  }

  return alternatives();
}
