import { findEnclosures } from "./enclosures.ts";
import { afterHeading } from "./headings.ts";
import { labelsAt } from "./labels.ts";
import type { SentenceRules } from "./rules.ts";
import { endsSentence } from "./stops.ts";
import { isOpenerAt, matchAt, skipSpaces, startsUpper, wordAt } from "./text.ts";

const CANDIDATE = /[.!?…。！？।؟]+|[;:•▪●■◦]/g;
const CLOSING =
  /["'”’“»«)\]」）]{0,4}(?:[¹²³⁰⁴-⁹]{1,3}|\[\d{1,3}\]|\*{1,3}(?=\s)|(?<=\p{Ll}{4}\.)\d{1,2}(?= \p{Lu}\p{Ll}))?/uy;
const CONJUNCTION = /([\p{L}/]{1,12}),?\s+/uy;

/** Where each sentence of a paragraph starts, its label included. The first is 0. */
export function findSentenceStarts(text: string, rules: SentenceRules): number[] {
  const starts: number[] = [];
  let body = 0;
  const startAt = (at: number): void => {
    for (let next: number | undefined = at; next !== undefined; next = afterHeading(text, body, rules)) {
      starts.push(next);
      body = labelsAt(text, next, rules)?.next ?? next;
    }
  };
  startAt(0);

  const enclosures = findEnclosures(text);
  let enclosure = 0;
  // A list after a colon is taken apart only if its items turn out to be parted by semicolons.
  let firstItem: number | undefined;
  for (const { 0: marks, index: at } of text.matchAll(CANDIDATE)) {
    if (at < body) continue;
    const isStop = !";:•▪●■◦".includes(marks);
    const end = at + marks.length + (isStop ? matchAt(CLOSING, text, at + marks.length)![0].length : 0);
    while (enclosure < enclosures.length && enclosures[enclosure]!.end <= end) enclosure++;
    if (enclosure < enclosures.length && enclosures[enclosure]!.start < at) continue;
    const next = skipSpaces(text, end);
    if (next === text.length) break;

    if (isStop) {
      const isGlued = next === end && !/[。！？]/.test(marks) && !lacksSpace(text, at, next, rules);
      if (isGlued || !endsSentence(text, { at, marks, next, sentenceStart: body }, rules)) continue;
      startAt(next);
    } else if (marks === ";" || marks === ":") {
      const item = next > end ? itemAt(text, next, rules) : undefined;
      if (!item && marks === ":" && introducesSentence(text, at, next, rules)) {
        startAt(next);
        firstItem = undefined;
      }
      if (!item) continue;
      if (marks === ":" && !item.opensSentence) {
        firstItem ??= item.start;
        continue;
      }
      if (firstItem !== undefined) starts.push(firstItem);
      startAt(item.start);
    } else if (at > body && /\s/.test(text[at - 1]!) && /\p{L}/u.test(text[next]!)) startAt(at);
    else continue;
    firstItem = undefined;
  }
  return starts;
}

/** As in `…is due.The Buyer…` */
function lacksSpace(text: string, at: number, next: number, rules: SentenceRules): boolean {
  return /\p{Ll}{3}\.\p{Lu}\p{Ll}/u.test(text.slice(Math.max(0, at - 3), next + 2)) && isOpenerAt(text, next, rules);
}

/** As in `…agree as follows: The Buyer…`, but not in `Name: The Bank`. */
function introducesSentence(text: string, at: number, next: number, rules: SentenceRules): boolean {
  const isAfterClause = /\s\p{Ll}+\s\p{Ll}+$/u.test(text.slice(Math.max(0, at - 40), at));
  return isAfterClause && /^\p{Lu}\p{Ll}/u.test(text.slice(next, next + 2)) && isOpenerAt(text, next, rules);
}

/** The list item that follows a semicolon or a colon, past an `and` or an `or`. */
function itemAt(text: string, at: number, rules: SentenceRules): { start: number; opensSentence: boolean } | undefined {
  const conjunction = matchAt(CONJUNCTION, text, at);
  const start = conjunction && rules.conjunctions.has(conjunction[1]!.toLowerCase()) ? at + conjunction[0].length : at;
  if (rules.recital && matchAt(rules.recital, text, start)) return { start, opensSentence: true };
  const label = labelsAt(text, start, rules);
  const word = label ? wordAt(text, label.next) : "";
  if (!label || (word === "" && text[label.next] !== "[")) return undefined;
  const opensSentence =
    isOpenerAt(text, label.next, rules) ||
    /["“„]/.test(text[label.next]!) ||
    (label.style === "number" && startsUpper(word));
  if (label.style === "letter" && startsUpper(text[start]!) && !opensSentence) return undefined;
  return { start, opensSentence };
}
