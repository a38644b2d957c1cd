import { message } from "../messages/index.ts";
import type { Entity } from "../model/entity.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import { type Span, textAt } from "../model/segment.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import { type CheckedSide, pairOff, type Sides } from "./side.ts";

/** A party as a sentence names it. Two mentions with an id in common are one party. */
export interface Mention extends Span {
  readonly ids: readonly string[];
  readonly isName: boolean;
}

const NAMED = new Set(["company", "person"]);
/** Roles whose values are the same in every language. */
const LISTED = new Set(["place", "statute"]);

/** The start of a word, which inflection leaves alone. */
const stemOf = (word: string): string => word.slice(0, Math.max(3, Math.min(5, word.length - 2)));

/** A person is known by every word of the name; a company by those before its legal form. */
function stemsOf({ type, text }: Entity): string[] {
  const words = plainWords(text).filter((word) => word.length > 2);
  return (type === "company" ? words.slice(0, 1) : words).map(stemOf);
}

/** A name has a capital, or is in a script that has none. */
const mayHaveName = (text: string): boolean => /[\p{Lu}\p{Lo}]/u.test(text);

export function namesIn(side: CheckedSide): Mention[] {
  return (mayHaveName(side.text) ? side.entities : [])
    .filter(({ type }) => NAMED.has(type))
    .map((entity) => ({ start: entity.start, end: entity.end, ids: [stemsOf(entity).sort().join()], isName: true }));
}

function listedValueOf(entity: Entity): string | undefined {
  return entity.fields.find(({ role }) => LISTED.has(role))?.value;
}

function isMissing(entity: Entity, side: CheckedSide, other: CheckedSide): boolean {
  // In capitals, or at the start of a sentence, the word before a name may have been taken for a part of it.
  if (entity.type === "company" && (isAllCapitals(entity.text) || entity.start === 0)) {
    const words = entity.text.toLowerCase().split(/\s+/);
    const rest = isAllCapitals(entity.text) ? words.slice(-2) : words.slice(1);
    if (words.length > 3 && other.folded.includes(rest.join(" "))) return false;
  }
  if (NAMED.has(entity.type)) return !stemsOf(entity).every((stem) => other.folded.includes(stem));
  if (entity.type === "email") return !other.folded.includes(textAt(side.folded, entity));
  const identity = listedValueOf(entity);
  return identity !== undefined && !other.entities.some((one) => listedValueOf(one) === identity);
}

/** A name may rightly give way to "we" or "the Company", but never to another name. */
export function checkNames([source, target]: Sides): Warning[] {
  const ours = source.entities.filter((entity) => isMissing(entity, source, target));
  const theirs = target.entities.filter((entity) => isMissing(entity, target, source));
  // A name may also have given way to one that the source has elsewhere.
  const mentions = ({ folded }: CheckedSide, entity: Entity): number => folded.split(stemsOf(entity)[0]!).length;
  const repeated = target.entities.filter(
    (entity) =>
      NAMED.has(entity.type) && !theirs.includes(entity) && mentions(target, entity) > mentions(source, entity),
  );
  return pairOff(ours, [...theirs, ...repeated], (a, b) => a.type === b.type).map(([a, b]) =>
    warning("party", message("fault.other-name", { source: a.text, target: b.text }), a, b),
  );
}
