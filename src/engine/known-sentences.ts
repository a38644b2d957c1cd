// A few sentences whose translations are known in many languages.
import { readFileSync } from "node:fs";
import type { LanguagePair } from "../model/language-tag.ts";
import { lazy } from "../util/cache.ts";

/** By primary subtag. */
export const knownSentences = lazy(
  (): Readonly<Record<string, readonly string[]>> =>
    JSON.parse(readFileSync(new URL("trial-sentences.json", import.meta.url), "utf8")),
);

/** About how many letters a translation has for each letter of its source. */
export function lengthRatio({ from, to }: LanguagePair): number | undefined {
  const [ours, theirs] = [from, to].map((code) => knownSentences()[code]?.join("").replace(/\P{L}/gu, "").length);
  return ours && theirs && theirs / ours;
}
