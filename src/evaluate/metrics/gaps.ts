const GAP = /\s?⟦[^⟦⟧]*⟧/g;

/** What a suggestion offers: its text without its gaps. Null where it is blank, or has gaps and no other word. */
export function offeredText(suggestion: string | null): string | null {
  if (suggestion === null) return null;
  const parts = suggestion.split(GAP);
  if (parts.length === 1) return suggestion.trim() || null;
  // The words on the two sides of a gap stay two words.
  const text = parts.reduce((whole, part) => whole + (/^[\p{L}\p{N}]/u.test(part) ? " " : "") + part);
  return /[\p{L}\p{N}]/u.test(text) ? text.trim() : null;
}
