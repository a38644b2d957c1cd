// Termhood: log frequency, times the Dice coefficient, times how freely the phrase changes its neighbours.
import type { TermProposal } from "../../../model/term.ts";
import { byFrequency } from "../../../util/lists.ts";
import { lemmaOf, type TermCandidate } from "./candidates.ts";
import type { CandidatePair } from "./pairing.ts";

const MIN_DICE = 0.3;
const MIN_FREEDOM = 0.25;
const SET_PHRASE_SHARE = 0.9;
const NEIGHBOUR_REACH = 3;
/** By the content words of the longer side. A lone word is mostly everyday speech, and a long phrase mostly prose. */
const WEIGHT_OF_LENGTH = [0, 0.45, 1, 0.9, 0.7];
const WEIGHT_OF_UNCHECKED_LINK = 0.5;

/** The nearest content word or entity, unless a mark comes first. */
function neighbourOf({ text, first, last }: TermCandidate, step: 1 | -1): string[] {
  for (let distance = 1; distance <= NEIGHBOUR_REACH; distance++) {
    const place = (step === 1 ? last : first) + step * distance;
    const item = text.items[place];
    if (!item || item.kind === "punctuation") break;
    if (text.isContent[place] || item.kind !== "word") return [lemmaOf(item)];
  }
  return [];
}

function prepositionOf({ text: { items }, first }: TermCandidate): string[] {
  const before = items
    .slice(Math.max(0, first - 2), first)
    .findLast((item) => item.kind !== "word" || item.wordClass !== "DET");
  return before?.kind === "word" && before.wordClass === "ADP" ? [before.lemma] : [];
}

/** The share of uses that have the commonest surrounding. Its first use is no evidence. */
function boundShare(uses: readonly TermCandidate[], surrounding: (use: TermCandidate) => string[]): number {
  const [, count = 1] = byFrequency(uses.flatMap(surrounding))[0] ?? [];
  return (count - 1) / uses.length;
}

/** Low for a piece of something longer, such as `force` from `enter into force`, and for a phrase of one formula. */
function freedomOf(pairs: readonly CandidatePair[]): number {
  const sides = [pairs.map(({ source }) => source), pairs.map(({ target }) => target)];
  const byWords = sides.flatMap((uses) =>
    ([1, -1] as const).map((step) => boundShare(uses, (use) => neighbourOf(use, step))),
  );
  const shares = sides.map((uses) => boundShare(uses, prepositionOf));
  // `in accordance` is a set phrase, even where the other language has an ending in place of the preposition.
  const byPreposition = Math.max(...shares) > SET_PHRASE_SHARE ? Math.max(...shares) : Math.min(...shares);
  return 1 - Math.max(...byWords, byPreposition);
}

/** With no word classes, a short word inside a phrase may be `of`, but is as often `shall` or `and`. */
function hasUncheckedLink({ text: { items, isContent, phrases }, first, last }: TermCandidate): boolean {
  return !phrases && items.slice(first, last).some(({ kind }, at) => kind === "word" && !isContent[first + at]);
}

/** How much a pair looks like a term with its right translation; 0 where it is not worth a person's time. */
export function scoreOf(pairs: readonly CandidatePair[], { together, source, target }: TermProposal["counts"]): number {
  const dice = (2 * together) / (source + target);
  if (dice < MIN_DICE) return 0;
  const freedom = freedomOf(pairs);
  if (freedom < MIN_FREEDOM) return 0;
  const sides = [pairs[0]!.source, pairs[0]!.target];
  const length = Math.max(...sides.map(({ contentWords }) => contentWords));
  const doubt = sides.some(hasUncheckedLink) ? WEIGHT_OF_UNCHECKED_LINK : 1;
  return doubt * Math.log(together) * dice * Math.sqrt(freedom) * WEIGHT_OF_LENGTH[length]!;
}
