/** Counts texts. */
export class Tally {
  readonly #counts = new Map<string, number>();

  static of(keys: Iterable<string>): Tally {
    const tally = new Tally();
    for (const key of keys) tally.add(key);
    return tally;
  }

  add(key: string, times = 1): void {
    this.#counts.set(key, this.get(key) + times);
  }

  get(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** The commonest first; equals in the order that they were first seen. */
  ranked(): [string, number][] {
    return [...this.#counts].sort((a, b) => b[1] - a[1]);
  }
}
