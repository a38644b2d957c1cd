// Bands the sentences of an unseen document against a list and a memory, by the score that `analyze` uses. No
// translation exists yet, so a match counts as sure if it differs only in what drafts repair by rule.
import { type Comparison, compare } from "../../compare/compare.ts";
import { matchScore } from "../../compare/match-score.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { labelOf } from "../../entities/label.ts";
import { wholePercent } from "../../model/suggestion.ts";
import { highest } from "../../util/lists.ts";
import type { Corpus } from "../indexing/corpus.ts";
import { MatchIndex } from "../indexing/fuzzy-matches.ts";
import { Lists } from "../structures/lists.ts";

/** The lowest band that is usually paid less than new text. */
export const NEAR_PERCENT = 75;
/** Another form of a word costs half in the match score, so a near match has at least half of the same words. */
const CANDIDATE_SCORE = 0.5;
/** Of a memory's candidates only the likest are analysed. */
const MEMORY_CANDIDATES = 4;

const [REST, NEAR, SURE] = [0, 1, 2];

/** Words of one document. The added ones are beyond the memory, and leave out the document's repetitions. */
export interface MatchedWords {
  sure: number;
  near: number;
  addedSure: number;
  addedNear: number;
}

export interface MatchedDocument {
  readonly words: number;
  /** For each length at which the list is cut. */
  readonly cuts: readonly MatchedWords[];
}

/** Whether only numbering, letter case and the values of entities differ. */
function isRepairable({ a, b, steps }: Comparison): boolean {
  const [labelOfA, labelOfB] = [labelOf(a).text.length, labelOf(b).text.length];
  const isInLabel = (side: Analysis, at: number | undefined, end: number): boolean =>
    at === undefined || side.items[at]!.start < end;
  return steps.every(
    (step) =>
      step.likeness === "identical" ||
      step.likeness === "spelling" ||
      (step.likeness === "lemma" && a.items[step.a!]!.kind !== "word") ||
      [a.items[step.a ?? -1], b.items[step.b ?? -1]].every((item) => !item || item.kind === "punctuation") ||
      (isInLabel(a, step.a, labelOfA) && isInLabel(b, step.b, labelOfB)),
  );
}

function bandOf(sentence: Analysis, source: Analysis): number {
  const comparison = compare(sentence, source);
  if (wholePercent(matchScore(comparison)) < NEAR_PERCENT) return REST;
  return isRepairable(comparison) ? SURE : NEAR;
}

/** Texts that will have been translated. Each is analysed when it is first a candidate. */
class Sources {
  readonly #index: MatchIndex;
  readonly #analyses: Analysis[] = [];
  readonly #analyze: (source: number) => Analysis;

  constructor(texts: readonly string[], corpus: Corpus, analyzer: Analyzer) {
    const encoded = texts.map((text) => corpus.encode(text));
    const words = Lists.grouped(encoded.length, (add) => {
      for (const [source, own] of encoded.entries()) for (const word of own) add(source, word);
    });
    this.#index = new MatchIndex(words, corpus.vocabularySize, CANDIDATE_SCORE);
    this.#analyze = (source) => analyzer.analyze(texts[source]!);
  }

  candidates(words: Int32Array, most = Number.POSITIVE_INFINITY): number[] {
    const { sentences, scores } = this.#index.find(words);
    return sentences.length > 0 ? highest(scores, most).map((at) => sentences[at]!) : [];
  }

  analysis(source: number): Analysis {
    this.#analyses[source] ??= this.#analyze(source);
    return this.#analyses[source];
  }
}

/** Matches a corpus's documents against one memory and any number of lists. */
export class Matcher {
  readonly #corpus: Corpus;
  readonly #analyzer: Analyzer;
  readonly #remembered: Sources;

  constructor(corpus: Corpus, memory: readonly string[], analyzer: Analyzer) {
    this.#corpus = corpus;
    this.#analyzer = analyzer;
    this.#remembered = new Sources(memory, corpus, analyzer);
  }

  /** `cuts` are numbers of items from the top of `list`, in rising order. A document is given as its wordings. */
  against(list: readonly string[], cuts: readonly number[]): (wordings: Iterable<number>) => MatchedDocument {
    const { sentences, sentenceOfWording } = this.#corpus;
    const listed = new Sources(list, this.#corpus, this.#analyzer);
    const known = new Map<number, readonly number[]>();
    return (wordings) => {
      const matched = cuts.map((): MatchedWords => ({ sure: 0, near: 0, addedSure: 0, addedNear: 0 }));
      const seen = new Set<number>();
      let words = 0;
      for (const wording of wordings) {
        const length = sentences.lengthOf(sentenceOfWording[wording]!);
        if (!known.has(wording)) known.set(wording, this.#bandsOf(wording, listed, cuts));
        const [before, ...bands] = known.get(wording)!;
        for (const [cut, band] of bands.entries()) {
          const counts = matched[cut]!;
          const added = (wanted: number): number => (seen.has(wording) ? 0 : +(band === wanted) - +(before === wanted));
          if (band === SURE) counts.sure += length;
          if (band === NEAR) counts.near += length;
          counts.addedSure += length * added(SURE);
          counts.addedNear += length * added(NEAR);
        }
        seen.add(wording);
        words += length;
      }
      return { words, cuts: matched };
    };
  }

  /** The memory's band, and then the band at each cut. Empty where there is no candidate. */
  #bandsOf(wording: number, listed: Sources, cuts: readonly number[]): readonly number[] {
    const { sentences, sentenceOfWording, texts } = this.#corpus;
    const words = sentences.at(sentenceOfWording[wording]!);
    const [units, items] = [this.#remembered.candidates(words, MEMORY_CANDIDATES), listed.candidates(words)];
    if (units.length + items.length === 0) return [];
    const analysis = this.#analyzer.analyze(texts[wording]!);
    const byMemory = Math.max(REST, ...units.map((unit) => bandOf(analysis, this.#remembered.analysis(unit))));
    const byItem = items.map((item) => bandOf(analysis, listed.analysis(item)));
    return [byMemory, ...cuts.map((cut) => Math.max(byMemory, ...byItem.filter((_, at) => items[at]! < cut)))];
  }
}
