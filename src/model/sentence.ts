import type { Span } from "./segment.ts";

/** A sentence of a text. Its span leaves out its numbering and the white space around it. */
export interface Sentence extends Span {
  /** What a translator would read: clean text, lines joined, white space collapsed, `interruptions` left out. */
  readonly text: string;
  /** Page numbers and the like that stand inside the span but are no part of the sentence. */
  readonly interruptions: readonly Span[];
  /** The numbering or bullet before it, such as `2.1` or `(a)`. */
  readonly label?: Span;
}
