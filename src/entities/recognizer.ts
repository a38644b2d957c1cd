import type { Entity, Field } from "../model/entity.ts";
import { contains, type Span } from "../model/segment.ts";
import { on24HourClock } from "./clock.ts";
import type { FieldCodec } from "./fields.ts";
import { type Found, type Matcher, wholeMatches } from "./matcher.ts";
import type { NameTrimmer } from "./names.ts";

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
  readonly needs?: (text: string) => boolean;
  /** For a `replace` rule: the roles that reach its translation. */
  readonly carried?: ReadonlySet<string>;
  readonly origin: Origin;
}

// Takes the place of what an earlier rule has claimed, so that offsets stay and no later rule matches there.
const CLAIMED = "\ufffc";
const FRAME_MARK = ": ";

/** Finds entities by trying rules in their order. Every digit of a text ends up in exactly one field. */
export class Recognizer {
  readonly #rules: readonly CompiledRule[];
  readonly #codec: FieldCodec;
  readonly #names: NameTrimmer;

  constructor(rules: readonly CompiledRule[], codec: FieldCodec, names: NameTrimmer) {
    this.#rules = rules;
    this.#codec = codec;
    this.#names = names;
  }

  find(text: string): Finding[] {
    const findings: Finding[] = [];
    let unclaimed = text;
    for (const rule of this.#rules) {
      if (rule.needs && !rule.needs(unclaimed)) continue;
      const found = wholeMatches(rule.matcher, unclaimed)
        .filter(({ start, end }) => !unclaimed.slice(start, end).includes(CLAIMED))
        .flatMap((match) => this.#entity(text, rule, match) ?? []);
      if (found.length === 0) continue;
      for (const entity of found) findings.push({ entity, origin: rule.origin });
      unclaimed = claim(unclaimed, found);
    }
    return findings.sort((a, b) => a.entity.start - b.entity.start);
  }

  #entity(text: string, { type, roles, carried }: CompiledRule, match: Found): Entity | undefined {
    let parts = match.groups.flatMap((span, at) =>
      span && span.end > span.start ? [{ ...span, role: roles[at]! }] : [],
    );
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
      .map((part): Field => ({ ...part, value: this.#codec.read(part.role, text.slice(part.start, part.end)) }));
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
function looseFigures(text: string, entity: Span, fields: readonly Span[]): (Span & { role: string })[] {
  const outside = claim(
    text.slice(entity.start, entity.end),
    fields.map(({ start, end }) => ({ start: start - entity.start, end: end - entity.start })),
  );
  return [...outside.matchAll(/\p{N}+/gu)].map(({ 0: digits, index }) => ({
    start: entity.start + index,
    end: entity.start + index + digits.length,
    role: "figure",
  }));
}
