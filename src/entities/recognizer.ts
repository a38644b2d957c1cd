// Rule-based entity recognition as a cascade: each rule sees only the text that earlier rules have left.
import type { Language } from "../language/language.ts";
import type { Entity, Field } from "../model/entity.ts";
import { type Span, textAt } from "../model/segment.ts";
import { lazy } from "../util/cache.ts";
import { CLAIMED, type PatternMatch, patternSetOf } from "./automaton/index.ts";
import { type FieldCodec, on24HourClock, withFractionSplit } from "./fields.ts";
import { type Matcher, wholeMatches } from "./matcher.ts";
import type { Pattern } from "./pattern.ts";
import type { WordTable } from "./rule-file.ts";

/** Where a rule is written. */
export interface Origin {
  readonly file: string;
  readonly line: number;
  readonly isProposed: boolean;
}

export interface Finding {
  readonly entity: Entity;
  readonly origin: Origin;
}

export interface CompiledRule {
  readonly type: string;
  readonly pattern: Pattern;
  /** A user's rule has a matcher of its own, since its pattern may be slow, or hold syntax that only RE2 reads. */
  readonly matcher?: Matcher;
  /** What a text must hold besides. */
  readonly needs?: Pattern;
  /** For a `replace` rule: the roles that reach its translation. */
  readonly carried?: ReadonlySet<string>;
  readonly origin: Origin;
}

interface FieldSpan {
  start: number;
  readonly end: number;
  readonly role: string;
}

const FRAME_MARK = ": ";

/** Finds entities by trying rules in their order. Every digit of a text ends up in exactly one field. */
export class Recognizer {
  /** They come before the shipped ones. */
  readonly #usersRules: readonly CompiledRule[];
  readonly #shippedRules: readonly CompiledRule[];
  readonly #codec: FieldCodec;
  readonly #names: NameBoundaries;
  readonly #patterns = lazy(() => patternSetOf(this.#shippedRules));

  constructor(rules: readonly CompiledRule[], codec: FieldCodec, names: NameBoundaries) {
    this.#usersRules = rules.filter(({ matcher }) => matcher);
    this.#shippedRules = rules.filter(({ matcher }) => !matcher);
    this.#codec = codec;
    this.#names = names;
  }

  find(text: string): Finding[] {
    const findings: Finding[] = [];
    let unclaimed = text;
    for (const rule of this.#usersRules) {
      const matches = wholeMatches(rule.matcher!, unclaimed).filter(
        (match) => !textAt(unclaimed, match).includes(CLAIMED),
      );
      const found = matches.flatMap((match) => this.#entity(text, rule, match) ?? []);
      for (const entity of found) findings.push({ entity, origin: rule.origin });
      unclaimed = claim(unclaimed, found);
    }
    const patterns = this.#patterns();
    patterns.read(unclaimed);
    for (let number = patterns.nextAfter(-1); number >= 0; number = patterns.nextAfter(number)) {
      const rule = this.#shippedRules[number]!;
      for (const match of patterns.matches(number)) {
        const entity = this.#entity(text, rule, match);
        if (!entity) continue;
        findings.push({ entity, origin: rule.origin });
        patterns.claim(entity);
      }
    }
    return findings.length > 1 ? findings.sort(inTextOrder) : findings;
  }

  #entity(text: string, { type, pattern: { roles }, carried }: CompiledRule, match: PatternMatch): Entity | undefined {
    const { groups } = match;
    // The group named `entity` is the entity; the rest of the match is only its context.
    let { start, end }: Span = groups.find((span, at) => roles[at] === "entity" && isFilled(span)) ?? match;
    const parts: FieldSpan[] = [];
    let name: FieldSpan | undefined;
    for (let at = 0; at < groups.length; at++) {
      const span = groups[at];
      const role = roles[at]!;
      if (!isFilled(span) || role === "entity" || span.start < start || span.end > end) continue;
      parts.push({ start: span.start, end: span.end, role });
      if (role === "name" && span.start === start) name ??= parts.at(-1);
    }
    if (name) {
      start = this.#names.startOf(text, name);
      if (start >= name.end) return undefined;
      name.start = start;
    }
    if (parts.length === 0) parts.push({ start, end, role: "text" });
    const fields = this.#fields(text, { start, end }, parts);
    const entity: Entity = { kind: "entity", type, start, end, text: text.slice(start, end), fields };
    return carried ? { ...entity, type: `${type}${FRAME_MARK}${frameOf(entity, carried)}` } : entity;
  }

