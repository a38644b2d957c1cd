// Follows a pattern's steps from one place, trying its choices in the order that a regular expression does.
import { CodeUnits, pointAt, pointBefore, widthOf } from "../../util/code-units.ts";
import { isInsideRun } from "./characters.ts";
import {
  AT_END,
  AT_START,
  CHOOSE,
  ENTER,
  FOUND,
  JUMP,
  LOOK,
  LOOP,
  MATCH,
  SAVE,
  type Step,
  TAKE,
  TAKE_BACK,
} from "./steps.ts";

const FAILED = -1;

/** A run of this length is remembered if nothing matches after it. */
const LONG_RUN = 16;

/** The text that patterns are tried on. */
export class Subject extends CodeUnits {
  /** To be raised with each change of the text. */
  version = 0;
  /** The rounds of loops that the match in hand has entered. */
  openRounds = 0;
}

/** Where the match that starts at `from` ends, or -1. Its fields' offsets are left in `saved`. */
export function follow(first: Step, text: Subject, from: number, saved: Int32Array): number {
  const { units, length } = text;
  let at = from;
  for (let step = first; ; ) {
    switch (step.kind) {
      case TAKE: {
        const { set, min, max, failure } = step;
        // A later start in a run has no end to try that an earlier one has not. A long blank would take quadratic time.
        if (failure && failure.version === text.version && at >= failure.start && at <= failure.end) return FAILED;
        const start = at;
        let count = 0;
        for (; count < max && at < length; count++) {
          const point = pointAt(units, at);
          if (!set.has(point)) break;
          at += widthOf(point);
        }
        if (count < min) return FAILED;
        if (count === min) break;
        const end = giveBack(step.next, count - min, text, at, saved);
        // Inside a loop, what follows depends on its rounds.
        if (end === FAILED && count >= LONG_RUN && count < max && text.openRounds === 0)
          step.failure = { version: text.version, start, end: at };
        return end;
      }
      case TAKE_BACK:
        return takeBack(step, text, at, saved);
      case CHOOSE:
        for (const branch of step.branches) {
          if (branch.kind === TAKE && branch.min > 0 && !(at < length && branch.set.has(pointAt(units, at)))) continue;
          const end = follow(branch, text, at, saved);
          if (end !== FAILED) return end;
        }
        return FAILED;
      case SAVE: {
        const before = saved[step.number]!;
        saved[step.number] = at;
        const end = follow(step.next, text, at, saved);
        if (end === FAILED) saved[step.number] = before;
        return end;
      }
      case ENTER:
        return goRound(step.next, 0, text, at, saved);
      case LOOP:
        // Once it has had its least, a round that takes nothing fails.
        if (at === step.roundStart && step.rounds > step.min) return FAILED;
        return goRound(step, step.rounds, text, at, saved);
      case LOOK:
        if ((follow(step.branches[0]!, text, at, saved) === FAILED) !== step.isInverted) return FAILED;
        break;
      case AT_START:
        if (at > 0) return FAILED;
        break;
      case AT_END:
        if (at < length) return FAILED;
        break;
      case FOUND:
        return at;
      case MATCH:
        return at > 0 && at < length && isInsideRun(pointBefore(units, at), pointAt(units, at)) ? FAILED : at;
      case JUMP:
        break;
      default:
        step.resolve();
    }
    step = step.next;
  }
}

/** Goes on from the end of a run, and then from each of the `spare` characters before that. */
function giveBack(next: Step, spare: number, text: Subject, from: number, saved: Int32Array): number {
  for (let left = spare, at = from; ; left--) {
    const end = follow(next, text, at, saved);
    if (end !== FAILED || left === 0) return end;
    at -= widthOf(pointBefore(text.units, at));
  }
}

/** A look-behind only asks whether there is a match, so the shortest run may come first. */
function takeBack({ set, min, max, next }: Step, text: Subject, from: number, saved: Int32Array): number {
  for (let count = 0, at = from; ; count++) {
    if (count >= min && follow(next, text, at, saved) !== FAILED) return at;
    if (count === max || at === 0) return FAILED;
    const point = pointBefore(text.units, at);
    if (!set.has(point)) return FAILED;
    at -= widthOf(point);
  }
}

/** Goes through a loop once more or leaves it, after it has had `rounds`. */
function goRound(loop: Step, rounds: number, text: Subject, at: number, saved: Int32Array): number {
  const mayLeave = rounds >= loop.min;
  let end = mayLeave && loop.isInverted ? follow(loop.next, text, at, saved) : FAILED;
  if (end === FAILED && rounds < loop.max) {
    const { rounds: roundsBefore, roundStart } = loop;
    loop.rounds = rounds + 1;
    loop.roundStart = at;
    text.openRounds++;
    end = follow(loop.branches[0]!, text, at, saved);
    text.openRounds--;
    loop.rounds = roundsBefore;
    loop.roundStart = roundStart;
  }
  return end === FAILED && mayLeave && !loop.isInverted ? follow(loop.next, text, at, saved) : end;
}
