import type { Analysis } from "../../entities/analyzer.ts";
import { contains, type Span } from "../../model/segment.ts";
import type { Direction } from "../direction.ts";
import type { Wording } from "./piece.ts";

/** The words in the number that the input has, where they were found as the translation of the other number. */
export function inNumberOf(
  input: Analysis,
  source: Span,
  { text, translates }: Pick<Wording, "text" | "translates">,
  direction: Direction,
): string {
  if (translates === undefined || translates.toLowerCase() === input.text.slice(source.start, source.end).toLowerCase())
    return text;
  // A verb's number says nothing of how its translation is inflected.
  const words = input.items.filter((item) => contains(source, item));
  if (
    words.some((item) => item.kind === "word" && item.wordClass === "VERB") &&
    !words.some((item) => item.kind === "word" && item.wordClass === "NOUN")
  )
    return text;
  const { syntax } = direction.source.analyzer.language;
  const wanted = syntax.formOf(input.text, source)?.number;
  const found = syntax.formOf(translates, { start: 0, end: translates.length })?.number;
  if (!wanted || !found || wanted === found) return text;
  return direction.target.analyzer.language.syntax.inflect(text, { number: wanted }) ?? text;
}
