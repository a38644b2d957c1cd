import type { Item } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import type { Entity } from "../model/entity.ts";
import { plainWords } from "../model/words.ts";
import { cachedByWord } from "../util/cache.ts";

/** Weights and costs are whole numbers of these parts of a word, so that scores are exact. */
export const WORD = 20;
export const PUNCTUATION = 5;

/** The words of an entity. A date has the same parts however it is spelled. */
export function partsOf(entity: Entity): string[] {
  return entity.type === "date" ? entity.fields.map(({ role, value }) => `${role} ${value}`) : plainWords(entity.text);
}

/** An entity weighs as its words would. */
export function weightOf(item: Item, parts?: readonly string[]): number {
  if (item.kind === "entity") return WORD * Math.max(1, (parts ?? partsOf(item)).length);
  return item.kind === "punctuation" ? PUNCTUATION : WORD;
}

/** Items with one key are forms of one thing: words of one lemma, entities of one type, or kinds of one mark. */
export function keyOf(item: Item): string {
  if (item.kind === "entity") return `<${item.type}>`;
  return item.kind === "punctuation" ? plainMark(item.text) : item.lemma;
}

/** All quotation marks are one, and so are all dashes. */
export const plainMark: (text: string) => string = cachedByWord((text) =>
  cleanText(text)
    .replace(/[\p{Pi}\p{Pf}'„‚`]/u, '"')
    .replace(/\p{Pd}/u, "-"),
);
