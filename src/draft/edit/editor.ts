// Changes to a draft's text, shared by the drafting methods. This file collects changes and applies them at once. The
// others fit new words in: agreement.ts (articles, endings, counted nouns), inflection.ts (case and number), letter-
// case.ts (capitals) and edges.ts (numbering and the final mark). replacement.ts explains a replaced entity.

import { splitsWord } from "../../entities/matcher.ts";
import { identityOf, type Message } from "../../messages/index.ts";
import { overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { type Repair, repairAt, type Warning } from "../../model/suggestion.ts";

export interface Change extends Span {
  readonly text: string;
  readonly evidence: Message;
  /** The place in the input that calls for it. */
  readonly source?: Span;
}

export interface Draft {
  readonly text: string;
  readonly repairs: readonly Repair[];
  readonly warnings: readonly Warning[];
  /** How many words a translator is expected to have to type. */
  readonly effort: number;
}

/** With `within`, the warning is about those words alone, inside what its place has become. */
type PendingWarning = Warning & { readonly within?: string };

export interface EditedDraft extends Draft {
  /** Where a place of the example's target is now. */
  moved(span: Span): Span;
}

/** An example's target with the changes and warnings put on it so far, all in the offsets of the example. */
export class DraftEditor {
  readonly original: string;
  readonly #changes: Change[] = [];
  readonly #warnings: PendingWarning[] = [];

  constructor(original: string) {
    this.original = original;
  }

  get changes(): readonly Change[] {
    return this.#changes;
  }

  isFree(span: Span): boolean {
    return !this.#changes.some((change) => overlaps(change, span));
  }

  isDeleted(span: Span): boolean {
    return this.#changes.some((change) => change.text.trim() === "" && overlaps(change, span));
  }

  /** Refused where an earlier change has touched the place. */
  change(change: Change): boolean {
    if (!this.isFree(change)) return false;
    if (change.text !== textAt(this.original, change)) this.#changes.push(change);
    return true;
  }

  /** What stands at a place now, where that is the example's text or one whole change. */
  textAt(place: Span): string | undefined {
    return this.#changeAt(place)?.text ?? (this.isFree(place) ? textAt(this.original, place) : undefined);
  }

  /** As `change`, but new words at the very same place may be changed again. */
  revise(change: Change): boolean {
    const earlier = this.#changeAt(change);
    if (earlier) this.#changes[this.#changes.indexOf(earlier)] = { ...earlier, text: change.text };
    return earlier !== undefined || this.change(change);
  }

  #changeAt({ start, end }: Span): Change | undefined {
    return this.#changes.find((one) => one.start === start && one.end === end);
  }

  warn(added: PendingWarning): void {
    const isRepeat = this.#warnings.some(
      (one) =>
        one.target?.start === added.target?.start && one.code === added.code && identityOf(one) === identityOf(added),
    );
    if (!isRepeat) this.#warnings.push(added);
  }

  finish(): EditedDraft {
    const changes = this.#changes.toSorted((a, b) => a.start - b.start || a.end - b.end);
    let text = "";
    let at = 0;
    const placed = changes.map((made, index) => {
      text += this.original.slice(at, made.start);
      // Neighbouring changes may each have counted on the same space.
      const isAfterSpace = text === "" || text.endsWith(" ");
      const next = made.text || this.original.charAt(made.end);
      const wouldJoin =
        !isAfterSpace &&
        /\p{L}$/u.test(text.slice(-2)) &&
        /^\p{L}/u.test(next) &&
        !splitsWord(this.original, made.start) &&
        !/\d/.test(this.original.charAt(made.start - 1));
      const words = isAfterSpace ? made.text.replace(/^ /, "") : (wouldJoin ? " " : "") + made.text;
      const takesSpace =
        (words ? words.endsWith(" ") : isAfterSpace) &&
        this.original[made.end] === " " &&
        changes[index + 1]?.start !== made.end;
      const { start, evidence, source } = made;
      const change = { start, end: made.end + Number(takesSpace), text: words, evidence, source };
      text += change.text;
      at = change.end;
      return { change, now: { start: text.length - change.text.length, end: text.length } };
    });
    const shifted = (offset: number, edge: "start" | "end"): number => {
      const last = placed.findLast(({ change }) => change.start < offset || (edge === "end" && change.end <= offset));
      if (!last) return offset;
      return offset >= last.change.end ? last.now.end + offset - last.change.end : last.now[edge];
    };
    const moved = ({ start, end }: Span): Span => ({ start: shifted(start, "start"), end: shifted(end, "end") });
    text += this.original.slice(at);
    const narrowed = (span: Span, within?: string): Span => {
      const words = within ?? textAt(text, span).trim();
      const start = span.start + Math.max(0, textAt(text, span).indexOf(words));
      return textAt(text, span).includes(words) ? { start, end: start + words.length } : span;
    };
    return {
      text,
      effort: 0,
      repairs: placed.map(({ change, now }) =>
        repairAt(narrowed(now), textAt(this.original, change), change.evidence, change.source),
      ),
      warnings: this.#warnings.map(({ source, target, within, ...rest }) => ({
        ...rest,
        ...(source && { source: spanOf(source) }),
        ...(target && { target: narrowed(moved(target), within) }),
      })),
      moved,
    };
  }
}
