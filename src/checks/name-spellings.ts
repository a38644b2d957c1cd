// Finds a name of which a part is misspelt, replaced or lost. Names are compared word by word, whether or not an entity
// rule knows them, and two words are the same name if they differ only by the endings of the two languages.
import { spellingOf, spellingSimilarity, withoutAccents } from "../align/words/spelling.ts";
import { countryNames } from "../language/stand-in-rules.ts";
import { message } from "../messages/index.ts";
import type { Entity } from "../model/entity.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import { contains, overlaps, type Span, textAt } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { cachedByWord } from "../util/cache.ts";
import { sharedNeighbours, type Word, wordsIn } from "./links.ts";
import { partiesIn } from "./parties.ts";
import { properNamesIn } from "./proper-names.ts";
import { sensesOf } from "./senses.ts";
import { type CheckedSide, changeWarning, distance, onlyIn, pairCheapest, type Sides } from "./side.ts";

interface NameWord extends Span {
  /** In lower case, without accents. */
  readonly key: string;
  /** `key`, less a fleeting vowel, and as the other language spells it if it is a known place. */
  readonly spellings: readonly string[];
  readonly place?: "town" | "country";
  /** Whether the packs know a meaning for it or for a part of it. */
  readonly hasMeaning: boolean;
  /** Words with the same number stand together. */
  readonly run: number;
  readonly entity?: Entity;
  /** Whether it is no ordinary word. Undefined where it may be either, as `Julian` and any German noun may. */
  readonly isName?: boolean;
}

const SHORTEST_STEM = 3;
/** In letters: two names that start or end alike for so long are a name and its corruption. */
const ALIKE = 4;
/** In shares of a sentence. */
const NEAR = 0.25;
/** The cost of two spellings of one place, which are paired before all others. */
const TRANSLITERATED = -1;
/** More changes than these in one sentence are a list of places that each language names in its own way. */
const MOST_CHANGES = 2;
const TOWN_TABLES = ["place", "exonym"];
const NAMED = new Set(["person", "company", "address", "place"]);
/** In letters, as in `sp. z o.o.` */
const LONGEST_FORM = 5;
/** From this similarity on, two names are one that is misspelt. */
const MISSPELT = 0.6;

const plain = (word: string): string => withoutAccents(word.toLowerCase()).replaceAll("ł", "l");

const hasInnerCapital = (word: string): boolean => /\p{Ll}\p{Lu}/u.test(word);

/** How the other side's language spells a town that the tables have. */
function townSpellings({ direction, name }: CheckedSide, word: string, entity?: Entity): string[] {
  const [own, other] = [direction[name].codec, direction[name === "source" ? "target" : "source"].codec];
  const listed = entity?.type === "place" ? entity.text : word;
  const town = TOWN_TABLES.map((table) => own.valueIn(table, listed)).find(Boolean);
  return town
    ? TOWN_TABLES.flatMap((table) => other.formsIn(table, town) ?? []).flatMap((form) => plain(form).split(" "))
    : [];
}

const countryCodes = cachedByWord((code) => new Map([...countryNames(code)].map(([region, name]) => [name, region])));

/** The same for a country, by the runtime's names. */
function countrySpellings(sides: Sides, { language }: CheckedSide, word: string): string[] {
  const region = countryCodes(language.code).get(word);
  return region ? sides.flatMap((side) => plain(countryNames(side.language.code).get(region)!).split(" ")) : [];
}

function isNameOf({ language }: CheckedSide, text: string, word?: Word, entity?: Entity): boolean | undefined {
  if (hasInnerCapital(text)) return true;
  const isTranslated = word?.own.some((concept) => word.partner?.possible.includes(concept));
  const isSpeltAlike = !!word?.partner && plain(word.partner.key).startsWith(plain(text).slice(0, ALIKE));
  if (isAllCapitals(text) || (isTranslated && !(entity && isSpeltAlike))) return false;
  // An address also has words such as `Street`.
  if (entity?.type === "address" && word?.own.length && language.isCommonWord(text)) return undefined;
  return !!entity || (language.isCommonWord(text) === false && !word?.own.length) || undefined;
}

