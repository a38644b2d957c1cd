// Follows a pattern's steps from one place, trying its choices in the order that a regular expression does.
import { type CodeUnits, pointAt, pointBefore, widthOf } from "../../util/code-units.ts";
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

/** Where the match that starts at `from` ends, or -1. Its fields' offsets are left in `saved`. */
export function follow(first: Step, text: CodeUnits, from: number, saved: Int32Array): number {
  const { units, length } = text;
  let at = from;
  for (let step = first; ; ) {
    switch (step.kind) {
      case TAKE: {
        const { set, min, max, next } = step;
        let count = 0;
        for (; count < max && at < length; count++) {
          const point = pointAt(units, at);
          if (!set.has(point)) break;
          at += widthOf(point);
        }
        if (count < min) return FAILED;
        for (; count > min; count--) {
          const end = follow(next, text, at, saved);
          if (end !== FAILED) return end;
          at -= widthOf(pointBefore(units, at));
        }
        break;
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

/** A look-behind only asks whether there is a match, so the shortest run may come first. */
function takeBack({ set, min, max, next }: Step, text: CodeUnits, from: number, saved: Int32Array): number {
  for (let count = 0, at = from; ; count++) {
    if (count >= min && follow(next, text, at, saved) !== FAILED) return at;
    if (count === max || at === 0) return FAILED;
    const point = pointBefore(text.units, at);
    if (!set.has(point)) return FAILED;
    at -= widthOf(point);
  }
}

/** Goes through a loop once more or leaves it, after it has had `rounds`. */
function goRound(loop: Step, rounds: number, text: CodeUnits, at: number, saved: Int32Array): number {
  const mayLeave = rounds >= loop.min;
  let end = mayLeave && loop.isInverted ? follow(loop.next, text, at, saved) : FAILED;
  if (end === FAILED && rounds < loop.max) {
    const { rounds: roundsBefore, roundStart } = loop;
    loop.rounds = rounds + 1;
    loop.roundStart = at;
    end = follow(loop.branches[0]!, text, at, saved);
    loop.rounds = roundsBefore;
    loop.roundStart = roundStart;
  }
  return end === FAILED && mayLeave && !loop.isInverted ? follow(loop.next, text, at, saved) : end;
}
