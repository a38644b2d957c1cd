import type { Span } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";
import { NGRAM } from "../indexing/ngrams.ts";
import type { Grammar } from "./grammar.ts";

const LABEL = String.raw`\(?(?:\p{L}|[ivx]{2,4}|\d{1,2})\)\s+`;
const FIRST_LABEL = String.raw`(?<=\p{Ll} )\([ai]\) (?=\p{L})`;
const MARKS = new RegExp(String.raw`${FIRST_LABEL}|[()[\]]|[,;:](?=\s)`, "gu");
const SPACE = /^\s+/;
/** What stands between two items of a list: a conjunction at most, then a label or the end of the text. */
const BEFORE_ITEM = new RegExp(
  String.raw`^\s+(?:(?:\p{Ll}{1,4}(?:/\p{Ll}{1,4})?\s+)?${LABEL}|\p{Ll}{1,4}(?:/\p{Ll}{1,4})?$)`,
  "u",
);
const GAP_CHARACTERS = 24;

/**
 * What follows a cut: a `clause`; the `main` clause after a preface; an `item` of a list, or its `first`; an
 * `addition` or an `aside` to the clause before; the `rest` of a clause that an aside interrupted; or the `end`.
 */
type Continuation = "clause" | "main" | "first" | "item" | "addition" | "aside" | "rest" | "end";

interface Cut {
  /** Where the text before it ends, and where the text after it starts. */
  readonly end: number;
  readonly start: number;
  readonly wordsBefore: number;
  readonly wordsToStart: number;
  readonly continuation: Continuation;
}

/** The places, outside brackets, where a sentence may be parted; its start and its end are among them. */
function cutsOf(text: string, grammar: Grammar): Cut[] {
  const cuts: Cut[] = [{ end: 0, start: 0, wordsBefore: 0, wordsToStart: 0, continuation: "clause" }];
  const cut = (end: number, start: number, continuation: Continuation): void => {
    const previous = cuts.at(-1)!;
    const wordsBefore = previous.wordsToStart + plainWords(text.slice(previous.start, end)).length;
    const wordsToStart = wordsBefore + plainWords(text.slice(end, start)).length;
    cuts.push({ end, start, wordsBefore, wordsToStart, continuation });
  };
  let inPreface = grammar.startsPreface(text);
  let inAside = false;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (index < cuts.at(-1)!.start) continue;
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (mark.length > 1) cut(index - 1, index + mark.length, "first");
    else {
      const gap = text.slice(index + 1, index + GAP_CHARACTERS);
      const beforeItem = BEFORE_ITEM.exec(gap);
      const start = index + 1 + (beforeItem ?? SPACE.exec(gap)!)[0].length;
      const rest = text.slice(start);
      const continuation: Continuation | undefined = beforeItem
        ? "item"
        : mark === ","
          ? continuationAfterComma(rest, inPreface, inAside, grammar)
          : "clause";
      if (!continuation) continue;
      cut(index, start, continuation);
      if (beforeItem || mark !== ",") inPreface = grammar.startsPreface(rest);
      inAside = grammar.startsAside(rest);
    }
  }
  cut(text.length, text.length, "end");
  return cuts;
}

function continuationAfterComma(
  rest: string,
  inPreface: boolean,
  inAside: boolean,
  grammar: Grammar,
): Continuation | undefined {
  if (grammar.startsOpener(rest)) return "clause";
  if (grammar.startsAddition(rest)) return "addition";
  if (grammar.startsAside(rest)) return "aside";
  if (!(inPreface || inAside) || !grammar.startsMainClause(rest)) return undefined;
  return inPreface ? "main" : "rest";
}

/** A clause joins at most this many parts, so a sentence of many parts has no square number of clauses. */
const MAX_PARTS = 4;
const MAX_PHRASE_PARTS = 2;

/** A stretch of a sentence, in characters and in words; `to` is exclusive. */
export interface Clause extends Span {
  readonly from: number;
  readonly to: number;
  /** What the cut before it announces, and what comes after it. */
  readonly opener: Continuation;
  readonly closer: Continuation;
}

/** The stretches of a sentence that may be whole clauses, going by its marks and opening words alone. */
export function proposeClauses(text: string, grammar: Grammar): Clause[] {
  const cuts = cutsOf(text, grammar);
  const clauses: Clause[] = [];
  cuts.forEach((first, at) => {
    const isPhrase = first.continuation === "addition" || first.continuation === "aside";
    if (first.continuation === "rest" || (isPhrase && !grammar.startsAside(text.slice(first.start)))) return;
    for (let next = at + 1; next < cuts.length; next++) {
      const last = cuts[next]!;
      const toEnd = last.continuation === "end";
      if (isPhrase && next - at > MAX_PHRASE_PARTS) break;
      const fits = toEnd ? at > 0 : next - at <= MAX_PARTS && last.continuation !== "first";
      if (fits && last.wordsBefore - first.wordsToStart >= NGRAM) {
        clauses.push({
          start: first.start,
          end: last.end,
          from: first.wordsToStart,
          to: last.wordsBefore,
          opener: first.continuation,
          closer: last.continuation,
        });
      }
      // A part of a list is one item, or has them all.
      if (last.continuation === "item" && (isPhrase || isItem(first.continuation))) break;
    }
  });
  return clauses;
}