function capitalisedWords(sides: Sides, side: CheckedSide): NameWord[] {
  const { text, translated, entities, language } = side;
  const fleeting = sides.flatMap((one) => one.language.meaning!.words.fleetingVowel ?? []);
  const translatable = [...sensesOf(side)!, ...partiesIn(side)!, ...properNamesIn(side)!];
  const words: NameWord[] = [];
  for (const { 0: written, index: start } of text.matchAll(/(?<![\p{L}\d])\p{Lu}[\p{L}\p{M}]+/gu)) {
    if (translated[start] === " " || language.isStopWord(written)) continue;
    const span = { start, end: start + written.length };
    if (translatable.some((phrase) => contains(phrase, span))) continue;
    const last = words.at(-1);
    const run = last && /^[ -]$/.test(text.slice(last.end, start)) ? last.run : words.length;
    const entity = entities.find((one) => contains(one, span));
    if (entity && !NAMED.has(entity.type)) continue;
    const word = wordsIn(sides, side).find((one) => overlaps(one, span));
    const key = plain(written);
    const town = townSpellings(side, written, entity);
    const country = countrySpellings(sides, side, written);
    words.push({
      start,
      end: span.end,
      key,
      spellings: [key, ...fleeting.map((vowel) => key.replace(vowel, "")), ...town, ...country],
      place: country.length > 0 ? "country" : town.length > 0 ? "town" : undefined,
      hasMeaning: !word || word.possible.length > 0,
      run,
      entity,
      isName:
        (town.length > 0 && (!!entity || !language.isCommonWord(written))) || isNameOf(side, written, word, entity),
    });
  }
  return words;
}

const endingsIn = cachedByWord((lists) => new Set(["", ...plain(lists).split(/\s+/)]));

function areOneName(a: string, b: string, endings: ReadonlySet<string>): boolean {
  for (let stem = Math.min(a.length, b.length); stem >= SHORTEST_STEM; stem--)
    if (a.startsWith(b.slice(0, stem)) && endings.has(a.slice(stem)) && endings.has(b.slice(stem))) return true;
  return a === b;
}

/** `ltd` for `limited`. */
const isAbbreviation = (short: string, long: string): boolean =>
  short.length <= SHORTEST_STEM + 1 && new RegExp(`^${[...short].join(".*")}`).test(long);

/** Companies with one name and two legal forms, such as `GmbH` and `AG`. A form that is spelt out may be translated. */
function otherForms(sides: Sides, shared: readonly (readonly [NameWord, NameWord])[]): Warning[] {
  const restOf = ({ text }: CheckedSide, { end, entity }: NameWord): string =>
    entity?.type === "company" ? plain(text.slice(end, entity.end)).replace(/\P{L}/gu, "") : "";
  return shared
    .filter(([a, b]) => {
      const [ours, theirs] = [restOf(sides[0], a), restOf(sides[1], b)];
      const areForms = [ours, theirs].every(({ length }) => length > 0 && length <= LONGEST_FORM);
      const isKept = plain(sides[1].text)
        .replace(/\P{L}/gu, "")
        .includes(b.key + ours);
      return areForms && !isKept && !ours.startsWith(theirs) && !theirs.startsWith(ours);
    })
    .map(([a, b]) => changeWarning(sides, "party", "fault.other-name", a.entity!, b.entity!));
}

type Pair = readonly [NameWord, NameWord];

const isBorne = ({ entity }: NameWord): boolean => entity?.type === "person" || entity?.type === "company";

