import { plainWords } from "../../model/words.ts";

/** The word that stands for every run of digits. */
const FIGURE = 0;

/** Whether the plain word that starts there is a run of digits. */
export function isFigure(plain: string, start = 0): boolean {
  const first = plain.charCodeAt(start);
  return first < 0x80 ? first <= 0x39 : /^\p{N}/u.test(plain.slice(start, start + 2));
}

/** Numbers plain words in the order in which they are learned. */
export class WordNumbers {
  readonly spellings = ["0"];
  readonly #numbers = new Map<string, number>();

  learn(words: readonly string[]): number[] {
    return words.map((word) => {
      if (isFigure(word)) return FIGURE;
      let number = this.#numbers.get(word);
      if (number === undefined) {
        number = this.spellings.push(word) - 1;
        this.#numbers.set(word, number);
      }
      return number;
    });
  }

  /** A word that was never learned gets the next free number. */
  encode(text: string): Int32Array {
    const unknown = this.spellings.length;
    return new Int32Array(
      plainWords(text).map((word) => (isFigure(word) ? FIGURE : (this.#numbers.get(word) ?? unknown))),
    );
  }
}
