import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import type { Language } from "../language/language.ts";
import { type Message, message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { fileError } from "../model/problem.ts";
import { equation, languageCodeOf, namesLanguage, type RuleFile } from "./rule-file.ts";
import { readUserText, shippedRules } from "./rule-sources.ts";

/** A house style: by a language's code, the value of each key that is set. Keys and values are in lower case. */
export type Style = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** The one key that no template can express, and the marks that its values name. */
export const GROUP_MARK = {
  key: "thousands",
  marks: new Map([
    ["comma", ","],
    ["space", "\u00a0"],
    ["full stop", "."],
  ]),
};

interface LanguageChoices {
  readonly language: Language;
  readonly choices: readonly (readonly [key: string, values: readonly string[]])[];
}

const listed = (words: readonly string[]): string => [...new Set(words)].join(", ");

/** The languages that take a setting, or the reason why none does. */
function languagesAccepting(key: string, value: string, offers: readonly LanguageChoices[]): Language[] | Message {
  const valuesIn = ({ choices }: LanguageChoices): string[] =>
    choices.flatMap(([offered, values]) => (offered === key.toLowerCase() ? values : []));
  const takers = offers.filter((offer) => valuesIn(offer).some((one) => one.toLowerCase() === value.toLowerCase()));
  if (takers.length > 0) return takers.map(({ language }) => language);
  const values = offers.flatMap(valuesIn);
  if (values.length > 0) return message("style.bad-value", { key, value, choices: listed(values) });
  const keys = offers.flatMap(({ choices }) => choices.map(([offered]) => offered));
  const [first = "", second] = offers.map(({ language }) => language.name);
  const languages = second ? message("style.both-languages", { first, second }) : first;
  return message("style.unknown-key", { key, languages, keys: listed(keys) });
}

/** Reads lines of `key = value`. Below a heading such as `[English]` they are for that language alone. */
async function parseStyle(
  text: string,
  file: string,
  languages: readonly Language[],
  userRules: readonly RuleFile[],
): Promise<Style> {
  const all = await Promise.all(
    languages.map(async (language): Promise<LanguageChoices> => {
      const files = [...(await shippedRules(language)), ...userRules];
      return { language, choices: files.flatMap(({ choices }) => [...choices]) };
    }),
  );
  const style = new Map(languages.map(({ code }) => [code, new Map<string, string>()]));
  let offers = all;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fail = (what: Message): never => {
      throw fileError(file, what, message("place.line", { number: index + 1 }));
    };
    const content = line.replace(/#.*/, "").replace(/\s+/g, " ").trim();
    const [, heading] = /^\[(.+)\]$/.exec(content) ?? [];
    if (heading && !languageCodeOf(heading.trim())) fail(message("style.bad-heading", { heading }));
    if (heading) offers = all.filter(({ language }) => namesLanguage(heading.trim(), language.code));
    if (heading || !content) continue;
    const [key, value] = equation(content.replace(":", "=")) ?? fail(message("style.bad-setting"));
    // One file may serve all of a firm's languages.
    if (offers.length === 0) continue;
    const takers = languagesAccepting(key, value, offers);
    for (const { code } of Array.isArray(takers) ? takers : fail(takers)) {
      style.get(code)?.set(key.toLowerCase(), value.toLowerCase());
    }
  }
  if ([...style.values()].some(({ size }) => size > 0)) return style;
  throw fileError(file, message("style.empty", { first: languages[0]!.name, second: languages[1]!.name }));
}

/** Undefined where there is no path. */
export async function readPairStyle(
  path: string | undefined,
  { from, to }: LanguagePair,
  userRules: readonly RuleFile[],
  options?: LanguageOptions,
): Promise<Style | undefined> {
  if (path === undefined) return undefined;
  const text = await readUserText(path);
  return parseStyle(text, path, await Promise.all([from, to].map((tag) => loadLanguage(tag, options))), userRules);
}
