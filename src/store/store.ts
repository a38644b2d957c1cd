import type { Client } from "../model/client.ts";
import type { Context, NeighbourKeys } from "../model/context.ts";
import type { AddCounts, EraseCounts, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Term, TermCounts } from "../model/term.ts";
import type { NewUnit, Side, Unit } from "../model/unit.ts";
import type { Records } from "./records.ts";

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

/** A unit on its way into a store. */
export interface Arrival extends NewUnit {
  readonly context?: Context;
  /** A returned translation takes the place of a doubted one of the same source. */
  readonly fromWorklist?: boolean;
}

/** Where a memory keeps its units, all in the direction of `languages`. */
export interface Store {
  readonly languages: LanguagePair;
  readonly records: Records;
  /**
   * One import, all or nothing. A unit with the same two segments and client as a stored one is a duplicate: it adds
   * its context, settles a review if it is confirmed, and, if it has no date, overtakes rivals that the import lacks.
   */
  add(units: AsyncIterable<Arrival> | Iterable<Arrival>, files?: readonly string[]): Promise<AddCounts>;
  /** Stores a person's unit as the newest, in the place of the unit `replacing`. A duplicate takes it in. */
  put(unit: Arrival, replacing?: number): Promise<Unit>;
  /** Confirms units, all or none. Gives the number of them that were waiting for review. */
  approve(ids: readonly number[]): Promise<number>;
  /** All or nothing. Gives the number of those units that there were. */
  remove(ids: readonly number[]): Promise<number>;
  get(id: number): Promise<Unit | undefined>;
  /** How many of these two neighbours a unit had, in the best of its contexts. */
  sharedNeighbours(id: number, side: Side, neighbours: NeighbourKeys): Promise<number>;
  /** With a client, other clients' units are left out. */
  count(client?: string): Promise<number>;
  /** The number of the latest write. */
  revision(): Promise<number>;
  /** The revisions of the units that the memory holds now, ascending. With a client, other clients' are left out. */
  revisions(client?: string): Promise<number[]>;
  /** The units written after a revision, oldest first. */
  since(revision: number): AsyncIterable<Revised>;
  /** The imports that have not been undone, oldest first. */
  imports(): Promise<ImportRecord[]>;
  /** All or nothing. Undefined where there is no such import. */
  undo(id: number): Promise<UndoCounts | undefined>;
  /** A client stays listed until it is erased, since caches may outlast its units. */
  clients(): Promise<Client[]>;
  /** Leaves nothing of a client's text, and no cache at all. Undefined where there is no such client. */
  erase(client: string): Promise<EraseCounts | undefined>;
  /** The glossary, oldest term first. */
  terms(): Promise<Term[]>;
  /** All or nothing. A term with the same two sides and client as a stored one revises it. */
  putTerms(terms: readonly Term[]): Promise<TermCounts>;
  /** Changes whenever the terms do. */
  termsRevision(): Promise<number>;
  /** Grows with every erasure. Whatever was computed in an earlier epoch may hold erased text. */
  epoch(): Promise<number>;
  /** The parts that were saved under this name and stamp, oldest first. */
  loadCache(name: string, stamp: string): Promise<CachePart[]>;
  /**
   * Drops the parts that it overlaps or precedes, and those of any other stamp. Does nothing where it cannot write, or
   * where the part was begun in an earlier epoch.
   */
  saveCache(name: string, stamp: string, part: CachePart, epoch: number): Promise<void>;
  /** Closes the store and deletes it, unless something was ever written to it. Says whether it is gone. */
  discardIfUnused(): Promise<boolean>;
  close(): Promise<void>;
}
