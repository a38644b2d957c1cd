// The types that all layers share, with the small functions that belong to them. Nothing here uses a package.
//
// - Text: segment, token, entity, document; clean-text, words and letter-case for reading it
// - A memory: unit, context, term, client, catalogue (browsing and history), import (counts), location
// - Results: suggestion, gap, match-band, worklist; and for any job: language-tag, problem, progress

import type { Message } from "../messages/index.ts";
import type { Segment } from "./segment.ts";

export type Side = "source" | "target";

/** A property that a unit's file carried, kept so that it can be written out again. */
export interface Property {
  readonly name: string;
  readonly value: string;
  /** Absent where it belongs to the whole unit. */
  readonly side?: Side;
}

/** A translation that is not in a memory yet. */
export interface NewUnit {
  readonly source: Segment;
  readonly target: Segment;
  /** A unit under review is offered, but never as sure. The default is `confirmed`. */
  readonly status?: "confirmed" | "review";
  /** Why it is under review. */
  readonly doubts?: readonly Message[];
  /** The file that it was imported from. */
  readonly origin?: string;
  /** The document that it was translated in. */
  readonly document?: string;
  readonly client?: string;
  readonly author?: string;
  /** ISO 8601, in UTC. */
  readonly createdAt?: string;
  readonly changedAt?: string;
  readonly notes?: readonly string[];
  readonly properties?: readonly Property[];
  /** Words of the source that masking put in the place of private ones. */
  readonly standIns?: readonly string[];
  /** The segment of a returned document that it translates. A later return of that segment supersedes it. */
  readonly returnedAs?: string;
}

export interface Unit extends NewUnit {
  readonly id: number;
  readonly status: "confirmed" | "review";
  readonly createdAt: string;
  readonly changedAt: string;
  /** The path of the reference memory that it was found in. Its id is that memory's. */
  readonly reference?: string;
}

/** Merges a person's version of a pair into the stored unit, keeping all of the stored unit's metadata. */
export function merged(stored: Unit, given: NewUnit): NewUnit {
  const union = <T>(first: readonly T[] = [], second: readonly T[] = []): T[] => [
    ...new Map([...first, ...second].map((one) => [JSON.stringify(one), one])).values(),
  ];
  return {
    ...given,
    ...stored,
    status: given.status,
    doubts: given.doubts,
    notes: union(stored.notes, given.notes),
    properties: union(stored.properties, given.properties),
    standIns: union(stored.standIns, given.standIns),
  };
}

/** The same unit, read in the other direction. */
export function reversed<T extends NewUnit>(unit: T): T {
  const otherSide = { source: "target", target: "source" } as const;
  const properties = unit.properties?.map((one) => (one.side ? { ...one, side: otherSide[one.side] } : one));
  return { ...unit, source: unit.target, target: unit.source, ...(properties && { properties }) };
}
