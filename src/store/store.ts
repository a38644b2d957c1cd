import type { Change, HistoryEntry, ListedChange, Origin, Undone, UnitEdit, UnitQuery } from "../model/catalogue.ts";
import type { Client, ClientScope } from "../model/client.ts";
import type { Context, NeighbourKeys } from "../model/context.ts";
import type { AddCounts, Erasable, ImportRecord, UndoCounts } from "../model/import.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Segment } from "../model/segment.ts";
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

export interface Edit extends UnitEdit {
  readonly source?: Segment;
  readonly target?: Segment;
  /** The unit stays as it is, and the edit is made in a copy that belongs to this client. */
  readonly copyFor?: string;
}

/** What ranks a unit among equally close ones. */
export interface Standing extends Pick<Unit, "id" | "status" | "changedAt" | "client"> {
  /** How many of a segment's two neighbours the unit had, in the best of its contexts. */
  readonly sharedNeighbours: number;
}

/** The numbers by which a reader tells that something was written, all as they were at one moment. */
export interface StoreState {
  /** The number of the latest write to the units. */
  readonly revision: number;
  /** Grows with every erasure. Whatever was computed in an earlier epoch may hold erased text. */
  readonly epoch: number;
  readonly termsRevision: number;
  readonly units: number;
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
  put(unit: Arrival, replacing?: Pick<Edit, "id" | "version" | "copyFor">, author?: string): Promise<Revised>;
  /** One change, all or nothing, that names no unit twice. A `ConflictError` where a unit is not as it was seen. */
  edit(edits: readonly Edit[], author?: string): Promise<{ change: Change; units: Revised[] }>;
  /** Undefined where there is no such change in this scope. A `ConflictError` where nothing of it can be put back. */
  undoChange(id: number, scope?: ClientScope, author?: string): Promise<Undone | undefined>;
  /** Newest first. Here and below, what the scope does not see is left out. */
  history(id: number, scope?: ClientScope): Promise<HistoryEntry[]>;
  /** Newest first. */
  changes(limit: number, scope?: ClientScope): Promise<ListedChange[]>;
  browse(query: UnitQuery, scope?: ClientScope): Promise<{ total: number; units: Revised[] }>;
  origins(scope?: ClientScope): Promise<Origin[]>;
  /** Confirms units, all or none. Gives the number of them that were waiting for review. */
  approve(ids: readonly number[]): Promise<number>;
  /** All or nothing. Gives the number of those units that there were. */
  remove(ids: readonly number[]): Promise<number>;
  get(id: number): Promise<Unit | undefined>;
  /** In one read and in the order of the ids, without those that are missing. */
  getMany(ids: readonly number[]): Promise<Unit[]>;
  getRevised(ids: readonly number[]): Promise<Revised[]>;
  /** In no order, without those that are missing. */
  standings(ids: readonly number[], side: Side, neighbours?: NeighbourKeys): Promise<Standing[]>;
  count(scope?: ClientScope): Promise<number>;
  state(): Promise<StoreState>;
  /** Ascending: the revisions that writes after this one ended, and those that they gave to hidden units. */
  withdrawn(after: number, scope?: ClientScope): Promise<number[]>;
  /** The units written after a revision, oldest first. */
  since(revision: number): AsyncIterable<Revised>;
  /** Those of them that are among the `most` that people changed last. */
  editedSince(revision: number, most: number): Promise<Revised[]>;
  /** The imports that have not been undone, oldest first. */
  imports(): Promise<ImportRecord[]>;
  /** All or nothing. Undefined where there is no such import. */
  undo(id: number): Promise<UndoCounts | undefined>;
  /** A client stays listed until it is erased, since caches may outlast its units. */
  clients(): Promise<Client[]>;
  /** The same clients, without the work of counting. */
  clientNames(): Promise<string[]>;
  addClient(name: string): Promise<void>;
  /** Makes these common units a client's own, and forgets their history. */
  give(ids: readonly number[], client: string): Promise<void>;
  /** Leaves nothing of a client's text, and no cache at all. Undefined where there is no such client. */
  erase(client: string): Promise<Erasable | undefined>;
  erasable(client: string): Promise<Erasable | undefined>;
  /** Leaves nothing of removed units and earlier wordings, and no cache. Gives the number of entries in the history. */
  eraseHistory(): Promise<number>;
  /** The glossary, oldest term first. */
  terms(): Promise<Term[]>;
  /** All or nothing. A term with the same two sides and client as a stored one revises it. With files, an import. */
  putTerms(terms: readonly Term[], files?: readonly string[]): Promise<TermCounts>;
  /** The parts that were saved under this name and stamp and that end after a revision, oldest first. */
  loadCache(name: string, stamp: string, after?: number): Promise<CachePart[]>;
  /** The revision that the unbroken chain of those parts reaches. */
  cacheEnd(name: string, stamp: string): Promise<number>;
  /**
   * Drops the parts that it overlaps or precedes, and those of any other stamp. Does nothing where it cannot write, or
   * where the part was begun in an earlier epoch. Waits for no other writer, so the part may be stored later.
   */
  saveCache(name: string, stamp: string, part: CachePart, epoch: number): Promise<void>;
  /** Starts a new epoch. */
  dropCaches(): Promise<void>;
  /** Closes the store and deletes it, unless something was ever written to it. Says whether it is gone. */
  discardIfUnused(): Promise<boolean>;
  close(): Promise<void>;
}

/** The part of a store that caches are built from and kept in. A server puts its own in between, to delay long builds. */
export type CacheStore = Pick<Store, "state" | "since" | "withdrawn" | "loadCache" | "cacheEnd" | "saveCache">;

export function cacheStoreOf(store: Store): CacheStore {
  return {
    state: () => store.state(),
    since: (revision) => store.since(revision),
    withdrawn: (after, scope) => store.withdrawn(after, scope),
    loadCache: (name, stamp, after) => store.loadCache(name, stamp, after),
    cacheEnd: (name, stamp) => store.cacheEnd(name, stamp),
    saveCache: (name, stamp, part, epoch) => store.saveCache(name, stamp, part, epoch),
  };
}
