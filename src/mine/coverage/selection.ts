import { MIN_WORDS } from "../corpus/corpus.ts";
import type { Sample } from "../corpus/sample.ts";
import type { Ground } from "../ground.ts";
import type { Reach } from "../saving.ts";
import type { Limits, Piece } from "../strategy.ts";
import type { Candidates } from "./candidates.ts";
import { Heap } from "./heap.ts";
import type { Lessons } from "./lessons.ts";
import { Appraiser } from "./worth.ts";

/** After this much work the best so far is bought: else each version of a boilerplate would visit all the others. */
const STEPS_PER_PICK = 400_000;
/** The editor takes about as long over a piece as this many steps do. */
const STEPS_OF_EDITOR = 5000;
const RIVALS = 24;
/** A sentence that a bought text matches this well is as good as translated. */
const AS_GOOD_AS_BOUGHT = 0.9;

/** One search for the best list: lazy greedy by worth per word, with a second thought about each pick. */
export class Selection {
  readonly #ground: Ground;
  readonly #candidates: Candidates;
  readonly #lessons: Lessons;
  readonly #sample: Sample;
  readonly #limits: Limits;
  readonly #appraiser: Appraiser;
  readonly #queue: Heap;
  readonly #bought = new Set<number>();
  /** What texts are worth, until the next purchase or sale. */
  readonly #worths = new Map<Reach, number>();
  #spent = 0;
  /** The least worth per word of a pick that the budget did not hem in: what a freed word could earn. */
  #price = 0;

  constructor(ground: Ground, candidates: Candidates, lessons: Lessons, sample: Sample, limits: Limits) {
    this.#ground = ground;
    this.#candidates = candidates;
    this.#lessons = lessons;
    this.#sample = sample;
    this.#limits = limits;
    this.#appraiser = new Appraiser(ground, lessons, sample);
    this.#queue = new Heap(candidates.count);
    for (let candidate = 0; candidate < candidates.count; candidate++) {
      const piece = candidates.at(candidate);
      if (sample.weights[piece.sentence]! > 0)
        this.#queue.push(candidate, this.#appraiser.glance(piece) / candidates.costOf(candidate));
    }
  }

  /** Buys until a limit is reached or nothing is worth buying. */
  fill(): void {
    const tooLong: [candidate: number, priority: number][] = [];
    while (this.#bought.size < this.#limits.units && this.#left >= MIN_WORDS && this.#queue.size > 0) {
      const best = this.#takeBest(tooLong);
      if (!best) break;
      if (tooLong.length === 0) this.#price = Math.min(this.#price || best.rate, best.rate);
      this.#buy(best.candidate);
    }
    for (const [candidate, priority] of tooLong) this.#queue.push(candidate, priority);
  }

