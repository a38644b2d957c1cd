// Language packs: all that the program knows of a language. Each is a folder (de, en, hu, pl), and generic/ serves the
// rest. A pack fills in the types of this folder, and pack.ts makes a `Language` (language.ts) of them.
//
// Shared by all packs: sentences/ splits text, tokenize.ts and words.ts cut and spell words, morphology.ts stems them,
// phrases.ts helps with noun phrases, and dictionaries.ts finds dictionary files. detect.ts detects a text's language.
// names.ts says what a pack may know of proper names, and given-names.ts lists those of persons.
//
// To add a language, copy de/, the smallest pack, and list it in this file. test/language/german.test.ts shows what to
// test. The files of a pack hold:
//
//   index.ts         `load`, which hands the other parts to `createLanguage`
//   words.ts         stop words, negations, and the forms that a stemmer misses
//   segmentation.ts  abbreviations and sentence openers, and where mining may cut a sentence
//   entities.rules   dates, amounts, references and names, in the rule language of docs/reference/rules.md
//   conventions.ts   decimal and group marks, and numbers in words
//   meaning.ts       the words behind the checks: negations, modal verbs, parties, units, an engine's variants
//   senses.ts        conjunctions, periods and qualifiers, which a translation must keep
//   concepts.tsv     the stems of common legal words, by which the checks link them to another pack's
//   spelling.ts      optional: the usual Hunspell dictionaries, the endings of names, and legal words
//   certified.ts     the heading, formula and notes of a certified translation into the language
//   stand-ins.ts     the words that masking knows to be ordinary, and what it puts in the place of a name
//
// `stemmingMorphology` serves until there is a dictionary. A morphology with a `syntax` member adds noun phrases and
// inflection. Raise `ANALYSER_VERSION` in pack.ts with any change to tokens or lemmas, so that caches are rebuilt.

import { canonicalTag, primaryLanguage } from "../model/language-tag.ts";
import { cachedByWord, lazy } from "../util/cache.ts";
import type { Language } from "./language.ts";
import type { Pack } from "./pack.ts";

const REGISTERED = new Map<string, () => Promise<Pack>>([
  ["de", () => import("./de/index.ts")],
  ["en", () => import("./en/index.ts")],
  ["hu", () => import("./hu/index.ts")],
  ["pl", () => import("./pl/index.ts")],
]);

/** The languages that have a pack of their own. */
export const PACKS: readonly string[] = [...REGISTERED.keys()];

export interface LanguageOptions {
  /** `false` behaves as a machine without the system dictionaries. */
  readonly dictionaries?: boolean;
  /** Takes the generic pack whatever the language. The default is set by `PRECEDENT_GENERIC=1`. */
  readonly generic?: boolean;
}

const loaded = new Map<string, () => Promise<Language>>();

const optionsUsed = new WeakMap<Language, LanguageOptions>();

/** What loads the same pack again, on another thread. */
export const optionsOf = (language: Language): LanguageOptions | undefined => optionsUsed.get(language);

const codeOf = cachedByWord((tag) => primaryLanguage(canonicalTag(tag)), 100);

export async function loadLanguage(tag: string, options: LanguageOptions = {}): Promise<Language> {
  const code = codeOf(tag);
  const { dictionaries = true, generic = process.env.PRECEDENT_GENERIC === "1" } = options;
  const key = `${code} ${dictionaries} ${generic}`;
  if (!loaded.has(key)) {
    const importPack = (!generic && REGISTERED.get(code)) || (() => import("./generic/index.ts"));
    loaded.set(
      key,
      lazy(async () => (await importPack()).load({ code, dictionaries })),
    );
  }
  const language = await loaded.get(key)!();
  optionsUsed.set(language, { dictionaries, generic });
  return language;
}
