import { plainWords } from "../../model/words.ts";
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
export type Sequel = "clause" | "main" | "first" | "item" | "addition" | "aside" | "rest" | "end";

export interface Cut {
  /** Where the text before it ends, and where the text after it starts. */
  readonly end: number;
  readonly start: number;
  readonly wordsBefore: number;
  readonly wordsToStart: number;
  readonly sequel: Sequel;
}

/** The places, outside brackets, where a sentence may be parted; its start and its end are among them. */
export function cutsOf(text: string, grammar: Grammar): Cut[] {
  const cuts: Cut[] = [{ end: 0, start: 0, wordsBefore: 0, wordsToStart: 0, sequel: "clause" }];
  const cut = (end: number, start: number, sequel: Sequel): void => {
    const previous = cuts.at(-1)!;
    const wordsBefore = previous.wordsToStart + plainWords(text.slice(previous.start, end)).length;
    const wordsToStart = wordsBefore + plainWords(text.slice(end, start)).length;
    cuts.push({ end, start, wordsBefore, wordsToStart, sequel });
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
      const sequel: Sequel | undefined = beforeItem
        ? "item"
        : mark === ","
          ? sequelOfComma(rest, inPreface, inAside, grammar)
          : "clause";
      if (!sequel) continue;
      cut(index, start, sequel);
      if (beforeItem || mark !== ",") inPreface = grammar.startsPreface(rest);
      inAside = grammar.startsAside(rest);
    }
  }
  cut(text.length, text.length, "end");
  return cuts;
}

function sequelOfComma(rest: string, inPreface: boolean, inAside: boolean, grammar: Grammar): Sequel | undefined {
  if (grammar.startsOpener(rest)) return "clause";
  if (grammar.startsAddition(rest)) return "addition";
  if (grammar.startsAside(rest)) return "aside";
  if (!(inPreface || inAside) || !grammar.startsMainClause(rest)) return undefined;
  return inPreface ? "main" : "rest";
}
