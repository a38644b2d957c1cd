import type { CandidateFilter } from "./filter/index.ts";
import { type Corpus, type SentenceSpan, wordsOf } from "./indexing/corpus.ts";
import { MatchIndex } from "./indexing/fuzzy-matches.ts";
import { NGRAM, NgramIndex } from "./indexing/ngrams.ts";
import { type Overlap, Savings } from "./savings.ts";
import { SequenceTable } from "./structures/interning.ts";

/** What every strategy and the forecast share: the corpus, its indexes, and what the memory has already. */
export class MiningContext {
  readonly corpus: Corpus;
  readonly filter: CandidateFilter;
  readonly seed: number;
  readonly ngrams: NgramIndex;
  readonly matches: MatchIndex;
  /** Starts with the memory's sources. A function that adds to it must remove its additions before it returns. */
  readonly savings: Savings;
  readonly #covered = new SequenceTable();
  /** By its words, since many sentences can hold one clause. */
  readonly #seenTexts = new SequenceTable();
  readonly #reaches: Overlap[] = [];

  constructor(corpus: Corpus, filter: CandidateFilter, covered: Iterable<string>, seed: number) {
    this.corpus = corpus;
    this.filter = filter;
    this.seed = seed;
    this.ngrams = new NgramIndex(corpus.sentences);
    this.matches = new MatchIndex(corpus.sentences, corpus.vocabularySize);
    this.savings = new Savings(corpus.sentences, this.ngrams);
    for (const source of covered) {
      const words = corpus.encode(source);
      if (words.length === 0 || this.#covered.find(words) >= 0) continue;
      this.#covered.add(words);
      this.savings.add({ ngrams: this.ngrams.ngramsOf(words), matches: this.matches.find(words) });
    }
  }

  /** Whether the memory has these very words, figures apart. */
  isCovered(span: SentenceSpan): boolean {
    return this.#covered.find(wordsOf(this.corpus, span)) >= 0;
  }

  ngramsOf({ sentence, from, to }: SentenceSpan): Int32Array {
    const start = this.corpus.sentences.starts[sentence]!;
    return this.ngrams.ngramAt.subarray(start + from, start + Math.max(from, to - NGRAM + 1));
  }

  /** The total number of occurrences of the span's n-grams in the corpus. */
  countNgramOccurrences(span: SentenceSpan): number {
    return this.ngramsOf(span).reduce((places, ngram) => places + this.ngrams.positions.lengthOf(ngram), 0);
  }

  /** The same object for all spans with the same words. */
  overlapOf(span: SentenceSpan): Overlap {
    const words = wordsOf(this.corpus, span);
    const text = this.#seenTexts.add(words);
    this.#reaches[text] ??= {
      ngrams: Int32Array.from(new Set(this.ngramsOf(span))),
      matches: this.matches.find(words),
    };
    return this.#reaches[text];
  }
}
