import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import { contains } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";
import type { AlignedPhrase } from "../phrases/reference.ts";

const lengthOf = ({ source, target }: AlignedPhrase): number => source.end - source.start + target.end - target.start;

/**
 * Word links that agree with people's phrases: none crosses a phrase's edge, and every word of a phrase that is not
 * `loose` is linked within it, for certain. The aligner still says which word is which inside and between phrases.
 */
export function linksWithin(
  phrases: readonly AlignedPhrase[],
  pair: AnalysedPair,
  found: readonly WordLink[],
  isLoose: (side: Side, place: number) => boolean,
): WordLink[] {
  const holds = (phrase: AlignedPhrase, side: Side, place: number): boolean =>
    contains(phrase[side], pair[side].items[place]!);
  const links = found
    .filter((link) => phrases.every((one) => holds(one, "source", link.source) === holds(one, "target", link.target)))
    .map((link) => (phrases.some((one) => holds(one, "source", link.source)) ? { ...link, probability: 1 } : link));

  // The shortest first, so that a phrase around others links only its own words.
  const settled = { source: new Set<number>(), target: new Set<number>() };
  for (const phrase of phrases.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const wordsOf = (side: Side): { waiting: number[]; partners: number[] } => {
      const own = [...pair[side].items.keys()].filter((at) => holds(phrase, side, at) && !settled[side].has(at));
      const firm = own.filter((at) => !isLoose(side, at));
      const words = firm.length > 0 ? firm : own;
      const waiting = words.filter((at) => !links.some((link) => link[side] === at));
      for (const at of own) settled[side].add(at);
      return { waiting, partners: waiting.length > 0 ? waiting : words };
    };
    const [ours, theirs] = [wordsOf("source"), wordsOf("target")];
    if (ours.waiting.length + theirs.waiting.length === 0) continue;
    for (const source of ours.partners) {
      for (const target of theirs.partners) links.push({ source, target, probability: 1 });
    }
  }
  return links.sort((a, b) => a.source - b.source || a.target - b.target);
}
