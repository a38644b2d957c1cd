import type { Segment, Span } from "../../../../src/model/segment.ts";
import type { Draft } from "../../../../src/workbench/documents/types.ts";

export interface Moment {
  readonly target: Segment;
  readonly draft?: Draft;
  readonly selection: Span;
}

const MOST_STEPS = 200;
const PAUSE_MS = 1000;

/** What can be undone in one segment. Typing is taken back a word at a time. */
export class History {
  readonly #steps = { undo: [] as Moment[], redo: [] as Moment[] };
  #typedAt = Number.NEGATIVE_INFINITY;
  #caret = -1;

  /** `caret` is where typing has left the caret, and is absent for any other change. */
  record(before: Moment, caret?: number, endsWord = false): void {
    const now = performance.now();
    const goesOn = caret !== undefined && before.selection.end === this.#caret && now - this.#typedAt < PAUSE_MS;
    if (!goesOn) this.#steps.undo = [...this.#steps.undo.slice(1 - MOST_STEPS), before];
    this.#steps.redo = [];
    [this.#typedAt, this.#caret] = [now, endsWord ? -1 : (caret ?? -1)];
  }

  step(direction: "undo" | "redo", current: Moment): Moment | undefined {
    const moment = this.#steps[direction].pop();
    if (moment) this.#steps[direction === "undo" ? "redo" : "undo"].push(current);
    this.#caret = -1;
    return moment;
  }
}
