// Jaworski and Jassem's strategy, quality-threshold (QT) clustering. two-passes.ts clusters by length and then by
// wording, with the algorithm of quality-threshold.ts. similarity.ts and components.ts spare it most comparisons.
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { MIN_WORDS } from "../collection/fingerprint.ts";
import { type Corpus, type SentenceSpan, wholeSentence } from "../indexing/corpus.ts";
import { type StrategyFactory, takeInOrder } from "../strategy.ts";
import { THRESHOLDS, type Thresholds } from "./similarity.ts";
import { type Member, twoPasses } from "./two-passes.ts";

/** The paper's method: the largest clusters of like sentences, each by its most frequent one that is fit to translate. */
export function qt(analyzer: Analyzer, progress?: Progress, thresholds: Thresholds = THRESHOLDS): StrategyFactory {
  return (whole) => {
    const clustersOf = twoPasses(whole.corpus.texts, analyzer, thresholds, progress);
    return ({ budget, units }, _, mining = whole) => {
      const { corpus } = mining;
      // By sentence: wordings that differ only in figures or marks can fall into different clusters.
      const taken = new Map<number, SentenceSpan>();
      let left = budget;
      for (const members of clustersOf(occurrencesIn(corpus))) {
        const prompt = frequencyPrompt(corpus, members);
        if (taken.has(prompt[0]!.sentence) || mining.isCovered(prompt[0]!)) continue;
        const [span] = takeInOrder(mining, prompt, { budget: left, units: 1 });
        if (!span || taken.has(span.sentence)) continue;
        taken.set(span.sentence, { ...span, cluster: prompt.map(({ sentence }) => sentence) });
        left -= span.to - span.from;
        if (left < MIN_WORDS || taken.size === units) break;
      }
      return [...taken.values()];
    };
  };
}

function occurrencesIn({ documentsOfWording, sentences, sentenceOfWording }: Corpus): Member[] {
  return Array.from(sentenceOfWording, (_, text) => ({ text, weight: documentsOfWording.lengthOf(text) })).filter(
    ({ text, weight }) => weight > 0 && sentences.lengthOf(sentenceOfWording[text]!) >= MIN_WORDS,
  );
}

/** A cluster's sentences, the most frequent first. */
function frequencyPrompt(corpus: Corpus, members: readonly Member[]): SentenceSpan[] {
  const counts = new Map<number, number>();
  for (const { text, weight } of members) {
    const sentence = corpus.sentenceOfWording[text]!;
    counts.set(sentence, (counts.get(sentence) ?? 0) + weight);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([sentence]) => wholeSentence(corpus, sentence));
}
