import type { Span } from "../model/segment.ts";

export type SecretKind = "name" | "person" | "town" | "address" | "email" | "url" | "identifier" | "doubt";

/**
 * A private stretch of a text. A company's legal form is no part of it. A `doubt` is neither shown to be ordinary nor
 * fit for a stand-in, so a text that has one is not listed.
 */
export interface Secret extends Span {
  readonly kind: SecretKind;
  /** The name of the rule that found it. */
  readonly rule: string;
}

export function overlaps(spans: readonly Span[], { start, end }: Span): boolean {
  return spans.some((span) => span.start < end && start < span.end);
}

export function liesWithin(spans: readonly Span[], { start, end }: Span): boolean {
  return spans.some((span) => span.start <= start && end <= span.end);
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  // Most texts have no match, and `matchAll` would first copy the pattern.
  if (text.search(pattern) < 0) return [];
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** In the order of the text. Secrets that overlap or belong together become one, of the kind of the longest. */
export function joined(secrets: readonly Secret[], belongTogether: (left: Span, right: Span) => boolean): Secret[] {
  const groups: { start: number; end: number; longest: Secret }[] = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && (secret.start < last.end || belongTogether(last, secret))) {
      last.end = Math.max(last.end, secret.end);
      if (weightOf(secret) > weightOf(last.longest)) last.longest = secret;
    } else groups.push({ start: secret.start, end: secret.end, longest: secret });
  }
  return groups.map(({ start, end, longest }) => ({ ...longest, start, end }));
}

/** When secrets are joined, the heaviest gives the kind: a `doubt` always, and otherwise the longest. */
const weightOf = ({ kind, start, end }: Secret): number => (kind === "doubt" ? Number.POSITIVE_INFINITY : end - start);

/** More characters than any pack's pattern looks at. */
const REACH = 40;

/** Enough of what precedes a place for a pattern that ends in `$`. */
export function before(text: string, at: number): string {
  return text.slice(Math.max(0, at - REACH), at);
}

export function after(text: string, at: number): string {
  return text.slice(at, at + REACH);
}
