import { fromEnglish } from "../messages/from-english.ts";
import type { Message } from "../messages/index.ts";
import { clientKey } from "../model/client.ts";
import { type Context, NO_NEIGHBOUR } from "../model/context.ts";
import type { InlineCode, Segment } from "../model/segment.ts";
import type { NewUnit, Unit } from "../model/unit.ts";
import { digest } from "../util/digest.ts";
import type { Value } from "./database.ts";
import { fromJson, stored } from "./values.ts";

type Column = (typeof UNIT_COLUMNS)[number];
type OptionalColumn = "client" | "origin" | "document" | "author" | "returned_as";

/** A unit as a table row. The fields that no query filters on are in `details`, as JSON. */
export type UnitRow = { readonly [Name in Column]: Name extends OptionalColumn ? string | null : string } & Pick<
  Unit,
  "status"
>;

export type ReadRow = Omit<UnitRow, "fingerprint" | "client_key"> & { readonly id: number; readonly revision: number };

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
  "returned_as",
  "details",
] as const;

export const COLUMNS = UNIT_COLUMNS.join(", ");
export const READ_COLUMNS = `id, revision, ${UNIT_COLUMNS.filter((name) => name !== "fingerprint" && name !== "client_key")}`;
export const CONTEXT_COLUMNS = ["source_before", "source_after", "target_before", "target_after"] as const;

/** The value of the column `client_key` for common text, which belongs to no client. */
export const COMMON_KEY = "";
export const clientKeyColumn = (client: string | undefined): string => clientKey(client) ?? COMMON_KEY;

interface Details extends Pick<NewUnit, "notes" | "properties" | "standIns"> {
  /** Format 1 stored plain sentences. They are converted on reading, so a read-only memory needs no migration. */
  readonly doubts?: readonly (Message | string)[];
  readonly sourceCodes?: readonly InlineCode[];
  readonly targetCodes?: readonly InlineCode[];
}

const NO_DETAILS = "{}";
const filled = <T>(list: readonly T[] | undefined): readonly T[] | undefined => (list?.length ? list : undefined);

/** Files number their codes as they like, so only the places and kinds of codes tell two units apart. */
function outline({ text, codes }: Segment): string {
  const composed = text.normalize("NFC");
  return `${codes.map(({ at, kind }) => `${at}${kind}`)} ${composed.length} ${composed}`;
}

/** 132 bits, so that no two texts will ever share it. */
export const digestOf = (text: string): string => digest(stored(text) as string, "base64").slice(0, 22);

/** Two units with one fingerprint are duplicates. */
export function fingerprintOf({ source, target, client }: NewUnit): string {
  return digestOf(`${outline(source)} ${outline(target)} ${clientKeyColumn(client)}`);
}

export function toUnitRow(unit: NewUnit, now: string): UnitRow {
  const details: Details = {
    sourceCodes: filled(unit.source.codes),
    targetCodes: filled(unit.target.codes),
    doubts: filled(unit.doubts),
    notes: filled(unit.notes),
    properties: filled(unit.properties),
    standIns: filled(unit.standIns),
  };
  return {
    fingerprint: fingerprintOf(unit),
    source: unit.source.text,
    target: unit.target.text,
    status: unit.status ?? "confirmed",
    client: unit.client?.trim() || null,
    client_key: clientKeyColumn(unit.client),
    origin: unit.origin ?? null,
    document: unit.document ?? null,
    author: unit.author ?? null,
    created_at: unit.createdAt ?? unit.changedAt ?? now,
    changed_at: unit.changedAt ?? unit.createdAt ?? now,
    returned_as: unit.returnedAs || null,
    details: JSON.stringify(details),
  };
}

export function rowValues(row: UnitRow): Value[] {
  return UNIT_COLUMNS.map((column) => row[column]);
}

/** The source's two neighbours, then the target's. */
export function contextValues(context?: Context): number[] {
  return context ? [...context.source, ...context.target] : CONTEXT_COLUMNS.map(() => NO_NEIGHBOUR);
}

export function rowToUnit(row: Omit<ReadRow, "revision">): Unit {
  const unit: { -readonly [Field in keyof Unit]: Unit[Field] } = {
    id: row.id,
    source: { text: row.source, codes: [] },
    target: { text: row.target, codes: [] },
    status: row.status,
    createdAt: row.created_at,
    changedAt: row.changed_at,
  };
  if (row.client !== null) unit.client = row.client;
  if (row.origin !== null) unit.origin = row.origin;
  if (row.document !== null) unit.document = row.document;
  if (row.author !== null) unit.author = row.author;
  if (row.returned_as !== null) unit.returnedAs = row.returned_as;
  if (row.details === NO_DETAILS) return unit;
  const { sourceCodes = [], targetCodes = [], doubts, ...lists } = fromJson<Details>(row.details);
  unit.source = { text: row.source, codes: sourceCodes };
  unit.target = { text: row.target, codes: targetCodes };
  if (doubts) unit.doubts = doubts.map((doubt) => (typeof doubt === "string" ? fromEnglish(doubt) : doubt));
  return Object.assign(unit, lists);
}
