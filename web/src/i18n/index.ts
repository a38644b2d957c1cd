import { stored } from "../app/stored.ts";
import { en, type Format, type Locale, pl } from "./format.ts";

export { en, type Format, type Locale, pl };

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "pl");

export const locale = stored<Locale>("locale", preferred ?? "en");

export type Messages<T> = Readonly<Record<Locale, T>>;

/** The English table gives the type, so a message that Polish lacks does not compile. */
export function messages<T>(tables: { en: T; pl: NoInfer<T> }): Messages<T> {
  return tables;
}

export function useMessages<T>(tables: Messages<T>): T {
  return tables[locale.use()];
}

export function useFormat(): Format {
  return useMessages({ en, pl });
}
