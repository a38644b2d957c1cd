import { setTimeout } from "node:timers/promises";

export const crash = () => process.kill(process.pid, "SIGKILL");

export const fail = () => {
  throw new RangeError("a mistake");
};

let cancelled = 0;

export const wait = (_model, _input, { signal }) => setTimeout(600_000, undefined, { signal }).catch(() => cancelled++);

export const countCancelled = () => cancelled;

const steps = [];

/** Takes a step whenever it is its turn, until it is cancelled or has taken so many. */
export async function takeSteps(_model, { name, count }, { signal, turn }) {
  for (let taken = 0; taken < count && !signal.aborted; taken++) {
    await setTimeout(1);
    await turn();
    steps.push(name);
  }
  return steps.join("");
}
