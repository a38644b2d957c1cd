// The scores of a hypothesis's next token. Steering and terms change a few of the model's log probabilities, so the
// changes are kept apart. A step then passes over the vocabulary once, and never copies it.

/** So many of the model's own tokens are chosen among. */
const MODEL_CHOICES = 8;
/** A token that is less likely than this is no choice. Most steps then have only one or two. */
export const LEAST_LOG_PROB_CHOSEN = -7;

/**
 * The places of the highest scores above a floor, the best first. `highest` does the same, but it meets every kind of
 * array, and so its compiled loop is several times slower.
 */
export function highestScores(scores: Float32Array, count: number, floor = Number.NEGATIVE_INFINITY): number[] {
  const best: number[] = [];
  for (let token = nextAbove(scores, 0, floor); token < scores.length; ) {
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && scores[best[at - 1]!]! < scores[token]!; at--) best[at] = best[at - 1]!;
    best[at] = token;
    token = nextAbove(scores, token + 1, best.length < count ? floor : scores[best[count - 1]!]!);
  }
  return best;
}

function nextAbove(scores: Float32Array, from: number, floor: number): number {
  const { length } = scores;
  let token = from;
  while (token < length && !(scores[token]! > floor)) token++;
  return token;
}

export class Scores {
  /** The model's own log probability of every token. */
  readonly own: Float32Array;
  /** Is added to every score. */
  shift = 0;
  #changed = new Map<number, number>();
  /** All but the changed tokens are ruled out. */
  #isClosed = false;
  #likely: readonly number[] | undefined;

  constructor(own: Float32Array) {
    this.own = own;
  }

  /** The model's own choices, the best first. */
  get likely(): readonly number[] {
    this.#likely ??= highestScores(this.own, MODEL_CHOICES, LEAST_LOG_PROB_CHOSEN);
    return this.#likely;
  }

  /** Without the shift. */
  get(token: number): number {
    return this.#changed.get(token) ?? (this.#isClosed ? Number.NEGATIVE_INFINITY : this.own[token]!);
  }

  set(token: number, score: number): void {
    this.#changed.set(token, Math.fround(score));
  }

  allowOnly(tokens: readonly number[]): void {
    // Steering may have ruled out every token that fits.
    this.#changed = new Map(tokens.map((token) => [token, Math.max(this.get(token), -1e30)]));
    this.#isClosed = true;
  }

  /** The best tokens, of those that are at most `margin` below the very best. */
  highest(count: number, margin: number): number[] {
    const ranked = (others: readonly number[]): number[] =>
      [...new Set([...this.#changed.keys(), ...others])]
        .filter((token) => this.get(token) > Number.NEGATIVE_INFINITY)
        .sort((a, b) => this.get(b) - this.get(a) || a - b);
    const floorOf = ([first]: number[]): number => (first === undefined ? -Infinity : this.get(first) - margin);
    let best = ranked(this.likely);
    const mostOfRest = this.likely.length < MODEL_CHOICES ? LEAST_LOG_PROB_CHOSEN : this.own[this.likely.at(-1)!]!;
    if (!this.#isClosed && mostOfRest >= floorOf(best))
      best = ranked(highestScores(this.own, count + this.#changed.size));
    return best.slice(0, count).filter((token) => this.get(token) >= floorOf(best));
  }
}