  /** The outermost parts, and the digits that a rule matched outside them: those too must be compared. */
  #fields(text: string, entity: Span, parts: readonly FieldSpan[]): Field[] {
    const fields: Field[] = [];
    let reached = entity.start;
    for (const { start, end, role } of parts) {
      if (start < reached) continue;
      this.#addFigures(fields, text, reached, start);
      fields.push({ start, end, role, value: this.#codec.read(role, text.slice(start, end)) });
      reached = end;
    }
    this.#addFigures(fields, text, reached, entity.end);
    return withFractionSplit(on24HourClock(fields));
  }

  #addFigures(fields: Field[], text: string, from: number, to: number): void {
    if (from === to || !MAY_BE_FIGURE.test(text.slice(from, to))) return;
    for (const { 0: digits, index } of text.slice(from, to).matchAll(/\p{N}+/gu)) {
      const start = from + index;
      fields.push({ start, end: start + digits.length, role: "figure", value: this.#codec.read("figure", digits) });
    }
  }
}

const MAY_BE_FIGURE = /[\d\u00b2-\u00be\u0250-\uffff]/;

const inTextOrder = (a: Finding, b: Finding): number => a.entity.start - b.entity.start;
const isFilled = (span: Span | undefined): span is Span => span !== undefined && span.end > span.start;

/**
 * The frame of a `replace` rule's match: the text around the fields that it copies to the translation. The frame is
 * added to the entity's type, so two different frames count as a difference even if the rule translates them alike.
 */
function frameOf({ text, start, fields }: Entity, carried: ReadonlySet<string>): string {
  const spans = fields
    .filter(({ role }) => carried.has(role))
    .map((one) => ({ start: one.start - start, end: one.end - start }));
  return claim(text, spans)
    .replace(/\ufffc+/g, "…")
    .replace(/\s/g, "")
    .toLowerCase();
}

/** The type of the rule that found an entity, without the frame. */
export function ruleTypeOf({ type }: Entity): string {
  return type.split(FRAME_MARK, 1)[0]!;
}

function claim(text: string, spans: readonly Span[]): string {
  let claimed = "";
  for (const { start, end } of spans) claimed += text.slice(claimed.length, start) + CLAIMED.repeat(end - start);
  return claimed + text.slice(claimed.length);
}

/** Room for a list label, such as `12.3.` or `(a)`, before a sentence's first word. */
const LONGEST_LABEL = 12;

/**
 * Finds where a name starts. Going by capitals alone would make `Neither`, `Płaci` or `SHALL NOT BE LIABLE TO` a part
 * of the name that follows.
 */
export class NameBoundaries {
  readonly #language: Language;
  readonly #openingClasses: readonly string[];

  constructor(language: Language, tables: ReadonlyMap<string, WordTable>) {
    this.#language = language;
    this.#openingClasses = tables.get("opener")?.get("classes") ?? [];
  }

  startOf(text: string, name: Span): number {
    const words = [...text.slice(name.start, name.end).matchAll(/(\S+?),?\s+/gu)];
    const hasMoreWords = /^\p{Lu}[^.]+$/u.test(words[1]?.[1] ?? "");
    let start = name.start;
    for (const { 0: spaced, 1: word = "", index } of words) {
      const isGrammar = this.#language.isStopWord(word) || this.#language.isNegation(word);
      const isOutside = isGrammar
        ? name.start + index === start || /^\p{Lu}\p{L}/u.test(word)
        : index === 0 && hasMoreWords && this.#onlyOpensSentence(word, text, name);
      if (isOutside) start = name.start + index + spaced.length;
    }
    return start;
  }

  /** A sentence's first word has a capital whatever it is; the pack lists the word classes that start no name. */
  #onlyOpensSentence(word: string, text: string, { start, end }: Span): boolean {
    const language = this.#language;
    if (this.#openingClasses.length === 0 || start > LONGEST_LABEL || /\p{L}{2}/u.test(text.slice(0, start)))
      return false;
    if (!/^\p{Lu}\p{Ll}+$/u.test(word) || !language.isCommonWord(word)) return false;
    const [first] = language.tag(language.tokenize(text.slice(start, end)));
    return first !== undefined && this.#openingClasses.includes(first.wordClass);
  }
}
