import type { Language } from "../../language/language.ts";
import { textAt } from "../../model/segment.ts";

/** What is aligned: a sentence, or a whole paragraph. */
export interface Piece {
  /** As it stands in the document, with its numbering. */
  readonly text: string;
  /** The end of `text`, without the numbering. */
  readonly body: string;
  readonly opensParagraph: boolean;
}

const WIDEST_PAGE = 200;
const SHARE_OF_BROKEN_LINES = 0.2;

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

export const joinedText = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join(" ");

/** Only the first piece loses its numbering: a later one stands inside the text. */
export const joinedBody = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, body }, at) => (at === 0 ? body : text)).join(" ");

/** Whether lines end at the edge of a page, and not with their paragraphs. */
function isWrapped(lines: readonly string[]): boolean {
  const broken = lines.filter(
    (line, at) =>
      line.length < WIDEST_PAGE && /\p{L}-?$/u.test(line) && /^\p{Ll}{2,}(?![).\p{Ll}])/u.test(lines[at + 1] ?? ""),
  );
  return broken.length > SHARE_OF_BROKEN_LINES * lines.length;
}

/** The stretches of a block that no sentence runs out of: its lines, unless they are wrapped. */
function passagesOf(block: string): string[] {
  const lines = block
    .split(/[\n\r\f]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  return isWrapped(lines) ? [block] : lines;
}

export function sentencesOf(blocks: readonly string[], language: Language): Piece[] {
  return blocks.flatMap(passagesOf).flatMap((passage) =>
    language.sentences(passage).map(({ start, label, text: body }, at, all) => {
      const before = all[at - 1];
      const opensParagraph = !before || /[\n\r]/.test(passage.slice(before.end, start));
      const space = label && label.end < start ? " " : "";
      return { text: label ? tidy(textAt(passage, label)) + space + body : body, body, opensParagraph };
    }),
  );
}

/** Paragraphs keep their numbering. */
export function paragraphsOf(sentences: readonly Piece[]): Piece[] {
  const groups: Piece[][] = [];
  for (const sentence of sentences) {
    if (sentence.opensParagraph) groups.push([]);
    groups.at(-1)!.push(sentence);
  }
  return groups.map(joinedText).map((text) => ({ text, body: text, opensParagraph: true }));
}
