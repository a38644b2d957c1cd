import { type Message, message } from "../../messages/index.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { forbiddenSideOf, type Term } from "../../model/term.ts";
import { type Skipped, skipped } from "./entry.ts";

const LONGEST_TERM = 500;

export type TermEntry = { readonly kind: "term"; readonly place: Message; readonly term: Term } | Skipped;

export interface TermFile {
  /** Terms run from `languages.from` to `languages.to`. */
  readonly languages: LanguagePair;
  /** Whether the file itself named both of its languages. */
  readonly declared: boolean;
  readonly entries: readonly TermEntry[];
}

/** Pasted terms bring line breaks, soft hyphens and a definition's quotation marks, which no text would match. */
export function tidyTerm(text: string): string {
  return cleanText(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^["„“]([^"„“”]+)["”“]$/, "$1");
}

/** The term without its empty fields, or the reason why it is none. */
export function entryOf(place: Message, given: Term): TermEntry {
  const { status, client, note } = given;
  const sides = { source: tidyTerm(given.source), target: tidyTerm(given.target) };
  const forbidden = forbiddenSideOf(given);
  for (const side of ["source", "target"] as const) {
    if (!sides[side] && (forbidden ?? side) === side) return skipped(place, message(`entry.${side}-empty`));
    if (sides[side].length > LONGEST_TERM)
      return skipped(place, message(`entry.${side}-long`, { limit: LONGEST_TERM }));
  }
  const term: Term = {
    ...sides,
    status,
    ...(forbidden === "source" && { forbiddenSide: forbidden }),
    ...(client && { client }),
    ...(note && { note }),
  };
  return { kind: "term", place, term };
}
