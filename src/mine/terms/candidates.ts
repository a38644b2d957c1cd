import {
  type ChunkedText,
  candidatesOf,
  contentTest,
  type TermCandidate,
} from "../../align/terms/extract/candidates.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import { isAllCapitals } from "../../model/letter-case.ts";
import type { TaggedToken } from "../../model/token.ts";
import { addTo } from "../../util/lists.ts";
import type { Grammar } from "../filter/grammar.ts";
import type { Corpus } from "../indexing/corpus.ts";

/** Parsing is slow, so it reads this many words. A term that is worth buying stands in them several times. */
const WORDS_PARSED = 80_000;
/** Shorter texts are headings and form fields, and longer ones lists, which a chunker misreads. */
const SENTENCE_WORDS = { least: 6, most: 80 } as const;
const LONGEST_TERM = 5;

export interface ParsedSample {
  /** 1 for each sentence that was parsed. */
  readonly isParsed: Uint8Array;
  /** The uses of each noun phrase, by its lemmas with a space between them. */
  readonly uses: ReadonlyMap<string, readonly TermCandidate[]>;
}

/** The noun phrases of sentences from all through the corpus. A legend that every page has is passed over. */
export function sampledNounPhrases(corpus: Corpus, analyzer: Analyzer, grammar: Grammar): ParsedSample {
  const { language } = analyzer;
  const { sentences } = corpus;
  const isParsed = new Uint8Array(sentences.count);
  const analyses: { text: string; items: TaggedToken[]; entities: [] }[] = [];
  const share = WORDS_PARSED / sentences.values.length;
  for (let sentence = 0, due = 0; sentence < sentences.count; sentence++) {
    const length = sentences.lengthOf(sentence);
    due += share * length;
    if (due <= 0 || length < SENTENCE_WORDS.least || length > SENTENCE_WORDS.most) continue;
    const text = corpus.texts[corpus.wordingsOfSentence.at(sentence)[0]!]!;
    if (isAllCapitals(text) || grammar.isFurniture(text)) continue;
    due -= length;
    isParsed[sentence] = 1;
    // Entities are not looked for: the name of a court or a code is a term too.
    const items = language.tokenize(text).map((token): TaggedToken => ({ ...token, ...analyzer.reading(token.text) }));
    analyses.push({ text, items, entities: [] });
  }

  const isContent = contentTest(language, analyses);
  const phrases = analyses.map(({ text }) => language.syntax.nounPhrases(text));
  const hasChunker = phrases.some(({ length }) => length > 0);
  const uses = new Map<string, TermCandidate[]>();
  analyses.forEach((analysis, at) => {
    const text: ChunkedText = {
      ...analysis,
      isContent: analysis.items.map(isContent),
      phrases: hasChunker ? phrases[at] : undefined,
    };
    for (const use of candidatesOf(text)) {
      const words = analysis.items.slice(use.first, use.last + 1).filter(({ kind }) => kind === "word");
      // With no chunker, a short word between two others is as often `shall` or `and` as `of`.
      const isChain = hasChunker || words.length === use.contentWords;
      if (isChain && words.length <= LONGEST_TERM) addTo(uses, words.map(({ lemma }) => lemma).join(" "), use);
    }
  });
  return { isParsed, uses };
}
