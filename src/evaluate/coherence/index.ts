import type { Language } from "../../language/language.ts";
import { ngramTotal } from "../metrics/ngrams.ts";
import { type Coherence, measureCoherence } from "./measure.ts";
import { type CoherenceOptions, LONGEST_NGRAM, wordsOf } from "./settings.ts";
import { NgramTrie } from "./trie.ts";

export type { Coherence } from "./measure.ts";
export { type CoherenceOptions, coherenceSignature } from "./settings.ts";

/** Gives the coherence of a text, which is a list of segments, with one memory. */
export type CoherenceMeter = (text: readonly string[]) => Coherence;

class Tally {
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
  const tally = new Tally(language, options);
  for (const source of sources) tally.trie.add(tally.read(source), tally.count);
  return tally.meter(options.endings === "characters");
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
  const tally = new Tally(language, options);
  for (const segment of segments) tally.trie.add(tally.words(segment), tally.admit);
  for await (const source of sources)
    tally.trie.find(tally.read(source), options.endings === "characters", tally.count);
  return tally.meter(false);
}
