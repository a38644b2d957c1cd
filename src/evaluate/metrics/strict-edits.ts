import { plainWords } from "../../model/words.ts";
import { offeredText } from "./gaps.ts";
import { WORD_EDITS_SIGNATURE } from "./word-edits.ts";

const SHORTEST_RUN = 3;

export const STRICT_EDITS_SIGNATURE = `${WORD_EDITS_SIGNATURE}|run:${SHORTEST_RUN}`;

/** Word edits where only three or more right words in a row are kept: nobody edits around a lone "of the". */
export function strictEdits(suggestion: string | null, reference: string): number {
  const [offered, wanted] = [plainWords(offeredText(suggestion) ?? ""), plainWords(reference)];
  const shortest = Math.max(1, Math.min(SHORTEST_RUN, wanted.length));
  const rowOf = (value: number): Float64Array => new Float64Array(wanted.length + 1).fill(value);
  // The costs of the latest rows, the newest first.
  const costs: Float64Array[] = [rowOf(0).map((_, j) => j)];
  // For each cell: how many same words end there, and its cost if they are kept.
  const [runs, kept] = [rowOf(0), rowOf(Infinity)];
  for (const [i, word] of offered.entries()) {
    const [above, row] = [costs[0]!, rowOf(i + 1)];
    for (let j = wanted.length; j > 0; j--) {
      runs[j] = word === wanted[j - 1] ? runs[j - 1]! + 1 : 0;
      kept[j] = runs[j]! < shortest ? Infinity : Math.min(kept[j - 1]!, costs[shortest - 1]![j - shortest]!);
    }
    for (let j = 1; j <= wanted.length; j++)
      row[j] = Math.min(kept[j]!, 1 + Math.min(above[j - 1]!, above[j]!, row[j - 1]!));
    if (costs.unshift(row) > shortest) costs.pop();
  }
  return costs[0]![wanted.length]!;
}
