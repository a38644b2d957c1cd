import type { Variant, WorklistItem } from "../model/worklist.ts";
import type { MiningContext } from "./context.ts";
import { countWordings, type SentenceSpan, wholeSentence, wordsOf } from "./indexing/corpus.ts";
import { NGRAM } from "./indexing/ngrams.ts";

const MAX_VARIANTS = 5;
const SENTENCES_READ = 24;

export const byFrequency = (a: Variant, b: Variant): number =>
  b.documents - a.documents || b.occurrences - a.occurrences;

/** A span as a person sees it: its text, the documents that it serves, and its variants. */
export function describeSpan(mining: MiningContext, span: SentenceSpan): WorklistItem {
  const { corpus, filter } = mining;
  const excerpt = filter.bestExcerpt(span)!;
  const { text } = excerpt;
  const context = filter.contextOf(excerpt);
  const isClause = span.to - span.from < corpus.sentences.lengthOf(span.sentence);
  const served = span.cluster ?? sentencesServed(mining, span);
  const wordings = served.flatMap((sentence) => [...corpus.wordingsOfSentence.at(sentence)]);
  const count = (wanted: string, asPart: boolean): Variant => {
    const holders = wordings.filter((one) =>
      asPart ? corpus.texts[one]!.includes(wanted) : corpus.texts[one] === wanted,
    );
    return { text: wanted, ...countWordings(corpus, holders) };
  };
  const others = new Set(
    similarSpans(mining, span, served, isClause).flatMap((like) =>
      filter.excerptsOf(like).map((excerpt) => excerpt.text),
    ),
  );
  others.delete(text);
  return {
    source: text,
    kind: isClause ? "clause" : "sentence",
    words: span.to - span.from,
    documents: countWordings(corpus, wordings).documents,
    occurrences: count(text, isClause).occurrences,
    variants: [...others]
      .map((other) => count(other, isClause))
      .sort(byFrequency)
      .slice(0, MAX_VARIANTS),
    ...(context !== undefined && { context }),
    standIns: [],
  };
}

/** The sentences that match the span, or that have half of its words in shared n-grams. */
function sentencesServed(mining: MiningContext, span: SentenceSpan): number[] {
  const { matches } = mining.overlapOf(span);
  const shared = new Map<number, { words: number; end: number }>();
  mining.ngramsOf(span).forEach((ngram, at) => {
    for (const position of mining.ngrams.positions.at(ngram)) {
      const sentence = mining.ngrams.sentenceAt[position]!;
      const { words, end } = shared.get(sentence) ?? { words: 0, end: 0 };
      shared.set(sentence, { words: words + at + NGRAM - Math.max(at, end), end: at + NGRAM });
    }
  });
  const sharers = [...shared].filter(([, { words }]) => 2 * words >= span.to - span.from).map(([sentence]) => sentence);
  return [...new Set([span.sentence, ...matches.sentences, ...sharers])];
}

/** The spans of the commonest served sentences that could be translated in its place. */
function similarSpans(
  mining: MiningContext,
  span: SentenceSpan,
  served: readonly number[],
  isClause: boolean,
): SentenceSpan[] {
  const { corpus, filter, matches } = mining;
  const words = wordsOf(corpus, span);
  const likes: SentenceSpan[] = [];
  for (const sentence of served.toSorted(
    (a, b) => corpus.familiesOfSentence.lengthOf(b) - corpus.familiesOfSentence.lengthOf(a),
  )) {
    const parts = [wholeSentence(corpus, sentence), ...(isClause ? filter.clausesOf(sentence) : [])];
    const like = span.cluster ? parts[0] : parts.find((part) => matches.alike(words, wordsOf(corpus, part)));
    if (like && likes.push(like) === SENTENCES_READ) break;
  }
  return likes;
}
