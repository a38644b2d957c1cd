// The price of a job: its counts by match band, times the user's rates.
import { type Band, internalName, NO_MATCH, REPETITIONS } from "../model/match-band.ts";
import { type ClassifiedSegment, countsOf } from "./bands.ts";
import { asShare, type Decimal, formatDecimal, rounded, times, whole } from "./decimal.ts";
import { type Rates, rateKey } from "./rates.ts";

/** Money and percentages are decimal strings, which no reader rounds. */
interface QuoteLine {
  readonly item: string;
  readonly quantity: number;
  readonly percentage: string;
  readonly amount: string;
}

export interface Quote {
  readonly currency: string;
  readonly unit: Rates["unit"];
  readonly price: string;
  readonly lines: readonly QuoteLine[];
  /** The sum of the lines, each rounded to the currency's smallest coin. */
  readonly subtotal: string;
  /** The subtotal, or the minimum fee where that is more. */
  readonly total: string;
  /** Whether it rests on an estimate of the translation's length. */
  readonly estimated: boolean;
}

export interface Job {
  readonly segments: readonly ClassifiedSegment[];
  readonly bands: readonly Band[];
  readonly sworn: { readonly pages: number; readonly estimated: boolean };
}

/** An internal match is priced as one only where the rates name its band. */
function quantitiesOf(
  { segments, bands, sworn }: Job,
  { unit, percentages }: Rates,
): [item: string, quantity: number][] {
  if (unit === "sworn page") return [["sworn pages", sworn.pages]];
  const itemOf = ({ band, internal }: ClassifiedSegment): string =>
    internal && percentages.has(rateKey(internalName(internal))) ? internalName(internal) : band;
  const names = bands.map(({ name }) => name);
  return [REPETITIONS, ...names, ...names.map(internalName), NO_MATCH].map((item) => {
    const { words, characters } = countsOf(segments.filter((segment) => itemOf(segment) === item));
    return [item, unit === "word" ? words : characters];
  });
}

export function quoteFor(job: Job, rates: Rates): Quote {
  const { currency, unit, price, minimum = whole(0), percentages } = rates;
  const places =
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2;
  const lines = quantitiesOf(job, rates)
    .filter(([, quantity]) => quantity > 0)
    .map(([item, quantity]) => {
      const percentage = percentages.get(rateKey(item)) ?? whole(100);
      return {
        item,
        quantity,
        percentage,
        amount: rounded(times(times(price, whole(quantity)), asShare(percentage)), places),
      };
    });
  const subtotal: Decimal = { digits: lines.reduce((sum, { amount }) => sum + amount.digits, 0n), places };
  const minimumCharge = rounded(minimum, places);
  return {
    currency,
    unit,
    price: formatDecimal(price),
    lines: lines.map((line) => ({
      ...line,
      percentage: formatDecimal(line.percentage),
      amount: formatDecimal(line.amount),
    })),
    subtotal: formatDecimal(subtotal),
    total: formatDecimal(minimumCharge.digits > subtotal.digits ? minimumCharge : subtotal),
    estimated: unit === "sworn page" && job.sworn.estimated,
  };
}
