import { flushSync } from "react-dom";
import type { Span } from "../../../../src/model/segment.ts";
import { isGrave } from "../../../../src/model/suggestion.ts";
import { gapsOf } from "../../../../src/workbench/documents/text.ts";
import type { Confirmation, Draft, Effort } from "../../../../src/workbench/documents/types.ts";
import {
  type Atom,
  atomSpan,
  atomsOf,
  type Code,
  isCode,
  isSameCode,
  numbersOf,
  replaced,
  segmentOf,
} from "../field/atoms.ts";
import type { Side } from "../field/marks.ts";
import type { FieldOwner } from "../field/segment-field.tsx";
import type { Surface } from "../field/surface.ts";
import type { Hint } from "../messages.ts";
import { Cursor, FILTERS, type Filter } from "./cursor.ts";
import { History, type Moment } from "./history.ts";
import type { Unsent } from "./outbox.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { Row, Work } from "./work.ts";

/** A question must have been on show for this long before a key can answer it. */
const READING_MS = 400;
const NOTICING_MS = 1000;
/** After this long, the person is at the next segment, and is not pulled back by a late question. */
const TURN_BACK_MS = 300;

/** The person's hand in a document: the segment that it holds, and what it does there. */
export class Hand implements FieldOwner {
  readonly work: Work;
  readonly cursor: Cursor;
  readonly mayEdit: boolean;
  /** Why the last key did nothing. */
  hint: Hint | undefined;
  /** Counts the moves, each of which brings its segment into view. */
  moves = 0;
  readonly fields: Partial<Record<Side, Surface>> = {};
  readonly #histories = new Map<string, History>();
  readonly #stopwatch = new Stopwatch();
  /** The last confirmation, until the person does anything else. */
  #confirming: { readonly key: string; readonly at: number } | undefined;

  constructor(work: Work, mayEdit: boolean) {
    this.work = work;
    this.mayEdit = mayEdit;
    this.cursor = new Cursor(work);
    work.onAnswer = (sent, answer) => this.#answered(sent, answer);
    this.spend();
  }

  get row(): Row {
    return this.cursor.row;
  }

  /** Absent while a filter shows no segment. */
  field(side: Side): Surface | undefined {
    return this.fields[side]?.element.isConnected ? this.fields[side] : undefined;
  }

  attach(side: Side, surface: Surface): void {
    this.fields[side] = surface;
    if (this.cursor.wanted !== side) return;
    this.cursor.wanted = undefined;
    surface.select();
  }

  say(hint: Hint | undefined): void {
    if (this.hint === hint) return;
    this.hint = hint;
    this.work.tell();
  }

  spend(keystrokes = 0): Effort {
    return this.#stopwatch.tick(this.row.key, this.row.effort, keystrokes);
  }

  /** A key or a click in the segment: from now on, no new draft moves the text under the caret. */
  touch(keystrokes: number): void {
    this.#confirming = undefined;
    this.spend(keystrokes);
    this.work.pin(this.row.key);
    this.say(undefined);
  }

  /** The new field has the focus before this returns, so the very next key lands in it. */
  go(key: string, side: Side = "target", span?: Span): void {
    this.spend();
    this.#confirming = undefined;
    flushSync(() => {
      if (key !== this.row.key) {
        this.work.pin();
        void this.work.outbox.flush();
      }
      this.cursor.moveTo(key);
      this.hint = undefined;
      this.moves++;
      this.work.tell();
    });
    this.field(side)?.select(span && atomSpan(this.row[side], span));
    if (span) this.work.pin(key);
  }

  filterBy(filter: Filter): void {
    this.spend();
    this.cursor.apply(filter);
    this.moves++;
    this.work.tell();
  }

  typed(before: Span): void {
    const { atoms, selection } = this.fields.target!;
    this.#history().record(this.#moment(before), selection.end, atoms[selection.end - 1] === " ");
    this.work.edit(this.row.key, { target: segmentOf(atoms), effort: this.spend() });
  }

  insert(added: readonly Atom[], span?: Span): void {
    const field = this.field("target");
    if (!field) return;
    const isOwn = (atom: Atom): boolean =>
      !isCode(atom) || this.row.source.codes.some((code) => isSameCode(code, atom));
    const { atoms, caret } = replaced(field.atoms, span ?? field.selection, added.filter(isOwn));
    const isTyping = span !== undefined && added.length <= 1;
    this.rewrite(atoms, { start: caret, end: caret }, this.row.draft, isTyping);
  }

