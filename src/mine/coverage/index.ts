// The default strategy, budgeted maximum coverage: lazy greedy selection by gain per word (Minoux 1978), and then one
// pass of local search. gain.ts estimates the gain from matches and n-grams, and phrase-gain.ts that from short
// phrases.
import type { Analyzer } from "../../entities/analyzer.ts";
import { MIN_WORDS } from "../collection/fingerprint.ts";
import type { MiningContext } from "../context.ts";
import { type Sample, type SentenceSpan, wholeSentence } from "../indexing/corpus.ts";
import { NGRAM } from "../indexing/ngrams.ts";
import type { Overlap } from "../savings.ts";
import type { Limits, StrategyFactory } from "../strategy.ts";
import { Heap } from "../structures/heap.ts";
import { IntBuffer } from "../structures/lists.ts";
import { GainEstimator } from "./gain.ts";
import { PhraseGain, PhraseStatistics } from "./phrase-gain.ts";

/** The sentences and clauses that save most on unseen documents for each word of budget, beyond `covered`. */
export function coverage(analyzer: Analyzer, covered: Iterable<string>): StrategyFactory {
  return (mining) => {
    const candidates = new Candidates(mining);
    const statistics = new PhraseStatistics(mining.corpus, analyzer, covered);
    return (sample, limits) => {
      const phraseGain = new PhraseGain(statistics, sample, limits.budget);
      const selection = new Selection(mining, candidates, phraseGain, sample, limits);
      selection.fill();
      selection.revise();
      selection.fill();
      return selection.orderedPicks();
    };
  };
}

/** Every sentence, and the clauses of those that share a phrase with another, by number. */
class Candidates {
  readonly #starts = new IntBuffer();
  readonly #sentences = new IntBuffer();
  readonly #froms = new IntBuffer();
  readonly #tos = new IntBuffer();

  constructor(mining: MiningContext) {
    for (let sentence = 0; sentence < mining.corpus.sentences.count; sentence++) {
      this.#starts.push(this.count);
      const whole = wholeSentence(mining.corpus, sentence);
      const recurs = (span: SentenceSpan): boolean =>
        mining.ngramsOf(span).some((ngram) => mining.ngrams.positions.lengthOf(ngram) > 1);
      const clauses = whole.to > NGRAM && recurs(whole) ? mining.filter.clausesOf(sentence).filter(recurs) : [];
      for (const span of [whole, ...clauses]) {
        if (mining.isCovered(span)) continue;
        this.#sentences.push(sentence);
        this.#froms.push(span.from);
        this.#tos.push(span.to);
      }
    }
    this.#starts.push(this.count);
  }

  get count(): number {
    return this.#sentences.length;
  }

  at(candidate: number): SentenceSpan {
    return {
      sentence: this.#sentences.values[candidate]!,
      from: this.#froms.values[candidate]!,
      to: this.#tos.values[candidate]!,
    };
  }

  costOf(candidate: number): number {
    return this.#tos.values[candidate]! - this.#froms.values[candidate]!;
  }

  *ofSentence(sentence: number): Generator<number> {
    for (let candidate = this.#starts.values[sentence]!; candidate < this.#starts.values[sentence + 1]!; candidate++)
      yield candidate;
  }
}

/**
 * The limit on counting steps for one pick, after which the best candidate so far is taken. Without it, each version of
 * a boilerplate sentence would be compared with all the others.
 */
const STEPS_PER_PICK = 400_000;
/** Filtering one span takes about as long as this many counting steps. */
const STEPS_OF_FILTER = 5000;
const ALTERNATIVES = 24;
/** A sentence that a picked text matches this well is as good as translated. */
const AS_GOOD_AS_TRANSLATED = 0.9;

/** One search for the best list. */
class Selection {
  readonly #mining: MiningContext;
  readonly #candidates: Candidates;
  readonly #phraseGain: PhraseGain;
  readonly #sample: Sample;
  readonly #limits: Limits;
  readonly #estimator: GainEstimator;
  readonly #queue: Heap;
  readonly #picked = new Set<number>();
  /** The gains that have been counted since the picks last changed. */
  readonly #gains = new Map<Overlap, number>();
  #spent = 0;
  /** The lowest gain per word among the picks that the budget did not limit. `revise` charges each word this much. */
  #minGainPerWord = 0;

