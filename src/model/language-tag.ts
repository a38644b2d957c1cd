import { message } from "../messages/index.ts";
import { cachedByWord } from "../util/cache.ts";
import { UsageError } from "./problem.ts";

/** Two BCP 47 tags. */
export interface LanguagePair {
  readonly from: string;
  readonly to: string;
}

/** `en` for `EN-gb` and for `en_GB`. A large file asks this of a few tags millions of times. */
export const primaryLanguage: (tag: string) => string = cachedByWord(
  (tag) => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "",
  1000,
);

/** Regional variants serve one another: `es-ES` answers a request for `es`. */
export function sameLanguage(a: string, b: string): boolean {
  return primaryLanguage(a) === primaryLanguage(b);
}

/** A tag in its standard spelling, such as `en-GB` for `EN_gb`. `Intl` takes a private tag only as `und-x-test`. */
export function canonicalTag(tag: string): string {
  if (/^x-/i.test(tag)) return canonicalTag(`und-${tag}`);
  const refusal = (): UsageError => new UsageError(message("memory.bad-language", { tag }));
  if (!/^[a-z]{2,3}$/.test(primaryLanguage(tag))) throw refusal();
  try {
    return new Intl.Locale(tag.trim().replaceAll("_", "-")).toString();
  } catch {
    throw refusal();
  }
}

// Made on first use, since it takes long to load.
let englishNames: Intl.DisplayNames | undefined;

/** `Polish` for `pl-PL`; the code itself for a language with no known name. */
export function languageName(tag: string): string {
  englishNames ??= new Intl.DisplayNames("en", { type: "language" });
  return englishNames.of(primaryLanguage(tag)) ?? tag;
}
