import type { Item } from "../../entities/analyzer.ts";
import type { WordClass } from "../../model/token.ts";

/** Coarse word classes. The model learns which of them translate which, and how each moves. */
export const Role = {
  noun: 0,
  verb: 1,
  adjective: 2,
  adverb: 3,
  adposition: 4,
  determiner: 5,
  pronoun: 6,
  auxiliary: 7,
  conjunction: 8,
  particle: 9,
  figure: 10,
  entity: 11,
  punctuation: 12,
  /** A pack with no word classes has only length to go by. */
  shortWord: 13,
  longWord: 14,
} as const;

export const ROLES = Object.keys(Role).length;

const { adposition, determiner, pronoun, auxiliary, conjunction, particle, shortWord } = Role;
export const FUNCTION_ROLES: ReadonlySet<number> = new Set([
  adposition,
  determiner,
  pronoun,
  auxiliary,
  conjunction,
  particle,
  shortWord,
]);

const LONGEST_SHORT_WORD = 3;
const OF_CLASS: Partial<Record<WordClass, number>> = {
  NOUN: Role.noun,
  PROPN: Role.noun,
  VERB: Role.verb,
  ADJ: Role.adjective,
  ADV: Role.adverb,
  ADP: Role.adposition,
  DET: Role.determiner,
  PRON: Role.pronoun,
  AUX: Role.auxiliary,
  CCONJ: Role.conjunction,
  SCONJ: Role.conjunction,
  PART: Role.particle,
  NUM: Role.figure,
  PUNCT: Role.punctuation,
  SYM: Role.punctuation,
};

export function roleOf(item: Item): number {
  if (item.kind === "entity") return item.type === "number" ? Role.figure : Role.entity;
  return OF_CLASS[item.wordClass] ?? (item.text.length > LONGEST_SHORT_WORD ? Role.longWord : Role.shortWord);
}
