import { cleanText, cleanView } from "../../model/clean-text.ts";
import type { Span } from "../../model/segment.ts";
import type { Sentence } from "../../model/sentence.ts";
import { findSentenceStarts } from "./boundaries.ts";
import { readLayout } from "./furniture.ts";
import { labelsAt } from "./labels.ts";

import { findParagraphs } from "./paragraphs.ts";
import { createJoiner, joinLines, type Passage } from "./passage.ts";
import type { SentenceRules } from "./rules.ts";

interface Part extends Span {
  readonly text: string;
}

/** A sentence with its label, or a label that stands alone. */
interface Piece {
  readonly label?: Part;
  readonly body?: Part;
}

type IsCommonWord = (word: string) => boolean | undefined;

export function splitSentences(text: string, rules: SentenceRules, isCommonWord: IsCommonWord): Sentence[] {
  const clean = cleanView(text, { keepsLineEnds: true });
  return splitCleanText(clean.text, rules, isCommonWord).map((sentence) => ({
    ...clean.inOriginal(sentence),
    text: cleanText(sentence.text),
    interruptions: sentence.interruptions.map(clean.inOriginal),
    ...(sentence.label && { label: clean.inOriginal(sentence.label) }),
  }));
}

function splitCleanText(text: string, rules: SentenceRules, isCommonWord: IsCommonWord): Sentence[] {
  const layout = readLayout(text, rules);
  const join = createJoiner(text, rules, isCommonWord);
  const pieces = findParagraphs(layout, rules).flatMap((paragraph) => cutPassage(joinLines(paragraph, join), rules));

  const marks = layout.lines.filter((line) => layout.furniture.has(line));
  let mark = 0;
  const interruptionsOf = (span: Span): Span[] => {
    const inside: Span[] = [];
    for (; mark < marks.length && marks[mark]!.start < span.end; mark++) {
      const { start, end } = marks[mark]!;
      if (start > span.start) inside.push({ start, end });
    }
    return inside;
  };

  const sentences: Sentence[] = [];
  let waiting: Part[] = [];
  for (const piece of pieces) {
    if (piece.label) waiting.push(piece.label);
    if (!piece.body) continue;
    const label = waiting[0] && { start: waiting[0].start, end: waiting.at(-1)!.end };
    const { start, end, text } = piece.body;
    const interruptions = interruptionsOf(piece.body);
    sentences.push(label ? { start, end, text, interruptions, label } : { start, end, text, interruptions });
    waiting = [];
  }
  // Numbering with nothing after it labels nothing, so it is text.
  for (const label of waiting) sentences.push({ ...label, interruptions: interruptionsOf(label) });
  return sentences;
}

function cutPassage({ text, original }: Passage, rules: SentenceRules): Piece[] {
  const part = (from: number, to: number): Part | undefined => {
    const content = text.slice(from, to).trimEnd();
    if (content === "") return undefined;
    const start = original(from);
    return { start, end: original(from + content.length - 1) + 1, text: content.replace(/ \s+|[^\S ]\s*/g, " ") };
  };
  return findSentenceStarts(text, rules).map((start, index, starts) => {
    const end = starts[index + 1] ?? text.length;
    const body = Math.min(labelsAt(text, start, rules)?.next ?? start, end);
    return { label: part(start, body), body: part(body, end) };
  });
}
