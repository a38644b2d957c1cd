import { lazy } from "../../util/cache.ts";
import type { Line } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";

/** The lines of a paragraph as one string. */
export interface Passage {
  readonly text: string;
  /** The offset in the file of a character of `text`. Calls must come in the order of the text. */
  original(at: number): number;
}

/** What stands between two lines once they are one, and how much of the upper line's end is dropped. */
type Joiner = (above: string, below: string) => { readonly drop: number; readonly glue: string };

const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}$/u;

export function createJoiner(
  file: string,
  rules: SentenceRules,
  isCommonWord: (word: string) => boolean | undefined,
): Joiner {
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

export function joinLines(lines: readonly Line[], join: Joiner): Passage {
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
