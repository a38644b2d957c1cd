import type { Side } from "../../../model/unit.ts";
import type { WordLink } from "../../words/index.ts";
import type { Candidate } from "./candidates.ts";

export type CandidatePair = Readonly<Record<Side, Candidate>>;

const holds = ({ first, last }: Candidate, place: number): boolean => first <= place && place <= last;

/** A word at the edge must have a link, unless a chunker vouches for the edge and the other side is one compound. */
function hasLinkedEdges(own: Candidate, other: Candidate, linked: readonly number[]): boolean {
  return (own.text.phrases && other.contentWords === 1) || (linked.includes(own.first) && linked.includes(own.last));
}

/** Whether a content word is translated by a determiner, as `niniejszy` is by `this`: it points, and names nothing. */
function points({ source, target }: CandidatePair, links: readonly WordLink[]): boolean {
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
  sources: readonly Candidate[],
  targets: readonly Candidate[],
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
        (target) =>
          hasLinkedEdges(
            source,
            target,
            own.map((link) => link.source),
          ) &&
          hasLinkedEdges(
            target,
            source,
            own.map((link) => link.target),
          ),
      )
      .map((target) => ({ source, target }))
      .filter((pair) => !points(pair, links));
  });
}
