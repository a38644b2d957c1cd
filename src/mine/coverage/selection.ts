import type { ItemSaving } from "../../model/worklist.ts";
import type { MiningContext } from "../context.ts";
import type { SentenceSpan } from "../indexing/corpus.ts";
import type { Doubts, Limits } from "../strategy.ts";
import { Heap } from "../structures/heap.ts";
import type { Candidates } from "./candidates.ts";
import { MatchGain } from "./gain.ts";
import type { PhraseGain } from "./phrase-gain.ts";

/** So many candidates are counted for one pick, after which the best so far is taken. */
const COUNTED_PER_PICK = 400;
const RESERVED = -1;
const ALTERNATIVES = 24;
/** A sentence that a picked text matches this well is as good as translated. */
const AS_GOOD_AS_TRANSLATED = 0.85;

/** What one search for a list works with. */
export interface SelectionSetting {
  readonly mining: MiningContext;
  readonly candidates: Candidates;
  readonly phraseGain: PhraseGain;
  readonly doubts: Doubts;
  /** Two texts with one gist are never both listed. */
  readonly gistOf: (text: string) => string;
}

/** A span with what it saves beyond those before it, in as many unseen documents as the corpus has. */
export type Purchase = SentenceSpan & { readonly saves: ItemSaving };

/** One search for the best sentences, headings and clauses. */
export class Selection {
  readonly #setting: SelectionSetting;
  readonly #mining: MiningContext;
  readonly #candidates: Candidates;
  readonly #matchGain: MatchGain;
  /** Each candidate's rough gain as a match, which holds while its sentence's best match has the score beside it. */
  readonly #roughGains: Float64Array;
  readonly #roughScores: Float32Array;
  readonly #queue: Heap;
  readonly #picked = new Set<number>();
  /** The pick that has each gist, or `RESERVED`. */
  readonly #gists = new Map<string, number>();
  #limits: Limits;
  #spent = 0;
  /** The lowest gain per word among the picks that the budget did not limit. `revise` charges each word this much. */
  #minGainPerWord = 0;

  constructor(setting: SelectionSetting, limits: Limits) {
    const { mining, candidates } = setting;
    this.#setting = setting;
    this.#mining = mining;
    this.#candidates = candidates;
    this.#limits = limits;
    this.#matchGain = new MatchGain(mining);
    this.#roughGains = new Float64Array(candidates.count);
    this.#roughScores = new Float32Array(candidates.count).fill(-1);
    this.#queue = new Heap(candidates.count);
    for (let candidate = 0; candidate < candidates.count; candidate++) {
      this.#queue.push(candidate, this.#roughRate(candidate));
    }
  }

  /** Keeps out a heading that says the same as a term of the glossary. Call it before any pick. */
  exclude(term: string): void {
    this.#gists.set(this.#setting.gistOf(term), RESERVED);
  }

