export function isAllCapitals(text: string): boolean {
  return /\p{Lu}\P{L}*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** `text` with the capitals of `model`: all of them, the first, or as it is. */
export function inCaseOf(model: string, text: string): string {
  if (isAllCapitals(model)) return text.toUpperCase();
  return isCapitalised(model) ? capitalised(text) : text;
}
