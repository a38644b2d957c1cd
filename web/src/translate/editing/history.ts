import type { Segment, Span } from "../../../../src/model/segment.ts";
import type { Draft, Effort } from "../../../../src/workbench/documents/types.ts";

export interface Snapshot {
  readonly target: Segment;
  readonly draft?: Draft;
  readonly selection: Span;
}

const MOST_STEPS = 200;
const PAUSE_MS = 1000;

/** What can be undone in one segment. Typing is taken back a word at a time. */
export class UndoHistory {
  readonly #steps = { undo: [] as Snapshot[], redo: [] as Snapshot[] };
  #typedAt = Number.NEGATIVE_INFINITY;
  #caret = -1;

  /** `caret` is where typing has left the caret, and is absent for any other change. */
  record(before: Snapshot, caret?: number, endsWord = false): void {
    const now = performance.now();
    const goesOn = caret !== undefined && before.selection.end === this.#caret && now - this.#typedAt < PAUSE_MS;
    if (!goesOn) this.#steps.undo = [...this.#steps.undo.slice(1 - MOST_STEPS), before];
    this.#steps.redo = [];
    [this.#typedAt, this.#caret] = [now, endsWord ? -1 : (caret ?? -1)];
  }

  step(direction: "undo" | "redo", current: Snapshot): Snapshot | undefined {
    const snapshot = this.#steps[direction].pop();
    if (snapshot) this.#steps[direction === "undo" ? "redo" : "undo"].push(current);
    this.#caret = -1;
    return snapshot;
  }
}

/** Reading and thinking are work. A longer silence is a break, and counts as only this much. */
const LONGEST_PAUSE_MS = 60_000;

/** Counts the keys and the active time that go into each segment. */
export class EffortTimer {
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
