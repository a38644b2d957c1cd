import type { Span } from "../../model/segment.ts";
import type { SentenceRules } from "./rules.ts";
import { wordBefore } from "./text.ts";

/** A line that is not empty; its span leaves out the white space around it. */
export interface Line extends Span {
  readonly text: string;
  readonly indent: number;
  readonly emptyLinesBefore: number;
  readonly afterFormFeed: boolean;
}

export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  const lineEnd = /\r\n|[\n\r\f\v\u0085\u2028\u2029]|$/g;
  let emptyLinesBefore = 0;
  let afterFormFeed = false;
  for (let from = 0; from < text.length; from = lineEnd.lastIndex) {
    const end = lineEnd.exec(text)!;
    const whole = text.slice(from, end.index);
    const content = whole.trim();
    if (content !== "") {
      const indent = whole.length - whole.trimStart().length;
      const start = from + indent;
      lines.push({ text: content, start, end: start + content.length, indent, emptyLinesBefore, afterFormFeed });
      emptyLinesBefore = 0;
      afterFormFeed = false;
    } else emptyLinesBefore++;
    afterFormFeed ||= end[0] === "\f";
  }
  return lines;
}

export function endsWithStop({ text }: Line): boolean {
  return /[.!?:;…。！？]["'”’»)\]]{0,3}$/.test(text.slice(-4));
}

/** Ends with a word that needs another after it, such as `of` or `art.` */
export function endsHanging({ text }: Line, rules: SentenceRules): boolean {
  if (text.endsWith(".")) return rules.abbreviations.has(wordBefore(text, text.length - 1).toLowerCase());
  const word = wordBefore(text, text.length);
  if (word.length === text.length) return false;
  // `Exhibit A` and `Część I` end with a name, not with an article or a conjunction.
  return !/^\p{Lu}$/u.test(word) && (rules.connectives.has(word.toLowerCase()) || text.endsWith("§"));
}

/** Ends with the `; and` or `, or` before the next item. */
export function endsListItem({ text }: Line, rules: SentenceRules): boolean {
  const word = /[;,]\s{0,8}([\p{L}/]{1,12})$/u.exec(text.slice(-24))?.[1];
  return word !== undefined && rules.conjunctions.has(word.toLowerCase());
}

export function standsAlone(lines: readonly Line[], index: number): boolean {
  const hasGapBefore = (line?: Line): boolean => !line || line.emptyLinesBefore > 0 || line.afterFormFeed;
  return (index === 0 || hasGapBefore(lines[index])) && hasGapBefore(lines[index + 1]);
}

/** Followed by more white space than parts two paragraphs. */
export function endsPage(lines: readonly Line[], index: number): boolean {
  const next = lines[index + 1];
  return !next || next.afterFormFeed || next.emptyLinesBefore >= 2;
}
