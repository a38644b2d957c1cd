import type { Span } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";
import { RUN } from "../corpus/runs.ts";
import type { Grammar } from "./grammar.ts";

/** A clause joins at most this many parts, so a sentence of many parts has no square number of clauses. */
const MAX_PARTS = 4;
const MARKS = /[()[\]]|[,;:](?=\s)/g;
const GAP = /^\s+(?:\(?(?:\p{L}|[ivx]{2,4}|\d{1,2})\)\s+)?/u;

/** A stretch of a sentence, in characters and in words; `to` is exclusive. */
export interface Clause extends Span {
  readonly from: number;
  readonly to: number;
  /** Whether a preface stands before it, which must be whole as well. */
  readonly afterPreface: boolean;
}

interface Cut {
  /** Where the text before it ends, and where the text after it starts. */
  readonly end: number;
  readonly start: number;
  readonly wordsBefore: number;
  readonly wordsToStart: number;
  readonly opens: boolean;
  readonly afterPreface: boolean;
}

/** The stretches of a sentence that may be whole clauses, going by its marks and opening words alone. */
export function proposeClauses(text: string, grammar: Grammar): Clause[] {
  const cuts = cutsOf(text, grammar);
  const clauses: Clause[] = [];
  cuts.forEach((first, at) => {
    if (!first.opens) return;
    for (let next = at + 1; next < cuts.length; next++) {
      const last = cuts[next]!;
      const toEnd = next === cuts.length - 1;
      if ((next - at > MAX_PARTS && !toEnd) || (at === 0 && toEnd) || last.wordsBefore - first.wordsToStart < RUN)
        continue;
      clauses.push({
        start: first.start,
        end: last.end,
        from: first.wordsToStart,
        to: last.wordsBefore,
        afterPreface: first.afterPreface,
      });
    }
  });
  return clauses;
}

function cutsOf(text: string, grammar: Grammar): Cut[] {
  const cuts: Cut[] = [{ end: 0, start: 0, wordsBefore: 0, wordsToStart: 0, opens: true, afterPreface: false }];
  const cut = (end: number, start: number, opens: boolean, afterPreface = false): void => {
    const previous = cuts.at(-1)!;
    const wordsBefore = previous.wordsToStart + plainWords(text.slice(previous.start, end)).length;
    cuts.push({
      end,
      start,
      wordsBefore,
      wordsToStart: wordsBefore + plainWords(text.slice(end, start)).length,
      opens,
      afterPreface,
    });
  };
  let inPreface = grammar.startsPreface(text);
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      const start = index + 1 + GAP.exec(text.slice(index + 1, index + 16))![0].length;
      const rest = text.slice(start);
      if (mark !== ",") {
        cut(index, start, true);
        inPreface = grammar.startsPreface(rest);
      } else if (grammar.startsOpener(rest)) cut(index, start, true);
      else if (grammar.startsAddition(rest)) cut(index, start, false);
      else if (inPreface && grammar.startsMainClause(rest)) cut(index, start, true, true);
    }
  }
  cut(text.length, text.length, false);
  return cuts;
}

/** The costly half of the check, for the few clauses that are about to be bought. */
export function isWholeClause(text: string, clause: Clause, grammar: Grammar): boolean {
  const own = text.slice(clause.start, clause.end);
  const { isClause, startsOnVerb, endsOnVerb } = grammar.shapeOf(own);
  if (!isClause || grammar.startsDependent(own)) return false;
  // In "neither party makes, and each disclaims, any warranty" the verb is still waiting for its object.
  if (endsOnVerb && clause.end < text.length && text[clause.end] !== ";") return false;
  // In "notify the Buyer, including by post, of any change" the clause goes on after the addition.
  const [, , ...later] = text.slice(clause.end).split(";")[0]!.split(", ");
  if (later.some((part) => grammar.startsDependent(part) && !grammar.startsAddition(part))) return false;
  // A lead-in cut from its list would look finished, and is not.
  if (text[clause.end] === ":" || grammar.endsUnfinished(own)) return false;
  if (clause.start === 0 && !/^\p{Ll}/u.test(own)) return true;
  // Its subject would be in the part that was cut off.
  if (startsOnVerb && !grammar.startsOpener(own)) return false;
  // A comma inside a list of nouns can look like a cut; a true clause has its verb before its own next comma.
  const parts = own.split(",");
  const head = parts
    .slice(0, 1 + parts.findIndex((_, at) => plainWords(parts.slice(0, at + 1).join()).length > 3))
    .join();
  if (!grammar.shapeOf(head).isClause) return false;
  return (
    clause.afterPreface || grammar.startsOpener(own) || grammar.startsPreface(own) || grammar.startsMainClause(own)
  );
}
