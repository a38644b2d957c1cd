import { appendFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { work } from "../../src/workers/index.ts";

/** Notes each attempt in a file. The first attempt at "hang" never ends, and never lets its thread breathe. */
export const SHOUT = {
  name: "shout",
  prepare: async (log) => ({
    perform(word) {
      appendFileSync(log, `${word}\n`);
      if (word === "fail") throw new Error("this word is too quiet");
      if (word === "hang" && readFileSync(log, "utf8").match(/hang/g).length === 1)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      return word.toUpperCase();
    },
  }),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) await work(process.argv[2], [SHOUT]);
