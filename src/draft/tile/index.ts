// Tiling, or sub-sentential assembly: a draft from the memory's clauses (clauses.ts), phrases and terms, with gaps for
// the rest. The decoder in ../phrases chooses the tiles.

import { EDGE } from "../../align/phrases/language-model.ts";
import { message } from "../../messages/index.ts";
import { textAt } from "../../model/segment.ts";
import { repairAt, warning } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import type { Draft } from "../edit/editor.ts";
import { withCapitalOf } from "../edit/letter-case.ts";
import { type DraftingMethod, mayAssemble } from "../method/method.ts";
import { assemble, hasContent, type Tile, tilesOver, withGaps, wordsIn, wordsOf } from "../phrases/assemble.ts";
import type { Lattice } from "../phrases/lattice.ts";
import type { TranslationOption } from "../phrases/option.ts";
import { LIMITS, leastTrust } from "../phrases/weights.ts";
import { clauseOptions } from "./clauses.ts";

export const tiling: DraftingMethod = {
  kind: "tiled",
  caveat: warning("assembled", message("draft.assembled")),
  async *propose(request, costToBeat) {
    const { lattice, examples } = request;
    const penalty = LIMITS.tiling * wordsOf(lattice);
    if (!mayAssemble(request) || penalty > costToBeat()) return;
    const draft = tile(lattice, await clauseOptions(lattice, examples.unit));
    if (draft) yield { ...draft, penalty };
  },
};

/** The tiles between two gaps. */
function runsBetweenGaps(tiles: readonly Tile[]): Tile[][] {
  const runs: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.option.origin === "gap") runs.push([]);
    else runs.at(-1)!.push(tile);
  }
  return runs;
}

/** A word or two between gaps is noise, unless the glossary vouches for it. */
function isWorthOffering(lattice: Lattice, run: readonly Tile[]): boolean {
  const words = run.reduce((sum, { option }) => sum + plainWords(option.wording()!.text).length, 0);
  const isSubstantial =
    run.some(({ option }) => hasContent(lattice, option) || option.origin === "rule") || words > LIMITS.run;
  return (
    (words >= LIMITS.run && isSubstantial) ||
    run.some(({ option }) => option.origin === "term" || option.phrase?.isWholeUnit)
  );
}

/** A draft from clauses, phrases and terms, with gaps for the rest; undefined where too little is known. */
function tile(lattice: Lattice, clauses: readonly TranslationOption[]): Draft | undefined {
  const { input } = lattice;
  const end = input.items.length;
  const all = tilesOver(
    lattice,
    { start: 0, end, kinds: lattice.symbols.kinds, before: [EDGE, EDGE], after: [EDGE] },
    { extra: clauses },
  );
  const least = leastTrust(lattice.context.lexicon.phrases.units);
  const trusted = withGaps(lattice, all, ({ trust }) => trust < least);
  const runs = runsBetweenGaps(trusted);
  const noise = new Set(runs.length > 1 ? runs.filter((run) => !isWorthOffering(lattice, run)).flat() : []);
  const tiles = withGaps(lattice, trusted, (one) => noise.has(one));

  const { text, parts, warnings, effort } = assemble(lattice, tiles);
  const known = parts.filter(({ option }) => option.origin !== "gap");
  const covered = known.reduce((sum, { option }) => sum + wordsIn(lattice, option.start, option.end), 0);
  const hasClause = known.some(
    ({ option }) =>
      option.origin === "clause" || (option.phrase?.isWholeUnit && option.end - option.start > LIMITS.run),
  );
  if (covered === 0 || (covered < LIMITS.coverage * wordsIn(lattice, 0, end) && !hasClause)) return undefined;

  return {
    text: withCapitalOf(input.text, text),
    repairs: known.map(({ source, target, evidence }) =>
      repairAt(target, textAt(input.text, source), evidence!, source),
    ),
    warnings,
    effort,
  };
}
