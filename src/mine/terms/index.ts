// The terms of a collection in one language. candidates.ts finds noun phrases in a sample, places.ts finds them in all
// sentences, and termhood.ts tells terms from everyday phrases. This file weighs their uses. dictionary-form.ts
// words a term, and item.ts describes it.
import type { TermCandidate } from "../../align/terms/extract/candidates.ts";
import { wordsOf } from "../../align/terms/extract/citation.ts";
import { TermIndex, wordsOfText } from "../../align/terms/matching.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { countryNames } from "../../language/stand-in-rules.ts";
import { plainWords } from "../../model/words.ts";
import { lazy } from "../../util/cache.ts";
import { groupBy, sum } from "../../util/lists.ts";
import type { MiningContext } from "../context.ts";
import type { Corpus, TermSpan } from "../indexing/corpus.ts";
import type { Lemmas } from "../indexing/lemmas.ts";
import { sampledNounPhrases } from "./candidates.ts";
import { dictionaryForm } from "./dictionary-form.ts";
import { placesOf } from "./places.ts";
import { type Phrase, Termhood } from "./termhood.ts";

/** One use in the parsed sample may be the chunker's mistake. */
const MIN_PARSED_USES = 2;
/** The uses in one family count to this power, so that a word which two long documents repeat does not come first. */
const DAMPING = 0.7;

export interface MinedTerm {
  readonly words: number;
  /** Its uses in as many unseen documents as the corpus has, outside longer terms, times its termhood. */
  readonly need: number;
  /** Its first use, with its dictionary form. Undefined if the glossary has it, or it has no such form. */
  readonly span: () => TermSpan | undefined;
}

/** The terms of the corpus that are not among the `known` ones. */
export function findTerms(
  mining: MiningContext,
  lemmas: Lemmas,
  analyzer: Analyzer,
  known: readonly string[],
): MinedTerm[] {
  const { corpus, ngrams } = mining;
  const { isParsed, uses } = sampledNounPhrases(corpus, analyzer, mining.filter.grammar);
  const candidates = distinctPhrases([...uses.values()], corpus, lemmas, analyzer.language);
  const termhood = new Termhood(mining, lemmas, analyzer.language, isParsed);
  const glossary = new TermIndex(
    known.map((source) => ({ source, target: "", status: "accepted" })),
    "source",
    analyzer,
  );
  const countries = new Set(countryNames(analyzer.language.code).values());
  /** The length of the longest term over each position. Longer terms come first, and take their places. */
  const claimed = new Uint8Array(corpus.sentences.values.length);
  return candidates.flatMap((phrase): MinedTerm[] => {
    const words = phrase.lemmas.length;
    // Alone on its line it is a heading, which is bought as one.
    const free = phrase.places.filter(
      (place) =>
        Math.min(claimed[place]!, claimed[place + words - 1]!) <= words &&
        corpus.sentences.lengthOf(ngrams.sentenceAt[place]!) > words,
    );
    const counts = usesByFamily(mining, free);
    const weight = termhood.of(phrase, free, counts);
    if (weight === 0) return [];
    for (const place of free) for (let next = place; next < place + words; next++) claimed[next] ||= words;
    const damped = counts.map((count) => count ** DAMPING);
    const span = (): TermSpan | undefined => {
      const source = dictionaryForm(phrase, corpus, analyzer.language);
      if (
        !source ||
        countries.has(source) ||
        analyzer.language.clauses.cutTerm?.test(source) ||
        termhood.isVague(lemmas.ofText(source)) ||
        glossary.exactly(wordsOfText(source, analyzer)).length > 0
      )
        return undefined;
      const sentence = ngrams.sentenceAt[free[0]!]!;
      const from = free[0]! - corpus.sentences.starts[sentence]!;
      return { sentence, from, to: from + words, term: { source, places: phrase.places, free } };
    };
    // Each round of the forecast asks again.
    const once = lazy(() => ({ span: span() }));
    return [{ words, need: weight * (sum(damped) - Math.max(...damped)), span: () => once().span }];
  });
}

/** The phrases with their places, the longest first. Those with the same words in their dictionary forms are one. */
function distinctPhrases(
  all: readonly (readonly TermCandidate[])[],
  corpus: Corpus,
  lemmas: Lemmas,
  { syntax }: Language,
): Phrase[] {
  const repeated = all.filter(({ length }) => length >= MIN_PARSED_USES);
  const lemmasOf = (uses: readonly TermCandidate[]): Int32Array => lemmas.ofText(wordsOf(uses[0]!));
  const byLemmas = groupBy(repeated, (uses) => lemmasOf(uses).join());
  const found = [...byLemmas.values()].map((same, at) => ({ at, uses: same.flat(), lemmas: lemmasOf(same[0]!) }));
  const places = placesOf(
    found.map((one) => one.lemmas),
    corpus,
    lemmas,
  );
  const keyOf = (one: (typeof found)[number]): string =>
    `${one.lemmas.length} ${plainWords(syntax.citationForm(wordsOf(one.uses[0]!).toLowerCase())).sort()}`;
  return [...groupBy(found, keyOf).values()]
    .map((forms) => ({
      lemmas: forms[0]!.lemmas,
      uses: forms.flatMap(({ uses }) => uses),
      places: Int32Array.from(forms.flatMap(({ at }) => [...places.at(at)])).sort(),
    }))
    .sort((a, b) => b.lemmas.length - a.lemmas.length);
}

/** How often the average document of each family has these places, for the families that do. */
function usesByFamily({ corpus, ngrams }: MiningContext, places: Int32Array): number[] {
  const { familiesOfSentence, familyShares } = corpus;
  const counts = new Map<number, number>();
  for (const place of places) {
    const sentence = ngrams.sentenceAt[place]!;
    for (let at = familiesOfSentence.starts[sentence]!; at < familiesOfSentence.starts[sentence + 1]!; at++) {
      const family = familiesOfSentence.values[at]!;
      counts.set(family, (counts.get(family) ?? 0) + familyShares[at]!);
    }
  }
  return [...counts.values()];
}