  /** Gives a term its share of the limits, and the place of a heading that says the same. False if it does not fit. */
  reserve(text: string, words: number): boolean {
    const { budget, units } = this.#limits;
    const gist = this.#setting.gistOf(text);
    const holder = this.#gists.get(gist);
    if (words > this.#wordsLeft || this.#picked.size >= units || holder === RESERVED) return false;
    if (holder !== undefined) this.#removePick(holder);
    this.#gists.set(gist, RESERVED);
    this.#limits = { budget: budget - words, units: units - 1 };
    return true;
  }

  /** Picks until a limit is reached or nothing gains anything. `beforePick` may reserve what gains more for a word. */
  fill(beforePick: (gainPerWord: number) => void): void {
    const tooLong: [candidate: number, priority: number][] = [];
    const hasRoom = (words: number): boolean => this.#picked.size < this.#limits.units && words <= this.#wordsLeft;
    // The last few words are not worth a search through every candidate.
    while (hasRoom(1) && tooLong.length < COUNTED_PER_PICK * ALTERNATIVES) {
      const best = this.#takeBest(tooLong);
      beforePick(best?.rate ?? 0);
      if (!best) break;
      if (tooLong.length === 0) this.#minGainPerWord = Math.min(this.#minGainPerWord || best.rate, best.rate);
      if (!hasRoom(this.#candidates.costOf(best.candidate))) tooLong.push([best.candidate, best.rate]);
      else if (!this.#gists.has(this.#gistOf(best.candidate))) this.#recordPick(best.candidate);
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
  orderedPicks(): Purchase[] {
    const picks = [...this.#picked].sort((a, b) => a - b);
    for (const candidate of picks) this.#removePick(candidate);
    const rateOf = (at: number): number => this.#gainOf(picks[at]!) / this.#candidates.costOf(picks[at]!);
    const queue = new Heap(picks.length);
    for (let at = 0; at < picks.length; at++) queue.push(at, rateOf(at));
    const ordered: Purchase[] = [];
    while (queue.size > 0) {
      const at = queue.pop();
      const rate = rateOf(at);
      if (rate < queue.topPriority) queue.push(at, rate);
      else {
        const span = this.#candidates.at(picks[at]!);
        ordered.push({ ...span, saves: this.#savingOf(span, this.#mining.filter.standingAlone(span)!.text) });
        this.#recordPick(picks[at]!);
      }
    }
    for (const candidate of picks) this.#removePick(candidate);
    return ordered;
  }

  get #wordsLeft(): number {
    return this.#limits.budget - this.#spent;
  }

  /**
   * Removes the candidate with the highest gain per word from the queue, and returns it. Priorities are optimistic, so
   * candidates are evaluated from the top until none can beat the best so far (lazy greedy), or `COUNTED_PER_PICK` is
   * reached. The others are requeued at their new rates, and those that exceed the budget are added to `tooLong`.
   */
  #takeBest(tooLong: [number, number][]): { candidate: number; rate: number } | undefined {
    const queue = this.#queue;
    const beaten: { candidate: number; rate: number }[] = [];
    let best: { candidate: number; rate: number } | undefined;
    let counted = 0;
    while (queue.size > 0 && (!best || (queue.topPriority > best.rate && counted < COUNTED_PER_PICK))) {
      const priority = queue.topPriority;
      const candidate = queue.pop();
      const cost = this.#candidates.costOf(candidate);
      if (this.#picked.has(candidate)) continue;
      if (cost > this.#wordsLeft) {
        tooLong.push([candidate, priority]);
        continue;
      }
      const roughRate = this.#roughRate(candidate);
      if (roughRate < Math.min(priority, queue.topPriority)) {
        queue.push(candidate, roughRate);
        continue;
      }
      counted++;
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

  #roughRate(candidate: number): number {
    const span = this.#candidates.at(candidate);
    const score = this.#mining.best.scoreOf(span.sentence);
    if (this.#roughScores[candidate] !== score) this.#roughGains[candidate] = this.#matchGain.roughGain(span);
    this.#roughScores[candidate] = score;
    return (this.#roughGains[candidate]! + this.#setting.phraseGain.gainOf(span)) / (span.to - span.from);
  }

  /** An engine's doubt of the text scales both parts: what it would have got right is no saving. */
  #savingOf(span: SentenceSpan, text?: string): ItemSaving {
    const doubt = this.#setting.doubts.get(text ?? "") ?? 1;
    const asMatch = Math.sqrt(doubt) * this.#matchGain.gainOf(span);
    const byTeaching = doubt * this.#setting.phraseGain.gainOf(span);
    // A clause is not bought just to teach, since a whole sentence does that as well and is easier to translate.
    const isClause = span.to - span.from < this.#mining.corpus.sentences.lengthOf(span.sentence);
    return { asMatch, byTeaching: isClause ? Math.min(byTeaching, asMatch / 2) : byTeaching };
  }

  /** Both parts of its saving, times the quality that the filter gives it; 0 if the filter rejects it. */
  #gainOf(candidate: number): number {
    const span = this.#candidates.at(candidate);
    const excerpt = this.#mining.filter.standingAlone(span);
    if (!excerpt) return 0;
    const { asMatch, byTeaching } = this.#savingOf(span, excerpt.text);
    return excerpt.quality * (asMatch + byTeaching);
  }

  /**
   * A candidate's gain, or 0 if it is rejected, repeats a pick or is as good as translated. The filter is slow, so a
   * gain below `threshold` is returned unfiltered.
   */
  #filteredGain(candidate: number, threshold: number): number {
    const span = this.#candidates.at(candidate);
    if (this.#mining.best.scoreOf(span.sentence) >= AS_GOOD_AS_TRANSLATED) return 0;
    const { asMatch, byTeaching } = this.#savingOf(span);
    if (asMatch + byTeaching < threshold * (1 - 1e-9)) return asMatch + byTeaching;
    const gain = this.#gainOf(candidate);
    return gain > 0 && !this.#gists.has(this.#gistOf(candidate)) ? gain : 0;
  }

  #gistOf(candidate: number): string {
    return this.#setting.gistOf(this.#mining.filter.standingAlone(this.#candidates.at(candidate))!.text);
  }

  /** The most promising spans of its own sentence and of the sentences that it matches. */
  #alternativesTo(candidate: number): number[] {
    const span = this.#candidates.at(candidate);
    return [span.sentence, ...this.#mining.matchesOf(span).sentences]
      .flatMap((sentence) => [...this.#candidates.ofSentence(sentence)])
      .map((alternative) => ({ alternative, rate: this.#roughRate(alternative) }))
      .sort((a, b) => b.rate - a.rate || a.alternative - b.alternative)
      .slice(0, ALTERNATIVES)
      .map(({ alternative }) => alternative);
  }

  #recordPick(candidate: number): void {
    const span = this.#candidates.at(candidate);
    this.#picked.add(candidate);
    this.#gists.set(this.#gistOf(candidate), candidate);
    this.#spent += span.to - span.from;
    this.#setting.phraseGain.add(span);
    this.#mining.best.add(this.#mining.matchesOf(span));
  }

  #removePick(candidate: number): void {
    const span = this.#candidates.at(candidate);
    this.#picked.delete(candidate);
    this.#gists.delete(this.#gistOf(candidate));
    this.#spent -= span.to - span.from;
    this.#setting.phraseGain.remove(span);
    this.#mining.best.remove(this.#mining.matchesOf(span));
  }
}
