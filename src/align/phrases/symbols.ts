import { plainMark } from "../../compare/compare.ts";
import type { Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Entity } from "../../model/entity.ts";
import { cachedByWord } from "../../util/cache.ts";
import { hashText } from "../../util/hash.ts";
import { numbers } from "../../util/packed.ts";

export const CONTENT = 0;
export const FUNCTION = 1;
export const MARK = 2;
export const SLOT = 3;
export const NEGATION = 4;

/** A text as numbers, one of each kind for an item. Zero is never a key or a form: it parts texts. */
export interface Symbols {
  /** The same for all forms of a lemma, and for entities that can be repaired into each other. */
  readonly keys: Uint32Array;
  readonly forms: Uint32Array;
  readonly kinds: Uint32Array;
}

/** Courts, places and codes of law are words from a table: one cannot stand in for another. */
const isListed = ({ type, fields }: Entity): boolean =>
  type === "court" || type === "place" || fields[0]?.role === "statute";

function entityKey(entity: Entity): string {
  if (isListed(entity)) return `<${entity.fields[0]?.value}>`;
  const roles = entity.fields.map(({ role }) => role).filter((role) => role !== "ending");
  return `<${entity.type} ${roles.sort()}>`;
}

/** An entity's wording without its values: `cikkben` and `cikkre` are different forms, 5 and 6 are not. */
function entityForm(entity: Entity): string {
  if (isListed(entity)) return entity.text.toLowerCase();
  const ending = entity.fields.find(({ role }) => role === "ending")?.value ?? "";
  return `${entityKey(entity)} ${ending.slice(-3)}`;
}

export const COMMA = hashText(",");
export const PAIRED_MARKS: ReadonlySet<number> = new Set([...'"()[]'].map(hashText));

const symbolOf = (text: string): number => hashText(text) || 1;
const keyOfLemma = cachedByWord((lemma) => symbolOf(plainMark(lemma)));

type Spellings = (text: string) => { readonly form: number; readonly kind: number };
const spellingsOfLanguage = new WeakMap<Language, Spellings>();

function spellingsOf(language: Language): Spellings {
  let spellings = spellingsOfLanguage.get(language);
  if (!spellings) {
    spellings = cachedByWord((text) => ({
      form: symbolOf(plainMark(text.toLowerCase())),
      kind: language.isNegation(text) ? NEGATION : language.isStopWord(text) ? FUNCTION : CONTENT,
    }));
    spellingsOfLanguage.set(language, spellings);
  }
  return spellings;
}

export function symbolOfItem(item: Item, language: Language): Record<"key" | "form" | "kind", number> {
  if (item.kind === "entity")
    return { key: symbolOf(entityKey(item)), form: symbolOf(entityForm(item)), kind: isListed(item) ? CONTENT : SLOT };
  const { form, kind } = spellingsOf(language)(item.text);
  return { key: keyOfLemma(item.lemma), form, kind: item.kind === "punctuation" ? MARK : kind };
}

export function symbolsOf(items: readonly Item[], language: Language): Symbols {
  const { length } = items;
  const all = numbers(3 * length);
  for (let at = 0; at < length; at++) {
    const { key, form, kind } = symbolOfItem(items[at]!, language);
    all[at] = key;
    all[length + at] = form;
    all[2 * length + at] = kind;
  }
  return { keys: all.subarray(0, length), forms: all.subarray(length, 2 * length), kinds: all.subarray(2 * length) };
}
