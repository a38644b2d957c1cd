import type { Side } from "../../../model/unit.ts";
import type { WordLink } from "../../words/index.ts";
import type { TermCandidate } from "./candidates.ts";

export type CandidatePair = Readonly<Record<Side, TermCandidate>>;

const holds = ({ first, last }: TermCandidate, place: number): boolean => first <= place && place <= last;

/** A word at the edge must have a link, unless a chunker vouches for the edge and the other side is one compound. */
function hasLinkedEdges(own: TermCandidate, other: TermCandidate, links: readonly WordLink[], side: Side): boolean {
  const isLinked = (place: number): boolean => links.some((link) => link[side] === place);
  return (own.text.phrases && other.contentWords === 1) || (isLinked(own.first) && isLinked(own.last));
}

/** Whether a content word is translated by a determiner, as `niniejszy` is by `this`. */
function isDeictic({ source, target }: CandidatePair, links: readonly WordLink[]): boolean {
  const sides = { source, target };
  const isContent = (side: Side, link: WordLink): boolean =>
    holds(sides[side], link[side]) && !!sides[side].text.isContent[link[side]];
  const isDeterminer = (side: Side, link: WordLink): boolean => {
    const item = sides[side].text.items[link[side]];
    return item?.kind === "word" && item.wordClass === "DET";
  };
  const isOnlyLink = (side: Side, link: WordLink): boolean =>
    links.every((other) => other === link || other[side] !== link[side]);
  return links.some(
    (link) =>
      (isContent("source", link) && isDeterminer("target", link) && isOnlyLink("source", link)) ||
      (isContent("target", link) && isDeterminer("source", link) && isOnlyLink("target", link)),
  );
}

/** The candidates of one unit that translate each other: their content words are linked together, and to no others. */
export function pairsOf(
  sources: readonly TermCandidate[],
  targets: readonly TermCandidate[],
  links: readonly WordLink[],
): CandidatePair[] {
  const inContent = links.filter(
    (link) => sources[0]?.text.isContent[link.source] && targets[0]?.text.isContent[link.target],
  );
  return sources.flatMap((source) => {
    const own = inContent.filter((link) => holds(source, link.source));
    if (own.length === 0) return [];
    return targets
      .filter((target) => inContent.every((link) => holds(source, link.source) === holds(target, link.target)))
      .filter(
        (target) => hasLinkedEdges(source, target, own, "source") && hasLinkedEdges(target, source, own, "target"),
      )
      .map((target) => ({ source, target }))
      .filter((pair) => !isDeictic(pair, links));
  });
}
