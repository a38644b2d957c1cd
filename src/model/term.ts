import { clientKey } from "./client.ts";
import type { Side } from "./unit.ts";

export const TERM_STATUSES = ["accepted", "proposed", "rejected", "forbidden"] as const;

/** `rejected` only withdraws a pair; `forbidden` also raises a warning wherever it is used. */
export type TermStatus = (typeof TERM_STATUSES)[number];

/** A word or phrase and its translation, best given in dictionary form. */
export interface Term {
  /** Empty for a target that is forbidden whatever the source says. */
  readonly source: string;
  readonly target: string;
  readonly status: TermStatus;
  /** The side whose wording is forbidden; the target by default. Translating in the other direction is not affected. */
  readonly forbiddenSide?: Side;
  /** The file that it was imported from, or `starter glossary`. */
  readonly origin?: string;
  readonly client?: string;
  readonly note?: string;
}

/** A pair that a memory's units suggest, with the evidence for it. */
export interface TermProposal extends Pick<Term, "source" | "target" | "client"> {
  /** In how many different sentences the two translate each other, and in how many each stands as a phrase. */
  readonly counts: Readonly<Record<Side | "together", number>>;
  readonly example: Readonly<Record<Side, string>>;
}

export interface TermCounts {
  readonly added: number;
  /** Known pairs that got another status or note. */
  readonly changed: number;
  readonly duplicates: number;
}

export function forbiddenSideOf({ status, forbiddenSide = "target" }: Term): Side | undefined {
  return status === "forbidden" ? forbiddenSide : undefined;
}

/** The same term, read in the other direction. */
export function reversedTerm(term: Term): Term {
  const { source, target, forbiddenSide: _, ...rest } = term;
  const side = forbiddenSideOf(term) === "target" ? ({ forbiddenSide: "source" } as const) : {};
  return { source: target, target: source, ...rest, ...side };
}

/** Two terms with one key are one entry of a glossary. */
export function termKey({ source, target, client }: Term): string {
  const sides = [source, target].map((text) => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim());
  return JSON.stringify([...sides, clientKey(client)]);
}

/**
 * Merges a term into the stored one with the same key; undefined if nothing changes. A mere proposal never overrides a
 * person's decision.
 */
export function revisedTerm(known: Term, given: Term): Term | undefined {
  if (given.status === "proposed" && known.status !== "proposed") return undefined;
  const note = given.note ?? known.note;
  const isSame =
    given.status === known.status &&
    forbiddenSideOf(given) === forbiddenSideOf(known) &&
    given.source === known.source &&
    given.target === known.target &&
    note === known.note;
  return isSame ? undefined : { ...given, ...(note && { note }) };
}
