// Parting a document that has both languages side by side.
import type { Language } from "../../language/language.ts";
import { plainWords } from "../../model/words.ts";
import { countsOf } from "../../util/lists.ts";
import type { Both } from "./segments.ts";

export type Detector = (text: string) => string | undefined;

/** Shorter cells mislead the detector. */
const SHORTEST_DETECTED = 30;
/** In log odds: the most that one word's letters say, and what a dictionary says. */
const WEIGHT_OF_A_WORD = 4;
const WEIGHT_OF_DICTIONARY = 3;

/** The paragraphs of a two-column document. In plain text, tabs and line ends part them. */
export function cellsOf(blocks: readonly string[]): string[] {
  const cells = (blocks.length === 1 ? blocks[0]!.split(/[\t\r\n]+/) : blocks)
    .map((cell) => cell.trim())
    .filter(Boolean);
  // What both columns have alike, such as a number or a name, is in neither language.
  return cells.filter((cell, at) => /\p{L}{2}/u.test(cell) && cell !== cells[at - 1] && cell !== cells[at + 1]);
}

const detected = (cell: string, detect: Detector): string | undefined =>
  cell.length >= SHORTEST_DETECTED ? detect(cell) : undefined;

/** The two languages with most text, in the order in which they first appear. */
export function languagesOfCells(cells: readonly string[], detect: Detector): string[] {
  const amounts = new Map<string, number>();
  for (const cell of cells) {
    const code = detected(cell, detect);
    if (code) amounts.set(code, (amounts.get(code) ?? 0) + cell.length);
  }
  const [most = 0, second = 0] = [...amounts.values()].sort((a, b) => b - a);
  return [...amounts]
    .filter(([, amount]) => amount >= Math.max(second, most / 10))
    .map(([code]) => code)
    .slice(0, 2);
}

const trigramsOf = (word: string): string[] =>
  Array.from({ length: word.length }, (_, at) => ` ${word} `.slice(at, at + 3));

/** Sorts cells by language. The long ones train a character trigram model, which settles the short ones. */
export function splitByLanguage(cells: readonly string[], languages: Both<Language>, detect: Detector): Both<string[]> {
  const known = cells.map((cell) => {
    const code = detected(cell, detect);
    return languages.findIndex((language) => language.code === code);
  });
  const [ours, theirs] = languages.map((language, side) => {
    const trigrams = cells
      .filter((_, at) => known[at] === side)
      .flatMap(plainWords)
      .flatMap(trigramsOf);
    const counts = countsOf(trigrams);
    return {
      letters: (word: string): number =>
        trigramsOf(word).reduce((sum, one) => sum + Math.log((counts.get(one) ?? 0) / (trigrams.length + 1) + 1e-4), 0),
      knows: (word: string): number => Number(language.isStopWord(word) || language.isCommonWord(word) === true),
    };
  });
  const logOddsOf = (word: string): number =>
    Math.max(-WEIGHT_OF_A_WORD, Math.min(WEIGHT_OF_A_WORD, theirs!.letters(word) - ours!.letters(word))) +
    WEIGHT_OF_DICTIONARY * (theirs!.knows(word) - ours!.knows(word));
  const columns: Both<string[]> = [[], []];
  let previous = 1;
  cells.forEach((cell, at) => {
    const odds = plainWords(cell)
      .filter((word) => /^\p{L}{2}/u.test(word))
      .reduce((sum, word) => sum + logOddsOf(word), 0);
    // Where the words say little, the columns take turns.
    previous = known[at]! >= 0 ? known[at]! : Number(odds + (previous === 0 ? 1 : -1) > 0);
    columns[previous]!.push(cell);
  });
  return columns;
}
