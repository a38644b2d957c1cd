import { capitalised, isCapitalised } from "../model/letter-case.ts";
import type { Span } from "../model/segment.ts";
import type { Token } from "../model/token.ts";
import type { Form, NounPhrase } from "./syntax.ts";

/** Callers ask several things of one sentence, and then move on. */
export const RECENT_SENTENCES = 500;

/** A base noun phrase, as indexes of tokens. */
export interface Chunk {
  readonly first: number;
  readonly head: number;
  readonly last: number;
}

export interface TextEdit extends Span {
  readonly text: string;
}

export function nounPhraseOf(tokens: readonly Token[], { first, head, last }: Chunk, form: Form = {}): NounPhrase {
  const { start, end } = tokens[head]!;
  return { start: tokens[first]!.start, end: tokens[last]!.end, head: { start, end }, form };
}

/** The indexes of the tokens that lie in a span. */
export function indexesIn(tokens: readonly Token[], { start, end }: Span): number[] {
  return tokens.flatMap((token, index) => (token.start >= start && token.end <= end ? [index] : []));
}

/** Whether a token is a hyphen with no space on either side. */
export function isJoiningHyphen(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (!token || !/^[-‐‑]$/.test(token.text)) return false;
  return tokens[index - 1]?.end === token.start && tokens[index + 1]?.start === token.end;
}

export function isInCapitals(word: string): boolean {
  return /^\p{Lu}{2,}$/u.test(word);
}

/** A word in the letter case of the one that it replaces. */
export function speltLike(model: string, word: string): string {
  if (isInCapitals(model)) return word.toUpperCase();
  let shared = 0;
  while (shared < word.length && model[shared]?.toLowerCase() === word[shared]!.toLowerCase()) shared++;
  const spelt = model.slice(0, shared) + word.slice(shared);
  return isCapitalised(model) ? capitalised(spelt) : spelt;
}

export function replacing(token: Token, word: string): TextEdit {
  return { start: token.start, end: token.end, text: speltLike(token.text, word) };
}

/** The edits may come in any order, and must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

/** A form without its undefined members, so that it can be spread over another. */
export function definedIn(form: Form): Form {
  return Object.fromEntries(Object.entries(form).filter(([, value]) => value !== undefined));
}

/** The last token of a reference that starts at `first` and is written without spaces: `8(2)`, `89/391/EEC`, `4a`. */
export function endOfReference(tokens: readonly Token[], first: number): number {
  let last = first;
  let open = 0;
  for (let index = first + 1; tokens[index]?.start === tokens[index - 1]!.end; index++) {
    const { text, kind } = tokens[index]!;
    if (text === "(") open++;
    else if (text === ")" && open-- > 0) last = index;
    else if (kind !== "punctuation") last = open > 0 ? last : index;
    else if (!/^[./-]$/.test(text)) break;
  }
  return last;
}

/** Whether a token is the tail of a number, an address or a path, rather than a word of the sentence. */
export function isInsideCode(tokens: readonly Token[], index: number): boolean {
  let first = index;
  while (first > 0 && tokens[first - 1]!.end === tokens[first]!.start) first--;
  return (
    first < index &&
    /\d\/|:\/\/|@|^www\./.test(
      tokens
        .slice(first, index)
        .map(({ text }) => text)
        .join(""),
    )
  );
}
