import { threadId } from "node:worker_threads";
import { UsageError } from "../../src/model/problem.ts";
import { tradeOf } from "../../src/parallel/crew.ts";

export const MULTIPLY = {
  name: "multiply",
  prepare: async (factor) => ({
    perform(number) {
      if (number < 0) throw new UsageError(`${number} is negative`);
      // Ends the thread, and so only ever succeeds on the main one.
      if (number === 1000 && threadId > 0) process.exit(1);
      return { product: number * factor, threadId };
    },
  }),
};

export default tradeOf([MULTIPLY]);
