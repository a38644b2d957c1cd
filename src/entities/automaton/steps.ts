import { type CharacterSet, setOf } from "./characters.ts";
import type { Tree } from "./tree.ts";

/** Takes from `min` to `max` characters of `set`, as many as it can. */
export const TAKE = 0;
/** The same leftwards, inside a look-behind. */
export const TAKE_BACK = 1;
/** Tries `branches` in their order. */
export const CHOOSE = 2;
/** Notes the offset as `number`: twice a field's number for its start, and one more for its end. */
export const SAVE = 3;
/** Begins the `LOOP` that follows it anew. */
export const ENTER = 4;
/** Goes through `branches[0]`, which leads back to it, from `min` to `max` times. */
export const LOOP = 5;
/** Goes on if `branches[0]` matches here, or with `isInverted` if it does not. */
export const LOOK = 6;
export const AT_START = 7;
export const AT_END = 8;
/** The end of what a `LOOK` looks for. */
export const FOUND = 9;
/** The end of pattern `number`, which must not lie inside a word or a number. */
export const MATCH = 10;
export const JUMP = 11;
/** Stands for steps that are not made yet; `resolve` makes them, and turns it into a `JUMP` to the first. */
export const DEFERRED = 12;

const NO_CHARACTERS = setOf("[]");
const NO_BRANCHES: readonly Step[] = [];

/** A state of a pattern's automaton. All kinds have one shape, which keeps the loops that read them fast. */
export class Step {
  kind: number;
  next: Step;
  set: CharacterSet = NO_CHARACTERS;
  branches = NO_BRANCHES;
  min = 1;
  max = 1;
  number = 0;
  /** Of a `LOOP`: it is lazy. Of a `LOOK`: it is negated. */
  isInverted = false;
  /** Of a `TAKE`: the latest long run after which nothing matched, and the version of the text that had it. */
  failure: { readonly version: number; readonly start: number; readonly end: number } | undefined = undefined;
  /** Of a `LOOK` that asks only for one of these. */
  nextCharacter: CharacterSet | undefined = undefined;
  /** Of a `LOOP`, while a match is tried: its rounds so far, and where the latest began. */
  rounds = 0;
  roundStart = -1;
  create: (() => Step) | undefined = undefined;

  constructor(kind: number, next?: Step) {
    this.kind = kind;
    this.next = next ?? this;
  }

  resolve(): void {
    this.next = this.create!();
    this.kind = JUMP;
    this.create = undefined;
  }
}

function taking(set: CharacterSet, next: Step, isBackwards: boolean): Step {
  const step = new Step(isBackwards ? TAKE_BACK : TAKE, next);
  step.set = set;
  return step;
}

function saving(number: number, next: Step): Step {
  const step = new Step(SAVE, next);
  step.number = number;
  return step;
}

function deferring(tree: () => Tree, next: Step, isBackwards: boolean): Step {
  const step = new Step(DEFERRED);
  step.create = () => stepsOf(tree(), next, isBackwards);
  return step;
}

function repeating({ part, min, max, isLazy }: Tree & { kind: "repeat" }, next: Step, isBackwards: boolean): Step {
  const isRun = part.kind === "set" && !isLazy;
  const step = isRun ? taking(part.set, next, isBackwards) : new Step(LOOP, next);
  step.min = min;
  step.max = max;
  if (isRun) return step;
  step.isInverted = isLazy;
  step.branches = [deferring(() => part, step, isBackwards)];
  return new Step(ENTER, step);
}

/**
 * Thompson's construction: the first of the steps that match a tree and then lead to `next`. Unlike a regular
 * expression's group, a field keeps what an earlier round of a loop or a failed look has put into it.
 */
export function stepsOf(tree: Tree, next: Step, isBackwards = false): Step {
  switch (tree.kind) {
    case "set":
      return taking(tree.set, next, isBackwards);
    case "sequence":
      return (isBackwards ? tree.parts : tree.parts.toReversed()).reduce(
        (rest, part) => stepsOf(part, rest, isBackwards),
        next,
      );
    case "choice": {
      const step = new Step(CHOOSE);
      step.branches = tree.parts.map((part) => stepsOf(part, next, isBackwards));
      return step;
    }
    case "repeat":
      return repeating(tree, next, isBackwards);
    case "field":
      return saving(2 * tree.number, stepsOf(tree.part, saving(2 * tree.number + 1, next), isBackwards));
    case "look": {
      const step = new Step(LOOK, next);
      step.isInverted = tree.isNegated;
      if (tree.part.kind === "set" && !tree.isNegated && !tree.isBehind) step.nextCharacter = tree.part.set;
      step.branches = [deferring(() => tree.part, new Step(FOUND), tree.isBehind)];
      return step;
    }
    case "start":
      return new Step(AT_START, next);
    case "end":
      return new Step(AT_END, next);
    case "deferred":
      return deferring(tree.tree, next, isBackwards);
  }
}
