import { IntBuffer } from "../corpus/lists.ts";
import { RUN } from "../corpus/runs.ts";
import type { Ground } from "../ground.ts";
import { type Piece, wholeSentence } from "../strategy.ts";

/** Every sentence, and the clauses of those that share a phrase with another, by number. */
export class Candidates {
  readonly #starts = new IntBuffer();
  readonly #sentences = new IntBuffer();
  readonly #froms = new IntBuffer();
  readonly #tos = new IntBuffer();

  constructor(ground: Ground) {
    for (let sentence = 0; sentence < ground.corpus.sentences.count; sentence++) {
      this.#starts.push(this.count);
      const whole = wholeSentence(ground.corpus, sentence);
      const recurs = (piece: Piece): boolean =>
        ground.runsOf(piece).some((run) => ground.runs.positions.lengthOf(run) > 1);
      const clauses = whole.to > RUN && recurs(whole) ? ground.editor.clausesOf(sentence).filter(recurs) : [];
      for (const piece of [whole, ...clauses]) {
        if (ground.isCovered(piece)) continue;
        this.#sentences.push(sentence);
        this.#froms.push(piece.from);
        this.#tos.push(piece.to);
      }
    }
    this.#starts.push(this.count);
  }

  get count(): number {
    return this.#sentences.length;
  }

  at(candidate: number): Piece {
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
