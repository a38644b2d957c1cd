// Rule-based sentence splitting, driven by a pack's `SentenceRules` (rules.ts). The text is read as lines (lines.ts),
// page numbers and running heads are set aside (page-furniture.ts), lines are grouped into paragraphs (paragraphs.ts)
// and joined (here), and each paragraph is cut (boundaries.ts) and its numbering taken off (labels.ts). text.ts has
// what they share. The lengths and shares in these files are set directly, not fitted.
import { cleanText, cleanView } from "../../model/clean-text.ts";
import type { Sentence, Span } from "../../model/segment.ts";
import { lazy } from "../../util/cache.ts";
import { findSentenceStarts } from "./boundaries.ts";
import { labelsAt } from "./labels.ts";
import type { Line } from "./lines.ts";
import { readLayout } from "./page-furniture.ts";
import { findParagraphs } from "./paragraphs.ts";
import type { SentenceRules } from "./rules.ts";

interface TextSpan extends Span {
  readonly text: string;
}

/** A sentence with its label, or a label that stands alone. */
interface LabelledSentence {
  readonly label?: TextSpan;
  readonly body?: TextSpan;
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
  const labelled = findParagraphs(layout, rules).flatMap((paragraph) =>
    splitParagraph(joinLines(paragraph, join), rules),
  );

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
  let waiting: TextSpan[] = [];
  for (const sentence of labelled) {
    if (sentence.label) waiting.push(sentence.label);
    if (!sentence.body) continue;
    const label = waiting[0] && { start: waiting[0].start, end: waiting.at(-1)!.end };
    const { start, end, text } = sentence.body;
    const interruptions = interruptionsOf(sentence.body);
    sentences.push(label ? { start, end, text, interruptions, label } : { start, end, text, interruptions });
    waiting = [];
  }
  // Numbering with nothing after it labels nothing, so it is text.
  for (const label of waiting) sentences.push({ ...label, interruptions: interruptionsOf(label) });
  return sentences;
}

function splitParagraph({ text, original }: JoinedParagraph, rules: SentenceRules): LabelledSentence[] {
  const part = (from: number, to: number): TextSpan | undefined => {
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

/** The lines of a paragraph as one string. */
export interface JoinedParagraph {
  readonly text: string;
  /** The offset in the file of a character of `text`. Calls must come in the order of the text. */
  original(at: number): number;
}

/** What stands between two lines once they are one, and how much of the upper line's end is dropped. */
type Joiner = (above: string, below: string) => { readonly drop: number; readonly glue: string };

const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}$/u;

function createJoiner(file: string, rules: SentenceRules, isCommonWord: (word: string) => boolean | undefined): Joiner {
  const vocabulary = lazy(() => new Set(file.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu)));
  const isOneWord = (head: string, tail: string): boolean => {
    if (vocabulary().has(head + tail)) return true;
    if (vocabulary().has(`${head}-${tail}`)) return false;
    return isCommonWord(head + tail) ?? !(vocabulary().has(head) && head.length > 4);
  };
  return (above, below) => {
    if (above.endsWith("\u00ad")) return { drop: 1, glue: "" };
    if (!above.endsWith("-")) return { drop: 0, glue: UNSPACED_SCRIPT.test(above.at(-1)! + below[0]) ? "" : " " };
    const head = /([\p{L}\d]+)-$/u.exec(above.slice(-40))?.[1];
    const tail = /^[\p{L}\d]*/u.exec(below)![0];
    // In `pre- and post-closing` the hyphen waits for a later word.
    if (!head || rules.conjunctions.has(tail)) return { drop: 0, glue: " " };
    if (below.startsWith("-")) return { drop: 1, glue: "" };
    const mayBeOneWord = /^(?:\p{L}+ \p{Ll}+|\p{Lu}+ \p{Lu}+)$/u.test(`${head} ${tail}`);
    return { drop: mayBeOneWord && isOneWord(head.toLowerCase(), tail.toLowerCase()) ? 1 : 0, glue: "" };
  };
}

function joinLines(lines: readonly Line[], join: Joiner): JoinedParagraph {
  let text = "";
  const starts = lines.map((line, index) => {
    const start = text.length;
    const next = lines[index + 1];
    const { drop, glue } = next ? join(line.text, next.text) : { drop: 0, glue: "" };
    text += line.text.slice(0, line.text.length - drop) + glue;
    return start;
  });
  let current = 0;
  const original = (at: number): number => {
    while (current + 1 < starts.length && starts[current + 1]! <= at) current++;
    return lines[current]!.start + at - starts[current]!;
  };
  return { text, original };
}