  placeCode(code: Code): void {
    const end = this.field("target")?.selection.end ?? 0;
    this.insert([code], { start: end, end });
  }

  /** Replaces the whole target, in a step that can be undone. */
  rewrite(atoms: readonly Atom[], selection: Span, draft: Draft | undefined, isTyping = false): void {
    const field = this.field("target");
    if (!field || !this.mayEdit) return;
    this.#history().record(this.#moment(field.selection), isTyping ? selection.end : undefined);
    this.#restore({ target: segmentOf(atoms), draft, selection });
  }

  step(direction: "undo" | "redo"): void {
    const field = this.field("target");
    const moment = field && this.#history().step(direction, this.#moment(field.selection));
    if (moment) this.#restore(moment);
  }

  forgetHistory(key: string): void {
    this.#histories.delete(key);
  }

  rate(rating: number): void {
    if (this.mayEdit && this.row.draft) this.work.edit(this.row.key, { rating, effort: this.spend() });
  }

  /** The text that gives way can be brought back by undoing. */
  settle(keeps: "mine" | "theirs"): void {
    if (keeps === "theirs") this.#history().record(this.#moment({ start: 0, end: 0 }));
    this.work.settle(this.row.key, keeps);
    this.go(this.row.key);
  }

  /** Moves on without waiting for the server, unless a question is to be expected. */
  confirm(): void {
    const { key, target, held, warnings, state, refusal, isUnsent } = this.row;
    const [gap] = gapsOf(this.row);
    if (!this.mayEdit || !this.field("target")) return;
    // The key was meant for the text that stood here a moment ago.
    const isUnread = !isUnsent && performance.now() < (this.work.replacedAt.get(key) ?? -NOTICING_MS) + NOTICING_MS;
    if (refusal?.status === 409 || isUnread) {
      this.say(isUnread ? "justReplaced" : "settleFirst");
      return;
    }
    if (gap || !target.text.trim()) {
      this.work.hold(key, { held: gap ? "gap" : "empty", faults: [] });
      this.go(key, "target", gap);
      return;
    }
    const asked = held?.held === "faults" ? held : undefined;
    if (asked && performance.now() - asked.since < READING_MS) return;
    const isNew = state !== "confirmed";
    if (isNew)
      this.work.edit(key, { accepted: asked?.faults.map(({ message }) => message) ?? [], effort: this.spend() });
    // The warnings of unsent text are those of an earlier one, such as a figure that was half typed.
    const mayBeAsked = isNew && !asked && !isUnsent && warnings.some(isGrave);
    if (!mayBeAsked) this.toUnconfirmed();
    this.#confirming = { key, at: performance.now() };
  }

  toUnconfirmed(): void {
    const next = this.cursor.next(FILTERS.unconfirmed);
    this.go(next ?? this.row.key);
    if (!next && this.row.state === "confirmed")
      this.say(this.work.rows.some(FILTERS.unconfirmed) ? "shownAreConfirmed" : "allConfirmed");
  }

  #answered(sent: Unsent, { held }: Confirmation): void {
    const last = this.#confirming;
    if (!sent.accepted || last?.key !== sent.key || !this.field("target")?.hasFocus) return;
    const hasMoved = this.row.key !== sent.key;
    if (!held && !hasMoved) this.toUnconfirmed();
    else if (held && hasMoved && performance.now() - last.at < TURN_BACK_MS) this.go(sent.key);
    else if (held) this.say(undefined);
  }

  #restore({ target, draft, selection }: Moment): void {
    const field = this.fields.target!;
    field.show(target, numbersOf(this.row.source));
    const last = atomsOf(target).length;
    field.select({ start: Math.min(selection.start, last), end: Math.min(selection.end, last) });
    this.work.edit(this.row.key, { target, draft: draft ?? null, effort: this.spend() });
  }

  #moment(selection: Span): Moment {
    return { target: this.row.target, draft: this.row.draft, selection };
  }

  #history(): History {
    const history = this.#histories.get(this.row.key) ?? new History();
    this.#histories.set(this.row.key, history);
    return history;
  }
}
