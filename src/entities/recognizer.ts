import type { Entity, Field } from "../model/entity.ts";
import { contains, type Span } from "../model/segment.ts";
import { lazy } from "../util/cache.ts";
import { on24HourClock } from "./clock.ts";
import type { FieldCodec } from "./fields.ts";
import { type Found, type Matcher, wholeMatches } from "./matcher.ts";
import type { NameTrimmer } from "./names.ts";
import { type Clue, Sieve } from "./sieve/index.ts";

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
  readonly roles: readonly string[];
  readonly matcher: Matcher;
  /** What a text must hold for the rule to be worth trying. */
  clues(): readonly Clue[];
  readonly needs?: (text: string) => boolean;
  /** For a `replace` rule: the roles that reach its translation. */
  readonly carried?: ReadonlySet<string>;
  readonly origin: Origin;
}

interface Part {
  start: number;
  readonly end: number;
  readonly role: string;
}

// Takes the place of what an earlier rule has claimed, so that offsets stay and no later rule matches there.
const CLAIMED = "\ufffc";
const FRAME_MARK = ": ";

/** Finds entities by trying rules in their order. Every digit of a text ends up in exactly one field. */
export class Recognizer {
  readonly #rules: readonly CompiledRule[];
  readonly #codec: FieldCodec;
  readonly #names: NameTrimmer;
  readonly #sieve = lazy(() => new Sieve(this.#rules.map((rule) => rule.clues())));

  constructor(rules: readonly CompiledRule[], codec: FieldCodec, names: NameTrimmer) {
    this.#rules = rules;
    this.#codec = codec;
    this.#names = names;
  }

  find(text: string): Finding[] {
    const findings: Finding[] = [];
    let unclaimed = text;
    const sieve = this.#sieve();
    sieve.read(text);
    for (let number = 0; number < this.#rules.length; number++) {
      const rule = this.#rules[number]!;
      if (!sieve.admits(number) || (rule.needs && !rule.needs(unclaimed))) continue;
      const found: Entity[] = [];
      for (const match of wholeMatches(rule.matcher, unclaimed)) {
        const entity = !unclaimed.slice(match.start, match.end).includes(CLAIMED) && this.#entity(text, rule, match);
        if (entity) found.push(entity);
      }
      if (found.length === 0) continue;
      for (const entity of found) findings.push({ entity, origin: rule.origin });
      unclaimed = claim(unclaimed, found);
      sieve.read(unclaimed);
    }
    return findings.sort((a, b) => a.entity.start - b.entity.start);
  }

  #entity(text: string, { type, roles, carried }: CompiledRule, match: Found): Entity | undefined {
    let parts: Part[] = [];
    match.groups.forEach((span, at) => {
      if (span && span.end > span.start) parts.push({ start: span.start, end: span.end, role: roles[at]! });
    });
    // The group named `entity` is the entity; the rest of the match is only its context.
    let { start, end }: Span = parts.find(({ role }) => role === "entity") ?? match;
    parts = parts.filter((part) => part.role !== "entity" && contains({ start, end }, part));
    const name = parts.find((part) => part.role === "name" && part.start === start);
    if (name) {
      start = this.#names.startOf(text, name);
      if (start >= name.end) return undefined;
      name.start = start;
    }
    if (parts.length === 0) parts = [{ start, end, role: "text" }];
    const outermost = parts.filter((part, at) => !parts.slice(0, at).some((outer) => outer.end > part.start));
    const fields = [...outermost, ...looseFigures(text, { start, end }, outermost)]
      .sort((a, b) => a.start - b.start)
      .map(
        ({ start: from, end: to, role }): Field => ({
          start: from,
          end: to,
          role,
          value: this.#codec.read(role, text.slice(from, to)),
        }),
      );
    const entity: Entity = {
      kind: "entity",
      type,
      start,
      end,
      text: text.slice(start, end),
      fields: on24HourClock(fields),
    };
    return carried ? { ...entity, type: `${type}${FRAME_MARK}${frameOf(entity, carried)}` } : entity;
  }
}

/**
 * What a `replace` rule matched and does not carry over. It is part of the entity's type, so that two frames that
 * the rule translates alike still count as a difference.
 */
function frameOf({ text, start, fields }: Entity, carried: ReadonlySet<string>): string {
  const spans = fields
    .filter(({ role }) => carried.has(role))
    .map((one) => ({ start: one.start - start, end: one.end - start }));
  return claim(text, spans)
    .replace(/\ufffc+/g, "…")
    .replace(/\s/g, "")
    .normalize("NFC")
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

/** Digits that a rule matched outside its groups: they too must be compared. */
function looseFigures(text: string, entity: Span, fields: readonly Span[]): Part[] {
  if (fields[0]?.start === entity.start && fields[0].end === entity.end) return [];
  const outside = claim(
    text.slice(entity.start, entity.end),
    fields.map(({ start, end }) => ({ start: start - entity.start, end: end - entity.start })),
  );
  if (!/\p{N}/u.test(outside)) return [];
  return [...outside.matchAll(/\p{N}+/gu)].map(({ 0: digits, index }) => ({
    start: entity.start + index,
    end: entity.start + index + digits.length,
    role: "figure",
  }));
}
