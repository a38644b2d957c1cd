/** An exact number that is not negative: `digits` with so many `places` after the point. */
export interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

export const whole = (count: number): Decimal => ({ digits: BigInt(count), places: 0 });

/** Reads `12`, `0.25` and `0,25`. */
export function parseDecimal(text: string): Decimal | undefined {
  const [, integer, fraction = ""] = /^(\d{1,12})(?:[.,](\d{1,8}))?$/.exec(text) ?? [];
  return integer === undefined ? undefined : { digits: BigInt(integer + fraction), places: fraction.length };
}

export const times = (a: Decimal, b: Decimal): Decimal => ({
  digits: a.digits * b.digits,
  places: a.places + b.places,
});

export const asShare = ({ digits, places }: Decimal): Decimal => ({ digits, places: places + 2 });

/** Rounds half up, to `wanted` decimal places. */
export function rounded({ digits, places }: Decimal, wanted: number): Decimal {
  const scale = 10n ** BigInt(Math.abs(places - wanted));
  return { digits: wanted >= places ? digits * scale : (digits + scale / 2n) / scale, places: wanted };
}

export function formatDecimal({ digits, places }: Decimal): string {
  const text = String(digits).padStart(places + 1, "0");
  return places === 0 ? text : `${text.slice(0, -places)}.${text.slice(-places)}`;
}
