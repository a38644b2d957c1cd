import { EDGE } from "../../align/phrases/fluency.ts";
import { textAt } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import type { Drafted } from "../draft.ts";
import { withCapitalOf } from "../repair/capitals.ts";
import { assemble, hasContent, type Tile, tilesOver, withGaps, wordsIn } from "./assemble.ts";
import type { Lattice } from "./lattice.ts";
import type { Piece } from "./piece.ts";
import { LIMITS, leastTrust } from "./weights.ts";

/** The tiles between two gaps. */
function islandsOf(tiles: readonly Tile[]): Tile[][] {
  const islands: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.piece.origin === "gap") islands.push([]);
    else islands.at(-1)!.push(tile);
  }
  return islands;
}

/** A word or two between gaps is noise, unless the glossary vouches for it. */
function isWorthOffering(lattice: Lattice, island: readonly Tile[]): boolean {
  const words = island.reduce((sum, { piece }) => sum + plainWords(piece.wording()!.text).length, 0);
  const isSubstantial =
    island.some(({ piece }) => hasContent(lattice, piece) || piece.origin === "rule") || words > LIMITS.run;
  return (
    (words >= LIMITS.run && isSubstantial) ||
    island.some(({ piece }) => piece.origin === "term" || piece.phrase?.isWholeUnit)
  );
}

/** A draft from clauses, phrases and terms, with gaps for the rest; undefined where too little is known. */
export function tile(lattice: Lattice, clauses: readonly Piece[]): Drafted | undefined {
  const { input } = lattice;
  const end = input.items.length;
  const all = tilesOver(
    lattice,
    { start: 0, end, kinds: lattice.symbols.kinds, before: [EDGE, EDGE], after: [EDGE] },
    { extra: clauses },
  );
  const least = leastTrust(lattice.workshop.lexicon.phrases.units);
  const trusted = withGaps(lattice, all, ({ trust }) => trust < least);
  const islands = islandsOf(trusted);
  const noise = new Set(islands.length > 1 ? islands.filter((island) => !isWorthOffering(lattice, island)).flat() : []);
  const tiles = withGaps(lattice, trusted, (one) => noise.has(one));

  const { text, parts, warnings, effort } = assemble(lattice, tiles);
  const known = parts.filter(({ piece }) => piece.origin !== "gap");
  const covered = known.reduce((sum, { piece }) => sum + wordsIn(lattice, piece.start, piece.end), 0);
  const hasClause = known.some(
    ({ piece }) => piece.origin === "clause" || (piece.phrase?.isWholeUnit && piece.end - piece.start > LIMITS.run),
  );
  if (covered === 0 || (covered < LIMITS.coverage * wordsIn(lattice, 0, end) && !hasClause)) return undefined;

  const assembled: Warning = { kind: "assembled", message: "put together from parts of other sentences: read it all" };
  return {
    text: withCapitalOf(input.text, text),
    repairs: known.map(({ source, target, evidence }) => ({
      source,
      target,
      was: textAt(input.text, source),
      evidence,
    })),
    warnings: [assembled, ...warnings],
    effort,
  };
}
