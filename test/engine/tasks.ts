import { setTimeout } from "node:timers/promises";

export const crash = () => process.kill(process.pid, "SIGKILL");

export const fail = () => {
  throw new RangeError("a mistake");
};

let cancelled = 0;

export const wait = (_model, _input, { signal }) => setTimeout(600_000, undefined, { signal }).catch(() => cancelled++);

export const countCancelled = () => cancelled;
