import { languageName, sameLanguage } from "../model/language-tag.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Whether a language as a rule file names it is the one with this code. */
export function namesLanguage(name: string, code: string | undefined): boolean {
  if (name.toLowerCase() === "any") return true;
  return code !== undefined && (sameLanguage(name, code) || name.toLowerCase() === languageName(code).toLowerCase());
}

/** `pl` for `Polish` and for `pl`; undefined for `any`, and for what names no language. */
export function languageCodeOf(name: string): string | undefined {
  if (name.toLowerCase() === "any") return undefined;
  if (/^[a-z]{2,3}(?:[-_]\w+)*$/i.test(name)) return languageName(name) === name.toLowerCase() ? undefined : name;
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find((code) => namesLanguage(name, code));
}
