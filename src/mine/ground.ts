import type { Corpus } from "./corpus/corpus.ts";
import { MatchIndex } from "./corpus/matches.ts";
import { RUN, RunIndex } from "./corpus/runs.ts";
import { SentenceTable } from "./corpus/sentence-table.ts";
import { type Reach, Savings } from "./saving.ts";
import { type Piece, wordsOf } from "./strategy.ts";
import type { Editor } from "./text/editor.ts";

/** What every strategy, and the forecast, stands on: the corpus, its indexes, and what the memory has already. */
export class Ground {
  readonly corpus: Corpus;
  readonly editor: Editor;
  readonly seed: number;
  readonly runs: RunIndex;
  readonly matches: MatchIndex;
  /** Holds the memory's sources. Whoever adds to it takes the same back before returning. */
  readonly savings: Savings;
  readonly #covered = new SentenceTable();
  /** By its words, since many sentences can hold one clause. */
  readonly #reached = new SentenceTable();
  readonly #reaches: Reach[] = [];

  constructor(corpus: Corpus, editor: Editor, covered: Iterable<string>, seed: number) {
    this.corpus = corpus;
    this.editor = editor;
    this.seed = seed;
    this.runs = new RunIndex(corpus.sentences);
    this.matches = new MatchIndex(corpus.sentences, corpus.vocabularySize);
    this.savings = new Savings(corpus.sentences, this.runs);
    for (const source of covered) {
      const words = corpus.encode(source);
      if (words.length === 0 || this.#covered.find(words) >= 0) continue;
      this.#covered.add(words);
      this.savings.add({ runs: this.runs.runsOf(words), matches: this.matches.find(words) });
    }
  }

  /** Whether the memory has these very words, figures apart. */
  isCovered(piece: Piece): boolean {
    return this.#covered.find(wordsOf(this.corpus, piece)) >= 0;
  }

  runsOf({ sentence, from, to }: Piece): Int32Array {
    const start = this.corpus.sentences.starts[sentence]!;
    return this.runs.runAt.subarray(start + from, start + Math.max(from, to - RUN + 1));
  }

  /** At how many places its runs stand, in all. */
  placesOf(piece: Piece): number {
    return this.runsOf(piece).reduce((places, run) => places + this.runs.positions.lengthOf(run), 0);
  }

  /** The same object for all pieces with the same words. */
  reachOf(piece: Piece): Reach {
    const words = wordsOf(this.corpus, piece);
    const text = this.#reached.add(words);
    this.#reaches[text] ??= { runs: Int32Array.from(new Set(this.runsOf(piece))), matches: this.matches.find(words) };
    return this.#reaches[text];
  }
}
