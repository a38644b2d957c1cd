import { plainWords } from "../../model/words.ts";
import { offeredText } from "./gaps.ts";
import { WORD_EDITS_SIGNATURE } from "./word-edits.ts";

const SHORTEST_RUN = 3;

export const STRICT_EDITS_SIGNATURE = `${WORD_EDITS_SIGNATURE}|run:${SHORTEST_RUN}`;

/** Word edits where only three or more right words in a row are kept: nobody edits around a lone "of the". */
export function strictEdits(suggestion: string | null, reference: string): number {
  const [offered, wanted] = [plainWords(offeredText(suggestion) ?? ""), plainWords(reference)];
  const shortest = Math.max(1, Math.min(SHORTEST_RUN, wanted.length));
  // A cell has the cost of two prefixes for each length of the kept run that ends there; the last is "long enough".
  const settled = (cell: readonly number[]): number => Math.min(cell[0]!, cell[shortest]!);
  const edited = (cost: number): number[] => [cost, ...Array<number>(shortest).fill(Infinity)];
  let above = Array.from({ length: wanted.length + 1 }, (_, j) => edited(j));
  for (const [i, word] of offered.entries()) {
    const row = [edited(i + 1)];
    for (const [j, other] of wanted.entries()) {
      const diagonal = above[j]!;
      const cell = edited(1 + Math.min(settled(diagonal), settled(above[j + 1]!), settled(row[j]!)));
      if (word === other) {
        for (let run = 1; run <= shortest; run++) cell[run] = diagonal[run - 1]!;
        cell[shortest] = Math.min(cell[shortest]!, diagonal[shortest]!);
      }
      row.push(cell);
    }
    above = row;
  }
  return settled(above[wanted.length]!);
}
