// Cuts a segment into the parts that an engine reads. Models are trained on single sentences: they drop a second one,
// lose their way in a long one, and rewrite its numbering. What lies between the parts is copied.

import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { type Span, textAt } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";

/** A longer sentence is cut before it is tried. */
const MAX_WORDS = 70;
/** A shorter part has too little context. */
const MIN_WORDS = 4;

/** Where a sentence may be cut, each with its cost as a share of the sentence's length. The cut drops the space. */
const BOUNDARIES: readonly (readonly [RegExp, number])[] = [
  [/(?<=[;:.!?]["”»)]?) /g, 0],
  [/ (?=\(\w{1,4}\) \p{L})|(?<= [-–—]) /gu, 0.15],
  [/(?<=,) /g, 0.2],
  [/ (?=\(\p{L}{2})|(?<=\p{L}{2}\)) /gu, 0.3],
];

const wordCount = (text: string): number => plainWords(text).length;

/** The two halves of a sentence, cut at the best boundary near its middle. With no boundary, it is cut only if it must be. */
export function halvesOf({ text, entities, items }: Analysis): Span[] | undefined {
  const marked = BOUNDARIES.flatMap(([pattern, cost]) =>
    [...text.matchAll(pattern)].map(({ index }) => ({ index, cost })),
  );
  const plain = wordCount(text) > MAX_WORDS ? items.filter(({ start }) => text[start - 1] === " ") : [];
  const conjunctions = items.filter((item) => item.kind === "word" && /^[CS]CONJ$/.test(item.wordClass));
  const [best] = [
    ...marked,
    ...conjunctions
      .filter(({ start }) => text[start - 1] === " ")
      .map(({ start }) => ({ index: start - 1, cost: 0.45 })),
    ...plain.map(({ start }) => ({ index: start - 1, cost: 1 })),
  ]
    .map(({ index, cost }) => ({ index, cost: cost + Math.abs(index / text.length - 0.5) }))
    .sort((a, b) => a.cost - b.cost)
    .filter(({ index }) => !entities.some(({ start, end }) => start < index && index < end))
    .filter(({ index }) => Math.min(wordCount(text.slice(0, index)), wordCount(text.slice(index))) >= MIN_WORDS);
  return (
    best && [
      { start: 0, end: best.index },
      { start: best.index + 1, end: text.length },
    ]
  );
}

export function partsOf(text: string, analyzer: Analyzer): Span[] {
  function shortEnough(span: Span): Span[] {
    const words = textAt(text, span);
    const halves = wordCount(words) > MAX_WORDS ? halvesOf(analyzer.analyze(words)) : undefined;
    const inText = ({ start, end }: Span): Span => ({ start: span.start + start, end: span.start + end });
    return halves?.map(inText).flatMap(shortEnough) ?? [span];
  }
  // A numbering such as "Article 5." has a word, and so is a part of its own.
  const sentences = analyzer.language.sentences(text);
  const between = [...sentences, { start: text.length }].flatMap(({ start }, at) => {
    const from = sentences[at - 1]?.end ?? 0;
    const words = text.slice(from, start);
    const span = { start: from + words.search(/\S/), end: from + words.trimEnd().length };
    return /\p{L}{3}/u.test(words.replace(/\b[ivxl]+\b/gi, "")) ? [span] : [];
  });
  return [...sentences, ...between].sort((a, b) => a.start - b.start).flatMap(shortEnough);
}
