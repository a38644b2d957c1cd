import { labelAt } from "./labels.ts";
import type { SentenceRules } from "./rules.ts";
import { isOpenerAt, isTitle, matchAt, REACH, startsLower, startsUpper, wordAt, wordBefore } from "./text.ts";

const WORD_AND_GAP = /(\S{1,60})(\s{1,200})/y;

/** Where text starts after a heading that has no stop: `TERM 2.1 This…`, `NOTICES All notices…`, `Section 4 The…` */
export function afterHeading(text: string, start: number, rules: SentenceRules): number | undefined {
  for (let at = start; at - start < REACH; ) {
    const match = matchAt(WORD_AND_GAP, text, at);
    if (!match) return undefined;
    const word = match[1]!;
    if (/[.:!?]$/.test(word) || (startsLower(word) && (at === start || !rules.connectives.has(word)))) return undefined;
    const end = at + word.length;
    at += match[0].length;
    if (!/[\d(\p{Lu}]/u.test(text.charAt(at)) || /[,;]$/.test(word)) continue;
    if (rules.divisions.has(wordBefore(text, end).toLowerCase())) continue;
    const heading = text.slice(start, end);
    if (opensText(text, at, heading, at - end > 1, rules) && heading.length > 2 && isTitle(heading, rules)) return at;
  }
  return undefined;
}

function opensText(text: string, at: number, heading: string, isSetApart: boolean, rules: SentenceRules): boolean {
  const isSureHeading = (): boolean =>
    (!/\p{Ll}/u.test(heading) && /\p{Lu}{4}/u.test(heading)) ||
    (/^\p{L}+\s+[\dIVX.]+$/u.test(heading) && rules.divisions.has(wordAt(heading, 0).toLowerCase()));
  if (startsUpper(text[at]!)) {
    if (rules.recital && matchAt(rules.recital, text, at)) return true;
    return startsLower(text.charAt(at + 1)) && isOpenerAt(text, at, rules) && (isSetApart || isSureHeading());
  }
  const label = labelAt(text, at, rules);
  if (!label || !/[.)]/.test(text.slice(at, label.end)) || !startsUpper(wordAt(text, label.next))) return false;
  return (label.style === "number" && !rules.ordinalStops) || isOpenerAt(text, label.next, rules) || isSureHeading();
}
