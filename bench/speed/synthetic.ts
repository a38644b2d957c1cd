import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Pair } from "./sets.ts";

const CHARACTERS_IN_TABLE = 50_000_000;

function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/**
 * The real pairs, and then copies of them as drafters change a sentence: other figures, and one to four words or short
 * runs of words that are replaced, dropped or added. New words come from other sentences. No two pairs are the same.
 */
export function* grown(real: readonly Pair[], size: number): Generator<Pair> {
  const random = randomNumbers(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  const donors = real.map((pair) => pair.map((text) => text.split(" ")));
  function edited(text: string, side: 0 | 1): string {
    const words = text
      .replace(/\d+/g, (digits) => (random() < 0.5 ? digits : `${1 + below(10 ** Math.min(9, digits.length))}`))
      .split(" ");
    for (let edits = 1 + below(Math.min(4, words.length / 4)); edits > 0; edits--) {
      const other = donors[below(real.length)]![side]!;
      const [from, length, kind] = [below(other.length), random() < 0.7 ? 1 : 2 + below(4), below(4)];
      const dropped = kind === 0 ? 0 : Math.min(length, words.length - 1);
      words.splice(below(words.length), dropped, ...(kind === 1 ? [] : other.slice(from, from + length)));
    }
    return words.join(" ");
  }
  for (let at = 0; at < size; at++) {
    const pair = real[at % real.length]!;
    // The number of its round keeps a copy apart from the others.
    yield at < real.length ? pair : [edited(pair[0], 0), `${edited(pair[1], 1)} (${Math.floor(at / real.length)})`];
  }
}

/** Writes a folder of tables, since one table has a limit on its size. */
export function writePairs(folder: string, pairs: Iterable<Pair>): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  let [table, tables] = ["", 0];
  function write(): void {
    writeFileSync(join(folder, `${String(tables++).padStart(4, "0")}.tsv`), table);
    table = "";
  }
  for (const [source, target] of pairs) {
    if (table.length >= CHARACTERS_IN_TABLE) write();
    table += `${source}\t${target}\n`;
  }
  write();
}
