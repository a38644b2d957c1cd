// A name from one language into another: back to its dictionary form, and through the tables if it is a place's.
// Every draft writes names through this file, whether it repairs, tiles or comes from an engine.

import type { Direction } from "../../checks/direction.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { sexOfGivenName } from "../../language/given-names.ts";
import type { BySex, Name, NameKind, Sex, Wording } from "../../language/names.ts";
import { countryNames } from "../../language/stand-in-rules.ts";
import type { Entity } from "../../model/entity.ts";
import { type Span, spanOf, textAt } from "../../model/segment.ts";
import { cachedByWord } from "../../util/cache.ts";

/** A name at its place in a source. */
export interface NameUse extends Span {
  readonly written: string;
  readonly name: Name & Wording;
  readonly cases: readonly string[];
}

const TABLES = ["place", "exonym"];
/** The fields of an address that are names. */
export const ADDRESS_NAMES: Readonly<Record<string, NameKind>> = { street: "street", town: "place" };

const countryCodes = cachedByWord(
  (language) => new Map([...countryNames(language)].map(([code, name]) => [name, code])),
);

/** How a target spells a place that a table or the runtime (CLDR) knows, the usual way first. */
export function placeNames(text: string, source: Analyzer, target: Analyzer): readonly string[] | undefined {
  const value = TABLES.map((table) => source.codec.valueIn(table, text)).find(Boolean);
  const listed = TABLES.map((table) => target.codec.formsIn(table, value ?? "")).find(Boolean);
  const code = countryCodes(source.language.code).get(text) ?? countryCodes("en").get(value ?? "");
  const country = countryNames(target.language.code).get(code ?? "");
  return listed ?? (country ? [country] : value ? [value] : undefined);
}

const sexesOfRows = new WeakMap<readonly BySex[], ReadonlyMap<string, Sex>>();

/** A word that both sexes have counts as male. */
export function sexIn(rows: readonly BySex[], word: string): Sex | undefined {
  if (!sexesOfRows.has(rows)) {
    const wordsOf = (sex: Sex) => rows.flatMap((row) => row[sex]?.split("|") ?? []).map((one) => [one, sex] as const);
    sexesOfRows.set(rows, new Map([...wordsOf("female"), ...wordsOf("male")]));
  }
  return sexesOfRows.get(rows)!.get(word.toLowerCase());
}

/** No title is nearly this long, in characters. */
const TITLE_REACH = 40;

/** The title that stands before a name, or after it. */
export function titleAt(text: string, { start, end }: Span, { language }: Analyzer): (Span & { sex: Sex }) | undefined {
  const from = Math.max(0, start - TITLE_REACH);
  const [before, after] = [
    /(?<!\p{L})(\p{L}+)\.? $/u.exec(text.slice(from, start)),
    /^ (\p{Ll}+)/u.exec(text.slice(end)),
  ];
  const words = [before && { word: before[1]!, at: from + before.index }, after && { word: after[1]!, at: end + 1 }];
  for (const { word, at } of words.filter((one) => one !== null)) {
    const sex = sexIn(language.names.titles, word);
    if (sex) return { start: at, end: at + word.length, sex };
  }
  return undefined;
}

export function nameAt({ text }: Analysis, place: Span, kind: NameKind, source: Analyzer): NameUse {
  const { cases, ...read } = source.language.names.read(text, place, kind);
  const written = textAt(text, place);
  const isListed = kind === "place" && source.codec.valueIn("place", written);
  const name = isListed ? { text: source.codec.formsIn("place", isListed)![0]!, kind } : read;
  const [given = ""] = name.text.split(/[ -]/);
  const sex = titleAt(text, place, source)?.sex ?? sexOfGivenName(given) ?? read.sex;
  const own = kind === "person" ? { sex } : kind === "company" ? { sex: "neuter" as const } : {};
  return { ...spanOf(place), written, cases, name: { ...name, ...own } };
}

export function translatedName(name: Name, { source, target }: Direction): Name {
  const [text = name.text] = (name.kind === "place" && placeNames(name.text, source, target)) || [];
  return { ...name, text };
}

/** An entity as the target writes it where no example shows how. Undefined where no rule says. */
export function writtenEntity(entity: Entity, sentence: Analysis, direction: Direction): string | undefined {
  const { source, target } = direction;
  const inTarget = (place: Span, kind: NameKind): string => {
    const name = translatedName(nameAt(sentence, place, kind, source).name, direction);
    return kind === "person"
      ? target.language.names.write(name, "", { start: 0, end: 0, cases: [] }, name).text
      : name.text;
  };
  if (entity.type === "person" || entity.type === "company" || entity.type === "place")
    return inTarget(entity, entity.type);
  if (entity.type !== "address") return target.write(entity, source);
  return entity.fields.reduceRight((text, field) => {
    const kind = ADDRESS_NAMES[field.role];
    return kind
      ? text.slice(0, field.start - entity.start) + inTarget(field, kind) + text.slice(field.end - entity.start)
      : text;
  }, entity.text);
}
