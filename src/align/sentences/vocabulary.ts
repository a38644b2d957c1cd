import type { Analyzer } from "../../entities/analyzer.ts";
import { plainWords } from "../../model/words.ts";
import type { Piece } from "./pieces.ts";

/** A piece with the numbers of its distinct clues. */
export interface Passage extends Piece {
  readonly clues: readonly number[];
}

/** Figures, numbering and closing marks are alike in all languages; a word needs a lexicon. */
export type ClueKind = "figure" | "numbering" | "mark" | "word";

export interface Clue {
  readonly kind: ClueKind;
  readonly text: string;
}

/** A document's passages, with clues that are numbered for it alone. */
export interface ReadText {
  readonly passages: readonly Passage[];
  readonly clues: readonly Clue[];
}

/** Long enough to tell words apart, and short enough to join the forms that a lemma leaves apart. */
const STEM_LENGTH = 7;
const NUMBERING = /^\W{0,2}([a-z]|[ivx]+)[).]/;

/** Numbers the clues of one language: what a piece holds that its translation should hold too. */
export class Vocabulary {
  readonly clues: Clue[] = [];
  readonly #analyzer: Analyzer;
  readonly #numbers = new Map<string, number>();

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  read(piece: Piece): Passage {
    const { text } = piece;
    const clues = this.wordsOf(text);
    // An entity's fields give the figures that are written as words, such as a month.
    const values = this.#analyzer.entities(piece.body).flatMap(({ fields }) => fields.map(({ value }) => value));
    for (const digits of [text, ...values].join(" ").match(/\d+/g) ?? []) {
      clues.push(this.#numberOf("figure", digits.replace(/^0+(?=\d)/, "")));
    }
    const letter = NUMBERING.exec(text)?.[1];
    if (letter) clues.push(this.#numberOf("numbering", letter));
    clues.push(this.#numberOf("mark", /[:?]$/.exec(text)?.[0] ?? (/[.,;!]\W?$/.test(text) ? "." : "")));
    return { ...piece, clues: [...new Set(clues)] };
  }

  /** The passages as they would be, had they been read here. */
  adopt({ passages, clues }: ReadText): Passage[] {
    const numbers = clues.map(({ kind, text }) => this.#numberOf(kind, text));
    return passages.map((passage) => ({ ...passage, clues: passage.clues.map((clue) => numbers[clue]!) }));
  }

  /** The numbers of a text's content words. */
  wordsOf(text: string): number[] {
    const { language } = this.#analyzer;
    return plainWords(text)
      .filter((word) => word.length > 1 && !/^\d/.test(word) && !language.isStopWord(word))
      .map((word) => this.#numberOf("word", this.#analyzer.reading(word).lemma.slice(0, STEM_LENGTH)));
  }

  #numberOf(kind: ClueKind, text: string): number {
    const key = `${kind} ${text}`;
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.clues.push({ kind, text }) - 1);
    return this.#numbers.get(key)!;
  }
}
