// Drafting on a sentence skeleton, or translation template. An example that is too distant to be a match still serves
// if it differs from the input in its noun phrases alone. Those are its slots, and repair fills them.

import { chunksOf } from "../../align/phrases/noun-phrases.ts";
import type { Item } from "../../entities/analyzer.ts";
import { message } from "../../messages/index.ts";
import { contains } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import type { Search } from "../../search/closest.ts";
import { type DraftingMethod, distancePenalty, exampleOf, mayAssemble } from "../method/method.ts";
import { sexIn } from "../names/translate.ts";
import { wordsOf } from "../phrases/assemble.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { LIMITS } from "../phrases/weights.ts";
import { halfRepaired } from "../repair/index.ts";
import { membersOf } from "../repair/series.ts";

/** How distant an example may be, and how many are tried. */
const DISTANT: Search = { min: 0.35, limit: 2 };
/** In a short sentence, names alone may make up most of the distance. */
const DISTANT_BY_NAMES: Search = { min: 0.15, limit: 3 };
const SHORT = 12;

/**
 * Whether the input has a plain word outside its noun phrases, such as a verb, that the example lacks and that no rule
 * repairs. Most distant examples fail this, which is known long before they are repaired.
 */
export function hasWordWithoutSlot({ input, context: { source } }: Lattice, example: string): boolean {
  const { language } = source;
  const { items, text } = source.analyze(example);
  const lemmas = new Set(items.map((item) => item.kind === "word" && item.lemma));
  const folded = text.toLowerCase();
  // A word may follow a name's sex or a number, and so may differ by its ending or stand beside an entity.
  const isNew = (item: Item, at: number): boolean =>
    item.kind === "word" &&
    /^\p{Ll}{4,}$/u.test(item.text) &&
    !lemmas.has(item.lemma) &&
    !folded.includes(item.text.slice(0, 3)) &&
    !language.isStopWord(item.text) &&
    [language.names.titles, language.names.pronouns].every((rows) => !sexIn(rows, item.text)) &&
    [at - 1, at + 1].every((beside) => input.items[beside]?.kind !== "entity");
  const added = input.items.filter(isNew);
  if (added.length === 0) return false;
  const repairable = [...chunksOf(input, language), ...membersOf(input, source)];
  return added.some((word) => !repairable.some((place) => contains(place, word)));
}

export const skeleton: DraftingMethod = {
  kind: "tiled",
  caveat: warning("assembled", message("draft.skeleton")),
  async *propose(request) {
    const { lattice, matches, examples } = request;
    if (matches.length > 0 || !mayAssemble(request)) return;
    const { text } = lattice.input;
    const hasNames = wordsOf(lattice) <= SHORT && /\p{Lu}\S+[\s-]\p{Lu}/u.test(text);
    for (const match of await examples.closest(text, "linguistic", hasNames ? DISTANT_BY_NAMES : DISTANT)) {
      if (hasWordWithoutSlot(lattice, match.unit.source.text)) continue;
      const half = halfRepaired(lattice, exampleOf(match));
      const mostEffort = match.score < DISTANT.min ? 0 : LIMITS.skeleton * wordsOf(lattice);
      const draft = half.isSkeleton() && half.withWords(mostEffort);
      if (draft && draft.effort <= mostEffort) yield { ...draft, match, penalty: distancePenalty(lattice, match) };
    }
  },
};