  constructor(mining: MiningContext, candidates: Candidates, phraseGain: PhraseGain, sample: Sample, limits: Limits) {
    this.#mining = mining;
    this.#candidates = candidates;
    this.#phraseGain = phraseGain;
    this.#sample = sample;
    this.#limits = limits;
    this.#estimator = new GainEstimator(mining, phraseGain, sample);
    this.#queue = new Heap(candidates.count);
    for (let candidate = 0; candidate < candidates.count; candidate++) {
      const span = candidates.at(candidate);
      if (sample.weights[span.sentence]! > 0)
        this.#queue.push(candidate, this.#estimator.roughGain(span) / candidates.costOf(candidate));
    }
  }

  /** Picks until a limit is reached or nothing gains anything. */
  fill(): void {
    const tooLong: [candidate: number, priority: number][] = [];
    while (this.#picked.size < this.#limits.units && this.#wordsLeft >= MIN_WORDS && this.#queue.size > 0) {
      const best = this.#takeBest(tooLong);
      if (!best) break;
      if (tooLong.length === 0) this.#minGainPerWord = Math.min(this.#minGainPerWord || best.rate, best.rate);
      this.#recordPick(best.candidate);
    }
    for (const [candidate, priority] of tooLong) this.#queue.push(candidate, priority);
  }

