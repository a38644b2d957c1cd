// Features that tell near-identical texts apart. The index counts lemmas and types of entity, which all the lines of a
// schedule share. These add each word's form and each entity's parts.
import { OTHER_FORM_COST, SAME_CLASS_COST } from "../compare/compare.ts";
import { hashNumbers, hashPair } from "../util/hash.ts";
import { type EncodedText, FIRST_WORD, IS_ENTITY, tokenOf, WORD_MEANING } from "./encoding.ts";

/** Features of a query, and the least that a text pays for each one that it lacks. */
export interface PricedFeatures {
  readonly tokens: readonly number[];
  readonly cost: number;
}

function valuesOf({ tokens, traits }: EncodedText, start = 0, end = traits.length): number[] {
  const values: number[] = [];
  for (let at = start; at < end; at++) {
    const value = traits[at]! & IS_ENTITY ? traits[at]! : traits[at]! & WORD_MEANING;
    if (tokens[at]! >= FIRST_WORD) values.push(tokenOf(hashPair(tokens[at]!, value)));
  }
  return values;
}

/** Calls `visit` with a hash of each entity's type and meaning, one of its parts, and the places of those parts. */
function visitEntities(
  { tokens, traits }: EncodedText,
  visit: (meaning: number, spelling: number, start: number, end: number) => void,
): void {
  for (let head = 0; head < traits.length; head++) {
    if (!(traits[head]! & IS_ENTITY) || tokens[head]! >= FIRST_WORD) continue;
    let end = head + 1;
    while (end < traits.length && traits[end]! & IS_ENTITY && tokens[end]! >= FIRST_WORD) end++;
    visit(hashPair(tokens[head + 1]!, traits[head]!), hashNumbers(traits, head + 1, end), head + 1, end);
  }
}

/**
 * The features that each text is found by. `EUR 5` costs next to nothing in place of `5 euros`, so an entity also has
 * the parts of its other spellings among the texts.
 */
export function featuresOfTexts(texts: readonly EncodedText[]): number[][] {
  const spellings = new Map<number, Map<number, number[]>>();
  for (const text of texts) {
    visitEntities(text, (meaning, spelling, start, end) => {
      if (!spellings.has(meaning)) spellings.set(meaning, new Map());
      spellings.get(meaning)!.set(spelling, valuesOf(text, start, end));
    });
  }
  return texts.map((text) => {
    const features = valuesOf(text).concat(Array.from(text.tokens));
    visitEntities(text, (meaning, own) => {
      for (const [spelling, parts] of spellings.get(meaning)!) if (spelling !== own) features.push(...parts);
    });
    return features;
  });
}

/**
 * Two ways to bound what a text costs. Another word lacks both its lemma and its form, so the first way is tight for
 * changed words. The second is tight for changed figures.
 */
export function featuresOfQuery(query: EncodedText): PricedFeatures[] {
  const [keys, values] = [Array.from(query.tokens), valuesOf(query)];
  if (query.traits.length === 0) return [{ tokens: keys, cost: 1 }];
  return [
    { tokens: values.concat(keys), cost: Math.min(OTHER_FORM_COST, SAME_CLASS_COST / 2) },
    { tokens: values, cost: OTHER_FORM_COST },
  ];
}
