import type { Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { type Entity, fieldsByRole } from "../../model/entity.ts";
import { hashKey } from "../../model/packed.ts";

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
  const roles = fieldsByRole(entity).flatMap(({ role }) => (role === "ending" ? [] : role));
  return `<${entity.type} ${roles}>`;
}

/** An entity's wording without its values: `cikkben` and `cikkre` are different forms, 5 and 6 are not. */
function entityForm(entity: Entity): string {
  if (isListed(entity)) return entity.text.toLowerCase();
  const ending = entity.fields.find(({ role }) => role === "ending")?.value ?? "";
  return `${entityKey(entity)} ${ending.slice(-3)}`;
}

const markOf = (text: string): string => text.replace(/[\p{Pi}\p{Pf}'„‚`]/u, '"').replace(/\p{Pd}/u, "-");

export const COMMA = hashKey(",");
export const PAIRED_MARKS: ReadonlySet<number> = new Set([...'"()[]'].map(hashKey));

function kindOf(item: Item, language: Language): number {
  if (item.kind === "entity") return isListed(item) ? CONTENT : SLOT;
  if (item.kind === "punctuation") return MARK;
  if (language.isNegation(item.text)) return NEGATION;
  return language.isStopWord(item.text) ? FUNCTION : CONTENT;
}

export function symbolsOf(items: readonly Item[], language: Language): Symbols {
  const key = (item: Item): string => (item.kind === "entity" ? entityKey(item) : markOf(item.lemma));
  const form = (item: Item): string => (item.kind === "entity" ? entityForm(item) : markOf(item.text.toLowerCase()));
  return {
    keys: Uint32Array.from(items, (item) => hashKey(key(item)) || 1),
    forms: Uint32Array.from(items, (item) => hashKey(form(item)) || 1),
    kinds: Uint32Array.from(items, (item) => kindOf(item, language)),
  };
}
