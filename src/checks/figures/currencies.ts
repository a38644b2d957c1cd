import { anyOf, LETTER } from "../../language/meaning-rules.ts";
import type { Span } from "../../model/segment.ts";
import { readerFrom, type Side, type Sides } from "../side.ts";
import type { Quantity } from "./quantities.ts";

/** A word for money, with every currency that it may mean. */
export interface NamedCurrency extends Span {
  readonly codes: readonly string[];
}

/** The currency that is named right after a place, or after the bracket of `500 (five hundred) euros`. */
export const currencyAfter = readerFrom(({ quantities: { currencies } }) => {
  const patterns = Object.entries(currencies).map(
    ([code, names]) => [code, new RegExp(`(?: ?\\([^()]{1,80}\\)|\\))? ${anyOf(names)}(?!${LETTER})`, "y")] as const,
  );
  return ({ folded }, start: number): NamedCurrency | undefined => {
    const found = patterns.filter(([, pattern]) => {
      pattern.lastIndex = start;
      return pattern.test(folded);
    });
    return found[0] && { start, end: found[0][1].lastIndex, codes: found.map(([code]) => code) };
  };
});

/** A currency from the user's own rules has no words here, and may well be called a dollar. */
export function namesOtherThan({ language }: Side, { codes }: NamedCurrency, code: string): boolean {
  return code in (language.meaning?.quantities.currencies ?? {}) && !codes.includes(code);
}

/** For sums that no entity rule reads as amounts, such as `five hundred euros`. */
export function areOtherCurrencies([source, target]: Sides, a: Quantity, b: Quantity): boolean {
  const named = (side: Side, { entity, phrase }: Quantity): NamedCurrency | undefined =>
    entity.type === "number" ? currencyAfter(side, phrase.end) : undefined;
  const contradicts = (side: Side, words: NamedCurrency | undefined, { entity, measure }: Quantity): boolean =>
    !!words && entity.type === "amount" && !!measure && namesOtherThan(side, words, measure);
  const [ours, theirs] = [named(source, a), named(target, b)];
  if (ours && theirs) return !ours.codes.some((code) => theirs.codes.includes(code));
  return contradicts(source, ours, b) || contradicts(target, theirs, a);
}
