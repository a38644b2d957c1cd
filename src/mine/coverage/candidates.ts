import type { MiningContext } from "../context.ts";
import { type SentenceSpan, wholeSentence } from "../indexing/corpus.ts";
import { NGRAM } from "../indexing/ngrams.ts";
import { IntBuffer } from "../structures/lists.ts";

/** Every sentence, and the clauses of those that share a phrase with another, by number. */
export class Candidates {
  readonly #starts = new IntBuffer();
  readonly #sentences = new IntBuffer();
  readonly #froms = new IntBuffer();
  readonly #tos = new IntBuffer();

  constructor(mining: MiningContext) {
    const recurs = (span: SentenceSpan): boolean => mining.recurs(span);
    for (let sentence = 0; sentence < mining.corpus.sentences.count; sentence++) {
      this.#starts.push(this.count);
      if (mining.corpus.weights[sentence] === 0) continue;
      const whole = wholeSentence(mining.corpus, sentence);
      const clauses = whole.to > NGRAM && recurs(whole) ? mining.filter.clausesOf(sentence).filter(recurs) : [];
      for (const span of [whole, ...clauses]) {
        if (mining.isCovered(span)) continue;
        this.#sentences.push(sentence);
        this.#froms.push(span.from);
        this.#tos.push(span.to);
      }
    }
    this.#starts.push(this.count);
  }

  get count(): number {
    return this.#sentences.length;
  }

  at(candidate: number): SentenceSpan {
    return {
      sentence: this.#sentences.values[candidate]!,
      from: this.#froms.values[candidate]!,
      to: this.#tos.values[candidate]!,
    };
  }

  costOf(candidate: number): number {
    return this.#tos.values[candidate]! - this.#froms.values[candidate]!;
  }

  *ofSentence(sentence: number): Generator<number> {
    for (let candidate = this.#starts.values[sentence]!; candidate < this.#starts.values[sentence + 1]!; candidate++)
      yield candidate;
  }
}
