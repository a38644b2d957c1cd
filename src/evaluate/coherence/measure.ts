// Hodász's coherence: the overlap of a text's and a memory's word n-grams, where order n has the weight n.
import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";
import { sum } from "../../util/lists.ts";
import { lemmasOf } from "../metrics/lemmatized-effort.ts";
import { ngramTotal, orders } from "../metrics/ngrams.ts";
import { LONGEST_ENDING, LONGEST_NGRAM, NgramTrie, SHORTEST_STEM } from "./ngram-trie.ts";

const ENDINGS = ["exact", "characters", "lemma"] as const;

/** Hodász's three refinements, all off by default. */
export interface CoherenceOptions {
  /** An n-gram that touches a longer one which the memory holds is not counted. */
  readonly longestFirst?: boolean;
  /** `false` takes stop words out of both the text and the memory. */
  readonly stopWords?: boolean;
  readonly endings?: (typeof ENDINGS)[number];
}

function wordsOf(segment: string, language: Language, options: CoherenceOptions): string[] {
  const words = options.endings === "lemma" ? lemmasOf(segment, language) : plainWords(segment);
  return options.stopWords === false ? words.filter((word) => !language.isStopWord(word)) : words;
}

export function coherenceSignature({ code, resources }: Language, options: CoherenceOptions = {}): string {
  const { longestFirst = false, stopWords = true, endings = "exact" } = options;
  const matching = {
    exact: "exact",
    characters: `${LONGEST_ENDING} characters after ${SHORTEST_STEM}`,
    lemma: `lemma, ${resources.morphology}`,
  }[endings];
  const refinements = `longest-first:${longestFirst ? "yes" : "no"}|stop-words:${stopWords ? "kept" : "dropped"}`;
  return `lang:${code}|n:${LONGEST_NGRAM}|weights:n/21|case:lower|${refinements}|endings:${matching}`;
}

interface OrderCounts {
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
  /** Hodász's formula as his paper prints it: the weighted share of the memory's n-grams that the text has. */
  readonly printed: number;
  readonly orders: readonly OrderCounts[];
}

/** What the measure needs to know of a memory. */
interface MemoryNgrams {
  /** For each order from 1 up. */
  readonly totals: readonly number[];
  /** Tells how often the memory has each n-gram of a segment, perhaps in several parts. */
  lookUp(words: readonly string[], tell: (start: number, n: number, count: number) => void): void;
}

const ORDERS = orders(LONGEST_NGRAM);

function measureCoherence(
  segments: readonly (readonly string[])[],
  memory: MemoryNgrams,
  longestFirst = false,
): Coherence {
  const byOrder = ORDERS.map((n) => ({ n, inText: 0, held: 0, inMemory: memory.totals[n - 1]!, used: 0 }));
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
    for (const counter of byOrder.toReversed()) {
      const { n } = counter;
      for (let start = 0; start + n <= words.length; start++) {
        // A longer n-gram cannot lie strictly inside a shorter one, so the two ends tell.
        if (covered[start]! > n || covered[start + n - 1]! > n) continue;
        const place = placeOf(start, n);
        counter.inText++;
        if (counts[place] === 0) continue;
        counter.held++;
        if (!isUsed[nodes[place]!]) counter.used += counts[place]!;
        isUsed[nodes[place]!] = true;
        if (longestFirst) covered.fill(n, start, start + n);
      }
    }
  }
  // Orders that the text is too short to have carry no weight, so that a short text which is held whole has 1.
  const present = byOrder.filter(({ inText }) => inText > 0);
  return {
    share: sum(present.map(({ n, held, inText }) => (n * held) / inText)) / (sum(present.map(({ n }) => n)) || 1),
    printed: sum(byOrder.map(({ n, used, inMemory }) => (n * used) / (inMemory || 1))) / sum(ORDERS),
    orders: byOrder,
  };
}

/** Gives the coherence of a text, which is a list of segments, with one memory. */
export type CoherenceMeter = (text: readonly string[]) => Coherence;

class NgramCounter {
  readonly trie = new NgramTrie();
  readonly totals = Array<number>(LONGEST_NGRAM).fill(0);
  readonly #counts: number[] = [0];
  readonly #language: Language;
  readonly #options: CoherenceOptions;

  constructor(language: Language, options: CoherenceOptions) {
    this.#language = language;
    this.#options = options;
  }

  readonly words = (segment: string): string[] => wordsOf(segment, this.#language, this.#options);

  readonly admit = (node: number): void => {
    this.#counts[node] ??= 0;
  };

  readonly count = (node: number): void => {
    this.#counts[node] = (this.#counts[node] ?? 0) + 1;
  };

  /** The words of one of the memory's sources, whose n-grams join the totals. */
  read(source: string): string[] {
    const words = this.words(source);
    for (let n = 1; n <= LONGEST_NGRAM; n++) this.totals[n - 1]! += ngramTotal(words, n);
    return words;
  }

  meter(isTolerant: boolean): CoherenceMeter {
    const lookUp = (words: readonly string[], tell: (start: number, n: number, count: number) => void): void =>
      this.trie.find(words, isTolerant, (node, start, n) => tell(start, n, this.#counts[node]!));
    return (text) =>
      measureCoherence(text.map(this.words), { totals: this.totals, lookUp }, this.#options.longestFirst);
  }
}

/** Holds every n-gram of a memory's sources, and answers for any text. `language` is the sources'. */
export function indexCoherence(
  sources: Iterable<string>,
  language: Language,
  options: CoherenceOptions = {},
): CoherenceMeter {
  const counter = new NgramCounter(language, options);
  for (const source of sources) counter.trie.add(counter.read(source), counter.count);
  return counter.meter(options.endings === "characters");
}

/**
 * Holds only the n-grams of `segments`, and reads the memory's sources past them once, so the memory may be of any
 * size. It answers for any text made of those segments.
 */
export async function streamCoherence(
  segments: Iterable<string>,
  sources: Iterable<string> | AsyncIterable<string>,
  language: Language,
  options: CoherenceOptions = {},
): Promise<CoherenceMeter> {
  const counter = new NgramCounter(language, options);
  for (const segment of segments) counter.trie.add(counter.words(segment), counter.admit);
  for await (const source of sources)
    counter.trie.find(counter.read(source), options.endings === "characters", counter.count);
  return counter.meter(false);
}
