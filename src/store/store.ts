import type { LanguagePair } from "../model/language-tag.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { NewUnit, Unit } from "../model/unit.ts";

/** A unit with the number of the write that last touched it. Those numbers only grow. */
export interface Revised {
  readonly revision: number;
  readonly unit: Unit;
}

/** Something computed from the units whose revisions are above `after`, up to `through`. */
export interface CachePart {
  readonly after: number;
  readonly through: number;
  readonly bytes: Uint8Array;
}

/** Where a memory keeps its units, all in the direction of `languages`. */
export interface Store {
  readonly languages: LanguagePair;
  /** All or nothing. A unit with the same two segments and client as a stored one is a duplicate. */
  add(units: AsyncIterable<NewUnit> | Iterable<NewUnit>): Promise<{ added: number; duplicates: number }>;
  /** Stores a unit as the newest, in the place of its duplicate and of the unit with the id `replacing`. */
  put(unit: NewUnit, replacing?: number): Promise<Unit>;
  /** All or nothing. Gives the number of those units that there were. */
  remove(ids: readonly number[]): Promise<number>;
  get(id: number): Promise<Unit | undefined>;
  count(): Promise<number>;
  /** The number of the latest write. */
  revision(): Promise<number>;
  /** The revisions of the units that the memory holds now, ascending. */
  revisions(): Promise<number[]>;
  /** The units written after a revision, oldest first. */
  since(revision: number): AsyncIterable<Revised>;
  /** The glossary, oldest term first. */
  terms(): Promise<Term[]>;
  /** All or nothing. A term with the same two sides and client as a stored one revises it. */
  putTerms(terms: readonly Term[]): Promise<TermCounts>;
  /** Changes whenever the terms do. */
  termsRevision(): Promise<number>;
  /** The parts that were saved under this name and stamp, oldest first. */
  loadCache(name: string, stamp: string): Promise<CachePart[]>;
  /** Drops the parts that it overlaps or precedes, and those of any other stamp. Does nothing where it cannot write. */
  saveCache(name: string, stamp: string, part: CachePart): Promise<void>;
  close(): Promise<void>;
}
