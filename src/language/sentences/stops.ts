import { labelsAt } from "./labels.ts";
import type { SentenceRules } from "./rules.ts";
import { isInitialAt, isOpenerAt, REACH, startsLower, startsUpper, wordAt, wordBefore } from "./text.ts";

/** A run of full stops, question marks or the like. */
export interface Stop {
  readonly at: number;
  readonly marks: string;
  /** Where the text goes on, past closing marks, footnote marks and white space. */
  readonly next: number;
  /** Where the sentence that it may end starts. */
  readonly sentenceStart: number;
}

const INITIALS = /^(?:\p{L}{1,3}\.)+\p{L}{1,2}$|^\p{L}$/u;
const ORDINAL = /^(?:[\d.]+|[IVXLC]+)$/;
/** As in `19.08.2010r.` */
const GLUED_FIGURE = /^[\d.]*\d{3}/;

export function endsSentence(text: string, stop: Stop, rules: SentenceRules): boolean {
  const { at, marks, next } = stop;
  if (/[。！？।؟]/.test(marks)) return true;
  const nextWord = wordAt(text, next);
  const label = labelsAt(text, next, rules);
  const beforeItem =
    !!label && (startsUpper(wordAt(text, label.next)) || text[label.next] === "[") && !/^[-–—]/.test(text[next]!);
  const beforeOpener = isOpenerAt(text, next, rules);
  if (/[.…]/.test(text[next]!) && /\s/.test(text[at - 1] ?? "")) return false;
  if (/[!?]/.test(marks)) return beforeItem || startsUpper(nextWord) || /\d/.test(text[next]!);
  // The stop of an abbreviation, then that of the sentence.
  if (marks === ".." && startsUpper(nextWord)) return true;
  // An ellipsis, or a blank to be filled in.
  if (marks !== "." && marks !== "..") return beforeOpener || (beforeItem && label.style !== "letter");
  if (/\.\s$/.test(text.slice(Math.max(0, at - 2), at))) return beforeOpener;

  const word = wordBefore(text, at);
  const lower = word.toLowerCase();
  const isCapitalLetter = /^\p{Lu}$/u.test(word);
  const beforeSureItem = beforeItem && label.style !== "letter";
  if (rules.abbreviations.has(lower) && !isCapitalLetter) return false;
  if (rules.closingAbbreviations.has(lower))
    return (
      beforeSureItem ||
      (startsUpper(text[next]!) && !isInitialAt(text, next) && (beforeOpener || !awaitsVerb(text, stop, rules)))
    );
  if (isCapitalLetter && namesDivision(text, at - 1, rules)) return beforeItem || startsUpper(nextWord);
  if (rules.ordinalStops && ORDINAL.test(word)) return beforeOpener || (beforeSureItem && label.style === "bullet");
  if (INITIALS.test(word) || rules.ambiguousAbbreviations.has(lower.replace(GLUED_FIGURE, ""))) {
    return (
      (beforeOpener && text[next] !== "(" && !/^["“„]/.test(text[next]!)) ||
      beforeSureItem ||
      partsTwoClauses(text, stop, rules)
    );
  }

  if (label && !/^[-–—]/.test(text[next]!)) return true;
  if (startsLower(nextWord) || /[,;:)\]\-–—]/.test(text[next]!)) return beforeItem;
  // A short word or a number before a figure is an abbreviation that no list has, or part of a date.
  if (/[\d§]/.test(text[next]!)) return word.length > 4 && !ORDINAL.test(word);
  return true;
}

/** In `Exhibit A.` the letter is no initial. */
function namesDivision(text: string, letterAt: number, rules: SentenceRules): boolean {
  const before = text.slice(Math.max(0, letterAt - 40), letterAt).trimEnd();
  return rules.divisions.has(wordBefore(before, before.length).toLowerCase());
}

/** As in `Na podstawie art. 385 k.p.c. Sąd oddalił apelację.` */
function awaitsVerb(text: string, { at, sentenceStart }: Stop, rules: SentenceRules): boolean {
  if (at - sentenceStart > REACH) return false;
  const soFar = text.slice(sentenceStart, at);
  return !!rules.citingStart?.test(soFar) && !rules.finiteVerb?.test(soFar);
}

function partsTwoClauses(text: string, { at, next, sentenceStart }: Stop, rules: SentenceRules): boolean {
  if (!rules.finiteVerb || !startsUpper(text[next]!) || isInitialAt(text, next)) return false;
  const clauses = (stretch: string): string[] => stretch.split(/[,;:()]\s|\.\s(?=\p{Lu}\p{Ll})/u);
  const before = clauses(text.slice(Math.max(sentenceStart, at - REACH), at)).at(-1)!;
  if (!rules.finiteVerb.test(before)) return false;
  if (rules.subjects?.has(wordAt(text, next).toLowerCase())) return true;
  const words = clauses(text.slice(next, next + REACH))[0]!.split(/\s+/);
  const conjunction = words.findIndex((word) => rules.conjunctions.has(word));
  return rules.finiteVerb.test(words.slice(0, conjunction < 0 ? undefined : conjunction).join(" "));
}
