import type { Language } from "../language/language.ts";
import type { Entity, Field } from "../model/entity.ts";
import type { Span } from "../model/segment.ts";
import type { FieldCodec } from "./fields.ts";
import { type Found, type Matcher, wholeMatches } from "./matcher.ts";

export interface CompiledRule {
  readonly type: string;
  readonly roles: readonly string[];
  readonly matcher: Matcher;
  readonly needs?: (text: string) => boolean;
}

// Takes the place of what an earlier rule has claimed, so that offsets stay and no later rule matches there.
const CLAIMED = "\ufffc";

/** Finds entities by trying rules in their order. Every digit of a text ends up in exactly one field. */
export class Recognizer {
  readonly #rules: readonly CompiledRule[];
  readonly #codec: FieldCodec;
  readonly #language: Language;

  constructor(rules: readonly CompiledRule[], codec: FieldCodec, language: Language) {
    this.#rules = rules;
    this.#codec = codec;
    this.#language = language;
  }

  find(text: string): Entity[] {
    const entities: Entity[] = [];
    let unclaimed = text;
    for (const rule of this.#rules) {
      if (rule.needs && !rule.needs(unclaimed)) continue;
      const found = wholeMatches(rule.matcher, unclaimed)
        .filter(({ start, end }) => !unclaimed.slice(start, end).includes(CLAIMED))
        .flatMap((match) => this.#entity(text, rule, match) ?? []);
      if (found.length === 0) continue;
      for (const entity of found) entities.push(entity);
      unclaimed = claim(unclaimed, found);
    }
    return entities.sort((a, b) => a.start - b.start);
  }

  #entity(text: string, { type, roles }: CompiledRule, match: Found): Entity | undefined {
    let parts = match.groups.flatMap((span, at) =>
      span && span.end > span.start ? [{ ...span, role: roles[at]! }] : [],
    );
    // The group named `entity` is the entity; the rest of the match is only its context.
    let { start, end }: Span = parts.find(({ role }) => role === "entity") ?? match;
    parts = parts.filter(({ role }) => role !== "entity");
    const name = parts.find((part) => part.role === "name" && part.start === start);
    if (name) {
      start = this.#nameStart(text, name);
      if (start >= name.end) return undefined;
      name.start = start;
    }
    if (parts.length === 0) parts = [{ start, end, role: "text" }];
    const outermost = parts.filter((part, at) => !parts.slice(0, at).some((outer) => outer.end > part.start));
    const fields = [...outermost, ...looseFigures(text, { start, end }, outermost)]
      .sort((a, b) => a.start - b.start)
      .map((part): Field => ({ ...part, value: this.#codec.read(part.role, text.slice(part.start, part.end)) }));
    return { kind: "entity", type, start, end, text: text.slice(start, end), fields };
  }

  /** Capitals alone would take `Neither` or `SHALL NOT BE LIABLE TO` into the name that follows. */
  #nameStart(text: string, name: Span): number {
    let start = name.start;
    for (const { 0: spaced, 1: word = "", index } of text.slice(name.start, name.end).matchAll(/(\S+?),?\s+/gu)) {
      const isGrammar = this.#language.isStopWord(word) || this.#language.isNegation(word);
      const isLeading = name.start + index === start;
      if (isGrammar && (isLeading || /^\p{Lu}\p{L}/u.test(word))) start = name.start + index + spaced.length;
    }
    return start;
  }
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