  /** Drops each pick that later ones have made redundant, or swaps it for a related span that now does better. */
  revise(): void {
    for (const candidate of [...this.#picked]) {
      this.#removePick(candidate);
      let best: number | undefined;
      let bestProfit = 0;
      for (const alternative of new Set([candidate, ...this.#alternativesTo(candidate)])) {
        const cost = this.#candidates.costOf(alternative);
        if (cost > this.#wordsLeft || this.#picked.has(alternative)) continue;
        const profit =
          this.#filteredGain(alternative, bestProfit + this.#minGainPerWord * cost) - this.#minGainPerWord * cost;
        if (profit > bestProfit || (alternative === candidate && profit > -1e-9))
          [best, bestProfit] = [alternative, profit];
      }
      if (best !== undefined) this.#recordPick(best);
      // A dropped pick returns to the queue, since it may still be the best use of the words that were freed.
      else this.#queue.push(candidate, this.#minGainPerWord);
    }
  }

  /**
   * Reorders the picks greedily by gain per word, so that any prefix is a good shorter list. It then removes them all,
   * which restores the shared mining context.
   */
  orderedPicks(): SentenceSpan[] {
    const picks = [...this.#picked].sort((a, b) => a - b);
    for (const candidate of picks) this.#removePick(candidate);
    const rateOf = (at: number): number => {
      const span = this.#candidates.at(picks[at]!);
      return (this.#estimator.gainOf(span) * this.#mining.filter.bestExcerpt(span)!.quality) / (span.to - span.from);
    };
    const queue = new Heap(picks.length);
    for (let at = 0; at < picks.length; at++) queue.push(at, rateOf(at));
    while (queue.size > 0) {
      const at = queue.pop();
      const rate = rateOf(at);
      if (rate < queue.topPriority) queue.push(at, rate);
      else this.#recordPick(picks[at]!);
    }
    const ordered = [...this.#picked];
    for (const candidate of ordered) this.#removePick(candidate);
    return ordered.map((candidate) => this.#candidates.at(candidate));
  }

  get #wordsLeft(): number {
    return this.#limits.budget - this.#spent;
  }

  /**
   * Removes the candidate with the highest gain per word from the queue, and returns it. Priorities are optimistic, so
   * candidates are evaluated from the top until none can beat the best so far (lazy greedy), or `STEPS_PER_PICK` is
   * reached. The others are requeued at their new rates, and those that exceed the budget are added to `tooLong`.
   */
  #takeBest(tooLong: [number, number][]): { candidate: number; rate: number } | undefined {
    const queue = this.#queue;
    const { savings } = this.#mining;
    const lastStep = savings.steps + STEPS_PER_PICK;
    const beaten: { candidate: number; rate: number }[] = [];
    let best: { candidate: number; rate: number } | undefined;
    while (queue.size > 0 && (!best || (queue.topPriority > best.rate && savings.steps < lastStep))) {
      const priority = queue.topPriority;
      const candidate = queue.pop();
      const cost = this.#candidates.costOf(candidate);
      if (this.#picked.has(candidate)) continue;
      if (cost > this.#wordsLeft) {
        tooLong.push([candidate, priority]);
        continue;
      }
      const roughRate = this.#estimator.roughGain(this.#candidates.at(candidate)) / cost;
      if (roughRate < Math.min(priority, queue.topPriority)) {
        queue.push(candidate, roughRate);
        continue;
      }
      const rate = this.#filteredGain(candidate, Math.max(best?.rate ?? 0, queue.topPriority / 2) * cost) / cost;
      if (rate <= 0) continue;
      if (best && rate <= best.rate) beaten.push({ candidate, rate });
      else if (rate < queue.topPriority / 2) queue.push(candidate, rate);
      else {
        if (best) beaten.push(best);
        best = { candidate, rate };
      }
    }
    for (const { candidate, rate } of beaten) queue.push(candidate, rate);
    return best;
  }

  /**
   * A candidate's gain times the quality that the filter gives it, or 0 if it is rejected or as good as translated. The
   * filter is slow, so a gain below `threshold` is returned unfiltered. A span with very frequent n-grams, such as a
   * footer, is filtered first, since counting its gain is slower still.
   */
  #filteredGain(candidate: number, threshold: number): number {
    const span = this.#candidates.at(candidate);
    if (this.#mining.savings.bestScore(span.sentence) >= AS_GOOD_AS_TRANSLATED) return 0;
    if (this.#mining.countNgramOccurrences(span) > STEPS_OF_FILTER && !this.#mining.filter.bestExcerpt(span)) return 0;
    const overlap = this.#mining.overlapOf(span);
    const gain = this.#gains.get(overlap) ?? this.#estimator.gainOf(span);
    this.#gains.set(overlap, gain);
    return gain < threshold * (1 - 1e-9) ? gain : gain * (this.#mining.filter.bestExcerpt(span)?.quality ?? 0);
  }

  /** The most promising spans of its own sentence and of the sentences that it matches. */
  #alternativesTo(candidate: number): number[] {
    const span = this.#candidates.at(candidate);
    return [span.sentence, ...this.#mining.overlapOf(span).matches.sentences]
      .filter((sentence) => this.#sample.weights[sentence]! > 0)
      .flatMap((sentence) => [...this.#candidates.ofSentence(sentence)])
      .map((alternative) => ({
        alternative,
        rate: this.#estimator.roughGain(this.#candidates.at(alternative)) / this.#candidates.costOf(alternative),
      }))
      .sort((a, b) => b.rate - a.rate || a.alternative - b.alternative)
      .slice(0, ALTERNATIVES)
      .map(({ alternative }) => alternative);
  }

  /** Adds a chosen candidate to the list, and updates the words spent and the coverage. */
  #recordPick(candidate: number): void {
    this.#gains.clear();
    this.#picked.add(candidate);
    this.#spent += this.#candidates.costOf(candidate);
    this.#phraseGain.add(this.#candidates.at(candidate));
    this.#mining.savings.add(this.#mining.overlapOf(this.#candidates.at(candidate)));
  }

  #removePick(candidate: number): void {
    this.#gains.clear();
    this.#picked.delete(candidate);
    this.#spent -= this.#candidates.costOf(candidate);
    this.#phraseGain.remove(this.#candidates.at(candidate));
    this.#mining.savings.remove(this.#mining.overlapOf(this.#candidates.at(candidate)));
  }
}
