import type { Effort } from "../../../../src/workbench/documents/types.ts";

/** Reading and thinking are work. A longer silence is a break, and counts as only this much. */
const LONGEST_PAUSE_MS = 60_000;

/** Counts the keys and the active time that go into each segment. */
export class Stopwatch {
  readonly #spent = new Map<string, Effort>();
  #last: number | undefined;

  /** Gives a segment the time since the last sign of work, and gives all that it has had. */
  tick(key: string, stored: Effort | undefined, keystrokes = 0): Effort {
    const now = performance.now();
    const own = this.#spent.get(key);
    const spent = {
      keystrokes: Math.max(own?.keystrokes ?? 0, stored?.keystrokes ?? 0) + keystrokes,
      milliseconds:
        Math.max(own?.milliseconds ?? 0, stored?.milliseconds ?? 0) +
        Math.round(Math.min(now - (this.#last ?? now), LONGEST_PAUSE_MS)),
    };
    this.#spent.set(key, spent);
    this.#last = document.hidden ? undefined : now;
    return spent;
  }
}
