import { occurrences } from "../checks/figures/figure.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { contains, hull, overlaps, type Span, textAt } from "../model/segment.ts";
import { lazy } from "../util/cache.ts";
import type { Locator } from "./codes.ts";
import type { DraftContext } from "./tile/lattice.ts";

const SURE_LINK = 0.5;

/** Finds the words of a draft that translate a place in its source: as a copy, or else by aligning the two. */
export function locatorFor(source: string, draft: string, workshop?: DraftContext): Locator {
  const aligned = lazy(() => {
    const pair = { source: workshop!.source.analyze(source), target: workshop!.target.analyze(draft) };
    return { ...pair, links: workshop!.lexicon.align(pair) };
  });
  const isWord = ({ items }: Analysis, at: number, span: Span): boolean =>
    overlaps(items[at]!, span) && items[at]!.kind !== "punctuation";
  return (span) => {
    const words = textAt(source, span).trim();
    const [ours, copies] = [occurrences(source, words), occurrences(draft, words)];
    if (ours.length === copies.length && /\p{N}|\p{L}{3}/u.test(words)) {
      const copy = copies[ours.findIndex((one) => overlaps(one, span))];
      if (copy) return copy;
    }
    if (!workshop) return undefined;
    const { source: input, target, links } = aligned();
    const own = links.filter((link) => isWord(input, link.source, span));
    const place = hull(own.map((link) => target.items[link.target]!));
    if (!place || own.every(({ probability }) => probability < SURE_LINK)) return undefined;
    const { language } = workshop.target;
    const intrudes = links.some(
      (link) =>
        contains(place, target.items[link.target]!) &&
        !own.some((one) => one.target === link.target) &&
        isWord(target, link.target, place) &&
        !language.isStopWord(target.items[link.target]!.text),
    );
    return intrudes ? undefined : place;
  };
}
