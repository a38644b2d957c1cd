export type Locale = "en" | "pl";

export interface Format {
  number(value: number, digits?: number): string;
  /** Of a share from 0 to 1. */
  percent(share: number, digits?: number): string;
  date(time: string | number): string;
  dateTime(time: string | number): string;
  /** The name of a language tag. */
  language(tag: string): string;
  /** The number with its noun: the forms for 1, for 2 and, where the language has a third, for 5. */
  count(value: number, one: string, few: string, many?: string): string;
}

function formatOf(tag: string): Format {
  const plurals = new Intl.PluralRules(tag);
  const names = new Intl.DisplayNames(tag, { type: "language" });
  const day = new Intl.DateTimeFormat(tag, { dateStyle: "medium" });
  const moment = new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" });
  const decimal = (value: number, digits: number, style?: "percent"): string =>
    value.toLocaleString(tag, { style, minimumFractionDigits: digits, maximumFractionDigits: digits });
  return {
    number: (value, digits = 0) => decimal(value, digits),
    percent: (share, digits = 0) => decimal(share, digits, "percent"),
    date: (time) => day.format(new Date(time)),
    dateTime: (time) => moment.format(new Date(time)),
    language: (language) => names.of(language) ?? language,
    count(value, one, few, many = few) {
      const form = plurals.select(value);
      return `${decimal(value, 0)} ${form === "one" ? one : form === "many" ? many : few}`;
    },
  };
}

export const en = formatOf("en-GB");
export const pl = formatOf("pl");
