import { setTimeout as sleep } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { verbatim } from "../../src/messages/index.ts";
import { UsageError } from "../../src/model/problem.ts";

export const MULTIPLY = {
  name: "multiply",
  module: import.meta.url,
  prepare: async (factor) => ({
    perform(number) {
      if (number < 0) throw new UsageError(verbatim(`${number} is negative`));
      // Ends the thread, and so only ever succeeds on the main one.
      if (number === 1000 && threadId > 0) process.exit(1);
      return { product: number * factor, threadId };
    },
  }),
};

export const WAIT = {
  name: "wait",
  module: import.meta.url,
  prepare: async () => ({ perform: (ms) => (typeof ms === "number" ? sleep(ms, ms) : Promise.reject(new Error(ms))) }),
};
