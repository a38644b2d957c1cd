import { hasGap } from "../../model/gap.ts";
import type { Segment, Span } from "../../model/segment.ts";

/** Each gap, and each bracket that is left over from one. */
export const bracketsIn = (text: string): Span[] =>
  [...text.matchAll(/⟦[^⟦⟧]*⟧|[⟦⟧]/g)].map(({ 0: words, index }) => ({ start: index, end: index + words.length }));

export const gapsOf = ({ source, target }: Record<"source" | "target", Segment>): Span[] =>
  hasGap(source, target) ? bracketsIn(target.text) : [];
