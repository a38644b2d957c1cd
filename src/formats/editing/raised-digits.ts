const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Captures, so that a text split at it has the raised digits at the odd places. */
export const RAISED_NUMBER = /([⁰¹²³⁴⁵⁶⁷⁸⁹]+)/;

export function raiseDigits(text: string): string {
  return text.replace(/[0-9]/g, (digit) => RAISED_DIGITS[Number(digit)]!);
}

export function lowerDigits(text: string): string {
  return text.replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]/g, (digit) => String(RAISED_DIGITS.indexOf(digit)));
}

/** The commonest vertical offset of a paragraph's letters. Converters shift whole lines, and that is no superscript. */
export function baselineOf(runs: readonly { readonly text: string; readonly verticalOffset: number }[]): number {
  const letters = new Map<number, number>();
  for (const { text, verticalOffset } of runs)
    letters.set(verticalOffset, (letters.get(verticalOffset) ?? 0) + text.replace(/\P{L}/gu, "").length);
  return [...letters].sort((a, b) => b[1] - a[1] || Math.abs(a[0]) - Math.abs(b[0]))[0]?.[0] ?? 0;
}
