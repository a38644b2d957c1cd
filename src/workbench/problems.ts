import { PrecedentError, type Problem } from "../model/problem.ts";
import { groupBy } from "../util/lists.ts";

/** The thing that a person names is not there, or is not theirs to see. */
export class NotFoundError extends PrecedentError {
  override name = "NotFoundError";
}

/** The work that a person asks for is over a limit. Nothing was written. */
export class TooLargeError extends PrecedentError {
  override name = "TooLargeError";
}

const MOST_IN_FULL = 10;
const EXAMPLES = 3;

export interface ProblemGroup {
  readonly shown: readonly [Problem, ...Problem[]];
  readonly more: number;
}

/** Problems by kind, with a few examples of a frequent one, so that a list's empty rows cannot bury a wrong figure. */
export function abridged(problems: readonly Problem[], kindOf: (problem: Problem) => string): ProblemGroup[] {
  return [...groupBy(problems, kindOf).values()].map(([first, ...rest]) => {
    const others = rest.length < MOST_IN_FULL ? rest : rest.slice(0, EXAMPLES - 1);
    return { shown: [first!, ...others], more: rest.length - others.length };
  });
}