/** The costly half of the check, for the few clauses that are about to be picked. */
export function isWholeClause(text: string, clause: Clause, grammar: Grammar): boolean {
  const own = text.slice(clause.start, clause.end);
  // A lead-in cut from its list would look finished, and is not.
  if (text[clause.end] === ":" || grammar.endsUnfinished(own)) return false;
  return (
    isFiniteClause(text, clause, grammar) || isWholePhrase(text, clause, grammar) || isWholeItem(text, clause, grammar)
  );
}

function isItem(continuation: Continuation): boolean {
  return continuation === "item" || continuation === "first";
}

function isFiniteClause(text: string, clause: Clause, grammar: Grammar): boolean {
  const { opener, closer } = clause;
  if (opener === "addition" || opener === "aside" || opener === "first" || closer === "rest") return false;
  const own = text.slice(clause.start, clause.end);
  const { isClause, startsOnVerb, endsOnVerb } = grammar.shapeOf(own);
  if (!isClause || grammar.startsDependent(own)) return false;
  // In "neither party makes, and each disclaims, any warranty" the verb is still waiting for its object.
  if (endsOnVerb && clause.end < text.length && text[clause.end] !== ";") return false;
  if (resumesLater(text, clause, grammar) || endsInsideList(text, clause, grammar)) return false;
  // It would break off after the first items of its list.
  if (closer === "item" && /\(\p{L}\) /u.test(own)) return false;
  if (clause.start === 0 && !/^\p{Ll}/u.test(own)) return true;
  // Its subject would be in the part that was cut off.
  if (startsOnVerb && !grammar.startsOpener(own)) return false;
  if (!startsWithClause(own, grammar)) return false;
  return opener === "main" || grammar.startsOpener(own) || grammar.startsPreface(own) || grammar.startsMainClause(own);
}

/** In "notify the Buyer, including by post, of any change" the clause goes on after the addition. */
function resumesLater(text: string, { end, closer }: Clause, grammar: Grammar): boolean {
  const [, , ...later] = text.slice(end).split(";")[0]!.split(", ");
  if (closer === "aside") return later.some((part) => !grammar.startsAside(part) && !grammar.startsOpener(part));
  return later.some(
    (part) => (grammar.startsDependent(part) || grammar.startsPreface(part)) && !grammar.startsAddition(part),
  );
}

/** In "indemnify the Company, the Parent, and each of their members" neither comma parts two clauses. */
function endsInsideList(text: string, { start, end, closer }: Clause, grammar: Grammar): boolean {
  if (closer === "main") return !grammar.startsPreface(text.slice(start));
  return closer === "clause" && text[end] === "," && !grammar.shapeOf(text.slice(end + 1).split(",")[0]!).hasVerb;
}

/** A comma inside a list of nouns can look like a cut; a true clause has its verb before its own next comma. */
function startsWithClause(text: string, grammar: Grammar): boolean {
  const parts = text.split(/[,;]/);
  const count = 1 + parts.findIndex((_, at) => plainWords(parts.slice(0, at + 1).join()).length > 3);
  return grammar.shapeOf(parts.slice(0, count).join()).isClause;
}

/** A preface or an aside, such as "Except as otherwise provided herein", up to where its sentence surely goes on. */
function isWholePhrase(text: string, { start, end, opener, closer }: Clause, grammar: Grammar): boolean {
  const own = text.slice(start, end);
  const isAside = opener === "addition" || opener === "aside";
  if (isAside ? closer === "item" : !grammar.startsPreface(own) || closer !== "main") return false;
  // With a comma of its own it may hold the start of the clause that it leans on.
  const [, ...later] = own.split(", ");
  const resumes = (part: string): boolean => {
    if (grammar.startsMainClause(part) || grammar.startsDependent(part)) return true;
    const { hasFiniteVerb, startsOnPreposition } = grammar.shapeOf(part);
    return hasFiniteVerb || startsOnPreposition;
  };
  if (later.some((part) => !grammar.startsAside(part) && resumes(part))) return false;
  if (grammar.shapeOf(own).awaitsVerb) return false;
  return (closer !== "main" && closer !== "rest") || startsWithClause(text.slice(end + 1), grammar);
}

/** One item of a list that runs on inside a sentence, as "(b) makes an assignment for the benefit of creditors". */
function isWholeItem(text: string, { start, end, opener, closer }: Clause, grammar: Grammar): boolean {
  if (!isItem(opener)) return false;
  const own = text.slice(start, end);
  // The last item may run into the rest of its sentence.
  const isLast = opener === "item" && closer === "end" && !own.includes(",");
  return (closer === "item" || isLast) && !/\s\(\p{L}{1,3}\) /u.test(own) && !grammar.shapeOf(own).awaitsVerb;
}
