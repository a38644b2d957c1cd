import { BestMatches } from "./best-matches.ts";
import type { CandidateFilter } from "./filter/index.ts";
import { type Corpus, type SentenceSpan, withoutDocuments, wordsOf } from "./indexing/corpus.ts";
import { type Matches, MatchIndex } from "./indexing/fuzzy-matches.ts";
import { NGRAM, NgramIndex } from "./indexing/ngrams.ts";
import { SequenceTable, sameWords } from "./structures/interning.ts";

/** What a word of a clause saves in a longer sentence, whose draft is assembled and so is never sure. Chosen, not fitted. */
const CLAUSE_SAVING = 0.3;

/** What every strategy shares: the corpus, its indexes, and what the memory has already. */
export class MiningContext {
  readonly corpus: Corpus;
  readonly filter: CandidateFilter;
  readonly seed: number;
  readonly ngrams: NgramIndex;
  readonly matches: MatchIndex;
  /** Starts with the memory's sources. A function that adds to it must remove its additions before it returns. */
  readonly best: BestMatches;
  readonly #covered: SequenceTable;
  /** By its words, since many sentences can hold one clause. */
  readonly #seenTexts: SequenceTable;
  readonly #found: Matches[];

  /** If `corpus` is a part of a `whole`, it uses the whole's indexes and all that has been looked up in them. */
  constructor(corpus: Corpus, filter: CandidateFilter, covered: Iterable<string>, seed: number, whole?: MiningContext) {
    this.corpus = corpus;
    this.filter = filter;
    this.seed = seed;
    this.ngrams = whole?.ngrams ?? new NgramIndex(corpus.sentences);
    this.matches = whole?.matches ?? new MatchIndex(corpus.sentences, corpus.vocabularySize);
    this.best = whole?.best ?? new BestMatches(corpus.sentences.count);
    this.#covered = whole ? whole.#covered : new SequenceTable();
    this.#seenTexts = whole ? whole.#seenTexts : new SequenceTable();
    this.#found = whole ? whole.#found : [];
    for (const source of covered) {
      const words = corpus.encode(source);
      if (words.length === 0 || this.#covered.find(words) >= 0) continue;
      this.#covered.add(words);
      this.best.add(this.matches.find(words));
    }
  }

  /** For the forecast. Matches may then name sentences that no document has, which weigh nothing. */
  withoutDocuments(heldOut: ReadonlySet<number>): MiningContext {
    const part = withoutDocuments(this.corpus, heldOut);
    return new MiningContext(part, this.filter.forPart(part), [], this.seed, this);
  }

  /** Whether the memory has these very words, figures apart. */
  isCovered(span: SentenceSpan): boolean {
    return this.#covered.find(wordsOf(this.corpus, span)) >= 0;
  }

  /** Whether one of its n-grams stands in a second place. */
  recurs({ sentence, from, to }: SentenceSpan): boolean {
    const { ngramAt, positions, sentenceAt } = this.ngrams;
    const { sentences, weights } = this.corpus;
    const start = sentences.starts[sentence]!;
    for (let at = start + from; at + NGRAM <= start + to; at++) {
      const ngram = ngramAt[at]!;
      for (let place = positions.starts[ngram]!; place < positions.starts[ngram + 1]!; place++) {
        const other = positions.values[place]!;
        if (other !== at && weights[sentenceAt[other]!]! > 0) return true;
      }
    }
    return false;
  }

  /** The sentences that a span matches. A clause also helps those that hold it, by a score below any match's. */
  matchesOf(span: SentenceSpan): Matches {
    const words = wordsOf(this.corpus, span);
    const isClause = words.length < this.corpus.sentences.lengthOf(span.sentence);
    const key = 2 * this.#seenTexts.add(words) + Number(isClause);
    this.#found[key] ??= isClause ? this.#withHolders(span, this.matches.find(words)) : this.matches.find(words);
    return this.#found[key];
  }

  #withHolders(clause: SentenceSpan, matches: Matches): Matches {
    const { sentences } = this.corpus;
    const { ngramAt, positions, sentenceAt } = this.ngrams;
    const words = wordsOf(this.corpus, clause);
    const scores = new Map(Array.from(matches.sentences, (sentence, at) => [sentence, matches.scores[at]!]));
    for (const at of positions.at(ngramAt[sentences.starts[clause.sentence]! + clause.from]!)) {
      const sentence = sentenceAt[at]!;
      if (scores.has(sentence) || sentenceAt[at + words.length - 1] !== sentence) continue;
      if (sameWords(sentences.values, at, words, 0, words.length))
        scores.set(sentence, (CLAUSE_SAVING * words.length) / sentences.lengthOf(sentence));
    }
    return { sentences: Int32Array.from(scores.keys()), scores: Float32Array.from(scores.values()) };
  }
}
