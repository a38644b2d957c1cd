import { Role } from "./roles.ts";

/** For each item of a side, the items of the other side that it is linked to. */
export type Partners = readonly number[][];

/** What may stand between a function word and its head, and what that head may be. */
interface Leaning {
  readonly across: ReadonlySet<number>;
  readonly onto: ReadonlySet<number>;
}

const { noun, verb, adjective, adverb, adposition, determiner, pronoun, auxiliary, particle, figure, entity } = Role;

const LEANINGS: ReadonlyMap<number, Leaning> = new Map([
  [adposition, { across: new Set([determiner]), onto: new Set([noun, adjective, verb, pronoun, figure, entity]) }],
  [determiner, { across: new Set([adverb]), onto: new Set([noun, adjective, verb]) }],
  [auxiliary, { across: new Set([auxiliary, adverb, particle]), onto: new Set([verb]) }],
  [particle, { across: new Set([auxiliary]), onto: new Set([verb]) }],
]);

const LONGEST_GROUP = 4;
const MODIFIERS: ReadonlySet<number> = new Set([noun, adjective, figure]);

/**
 * Links for the articles, prepositions and auxiliaries that have none: the other language says them by an ending,
 * or not at all, so they go with the word after them. Gives places on this side and on the other.
 */
export function attachments(roles: Uint8Array, partners: Partners): [number, number][] {
  const found: [number, number][] = [];
  roles.forEach((role, at) => {
    const leaning = LEANINGS.get(role);
    if (!leaning || partners[at]!.length > 0) return;
    let head = at + 1;
    while (leaning.across.has(roles[head]!)) head++;
    if (!leaning.onto.has(roles[head]!)) return;
    let last = lastOfNounGroup(roles, head);
    while (last > head && partners[last]!.length === 0) last--;
    const partner = partners[last]!.at(-1);
    if (partner !== undefined) found.push([at, partner]);
  });
  return found;
}

/** `control` leads to `measures` in `control measures`. */
function lastOfNounGroup(roles: Uint8Array, first: number): number {
  const continues = (at: number): boolean =>
    MODIFIERS.has(roles[at]!) && (roles[at + 1] === noun || (roles[at] === adjective && roles[at + 1] === adjective));
  let last = first;
  while (last - first < LONGEST_GROUP && continues(last)) last++;
  return last;
}
