// Language packs: all that the program knows of a language. Each is a folder (de, en, hu, pl), and generic/ serves the
// rest. A pack fills in the types of this folder, and pack.ts makes a `Language` (language.ts) of them.
//
// Shared by all packs: sentences/ splits text, tokenize.ts and words.ts cut and spell words, morphology.ts stems them,
// phrases.ts helps with noun phrases, and dictionaries.ts finds dictionary files. detect.ts tells a text's language.
// docs/adding-a-language.md says what each file of a pack holds.

import { canonicalTag, primaryLanguage } from "../model/language-tag.ts";
import { lazy } from "../util/cache.ts";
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

export async function loadLanguage(tag: string, options: LanguageOptions = {}): Promise<Language> {
  const code = primaryLanguage(canonicalTag(tag));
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
