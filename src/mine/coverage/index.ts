// The default strategy, budgeted maximum coverage. It buys terms, standard wording and sentences that teach in one
// currency: word edits saved for a word translated. selection.ts picks among candidates.ts by lazy greedy selection
// (Minoux 1978) and one pass of local search. gain.ts estimates what a text saves as a match, and phrase-gain.ts what it
// teaches. This file adds the terms.
import type { Analyzer } from "../../entities/analyzer.ts";
import { MAX_TERM_SHARE } from "../../model/worklist.ts";
import { cachedByWord } from "../../util/cache.ts";
import { gistOf } from "../filter/stands-alone.ts";
import type { Corpus } from "../indexing/corpus.ts";
import { Lemmas } from "../indexing/lemmas.ts";
import type { Known, StrategyFactory } from "../strategy.ts";
import { findTerms } from "../terms/index.ts";
import { Candidates } from "./candidates.ts";
import { PhraseGain, PhraseStatistics } from "./phrase-gain.ts";
import { type Purchase, Selection } from "./selection.ts";

/** The edits that a term saves for each of its words at each use: the chance that a draft would have had it wrong. */
const TERM_SAVING = 0.5;
/** Savings are given for new documents of this many words. */
const NEW_WORDS = 100_000;

/** What saves most on unseen documents for each word of budget, beyond what is known: terms first, then best first. */
export function coverage(analyzer: Analyzer, known: Known): StrategyFactory {
  return (whole) => {
    const lemmas = new Lemmas(whole.corpus, analyzer);
    const statistics = new PhraseStatistics(whole.corpus, lemmas, known.covered);
    // A part of the documents gets the whole's terms. They take their share of its budget, and match no sentence.
    const terms = findTerms(whole, lemmas, analyzer, known.terms).sort((a, b) => b.need - a.need);
    const gist = cachedByWord((text) => gistOf(text, analyzer));
    return (limits, doubts = new Map(), mining = whole) => {
      const { corpus } = mining;
      const candidates = new Candidates(mining);
      const phraseGain = new PhraseGain(statistics, limits.budget, corpus);
      const selection = new Selection({ mining, candidates, phraseGain, doubts, gistOf: gist }, limits);
      for (const term of known.terms) selection.exclude(term.toLowerCase());
      const bought: Purchase[] = [];
      let [next, wordsLeft] = [0, MAX_TERM_SHARE * limits.budget];
      const buyTermsAbove = (rate: number): void => {
        for (; next < terms.length && TERM_SAVING * terms[next]!.need > rate; next++) {
          const { words, need, span: spanOf } = terms[next]!;
          const span = words <= wordsLeft && bought.length + 1 <= MAX_TERM_SHARE * limits.units && spanOf();
          if (!span) continue;
          const ownRate = TERM_SAVING * need * (doubts.get(span.term.source) ?? 1);
          if (ownRate <= rate / 2 || !selection.reserve(span.term.source.toLowerCase(), words)) continue;
          wordsLeft -= words;
          phraseGain.add(span);
          bought.push({ ...span, saves: { asMatch: 0, byTeaching: ownRate * words } });
        }
      };
      selection.fill(buyTermsAbove);
      selection.revise();
      selection.fill(buyTermsAbove);
      const rateOf = ({ saves, from, to }: Purchase): number => saves.byTeaching / (to - from);
      const scale = NEW_WORDS / wordsIn(corpus);
      const scaled = (edits: number): number => Math.round(10 * scale * edits) / 10;
      return [...bought.sort((a, b) => rateOf(b) - rateOf(a)), ...selection.orderedPicks()].map(
        ({ saves, ...span }) => ({
          ...span,
          saves: { asMatch: scaled(saves.asMatch), byTeaching: scaled(saves.byTeaching) },
        }),
      );
    };
  };
}

function wordsIn({ sentences, weights }: Corpus): number {
  return weights.reduce((words, weight, sentence) => words + weight * sentences.lengthOf(sentence), 0);
}
