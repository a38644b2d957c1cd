import type { Analysis, Item } from "../../entities/analyzer.ts";
import { type Anchor, anchorsOf } from "./anchors.ts";
import { roleOf } from "./roles.ts";
import { type Term, termOf } from "./terms.ts";

export interface AnalysedPair {
  readonly source: Analysis;
  readonly target: Analysis;
}

export interface WordLink {
  /** Places in `items`. */
  readonly source: number;
  readonly target: number;
  /** The mean of both directions' posteriors; for words linked only as known translations, their affinity. */
  readonly probability: number;
  /** Set where a function word with no counterpart was given the link of the word that it leans on. */
  readonly attached?: true;
}

export interface Side {
  readonly terms: readonly Term[];
  readonly roles: Uint8Array;
}

/** All that a grid needs of a pair. It has a row of cells for each source item. */
export interface Shape {
  readonly source: Pick<Side, "roles">;
  readonly target: Pick<Side, "roles">;
  readonly anchors: readonly Anchor[];
}

/** All that the aligner keeps of a pair. */
export interface KeyedPair extends Shape {
  readonly source: Side;
  readonly target: Side;
}

function sideOf(items: readonly Item[]): Side {
  return { terms: items.map(termOf), roles: new Uint8Array(items.map(roleOf)) };
}

export function keyedPair(source: readonly Item[], target: readonly Item[]): KeyedPair {
  return { source: sideOf(source), target: sideOf(target), anchors: anchorsOf(source, target) };
}

export function cellsOf({ source, target }: Shape): number {
  return source.roles.length * target.roles.length;
}
