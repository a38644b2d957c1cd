import type { Analysis, Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Form } from "../../language/syntax.ts";
import { contains, type Span } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";
import type { WordLink } from "../words/index.ts";

/** A noun phrase without its articles, by offsets and by places in the items; `after` is exclusive. */
export interface Chunk extends Span {
  readonly first: number;
  readonly after: number;
  readonly form: Form;
}

/** A slot of a skeleton: it is filled in the case that `target.form` has. */
export interface PhrasePair {
  readonly source: Chunk;
  readonly target: Chunk;
  /** The share of both phrases' words that are linked to the other phrase, by the links' strength. */
  readonly score: number;
}

const MIN_SCORE = 0.5;
/** More than this share of each phrase's links must end in the other, or one is only a part of the other's translation. */
const MIN_AGREEMENT = 0.55;
const chunksOfAnalysis = new WeakMap<Analysis, Chunk[]>();

export function chunksOf(analysis: Analysis, language: Language): Chunk[] {
  const { text, items } = analysis;
  const chunks =
    chunksOfAnalysis.get(analysis) ??
    language.syntax.nounPhrases(text).flatMap((phrase) => {
      const isOwn = (item: Item): boolean => contains(phrase, item) && !language.isStopWord(item.text);
      const [first, last] = [items.findIndex(isOwn), items.findLastIndex(isOwn)];
      if (first < 0) return [];
      return [{ start: items[first]!.start, end: items[last]!.end, first, after: last + 1, form: phrase.form }];
    });
  chunksOfAnalysis.set(analysis, chunks);
  return chunks;
}

const holds = ({ first, after }: Chunk, place: number): boolean => place >= first && place < after;
const strengthOf = (links: readonly WordLink[]): number => links.reduce((sum, link) => sum + link.probability, 0);

/** Each word counts once, by its strongest link. */
function linkedWords(links: readonly WordLink[], side: Side): number {
  const rising = links.toSorted((a, b) => a.probability - b.probability);
  return strengthOf([...new Map(rising.map((link) => [link[side], link])).values()]);
}

/** Pairs the noun phrases of two sides through their word links. What pairs with nothing stays in the skeleton. */
export function pairChunks(
  sources: readonly Chunk[],
  targets: readonly Chunk[],
  links: readonly WordLink[],
): PhrasePair[] {
  const intoTargets = targets.map((target) => strengthOf(links.filter((link) => holds(target, link.target))));
  const candidates = sources.flatMap((source) => {
    const leaving = links.filter((link) => holds(source, link.source));
    return targets.flatMap((target, at) => {
      if (!leaving.some((link) => holds(target, link.target))) return [];
      const inside = leaving.filter((link) => holds(target, link.target));
      if (strengthOf(inside) <= MIN_AGREEMENT * Math.max(strengthOf(leaving), intoTargets[at]!)) return [];
      const words = source.after - source.first + target.after - target.first;
      const score = (linkedWords(inside, "source") + linkedWords(inside, "target")) / words;
      return score >= MIN_SCORE ? [{ source, target, score }] : [];
    });
  });
  const pairs: PhrasePair[] = [];
  for (const pair of candidates.sort((a, b) => b.score - a.score)) {
    if (!pairs.some(({ source, target }) => source === pair.source || target === pair.target)) pairs.push(pair);
  }
  return pairs.sort((a, b) => a.source.start - b.source.start);
}
