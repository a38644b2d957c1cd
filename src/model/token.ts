import type { Span } from "./segment.ts";

/** The Universal Dependencies parts of speech. */
export type WordClass =
  | "ADJ"
  | "ADP"
  | "ADV"
  | "AUX"
  | "CCONJ"
  | "DET"
  | "INTJ"
  | "NOUN"
  | "NUM"
  | "PART"
  | "PRON"
  | "PROPN"
  | "PUNCT"
  | "SCONJ"
  | "SYM"
  | "VERB"
  | "X";

/** A word, a run of digits or one mark. `text` is the original between the offsets. */
export interface Token extends Span {
  readonly kind: "word" | "number" | "punctuation";
  readonly text: string;
}

export interface TaggedToken extends Token {
  /** The dictionary form, in lower case. */
  readonly lemma: string;
  readonly wordClass: WordClass;
}
