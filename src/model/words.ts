const WORD = /\p{L}+|\p{N}+/gu;

/** Lower-cased runs of letters or of digits: the words of a budget and of the `words` measure. */
export function plainWords(text: string): string[] {
  return text.normalize("NFC").toLowerCase().match(WORD) ?? [];
}
