import type { Direction } from "../../checks/direction.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Message, message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import type { Span } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { warningOfGloss } from "../edit/replacement.ts";

/** An entity of the input, and the different one that the example has in its place. */
export interface EntityChange {
  readonly now: Entity;
  readonly was: Entity;
}

/** A repaired entity: `source` is the example's source, and `place` is where its target had the old one. */
export interface Replaced extends EntityChange {
  readonly source: Analysis;
  readonly target: Analysis;
  readonly place: Span | undefined;
}

const endingOf = (entity: Entity): string => entity.fields.find(({ role }) => role === "ending")?.value ?? "";

function otherEnding({ now, was }: Replaced, { source }: Direction): Message | undefined {
  const figure = now.fields.find(({ role }) => role === "day") ?? now.fields[0]!;
  const expected = source.language.conventions.endingAfter?.(endingOf(was), figure.value, figure.role);
  const isSame = endingOf(now) === endingOf(was) || endingOf(now) === expected;
  return isSame ? undefined : message("repair.other-ending", { now: now.text, was: was.text });
}

/** A contract may have both a Schedule 1 and an Exhibit 1. */
function otherKindOfAnnex({ now, was }: Replaced, { source }: Direction): Message | undefined {
  if (!now.fields.some(({ role }) => role === "annex")) return undefined;
  const [ours, theirs] = [now, was].map(({ text }) => source.reading(/\p{L}{4,}/u.exec(text)?.[0] ?? "").lemma);
  return ours === theirs ? undefined : message("repair.other-annex", { now: now.text, was: was.text });
}

/** What else in the sentence may have depended on the old entity. */
export function warningsOfDependents(replaced: Replaced, direction: Direction): Warning[] {
  const gloss = warningOfGloss(replaced);
  const others = [otherEnding, otherKindOfAnnex].flatMap((doubt) => doubt(replaced, direction) ?? []);
  const own = others.map((said) => warning("form", said, replaced.now, replaced.place));
  return gloss ? [...own, { ...gloss, source: replaced.now }] : own;
}
