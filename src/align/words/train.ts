import type { Progress } from "../../model/progress.ts";
import { Counts, type Placed } from "./counts.ts";
import { Grid } from "./grid.ts";
import { HabitCounts } from "./habits.ts";
import type { Model } from "./model.ts";
import { cellsOf, type KeyedPair, type Side } from "./pair.ts";
import { termOfLemma } from "./terms.ts";

/** A glossary pair, as lemmas. */
export type Hint = readonly [readonly string[], readonly string[]];

const STAGE = "Learning word alignment";
/** A glossary pair counts as this many sure links. */
const HINT_WEIGHT = 3;
const LONGEST_HINT = 8;
/** Smaller shares are dropped, which spares most cells a write to the counts. */
const LEAST_SHARE = 0.002;
/** What one direction's belief alone is worth: without it a compound is not learned as the translation of two words. */
const LENIENCE = 0.02;
const FIRST_GUESS = 0.2;
/** The pull to the diagonal in each loose pass, and the number of ordered passes that follow. */
const THOROUGH = { pulls: [0, 0, 0, 2, 5], orderedPasses: 4 };
/** A large memory settles sooner, since counts change after every pair. */
const BRISK = { pulls: [1, 3], orderedPasses: 2 };
const MANY_CELLS = 4_000_000;
const NO_ROLES = new Uint8Array(0);

export function trainModel(pairs: readonly KeyedPair[], hints: Iterable<Hint>, progress?: Progress): Model {
  const counts = new Counts([...pairs, ...hintPairs(hints)]);
  const examples = counts.placed.slice(0, pairs.length);
  const grid = new Grid();
  // The first guess links everything to everything. Hints keep that guess, at their greater weight.
  counts.placed.forEach((placed, at) => {
    const { source, target } = placed.pair;
    grid.fit(placed.pair);
    const share = (at < pairs.length ? FIRST_GUESS : HINT_WEIGHT) / Math.max(source.terms.length, target.terms.length);
    counts.replace(placed, grid.scores.fill(share, 0, cellsOf(placed.pair)));
  });

  const cells = pairs.reduce((sum, pair) => sum + cellsOf(pair), 0);
  const { pulls, orderedPasses } = cells > MANY_CELLS ? BRISK : THOROUGH;
  const passes = pulls.length + orderedPasses;
  let habits = new HabitCounts().habits();
  for (let pass = 0; pass < passes; pass++) {
    const seen = new HabitCounts();
    examples.forEach((placed, at) => {
      if (at % 256 === 0) progress?.(STAGE, pass * examples.length + at, passes * examples.length);
      const { pair } = placed;
      counts.score(placed, grid);
      if (pass < pulls.length) grid.inferLoosely(pair, habits, pulls[pass]!);
      else {
        grid.inferInOrder(pair, habits);
        seen.addJumps(grid.chains(pair, habits), grid.ofSource, grid.ofTarget);
      }
      counts.replace(placed, agreedShares(placed, grid, seen));
    });
    habits = seen.habits();
  }
  return { ...counts.tables(), habits };
}

/** A link counts as far as both directions believe in it. The shares take the place of the spent scores. */
function agreedShares({ pair }: Placed, grid: Grid, seen: HabitCounts): Float32Array {
  const { ofSource, ofTarget, scores: shares } = grid;
  const [rows, columns] = [pair.source.terms.length, pair.target.terms.length];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const one = ofSource[cell]!;
      const other = ofTarget[cell]!;
      const share = (1 - 2 * LENIENCE) * one * other + LENIENCE * (one + other);
      shares[cell] = share < LEAST_SHARE ? 0 : share;
      if (share >= LEAST_SHARE) seen.addLink(pair, row, column, share);
    }
  }
  return shares;
}

function hintPairs(hints: Iterable<Hint>): KeyedPair[] {
  const sideOf = (lemmas: readonly string[]): Side => ({ terms: lemmas.map(termOfLemma), roles: NO_ROLES });
  return [...hints]
    .filter((hint) => hint.every(({ length }) => length > 0 && length <= LONGEST_HINT))
    .map(([source, target]) => ({ source: sideOf(source), target: sideOf(target), anchors: [] }));
}
