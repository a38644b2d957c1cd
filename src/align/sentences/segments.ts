// The segments to align, and their clues: figures, numbering, closing marks and the stems of content words.
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { textAt } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";

export type Both<T> = readonly [source: T, target: T];

/** What is aligned: a sentence, or a whole paragraph. */
export interface BitextSegment {
  /** As it stands in the document, with its numbering. */
  readonly text: string;
  /** The end of `text`, without the numbering. */
  readonly body: string;
  readonly opensParagraph: boolean;
}

const WIDEST_PAGE = 200;
const SHARE_OF_BROKEN_LINES = 0.2;

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

export const joinedText = (segments: readonly BitextSegment[]): string => segments.map(({ text }) => text).join(" ");

/** Only the first segment loses its numbering: a later one stands inside the text. */
export const joinedBody = (segments: readonly BitextSegment[]): string =>
  segments.map(({ text, body }, at) => (at === 0 ? body : text)).join(" ");

/** Whether lines end at the edge of a page, and not with their paragraphs. */
function isWrapped(lines: readonly string[]): boolean {
  const broken = lines.filter(
    (line, at) =>
      line.length < WIDEST_PAGE && /\p{L}-?$/u.test(line) && /^\p{Ll}{2,}(?![).\p{Ll}])/u.test(lines[at + 1] ?? ""),
  );
  return broken.length > SHARE_OF_BROKEN_LINES * lines.length;
}

/** The stretches of a block that no sentence runs out of: its lines, unless they are wrapped. */
function linesOf(block: string): string[] {
  const lines = block
    .split(/[\n\r\f]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  return isWrapped(lines) ? [block] : lines;
}

export function sentencesOf(blocks: readonly string[], language: Language): BitextSegment[] {
  return blocks.flatMap(linesOf).flatMap((line) =>
    language.sentences(line).map(({ start, label, text: body }, at, all) => {
      const before = all[at - 1];
      const opensParagraph = !before || /[\n\r]/.test(line.slice(before.end, start));
      const space = label && label.end < start ? " " : "";
      return { text: label ? tidy(textAt(line, label)) + space + body : body, body, opensParagraph };
    }),
  );
}

/** Paragraphs keep their numbering. */
export function paragraphsOf(sentences: readonly BitextSegment[]): BitextSegment[] {
  const groups: BitextSegment[][] = [];
  for (const sentence of sentences) {
    if (sentence.opensParagraph) groups.push([]);
    groups.at(-1)!.push(sentence);
  }
  return groups.map(joinedText).map((text) => ({ text, body: text, opensParagraph: true }));
}

/** A segment with the numbers of its distinct clues. */
export interface CluedSegment extends BitextSegment {
  readonly clues: readonly number[];
}

/** Figures, numbering and closing marks are alike in all languages; a word needs a lexicon. */
export type ClueKind = "figure" | "numbering" | "mark" | "word";

export interface Clue {
  readonly kind: ClueKind;
  readonly text: string;
}

/** A document's segments, with clues that are numbered for it alone. */
export interface CluedDocument {
  readonly segments: readonly CluedSegment[];
  readonly clues: readonly Clue[];
}

/** Long enough to tell words apart, and short enough to join the forms that a lemma leaves apart. */
const STEM_LENGTH = 7;
const NUMBERING = /^\W{0,2}([a-z]|[ivx]+)[).]/;

/** Numbers the clues of one language: what a segment holds that its translation should hold too. */
export class ClueVocabulary {
  readonly clues: Clue[] = [];
  readonly #analyzer: Analyzer;
  readonly #numbers = new Map<string, number>();

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  read(segment: BitextSegment): CluedSegment {
    const { text } = segment;
    const clues = this.wordsOf(text);
    // An entity's fields give the figures that are written as words, such as a month.
    const values = this.#analyzer.entities(segment.body).flatMap(({ fields }) => fields.map(({ value }) => value));
    for (const digits of [text, ...values].join(" ").match(/\d+/g) ?? []) {
      clues.push(this.#numberOf("figure", digits.replace(/^0+(?=\d)/, "")));
    }
    const letter = NUMBERING.exec(text)?.[1];
    if (letter) clues.push(this.#numberOf("numbering", letter));
    clues.push(this.#numberOf("mark", /[:?]$/.exec(text)?.[0] ?? (/[.,;!]\W?$/.test(text) ? "." : "")));
    return { ...segment, clues: [...new Set(clues)] };
  }

  /** A document's segments, with its clues renumbered to this vocabulary. */
  adopt({ segments, clues }: CluedDocument): CluedSegment[] {
    const numbers = clues.map(({ kind, text }) => this.#numberOf(kind, text));
    return segments.map((segment) => ({ ...segment, clues: segment.clues.map((clue) => numbers[clue]!) }));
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
