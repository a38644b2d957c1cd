// A word alignment that needs no memory. Two words are linked if they share a concept or a sense, are cognates, or
// stand in the glossary or the memory as translations. The cheapest links are made first (competitive linking, Melamed
// 2000). The checks use it to tell which verb a "not" belongs to, and which words have no translation.
import { spellingOf, spellingSimilarity } from "../align/words/spelling.ts";
import { conceptReader, LIGHT, type WordMeaning } from "../language/concepts.ts";
import { phraseFinder } from "../language/meaning-rules.ts";
import { overlaps, type Span } from "../model/segment.ts";
import { cachedByWord } from "../util/cache.ts";
import { hintsOf, sensesOf, unpairedSenses } from "./senses.ts";
import { type CheckedSide, distance, oncePer, readerFrom, type Sides } from "./side.ts";

/** A word that says something of its own, or a figure. */
export interface Word extends Span, WordMeaning {
  /** In lower case. */
  readonly key: string;
  /** Its place among the side's words. */
  readonly at: number;
  /** Figures and the words of dates and references have a check of their own. */
  readonly isInEntity: boolean;
  readonly spelling: ReturnType<typeof spellingOf>;
  /** Its translation. */
  partner?: Word;
  /** Whether the other side has a word that could translate it, be that another's partner. */
  isEchoed?: boolean;
}

export type Links = readonly [source: readonly Word[], target: readonly Word[]];

/** A link's cost is the distance of its words, as a share of the sentence, and one of these. */
const COSTS = { same: 0, own: 0.1, known: 0.2, cognate: 0.25, possible: 0.3 };
const LEAST_SIMILARITY = 0.45;
const LEAST_PROBABILITY = 0.8;
/** In letters: a partner that is this much longer is a compound, with parts that the packs may lack. */
const LONGER_COMPOUND = 9;
/** Linking takes the product of the two lengths. No sentence comes near this many words. */
const MOST_WORDS = 400;
/** Words so small that they are senses, but tell nothing of where a clause has gone. */
const EVERYWHERE = new Set(
  "and or any if man woman before after until from including within although because".split(" "),
);

const spelled = cachedByWord(spellingOf);

const readWords = readerFrom((rules, language) => {
  const read = conceptReader(language, rules.words);
  const findParties = phraseFinder(Object.entries(rules.parties.names));
  return (side: CheckedSide): Word[] => {
    const { translated, entities } = side;
    const phrases = [...sensesOf(side)!, ...findParties(translated)].filter(({ label }) => !EVERYWHERE.has(label));
    const words: Word[] = [];
    for (const { 0: key, index: start } of translated.matchAll(/[\p{L}\p{M}]{3,}|\d+/gu)) {
      const span = { start, end: start + key.length };
      const { own, possible, isNegated } = read(key);
      if (language.isStopWord(key) || own.includes(LIGHT)) continue;
      const labels = phrases.filter((phrase) => overlaps(phrase, span)).map(({ label }) => `=${label}`);
      const isInEntity = entities.some((entity) => overlaps(entity, span));
      words.push({
        start,
        end: span.end,
        key,
        at: words.length,
        own: labels.length > 0 ? [...labels, ...own] : own,
        possible: labels.length > 0 ? [...labels, ...possible] : possible,
        isNegated,
        isInEntity,
        spelling: spelled(key),
        partner: undefined,
        isEchoed: false,
      });
    }
    return words;
  };
});

/** A side's words. They have their partners only once `linksOf` has run. */
export const wordsOf = oncePer(readWords);

const share = (ours: readonly string[], theirs: readonly string[]): boolean => ours.some((one) => theirs.includes(one));

function costOf(a: Word, b: Word): number | undefined {
  if (a.key === b.key) return COSTS.same;
  if (share(a.own, b.own)) return COSTS.own;
  if (spellingSimilarity(a.spelling, b.spelling) >= LEAST_SIMILARITY) return COSTS.cognate;
  return share(a.possible, b.possible) ? COSTS.possible : undefined;
}

/** The places that the glossary and the memory know as translations. */
function knownTranslations([source, target]: Sides): [Span, Span][] {
  const { glossary, lexicon } = source.direction;
  const terms = glossary.find(source).flatMap(({ first, last, term }) => {
    const span = { start: source.items[first]!.start, end: source.items[last]!.end };
    return glossary.placesOf(term, target).map((place): [Span, Span] => [span, place]);
  });
  const links = (lexicon?.align({ source, target }) ?? [])
    .filter(({ probability, attached }) => probability >= LEAST_PROBABILITY && !attached)
    .map((link): [Span, Span] => [source.items[link.source]!, target.items[link.target]!]);
  return [...terms, ...links];
}

/** Both sides' words with their partners. They are empty where a pack has no concepts. */
export const linksOf = oncePer((sides: Sides): Links => {
  const [ours, theirs] = sides.map((side) => wordsOf(side));
  if (!ours || !theirs || Math.max(ours.length, theirs.length) > MOST_WORDS) return [[], []];
  const known = knownTranslations(sides);
  const offers: { a: Word; b: Word; cost: number }[] = [];
  for (const a of ours) {
    const places = known.filter(([place]) => overlaps(place, a));
    for (const b of theirs) {
      const cost = costOf(a, b) ?? (places.some(([, place]) => overlaps(place, b)) ? COSTS.known : undefined);
      if (cost !== undefined) offers.push({ a, b, cost: cost + distance(sides, a, b) });
    }
  }
  for (const { a, b } of offers.sort((one, other) => one.cost - other.cost)) {
    a.isEchoed = b.isEchoed = true;
    if (!a.partner && !b.partner) [a.partner, b.partner] = [b, a];
  }
  // A compound translates the word beside its partner too.
  for (const { a, b } of offers) {
    if (!a.partner && Math.abs(b.partner!.at - a.at) === 1) a.partner = b;
    if (!b.partner && Math.abs(a.partner!.at - b.at) === 1) b.partner = a;
  }
  for (const words of [ours, theirs])
    for (const { at, key, partner } of words)
      if (partner && partner.key.length >= key.length + LONGER_COMPOUND)
        for (const word of words.slice(Math.max(0, at - 2), at + 2)) word.isEchoed = true;
  // A sense that the other side words loosely is translated, though by no word in particular.
  for (const [at, words] of [ours, theirs].entries())
    for (const phrase of unpairedSenses(sides)![at]!) {
      const loose = words.filter((word) => !word.isEchoed && overlaps(word, phrase));
      if (loose.length > 0 && hintsOf(sides[1 - at]!, phrase.label)!.length > 0)
        for (const word of loose) word.isEchoed = true;
    }
  return [ours, theirs];
});

export const wordsIn = (sides: Sides, { name }: CheckedSide): readonly Word[] =>
  linksOf(sides)[name === "source" ? 0 : 1];

/** So many words before a place, and so many after it. Each list starts with the nearest. */
export function neighbours(words: readonly Word[], span: Span, count: number): [before: Word[], after: Word[]] {
  const before = words.filter(({ end }) => end <= span.start).slice(-count);
  return [before.reverse(), words.filter(({ start }) => start >= span.end).slice(0, count)];
}

/** How many of the words around a place of the source have their partners around a place of the translation. */
export function sharedNeighbours(sides: Sides, a: Span, b: Span, count: number): number {
  const [ours, theirs] = linksOf(sides);
  const around = neighbours(theirs, b, count).flat();
  return neighbours(ours, a, count)
    .flat()
    .filter((word) => around.some((other) => word.partner === other || other.partner === word)).length;
}
