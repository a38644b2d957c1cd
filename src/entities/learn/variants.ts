import { groupBy } from "../../util/lists.ts";
import { escapeRegExp } from "../../util/regexp.ts";
import { type Occurrence, translatedRole } from "./occurrences.ts";
import {
  ANY_WORD,
  inContext,
  isWord,
  otherSide,
  patternOfParts,
  type RuleSchema,
  replacing,
  type SchemaPart,
  type SideIndex,
  sameWord,
  type TableRow,
  tableName,
  withParts,
} from "./schema.ts";

/** A schema one step away from another. */
export interface Variant {
  readonly schema: RuleSchema;
  readonly change: string;
}

/** The occurrences of a pattern that the schema does not have yet. */
export type Probe = (match: string) => Occurrence[];

const MAX_WORDS_TRIED = 30;

const isWordPart = (part: SchemaPart): boolean =>
  !part.isExtra && (part.kind === "choice" || (part.kind === "constant" && isWord(part.forms[0]!)));
const shown = (part: SchemaPart): string => (part.kind === "constant" ? `"${part.forms[0]}"` : `<${part.role}>`);

/** Each text with its items, the commonest first. */
function ranked<T>(items: readonly T[], textOf: (item: T) => string): [string, T[]][] {
  return [...groupBy(items, textOf)].sort((a, b) => b[1].length - a[1].length).slice(0, MAX_WORDS_TRIED);
}

/** Other spacing, a part left out, a letter after a figure. */
function* loosenings(schema: RuleSchema, side: SideIndex): Generator<Variant> {
  const parts = schema.parts[side];
  for (const [at, part] of parts.entries()) {
    const variant = (changed: SchemaPart, change: string): Variant => ({
      schema: withParts(schema, side, parts.with(at, changed)),
      change,
    });
    if (at > 0 && !part.isLoose) {
      yield variant({ ...part, isLoose: true }, `${part.isSpaced ? "no" : "a"} space before ${shown(part)}`);
    }
    // Without its first or last part, a schema would find parts of other things.
    if (part.kind === "constant" && !part.isOptional && at > 0 && at < parts.length - 1) {
      yield variant({ ...part, isOptional: true }, `no ${shown(part)}`);
    }
    if (part.kind === "slot" && part.holds === "figure") {
      yield variant({ ...part, holds: "figure and letter" }, `a letter after ${shown(part)}`);
    }
  }
}

/** A word or a mark more, such as the full stop of `No.` */
function* insertions(schema: RuleSchema, side: SideIndex, probe: Probe): Generator<Variant> {
  const parts = schema.parts[side];
  for (let at = 1; at < parts.length; at++) {
    const adding = (form: string): SchemaPart[] =>
      parts.toSpliced(at, 0, { kind: "constant", forms: [form], isSpaced: false, isLoose: true, isExtra: true });
    const anything = `<probe: ${ANY_WORD}|[^\\w\\s]>`;
    const match = patternOfParts(adding(""), (place) => (place === at ? anything : undefined));
    for (const [form] of ranked(probe(inContext(match, schema.contexts[side])), ({ texts }) => texts.get("probe")!)) {
      const added = adding(form);
      const optional = added.with(at, { ...added[at]!, isOptional: true });
      yield { schema: withParts(schema, side, optional), change: `"${form}" before ${shown(parts[at]!)}` };
    }
  }
}

/** The word that an occurrence's translation has in one place, where all the rest of it is as the schema says. */
function wordInTarget(schema: RuleSchema, side: SideIndex, occurrence: Occurrence, place: number): string | undefined {
  const other = otherSide(side);
  const source = schema.parts[other].flatMap((part, at) => {
    if (at === place) return [`(?<!\\p{L})(${ANY_WORD})(?!\\p{L})`];
    if (part.isExtra) return [];
    return [
      escapeRegExp(part.kind === "constant" ? part.forms[0]! : translatedRole(schema, side, occurrence, part.role)),
    ];
  });
  return new RegExp(`(?<!\\d)${source.join("\\s{0,3}")}(?!\\d)`, "iu").exec(occurrence.unit[other])?.[1];
}

function withRow(rows: readonly TableRow[], side: SideIndex, word: string, translation: string): TableRow[] {
  const at = rows.findIndex((row) => row[otherSide(side)].some((form) => sameWord(form, translation)));
  const known = rows[at];
  if (known) return rows.with(at, replacing(known, side, [...known[side], word]));
  return [...rows, replacing<readonly string[]>([[translation], [translation]], side, [word])];
}

/** The schema in which part `at` may be `word`, and part `place` of the other side is then `translation`. */
function withPair(
  schema: RuleSchema,
  side: SideIndex,
  at: number,
  word: string,
  place: number,
  translation: string,
): RuleSchema {
  const other = otherSide(side);
  const [ours, theirs] = [schema.parts[side][at]!, schema.parts[other][place]!];
  const withTable = (role: string, rows: readonly TableRow[]): RuleSchema => ({
    ...schema,
    tables: new Map(schema.tables).set(role, withRow(rows, side, word, translation)),
  });
  if (ours.kind === "choice") return withTable(ours.role, schema.tables.get(ours.role)!);
  if (ours.kind !== "constant" || theirs.kind !== "constant") return schema;
  if (theirs.forms.some((form) => sameWord(form, translation))) {
    return withParts(schema, side, schema.parts[side].with(at, { ...ours, forms: [...ours.forms, word] }));
  }
  if (ours.isOptional || theirs.isOptional) return schema;
  const first = replacing([theirs.forms, theirs.forms], side, ours.forms);
  const role = tableName(first, schema.tables);
  const asChoice = ({ isSpaced, isLoose }: SchemaPart): SchemaPart => ({ kind: "choice", role, isSpaced, isLoose });
  const half = withParts(withTable(role, [first]), side, schema.parts[side].with(at, asChoice(ours)));
  return withParts(half, other, schema.parts[other].with(place, asChoice(theirs)));
}

/** Another word in the place of a known one, with the translation that the targets give it. */
function* substitutions(schema: RuleSchema, side: SideIndex, probe: Probe): Generator<Variant> {
  const parts = schema.parts[side];
  for (const [at, part] of parts.entries()) {
    if (!isWordPart(part)) continue;
    const answers = (other: SchemaPart): boolean =>
      isWordPart(other) &&
      (part.kind === "choice" ? other.kind === "choice" && other.role === part.role : other.kind === "constant");
    const places = schema.parts[otherSide(side)].flatMap((other, place) => (answers(other) ? [place] : []));
    const match = patternOfParts(parts, (place) => (place === at ? `<probe: ${ANY_WORD}>` : undefined));
    const occurrences = probe(inContext(match, schema.contexts[side])).filter(({ texts }) => texts.has("probe"));
    for (const [word, own] of ranked(occurrences, ({ texts }) => texts.get("probe")!)) {
      if (part.kind === "constant") {
        const grown = withParts(schema, side, parts.with(at, { ...part, forms: [...part.forms, word] }));
        yield { schema: grown, change: `"${word}" for ${shown(part)}` };
      }
      for (const place of places) {
        const seen = own.flatMap((occurrence) => wordInTarget(schema, side, occurrence, place) ?? []);
        const [[translation] = []] = ranked(seen, (text) => text);
        if (!translation) continue;
        yield { schema: withPair(schema, side, at, word, place, translation), change: `"${word}" as "${translation}"` };
      }
    }
  }
}

export function variantsOf(schema: RuleSchema, side: SideIndex, probe: Probe): Variant[] {
  return [...substitutions(schema, side, probe), ...loosenings(schema, side), ...insertions(schema, side, probe)];
}
