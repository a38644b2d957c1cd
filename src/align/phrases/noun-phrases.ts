import type { Analysis } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Form } from "../../language/syntax.ts";
import { contains, type Span } from "../../model/segment.ts";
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

const LEAST_SCORE = 0.5;
const chunksOfAnalysis = new WeakMap<Analysis, Chunk[]>();

export function chunksOf(analysis: Analysis, language: Language): Chunk[] {
  const { text, items } = analysis;
  const chunks =
    chunksOfAnalysis.get(analysis) ??
    language.syntax.nounPhrases(text).flatMap((phrase) => {
      const isOwn = (at: number): boolean => contains(phrase, items[at]!) && !language.isStopWord(items[at]!.text);
      const places = [...items.keys()].filter(isOwn);
      const [first, last] = [places[0], places.at(-1)];
      if (first === undefined || last === undefined) return [];
      return [{ start: items[first]!.start, end: items[last]!.end, first, after: last + 1, form: phrase.form }];
    });
  chunksOfAnalysis.set(analysis, chunks);
  return chunks;
}

/** Pairs the noun phrases of two sides through their word links. What pairs with nothing stays in the skeleton. */
export function pairChunks(
  sources: readonly Chunk[],
  targets: readonly Chunk[],
  links: readonly WordLink[],
): PhrasePair[] {
  const holds = ({ first, after }: Chunk, place: number): boolean => place >= first && place < after;
  const candidates = sources.flatMap((source) =>
    targets.flatMap((target) => {
      const inside = links.filter((link) => holds(source, link.source) && holds(target, link.target));
      const covered = (side: "source" | "target"): number =>
        [
          ...new Map(
            inside.toSorted((a, b) => a.probability - b.probability).map((link) => [link[side], link.probability]),
          ).values(),
        ].reduce((sum, one) => sum + one, 0);
      if (inside.length === 0) return [];
      const score =
        (covered("source") + covered("target")) / (source.after - source.first + target.after - target.first);
      return score >= LEAST_SCORE ? [{ source, target, score }] : [];
    }),
  );
  const pairs: PhrasePair[] = [];
  for (const pair of candidates.sort((a, b) => b.score - a.score)) {
    if (!pairs.some(({ source, target }) => source === pair.source || target === pair.target)) pairs.push(pair);
  }
  return pairs.sort((a, b) => a.source.start - b.source.start);
}
