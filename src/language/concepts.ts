// A small dictionary between any two packs. Each pack's concepts.tsv lists the stems that can say some 450 concepts of
// legal text. A concept is broad, and a stem may stand under several: the checks ask only whether two words could
// translate each other.
import { readFileSync } from "node:fs";
import { cachedByWord, lazy } from "../util/cache.ts";
import { addTo, groupBy } from "../util/lists.ts";
import { StringTable } from "../util/string-table.ts";
import type { Language } from "./language.ts";
import type { WordRules } from "./meaning-rules.ts";

/** The concept of words that a good translation often does without, such as `hereby`. */
export const LIGHT = "light";

/** Concepts of which a translation must not put one for the other. */
const ANTONYMS: readonly (readonly [string, string])[] = [
  ["accept", "reject"],
  ["add", "setoff"],
  ["allow", "prohibit"],
  ["appoint", "withdraw"],
  ["appoint", "dismissal"],
  ["begin", "terminate"],
  ["buy", "sell"],
  ["confirm", "refute"],
  ["continue", "terminate"],
  ["corroborate", "refute"],
  ["exceed", "below"],
  ["maintain", "lose"],
  ["remain", "amend"],
  ["remain", "terminate"],
  ["remain", "transfer"],
  ["convict", "acquit"],
  ["direct", "indirect"],
  ["extend", "shorten"],
  ["extend", "terminate"],
  ["first", "last"],
  ["grant", "withdraw"],
  ["grant", "reject"],
  ["import", "export"],
  ["include", "exclude"],
  ["increase", "reduce"],
  ["internal", "external"],
  ["large", "small"],
  ["long", "short"],
  ["new", "old"],
  ["next", "old"],
  ["open", "close"],
  ["profit", "lose"],
  ["public", "privacy"],
  ["right", "obligation"],
  ["same", "different"],
  ["suspend", "continue"],
  ["visible", "hidden"],
  ["win", "defeat"],
  ["win", "lose"],
];

const OPPOSITES = groupBy(
  ANTONYMS.flatMap(([one, other]) => [
    { one, other },
    { one: other, other: one },
  ]),
  ({ one }) => one,
);

export const areAntonyms = (a: WordMeaning, b: WordMeaning): boolean =>
  a.own.some((concept) => OPPOSITES.get(concept)?.some(({ other }) => b.own.includes(other)));

export interface WordMeaning {
  /** The concepts of the longest stem that the word starts with, perhaps after a prefix. */
  readonly own: readonly string[];
  /** Those of every stem in it. */
  readonly possible: readonly string[];
  /** Whether `own` are the concepts of what is left without a negative affix: `valid` for `invalid`. */
  readonly isNegated: boolean;
}

/** A shorter stem is found by chance inside other words. */
const SHORTEST_INNER_STEM = 4;

/** The concepts of each entry. Those that end in a hyphen are stems, and can be found by a part of a word. */
function readConcepts(folder: URL): { words: Map<string, string[]>; stems: StringTable; ofStems: string[][] } {
  const [words, stems, ofStems] = [new Map<string, string[]>(), new StringTable(), [] as string[][]];
  for (const line of readFileSync(new URL("concepts.tsv", folder), "utf8").split(/\r?\n/)) {
    const [concept = "", listed] = line.split("\t");
    const spellings = listed?.split(" ").flatMap((word) => [word, word.replaceAll("ß", "ss")]);
    for (const entry of new Set(spellings)) {
      addTo(words, entry, concept);
      if (entry.endsWith("-")) ofStems[stems.add(entry, 0, entry.length - 1)] = words.get(entry)!;
    }
  }
  return { words, stems, ofStems };
}

/** Reads words in lower case. */
export function conceptReader({ folder }: Language, rules: WordRules): (word: string) => WordMeaning {
  const concepts = lazy(() => readConcepts(folder));
  const prefixes = rules.prefixes.split(" ");
  /** The concepts of each entry that a text starts with, the longest first. */
  const startsOf = (text: string, shortest = 2): string[][] => {
    const { words, stems, ofStems } = concepts();
    const found = words.has(text) ? [words.get(text)!] : [];
    for (let end = text.length; end >= shortest; end--) {
      const stem = stems.find(text, 0, end);
      if (stem >= 0) found.push(ofStems[stem]!);
    }
    return found;
  };
  const stemsOf = (word: string): string[][] => {
    const inner = rules.hasCompounds
      ? Array.from({ length: Math.max(0, word.length - SHORTEST_INNER_STEM) }, (_, at) => word.slice(at + 1))
      : prefixes.filter((prefix) => word.startsWith(prefix)).map((prefix) => word.slice(prefix.length));
    const shortest = (rest: string): number =>
      prefixes.includes(word.slice(0, -rest.length)) ? SHORTEST_INNER_STEM - 1 : SHORTEST_INNER_STEM;
    const rests = inner.filter((rest) => rest.length >= SHORTEST_INNER_STEM);
    return [...startsOf(word), ...rests.flatMap((rest) => startsOf(rest, shortest(rest)))];
  };
  return cachedByWord((word) => {
    const whole = stemsOf(word);
    const rest = rules.negative.exec(word)?.[1];
    // A word that is listed with its prefix, as `indirect` is, means more than the opposite of its rest.
    const isListed = rest !== undefined && !word.startsWith(rest) && startsOf(word).length > 0;
    const positive = rest === undefined || isListed ? [] : stemsOf(rest);
    const all = [...positive, ...whole];
    return {
      own: all[0] ?? [],
      possible: [...new Set(all.flat())].filter((concept) => concept !== LIGHT),
      isNegated: positive.length > 0,
    };
  });
}
