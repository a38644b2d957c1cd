import type { Segment } from "./segment.ts";

/** Source words that a draft leaves for a person to translate. */
export const gap = (words: string): string => `⟦${words}⟧`;

/** Each gap, with its words as the group. For `replace` and `matchAll`, which keep no state in it. */
export const GAPS = /⟦([^⟦⟧]*)⟧/g;

/** A source may have such brackets of its own, and its translation may then have as many. */
export function hasGap(source: Segment, target: Segment): boolean {
  return target.text.split(/[⟦⟧]/).length > source.text.split(/[⟦⟧]/).length;
}
