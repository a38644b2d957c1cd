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
  /** Whose wording a forbidden term forbids; the target's by default. It says nothing of the other direction. */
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

/** What a known term becomes when it comes again; undefined where nothing changes. A proposal undoes no decision. */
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
