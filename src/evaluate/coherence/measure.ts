import { sum } from "../../util/lists.ts";
import { orders } from "../metrics/ngrams.ts";
import { LONGEST_NGRAM } from "./settings.ts";
import { NgramTrie } from "./trie.ts";

export interface OrderCounts {
  readonly n: number;
  /** The text's n-grams, each as often as it occurs, and those of them that the memory holds. */
  readonly inText: number;
  readonly held: number;
  /** All the memory's n-grams, and those of them that the text has. */
  readonly inMemory: number;
  readonly used: number;
}

export interface Coherence {
  /** From 0 to 1: the weighted share of the text's n-grams that the memory holds. */
  readonly share: number;
  /** Hodász's formula: the weighted share of the memory's n-grams that the text has. */
  readonly printed: number;
  readonly orders: readonly OrderCounts[];
}

/** What the measure needs to know of a memory. */
export interface MemoryNgrams {
  /** For each order from 1 up. */
  readonly totals: readonly number[];
  /** Tells how often the memory has each n-gram of a segment, perhaps in several parts. */
  lookUp(words: readonly string[], tell: (start: number, n: number, count: number) => void): void;
}

const ORDERS = orders(LONGEST_NGRAM);

export function measureCoherence(
  segments: readonly (readonly string[])[],
  memory: MemoryNgrams,
  longestFirst = false,
): Coherence {
  const tallies = ORDERS.map((n) => ({ n, inText: 0, held: 0, inMemory: memory.totals[n - 1]!, used: 0 }));
  const distinct = new NgramTrie();
  const isUsed: boolean[] = [];
  const placeOf = (start: number, n: number): number => start * LONGEST_NGRAM + n - 1;
  for (const words of segments) {
    const nodes = new Int32Array(words.length * LONGEST_NGRAM);
    const counts = new Float64Array(nodes.length);
    distinct.add(words, (node, start, n) => {
      nodes[placeOf(start, n)] = node;
      isUsed[node] ??= false;
    });
    memory.lookUp(words, (start, n, count) => {
      counts[placeOf(start, n)]! += count;
    });
    // For each word, the length of the counted n-gram that covers it.
    const covered = new Uint8Array(words.length);
    for (const tally of tallies.toReversed()) {
      const { n } = tally;
      for (let start = 0; start + n <= words.length; start++) {
        // A longer n-gram cannot lie strictly inside a shorter one, so the two ends tell.
        if (covered[start]! > n || covered[start + n - 1]! > n) continue;
        const place = placeOf(start, n);
        tally.inText++;
        if (counts[place] === 0) continue;
        tally.held++;
        if (!isUsed[nodes[place]!]) tally.used += counts[place]!;
        isUsed[nodes[place]!] = true;
        if (longestFirst) covered.fill(n, start, start + n);
      }
    }
  }
  // Orders that the text is too short to have carry no weight, so that a short text which is held whole has 1.
  const present = tallies.filter(({ inText }) => inText > 0);
  return {
    share: sum(present.map(({ n, held, inText }) => (n * held) / inText)) / (sum(present.map(({ n }) => n)) || 1),
    printed: sum(tallies.map(({ n, used, inMemory }) => (n * used) / (inMemory || 1))) / sum(ORDERS),
    orders: tallies,
  };
}
