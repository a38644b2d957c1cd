import type { Span } from "../model/segment.ts";

export type NameKind = "name" | "person";
export type SecretKind = NameKind | "address" | "email" | "url" | "identifier";

/** A private stretch of a text. A company's legal form is no part of it. */
export interface Secret extends Span {
  readonly kind: SecretKind;
  readonly text: string;
}

export function secretAt(text: string, { start, end }: Span, kind: SecretKind): Secret {
  return { kind, start, end, text: text.slice(start, end) };
}

export function overlaps(spans: readonly Span[], { start, end }: Span): boolean {
  return spans.some((span) => span.start < end && start < span.end);
}

export function liesWithin(spans: readonly Span[], { start, end }: Span): boolean {
  return spans.some((span) => span.start <= start && end <= span.end);
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

const REACH = 40;

/** Enough of what precedes a place for a pattern that ends in `$`. */
export function before(text: string, at: number): string {
  return text.slice(Math.max(0, at - REACH), at);
}

export function after(text: string, at: number): string {
  return text.slice(at, at + REACH);
}
