import { createHash } from "node:crypto";
import { clientKey } from "../model/client.ts";
import { type Context, NO_NEIGHBOUR } from "../model/context.ts";
import type { InlineCode } from "../model/segment.ts";
import type { NewUnit, Unit } from "../model/unit.ts";

/** A unit as a table holds it. What is never searched by stands in `details`, as JSON. */
export interface UnitRow {
  readonly fingerprint: Uint8Array;
  readonly source: string;
  readonly target: string;
  readonly status: Unit["status"];
  readonly client: string | null;
  readonly client_key: string | null;
  readonly origin: string | null;
  readonly document: string | null;
  readonly author: string | null;
  readonly created_at: string;
  readonly changed_at: string;
  readonly details: string;
}

export const UNIT_COLUMNS = [
  "fingerprint",
  "source",
  "target",
  "status",
  "client",
  "client_key",
  "origin",
  "document",
  "author",
  "created_at",
  "changed_at",
  "details",
] as const satisfies readonly (keyof UnitRow)[];

interface Details extends Pick<NewUnit, "doubts" | "notes" | "properties" | "standIns" | "returnedAs"> {
  readonly sourceCodes?: readonly InlineCode[];
  readonly targetCodes?: readonly InlineCode[];
}

/** Files number their codes as they like, so only the places and kinds of codes tell two units apart. */
function fingerprintOf({ source, target, client }: NewUnit): Uint8Array {
  const sides = [source, target].map(({ text, codes }) => [
    text.normalize("NFC"),
    codes.map(({ at, kind }) => [at, kind]),
  ]);
  return createHash("sha256")
    .update(JSON.stringify([sides, clientKey(client)]))
    .digest()
    .subarray(0, 16);
}

export function rowOf(unit: NewUnit, now: string): UnitRow {
  const { source, target, doubts, notes, properties, standIns, returnedAs } = unit;
  const details: Details = {
    sourceCodes: source.codes,
    targetCodes: target.codes,
    doubts,
    notes,
    properties,
    standIns,
    returnedAs,
  };
  return {
    fingerprint: fingerprintOf(unit),
    source: source.text,
    target: target.text,
    status: unit.status ?? "confirmed",
    client: unit.client?.trim() || null,
    client_key: clientKey(unit.client),
    origin: unit.origin ?? null,
    document: unit.document ?? null,
    author: unit.author ?? null,
    created_at: unit.createdAt ?? unit.changedAt ?? now,
    changed_at: unit.changedAt ?? unit.createdAt ?? now,
    details: JSON.stringify(Object.fromEntries(Object.entries(details).filter(([, list]) => list?.length))),
  };
}

export function rowValues(row: UnitRow): UnitRow[keyof UnitRow][] {
  return UNIT_COLUMNS.map((column) => row[column]);
}

/** The source's two neighbours, then the target's. */
export function contextValues(context?: Context): number[] {
  return context ? [...context.source, ...context.target] : new Array(4).fill(NO_NEIGHBOUR);
}

export function unitOf(row: Omit<UnitRow, "fingerprint" | "client_key"> & { id: number }): Unit {
  const { sourceCodes = [], targetCodes = [], ...lists }: Details = JSON.parse(row.details);
  const { client, origin, document, author } = row;
  return {
    id: row.id,
    source: { text: row.source, codes: sourceCodes },
    target: { text: row.target, codes: targetCodes },
    status: row.status,
    createdAt: row.created_at,
    changedAt: row.changed_at,
    ...Object.fromEntries(Object.entries({ client, origin, document, author }).filter(([, value]) => value !== null)),
    ...lists,
  };
}
