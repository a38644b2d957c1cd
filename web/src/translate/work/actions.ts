import { message } from "../../../../src/messages/index.ts";
import type { Span } from "../../../../src/model/segment.ts";
import { warning } from "../../../../src/model/suggestion.ts";
import { gapsOf } from "../../../../src/workbench/documents/text.ts";
import type { Draft, Lookup, Match, TermUse } from "../../../../src/workbench/documents/types.ts";
import { toastError } from "../../ui/index.ts";
import { atomsOf, isCode, isSameCode, textOffset } from "../field/atoms.ts";
import type { Hand } from "./hand.ts";
import type { Row } from "./work.ts";

/** Something that can be put in the target by its number. */
export interface Offer {
  readonly draft: Draft;
  /** Absent for a draft that is no unit's target as it stands. */
  readonly match?: Match;
}

const UNCHANGED = warning("difference", message("draft.example-unchanged"));
const UNREVIEWED = warning("review", message("draft.unreviewed"));

export function offersIn(lookup: Lookup | undefined): Offer[] {
  if (!lookup) return [];
  const { draft, matches } = lookup;
  const offers = matches.map((match): Offer => {
    const { target, score, isUnderReview } = match;
    const warnings = [...(score < 1 ? [UNCHANGED] : []), ...(isUnderReview ? [UNREVIEWED] : [])];
    const own: Draft = { target, score, kind: score < 1 ? "fuzzy" : "exact", warnings, repairs: [] };
    return { match, draft: draft?.target.text === target.text ? draft : own };
  });
  return draft && !offers.some((offer) => offer.draft === draft) ? [{ draft }, ...offers] : offers;
}

const endOf = ({ length }: readonly unknown[]): Span => ({ start: length, end: length });

export function takeOffer(hand: Hand, offer: Offer | undefined): void {
  if (!offer) {
    hand.say("noSuchMatch");
    return;
  }
  const atoms = atomsOf(offer.draft.target);
  hand.rewrite(atoms, endOf(atoms), offer.draft);
}

export function copySource(hand: Hand): void {
  const atoms = atomsOf(hand.row.source);
  hand.rewrite(atoms, endOf(atoms), hand.row.draft);
}

/** Inserts the first code that the target lacks. A pair goes around the selection. */
export function nextCode(hand: Hand): void {
  const { source, target, draft } = hand.row;
  const field = hand.field("target");
  const missing = atomsOf(source)
    .filter(isCode)
    .filter((code) => !target.codes.some((one) => isSameCode(one, code)));
  const [first] = missing;
  if (!first || !field) {
    hand.say(source.codes.length > 0 ? "allCodesPlaced" : "noCodes");
    return;
  }
  const { atoms, selection } = field;
  const closing = missing.find(({ id, kind }) => id === first.id && kind === "close" && first.kind === "open");
  if (!closing || selection.start === selection.end) {
    hand.placeCode(first);
    return;
  }
  const upToCaret = [
    ...atoms.slice(0, selection.start),
    first,
    ...atoms.slice(selection.start, selection.end),
    closing,
  ];
  hand.rewrite([...upToCaret, ...atoms.slice(selection.end)], endOf(upToCaret), draft);
}

export function insertTerm(hand: Hand, term: TermUse | undefined): void {
  if (term) hand.insert(term.target.split(""));
  else hand.say("noTerm");
}

/** The first term that may be used, and that the target does not seem to have yet. */
export function nextTerm(hand: Hand, terms: readonly TermUse[] = []): TermUse | undefined {
  const text = hand.row.target.text.toLowerCase();
  const usable = terms.filter(({ status }) => status !== "forbidden");
  return usable.find(({ target }) => !text.includes(target.toLowerCase())) ?? usable[0];
}

/** Selects the next place in this segment, or else goes to the nearest segment that has one. */
function jump(hand: Hand, direction: 1 | -1, placesIn: (row: Row) => Span[], has: (row: Row) => boolean): boolean {
  const field = hand.field("target");
  if (!field) return false;
  const [start, end] = [textOffset(field.atoms, field.selection.start), textOffset(field.atoms, field.selection.end)];
  const inTurn = (row: Row): Span[] => placesIn(row).sort((a, b) => direction * (a.start - b.start || a.end - b.end));
  const places = inTurn(hand.row);
  const isOnPlace = places.some((place) => place.start === start && place.end === end);
  const ahead = places.find((place) => direction * (place.start - start || place.end - end) > 0);
  // A caret that has only just arrived stands at the end, behind all the places.
  const here = ahead ?? (isOnPlace ? undefined : places[0]);
  const key = here ? hand.row.key : (hand.cursor.next(has, direction) ?? (has(hand.row) ? hand.row.key : undefined));
  if (key !== undefined) hand.go(key, "target", here ?? inTurn(hand.work.row(key))[0]);
  return key !== undefined;
}

export function nextGap(hand: Hand, direction: 1 | -1): void {
  if (!jump(hand, direction, gapsOf, (row) => gapsOf(row).length > 0)) hand.say("noGaps");
}

export function nextWarning(hand: Hand, direction: 1 | -1): void {
  const placesIn = ({ warnings }: Row): Span[] => warnings.flatMap(({ target }) => target ?? []);
  if (!jump(hand, direction, placesIn, ({ warnings }) => warnings.length > 0)) hand.say("noWarnings");
}

/** A split or a join is made on the server, so what has been typed must be there first. */
async function reshape(hand: Hand, keys: readonly string[], path: string, body: () => object): Promise<void> {
  const { work } = hand;
  const focused = document.activeElement;
  await work.outbox.flush();
  if (keys.some((key) => work.outbox.unsent.has(key))) {
    hand.say("notSaved");
    return;
  }
  try {
    await work.ask(`/segments/${keys[0]}/${path}`, body());
    hand.forgetHistory(keys[0]!);
    // A person who has moved on meanwhile is not pulled back in the middle of a word.
    const hasMoved = document.activeElement !== focused && document.activeElement !== document.body;
    if (hand.row.key === keys[0] && !hasMoved) hand.go(hand.row.key);
  } catch (error) {
    toastError(error);
  }
}

export function split(hand: Hand): void {
  const field = hand.field("source");
  const { key, source } = hand.row;
  if (!field || !hand.mayEdit) return;
  const at = textOffset(field.atoms, field.selection.start);
  if (field.hasFocus && source.text.slice(0, at).trim() && source.text.slice(at).trim())
    return void reshape(hand, [key], "split", () => ({ at, edition: hand.work.row(key).edition }));
  field.select();
  hand.say("placeCaret");
}

export function join(hand: Hand): void {
  const { work, row } = hand;
  const next = work.keys[work.numbers.get(row.key)!];
  if (!hand.mayEdit) return;
  if (!next || !work.row(next).continues) {
    hand.say("cannotJoin");
    return;
  }
  void reshape(hand, [row.key, next], "join", () => ({
    edition: work.row(row.key).edition,
    nextEdition: work.row(next).edition,
  }));
}
