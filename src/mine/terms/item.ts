import { isAllCapitals } from "../../model/letter-case.ts";
import type { WorklistItem } from "../../model/worklist.ts";
import { countsOf } from "../../util/lists.ts";
import type { MiningContext } from "../context.ts";
import type { Grammar } from "../filter/grammar.ts";
import { hasName } from "../filter/stands-alone.ts";
import { countWordings, type TermSpan, wholeSentence } from "../indexing/corpus.ts";

/** In words: enough to show the term at work, and quick to read. */
const BEST_EXAMPLE_LENGTH = 15;
/** So many sentences are read for flaws, and so many of the best of them are put to the filter, which is slow. */
const EXAMPLES = { read: 60, filtered: 12 } as const;
/** The letters at a word's end that inflection may change. */
const ENDING_LETTERS = 3;

/** A term with its counts in any inflection, and a sentence that shows its use. */
export function describeTerm(mining: MiningContext, { term, from, to }: TermSpan): WorklistItem {
  const { corpus, ngrams } = mining;
  const uses = countsOf(Array.from(term.places, (place) => ngrams.sentenceAt[place]!));
  const wordingsOf = (sentence: number): number[] => [...corpus.wordingsOfSentence.at(sentence)];
  const wordings = [...uses].flatMap(([sentence, times]) => Array(times).fill(wordingsOf(sentence)).flat());
  return {
    source: term.source,
    kind: "term",
    words: to - from,
    ...countWordings(corpus, wordings),
    variants: [],
    context: exampleOf(mining, term),
    standIns: [],
  };
}

/** A whole sentence of a handy length, with as few flaws as may be. */
function exampleOf({ corpus, ngrams, filter }: MiningContext, { source, free }: TermSpan["term"]): string {
  const textOf = (sentence: number): string => corpus.texts[corpus.wordingsOfSentence.at(sentence)[0]!]!;
  // A sentence that several families have is a usual use, and has no client's details.
  const penaltyOf = (sentence: number): number =>
    Math.abs(Math.log(corpus.sentences.lengthOf(sentence) / BEST_EXAMPLE_LENGTH)) +
    1 / corpus.familiesOfSentence.lengthOf(sentence) / 2;
  const flawsOf = flawCounter(source, filter.grammar);
  const examples = [...new Set(Array.from(free, (place) => ngrams.sentenceAt[place]!))]
    .map((sentence) => ({ sentence, penalty: penaltyOf(sentence) }))
    .sort((a, b) => a.penalty - b.penalty)
    .slice(0, EXAMPLES.read)
    .map(({ sentence, penalty }) => ({ sentence, penalty: penalty + flawsOf(textOf(sentence)) }))
    .sort((a, b) => a.penalty - b.penalty)
    .slice(0, EXAMPLES.filtered);
  for (const { sentence } of examples) {
    const excerpt = filter.standingAlone(wholeSentence(corpus, sentence));
    if (excerpt?.kind === "sentence") return excerpt.text;
  }
  return textOf(examples[0]!.sentence);
}

/** Counts what keeps a sentence from showing this term at work. One flaw outweighs a length that is twice too great. */
function flawCounter(term: string, grammar: Grammar): (text: string) => number {
  // With its own capitals, and outside a compound: `agent` does not show `Agent`, nor `non-breaching` `breaching`.
  const starts = (term.match(/\p{L}+/gu) ?? []).map(
    (word) => `[${word[0]}${word[0]!.toUpperCase()}]${word.slice(1, Math.max(2, word.length - ENDING_LETTERS))}`,
  );
  const asListed = new RegExp(`(?<![\\p{L}-])${starts.join("\\p{L}*\\P{L}+")}`, "u");
  return (text) =>
    [
      !asListed.test(text),
      !/^\P{Ll}.*\.$/u.test(text) || isAllCapitals(text),
      grammar.isFurniture(text),
      hasName(text, grammar.language),
      grammar.language.clauses.definedElsewhere?.test(text),
    ].filter(Boolean).length;
}
