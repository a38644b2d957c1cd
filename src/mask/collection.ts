/** What masking reads of the documents that a list was chosen from. */
export interface Collection {
  /** Every distinct sentence. */
  readonly texts: readonly string[];
  /** For each document, its sentences, as indexes into `texts`. */
  readonly documents: { at(document: number): Iterable<number> };
  /** For each of `texts`, the documents that have it. */
  readonly documentsOfWording: { at(wording: number): Iterable<number> };
  /** A document's copies and versions share a number. */
  readonly familyOfDocument: ArrayLike<number>;
}
