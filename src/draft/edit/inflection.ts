// Inflects new words for their place: the case comes from the words they replace, and the number from the input.

import type { Direction } from "../../checks/direction.ts";
import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import type { Form } from "../../language/syntax.ts";
import { contains, type Span, spanOf, textAt } from "../../model/segment.ts";

export interface Fitted extends Span {
  readonly text: string;
}

export function holdsHead({ text }: Analysis, place: Span, analyzer: Analyzer): boolean {
  return analyzer.language.syntax.nounPhrases(text).some(({ head }) => contains(place, head));
}

/** A slot gives its case; a new noun brings its own number and gender. */
function withoutOwnFeatures({ number: _number, gender: _gender, ...rest }: Form): Form {
  return rest;
}

/** New words in the case of the ones they replace, with the rest of their noun phrase made to agree. */
export function inPlaceOf(sentence: Analysis, place: Span, words: string, analyzer: Analyzer): Fitted {
  const { language } = analyzer;
  const isIn = (phrase: Span): boolean => contains(phrase, place);
  const chunk = place.end > place.start ? language.syntax.nounPhrases(sentence.text).find(isIn) : undefined;
  const form = chunk?.form ?? (place.end > place.start ? language.syntax.formOf(sentence.text, place) : undefined);
  if (!form?.case) return { ...spanOf(place), text: words };

  const whole = chunk ?? place;
  const [before, after] = [sentence.text.slice(whole.start, place.start), sentence.text.slice(place.end, whole.end)];
  const wanted = chunk && contains(place, chunk.head) ? withoutOwnFeatures(form) : form;
  const phrase = language.syntax.inflect(before + words + after, wanted);
  if (phrase === undefined) return { ...spanOf(place), text: words };
  // Only what changed is replaced, so that the rest keeps its codes and its own repairs.
  const [front, back] = [phrase.startsWith(before) ? before.length : 0, phrase.endsWith(after) ? after.length : 0];
  return {
    start: whole.start + front,
    end: whole.end - back,
    text: phrase.slice(front, phrase.length - back),
  };
}

const EDGE_WORDS = [/(?<=[\d.)] )\p{Ll}{4,}$/u, /^\p{L}{4,}(?= )/u];

/** A reference that a rule wrote, with its noun in the form that the old reference's noun has. */
export function withEndingOf({ text }: Analysis, place: Span, reference: string, analyzer: Analyzer): string {
  const { syntax } = analyzer.language;
  for (const pattern of EDGE_WORDS) {
    const [old, noun] = [pattern.exec(textAt(text, place)), pattern.exec(reference)?.[0]];
    if (!old || !noun) continue;
    const form = syntax.formOf(text, { start: place.start + old.index, end: place.start + old.index + old[0].length });
    const inflected = form?.case && syntax.inflect(noun, withoutOwnFeatures(form));
    return inflected ? reference.replace(pattern, inflected) : reference;
  }
  return reference;
}

/** The words in the number that the input has, where they were found as the translation of the other number. */
export function inNumberOf(
  input: Analysis,
  source: Span,
  { text, translates }: { readonly text: string; readonly translates?: string },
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