  /** Drops each pick that later ones have made redundant, or swaps it for a related piece that now does better. */
  revise(): void {
    for (const candidate of [...this.#bought]) {
      this.#sell(candidate);
      let best: number | undefined;
      let bestProfit = 0;
      for (const rival of new Set([candidate, ...this.#rivalsOf(candidate)])) {
        const cost = this.#candidates.costOf(rival);
        if (cost > this.#left || this.#bought.has(rival)) continue;
        const profit = this.#worthIfAbove(rival, bestProfit + this.#price * cost) - this.#price * cost;
        if (profit > bestProfit || (rival === candidate && profit > -1e-9)) [best, bestProfit] = [rival, profit];
      }
      if (best !== undefined) this.#buy(best);
      // It may still be the best use of the words that are freed.
      else this.#queue.push(candidate, this.#price);
    }
  }

  /** The picks, ordered so that the list can be cut anywhere. Leaves the ground as it was found. */
  finish(): Piece[] {
    const picks = [...this.#bought].sort((a, b) => a - b);
    for (const candidate of picks) this.#sell(candidate);
    const rateOf = (at: number): number => {
      const piece = this.#candidates.at(picks[at]!);
      return (this.#appraiser.worth(piece) * this.#ground.editor.excerptOf(piece)!.polish) / (piece.to - piece.from);
    };
    const queue = new Heap(picks.length);
    for (let at = 0; at < picks.length; at++) queue.push(at, rateOf(at));
    while (queue.size > 0) {
      const at = queue.pop();
      const rate = rateOf(at);
      if (rate < queue.topPriority) queue.push(at, rate);
      else this.#buy(picks[at]!);
    }
    const ordered = [...this.#bought];
    for (const candidate of ordered) this.#sell(candidate);
    return ordered.map((candidate) => this.#candidates.at(candidate));
  }

  get #left(): number {
    return this.#limits.budget - this.#spent;
  }

  #takeBest(tooLong: [number, number][]): { candidate: number; rate: number } | undefined {
    const queue = this.#queue;
    const { savings } = this.#ground;
    const lastStep = savings.steps + STEPS_PER_PICK;
    const beaten: { candidate: number; rate: number }[] = [];
    let best: { candidate: number; rate: number } | undefined;
    while (queue.size > 0 && (!best || (queue.topPriority > best.rate && savings.steps < lastStep))) {
      const priority = queue.topPriority;
      const candidate = queue.pop();
      const cost = this.#candidates.costOf(candidate);
      if (this.#bought.has(candidate)) continue;
      if (cost > this.#left) {
        tooLong.push([candidate, priority]);
        continue;
      }
      const glance = this.#appraiser.glance(this.#candidates.at(candidate)) / cost;
      if (glance < Math.min(priority, queue.topPriority)) {
        queue.push(candidate, glance);
        continue;
      }
      const rate = this.#worthIfAbove(candidate, Math.max(best?.rate ?? 0, queue.topPriority / 2) * cost) / cost;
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
   * Its worth; 0 if it is unfit. The editor is slow, so it is asked only about a piece that passes `bar`, or that is
   * slower still to count: each document's own version of a footer would visit all the others.
   */
  #worthIfAbove(candidate: number, bar: number): number {
    const piece = this.#candidates.at(candidate);
    if (this.#ground.savings.bestScore(piece.sentence) >= AS_GOOD_AS_BOUGHT) return 0;
    if (this.#ground.placesOf(piece) > STEPS_OF_EDITOR && !this.#ground.editor.excerptOf(piece)) return 0;
    const reach = this.#ground.reachOf(piece);
    const worth = this.#worths.get(reach) ?? this.#appraiser.worth(piece);
    this.#worths.set(reach, worth);
    return worth < bar * (1 - 1e-9) ? worth : worth * (this.#ground.editor.excerptOf(piece)?.polish ?? 0);
  }

  /** The most promising pieces of its own sentence and of the sentences that it matches. */
  #rivalsOf(candidate: number): number[] {
    const piece = this.#candidates.at(candidate);
    return [piece.sentence, ...this.#ground.reachOf(piece).matches.sentences]
      .filter((sentence) => this.#sample.weights[sentence]! > 0)
      .flatMap((sentence) => [...this.#candidates.ofSentence(sentence)])
      .map((rival) => ({
        rival,
        promise: this.#appraiser.glance(this.#candidates.at(rival)) / this.#candidates.costOf(rival),
      }))
      .sort((a, b) => b.promise - a.promise || a.rival - b.rival)
      .slice(0, RIVALS)
      .map(({ rival }) => rival);
  }

  #buy(candidate: number): void {
    this.#worths.clear();
    this.#bought.add(candidate);
    this.#spent += this.#candidates.costOf(candidate);
    this.#lessons.add(this.#candidates.at(candidate));
    this.#ground.savings.add(this.#ground.reachOf(this.#candidates.at(candidate)));
  }

  #sell(candidate: number): void {
    this.#worths.clear();
    this.#bought.delete(candidate);
    this.#spent -= this.#candidates.costOf(candidate);
    this.#lessons.remove(this.#candidates.at(candidate));
    this.#ground.savings.remove(this.#ground.reachOf(this.#candidates.at(candidate)));
  }
}
