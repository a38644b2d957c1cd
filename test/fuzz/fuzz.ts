import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PrecedentError } from "../../src/model/problem.ts";
import { seededRandom } from "../../src/util/random.ts";
import { Dice, damaged, isZip, mutated } from "./mutations.ts";

/** Words of the runtime, which tell a user nothing. */
const UNCLEAR = /\[object |Cannot read prop|is not a function|is not iterable|call stack|native code/;

/** What is wrong with an error; nothing where it is a clear refusal that names the input. */
export function faultOf(error, name = "") {
  if (!(error instanceof PrecedentError)) return `crash: ${error.message} ${error.stack?.match(/src\/\S+/)?.[0] ?? ""}`;
  if (UNCLEAR.test(error.message)) return `unclear: ${error.message}`;
  return error.message.includes(name) ? undefined : `names no file: ${error.message}`;
}

/** Reads `runs` changed copies of a sample. Gives each different fault once, with the input that showed it. */
export async function fuzzFile({ name, sample, read, folder, runs, seed }) {
  const path = join(folder, name);
  const outcomeOf = (bytes) => {
    writeFileSync(path, bytes);
    return read(path);
  };
  const clean = await outcomeOf(sample);
  const faults = new Map();
  for (let run = 0; run < runs; run++) {
    const dice = new Dice(seededRandom(seed * 1_000_003 + run));
    const isDamage = run % 5 === 4;
    const bytes = isDamage ? damaged(sample, dice) : mutated(sample, dice);
    // An archive has checksums, and markup has an end: they can tell that they are not what was written.
    const canTell = isZip(sample) || (bytes.length < sample.length && /\.(?:tmx|\w*xli?ff?|tbx|json|rtf)$/.test(name));
    let fault: string | undefined;
    try {
      const outcome = await outcomeOf(bytes);
      if (isDamage && canTell && !isDeepStrictEqual(outcome, clean)) fault = "damage was read as if it were text";
    } catch (error) {
      fault = faultOf(error, name);
    }
    if (fault && !faults.has(fault)) faults.set(fault, bytes);
  }
  return faults;
}
