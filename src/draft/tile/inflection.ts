import type { Direction } from "../../checks/direction.ts";
import type { Analysis, Item } from "../../entities/analyzer.ts";
import { contains, type Span } from "../../model/segment.ts";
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
  const { syntax } = direction.source.language;
  // The number of a verb or a pronoun says nothing of how its translation is inflected.
  const phrase = syntax.nounPhrases(input.text).find(({ head }) => contains(source, head));
  const isVerbBefore = (item: Item): boolean =>
    item.kind === "word" && item.wordClass === "VERB" && item.start >= source.start && item.end <= phrase!.start;
  if (!phrase || input.items.some(isVerbBefore)) return text;
  const wanted = syntax.formOf(input.text, source)?.number;
  const found = syntax.formOf(translates, { start: 0, end: translates.length })?.number;
  if (!wanted || !found || wanted === found) return text;
  return direction.target.language.syntax.inflect(text, { number: wanted }) ?? text;
}