/** How little `b` looks like a name put for `a`. Undefined where it does not look so at all. */
function costOfChange(sides: Sides, [a, b]: Pair, shared: readonly Pair[]): number | undefined {
  if (isAbbreviation(a.key, b.key) || isAbbreviation(b.key, a.key)) return undefined;
  const [sound, otherSound] = [spellingOf(a.key), spellingOf(b.key)];
  const isCopied = [a, b].some((word, at) => isBorne(word) || hasInnerCapital(textAt(sides[at]!.text, word)));
  const mate = shared.find(([one, other]) => one.run === a.run && other.run === b.run)?.[0];
  const isOrdinary = [a, b].every((word, at) => sides[at]!.language.isCommonWord(textAt(sides[at]!.text, word)));
  // Languages give a place their own vowels and endings: `Cyclades`, `Cykladach`.
  const [ours, theirs] = [sound, otherSound].map(({ sounds }) => sounds.replace(/(?<!^)[aeiouh]/g, ""));
  const stem = Math.max(SHORTEST_STEM, Math.min(ours!.length, theirs!.length) - 1);
  if (!isCopied && (!mate || isOrdinary) && ours!.slice(0, stem) === theirs!.slice(0, stem)) return TRANSLITERATED;
  const [isOneName, areNames] = [!!(a.isName ?? b.isName), !!a.isName && !!b.isName];
  const startAlike = a.key.startsWith(b.key.slice(0, ALIKE));
  const mayBeNames = [a, b].every(({ isName, hasMeaning }) => isName || !hasMeaning);
  const areAlike =
    startAlike || a.key.endsWith(b.key.slice(-ALIKE - 1)) || spellingSimilarity(sound, otherSound) >= MISSPELT;
  if (mate) {
    // A given name may be in the dictionary. What follows a name, such as `Centre`, may be translated.
    const isBefore = mate.start > a.start;
    const isChanged =
      isCopied ||
      (mayBeNames && (isOneName || a.key.slice(1) === b.key.slice(1) || areAlike)) ||
      (isBefore && startAlike) ||
      (isOneName && (isBefore || startAlike));
    return isChanged ? 0 : undefined;
  }
  if (!isOneName) return undefined;
  const apart = distance(sides, a, b);
  if (areAlike && (isCopied || mayBeNames)) return apart;
  if ([a, b].every(({ entity }) => entity?.type === "address")) return 1 + apart;
  const isInPlace = sharedNeighbours(sides, a, b, 1) > 0;
  if (areNames)
    return isInPlace || apart < NEAR || (a.place && b.place) || (a.entity && b.entity) ? 1 + apart : undefined;
  return mayBeNames && isInPlace && apart < NEAR ? 2 + apart : undefined;
}

export function checkSpellingOfNames(sides: Sides): Warning[] {
  if (!sides.every(({ language }) => language.meaning)) return [];
  const [ours, theirs] = [capitalisedWords(sides, sides[0]), capitalisedWords(sides, sides[1])];
  if (![...ours, ...theirs].some(({ isName, hasMeaning }) => isName ?? !hasMeaning)) return [];
  const endings = endingsIn(sides.map(({ language }) => language.meaning!.words.nameEndings).join(" "));
  const same = (a: NameWord, b: NameWord): boolean =>
    a.spellings.some((one) => b.spellings.some((other) => areOneName(one, other, endings)));
  const shared = ours.flatMap((a) =>
    theirs
      .filter((b) => same(a, b) && (a.isName || b.isName || (!a.hasMeaning && a.key === b.key)))
      .map((b) => [a, b] as const),
  );
  const missing = (words: NameWord[], { text }: CheckedSide, others: NameWord[]): NameWord[] => {
    const unmatched = words.filter((word) => word.isName !== false && !others.some((one) => same(word, one)));
    if (unmatched.length === 0) return [];
    const other = plain(text);
    // A place may have become an adjective: `Münchner`, `krakowski`.
    const starts = other.split(/\P{L}+/u).map((word) => word.slice(0, SHORTEST_STEM));
    const isWritten = ({ key, place, spellings }: NameWord): boolean =>
      other.includes(key) ||
      (!!place && spellings.slice(1).some((one) => starts.includes(one.slice(0, SHORTEST_STEM))));
    return unmatched.filter((word) => !isWritten(word));
  };
  const [lost, added] = [missing(ours, sides[1], theirs), missing(theirs, sides[0], ours)];
  const paired = pairCheapest(lost, added, (a, b) => costOfChange(sides, [a, b], shared));
  const unlike = paired.filter((pair) => costOfChange(sides, pair, shared) !== TRANSLITERATED);
  const changed = paired.length > MOST_CHANGES ? unlike.filter((pair) => pair.some(isBorne)) : unlike;
  const alone = (words: NameWord[], at: 0 | 1): Warning[] =>
    words.flatMap((word) => {
      const { entity, place, isName } = word;
      const text = textAt(sides[at].text, word);
      if (entity?.type === "person" && shared.some((pair) => pair[at].entity === entity))
        return [onlyIn(sides[at], "party", message("fault.part", { text, whole: entity.text }), word)];
      // A name may give way to "we" or "the Company", but nothing stands for a town.
      return place === "town" && isName && at === 0 && (entity?.text ?? text) === text
        ? [onlyIn(sides[at], "omission", message("draft.quoted", { text }), word)]
        : [];
    });
  return [
    ...changed.map(([a, b]) => changeWarning(sides, "party", "fault.other-name", a, b)),
    ...otherForms(sides, shared),
    ...alone(lost, 0),
    ...alone(added, 1),
  ];
}
