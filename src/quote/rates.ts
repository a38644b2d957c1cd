import { BAND_TOPS, internalName, NO_MATCH, REPETITIONS } from "../model/match-band.ts";
import { FileError } from "../model/problem.ts";
import { type Decimal, parseDecimal } from "./decimal.ts";

const UNITS = ["word", "character", "sworn page"] as const;

export interface Rates {
  readonly currency: string;
  readonly unit: (typeof UNITS)[number];
  readonly price: Decimal;
  readonly minimum?: Decimal;
  /** Of the price, by `rateKey`. */
  readonly percentages: ReadonlyMap<string, Decimal>;
}

const USUAL_BANDS = /^(?:repetitions|no match|100|(?:internal )?(?:95-99|85-94|75-84|(?:[1-6]?\d|7[0-3])-74))$/;
const KEYS = `currency, ${UNITS.map((unit) => `price per ${unit}`).join(", ")}, minimum, ${REPETITIONS}, ${BAND_TOPS[0]}, 95-99, 85-94, 75-84, 50-74, ${NO_MATCH}, or ${internalName("75-84")} and the like`;

/** A band is known by its highest score, so that its rate holds wherever the lowest band starts. */
export const rateKey = (band: string): string => band.replace(/\d+-/, "");

/** Reads lines of `name = value`; `#` starts a comment. */
export function parseRates(text: string, file: string): Rates {
  const percentages = new Map<string, Decimal>();
  const lines = new Map<string, number>();
  let currency: string | undefined;
  let priced: Pick<Rates, "unit" | "price"> | undefined;
  let minimum: Decimal | undefined;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.replace(/#.*/, "").trim();
    if (!line) continue;
    const fault = (message: string): FileError => new FileError({ file, place: `line ${index + 1}`, message });
    const [, name = "", value = ""] = /^([^=]+)=(.+)$/.exec(line)?.map((part) => part.trim()) ?? [];
    if (!name) throw fault("write a name, = and a value, such as: price per word = 0.25");
    const key = name
      .toLowerCase()
      .replace(/\s*\p{Pd}\s*/u, "-")
      .replace(/\s*%/g, "")
      .replace(/\s+/g, " ");
    const number = (written: string): Decimal => {
      const parsed = parseDecimal(written);
      if (!parsed) throw fault(`"${value}" is not a number such as 80, 0.25 or 0,25`);
      if (/^[1-9]\d{0,2},\d{3}$/.test(written))
        throw fault(
          `"${value}" can be read in two ways; write no mark between thousands, and a point before a fraction`,
        );
      return parsed;
    };
    const unit = UNITS.find((one) => key === `price per ${one}`);
    if (unit) priced = { unit, price: number(value) };
    else if (key === "minimum") minimum = number(value);
    else if (key === "currency") {
      if (!/^[a-z]{3}$/i.test(value)) throw fault(`"${value}" is not a currency code such as PLN, EUR or HUF`);
      currency = value.toUpperCase();
    } else if (USUAL_BANDS.test(key)) {
      if (!value.endsWith("%")) throw fault(`write the share of the price with its sign, such as: ${name} = 30%`);
      percentages.set(rateKey(key), number(value.slice(0, -1).trim()));
    } else throw fault(`"${name}" is not known; write ${KEYS}`);
    const setting = unit ? "price" : rateKey(key);
    if (lines.has(setting)) throw fault(`line ${lines.get(setting)} has already set ${unit ? "the price" : "this"}`);
    lines.set(setting, index + 1);
  }
  if (!priced) throw new FileError({ file, message: "there is no price; add a line such as: price per word = 0.25" });
  if (!currency) throw new FileError({ file, message: "there is no currency; add a line such as: currency = PLN" });
  const [band] = percentages.keys();
  if (priced.unit === "sworn page" && band) {
    const message = "sworn pages are counted on the whole translation, so bands do not apply to them";
    throw new FileError({ file, place: `line ${lines.get(band)}`, message });
  }
  return { currency, ...priced, minimum, percentages };
}
