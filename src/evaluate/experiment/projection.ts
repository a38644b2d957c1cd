// Projects a part of a source sentence onto its translation through word links, as the stretch with the greatest sum of
// link scores (a maximum subarray). The constants were chosen, and no script derives them.
import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import type { Item } from "../../entities/analyzer.ts";
import { contains, type Span } from "../../model/segment.ts";

/** The translation of a part of a sentence, as word links find it. */
export interface Projection {
  readonly text: string;
  /** Of the links that touch the part or the cut, the share that joins the two. */
  readonly agreement: number;
}

const LEAST_AGREEMENT = 0.85;
/** The least share of each side's words that must have a link to the other. */
const LEAST_LINKED = 0.55;
/** A cut gains this much, in links, for each end that lies at a mark or at the sentence's edge. */
const AT_A_MARK = 2.2;
/** And loses this much for each word that nothing is linked to. */
const UNLINKED_WORD = 0.15;
const BREAK = /^[,;:.!?–—]$/;

const isWord = ({ kind }: Item): boolean => kind !== "punctuation";
const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const isBalanced = (text: string): boolean =>
  occurrences(text, /["„“”]/g) % 2 === 0 && occurrences(text, /\(/g) <= occurrences(text, /\)/g);

/** The stretch with the greatest sum of `gains`, where ends at marks count too. */
function bestStretch(items: readonly Item[], gains: readonly number[]): { first: number; last: number } {
  const bonusBeside = (at: number): number => (BREAK.test(items[at]?.text ?? ".") ? AT_A_MARK : 0);
  let best = { first: 0, last: -1, sum: 0 };
  let open = { first: 0, sum: Number.NEGATIVE_INFINITY };
  items.forEach((item, at) => {
    const isBreak = BREAK.test(item.text);
    if (!isBreak && bonusBeside(at - 1) > open.sum) open = { first: at, sum: bonusBeside(at - 1) };
    open.sum += gains[at]!;
    const sum = open.sum + bonusBeside(at + 1);
    if (!isBreak && sum > best.sum) best = { first: open.first, last: at, sum };
  });
  return best;
}

/** Undefined where the translation of `part` is no single stretch of the target, or too little of it is linked. */
export function projectSpan(
  { source, target }: AnalysedPair,
  links: readonly WordLink[],
  part: Span,
): Projection | undefined {
  const isInPart = (link: WordLink): boolean => contains(part, source.items[link.source]!);
  const ofWords = links.filter((link) => isWord(source.items[link.source]!) && isWord(target.items[link.target]!));
  const gains = target.items.map((item, at) => {
    const own = ofWords.filter((link) => link.target === at);
    if (own.length === 0) return isWord(item) ? -UNLINKED_WORD : 0;
    return own.reduce((sum, link) => sum + (isInPart(link) ? 1 : -1), 0) / own.length;
  });
  const { first, last } = bestStretch(target.items, gains);
  const isInCut = (link: WordLink): boolean => link.target >= first && link.target <= last;
  const joining = ofWords.filter((link) => isInPart(link) && isInCut(link));
  if (joining.length === 0) return undefined;

  const agreement = joining.length / ofWords.filter((link) => isInPart(link) || isInCut(link)).length;
  const linked = (side: "source" | "target", items: readonly Item[]): number =>
    new Set(joining.map((link) => link[side])).size / items.filter(isWord).length;
  const inPart = source.items.filter((item) => contains(part, item));
  const leastLinked = Math.min(linked("source", inPart), linked("target", target.items.slice(first, last + 1)));
  const next = target.items[last + 1];
  const keepsMark = BREAK.test(source.text[part.end - 1]!) && next && BREAK.test(next.text);
  const text = target.text.slice(target.items[first]!.start, (keepsMark ? next : target.items[last]!).end);
  return agreement >= LEAST_AGREEMENT && leastLinked >= LEAST_LINKED && isBalanced(text)
    ? { text, agreement }
    : undefined;
}
