import { canonicalTag, primaryLanguage } from "../model/language-tag.ts";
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

const loaded = new Map<string, Promise<Language>>();

const optionsUsed = new WeakMap<Language, LanguageOptions>();

/** What loads the same pack again, on another thread. */
export const optionsOf = (language: Language): LanguageOptions | undefined => optionsUsed.get(language);

export async function loadLanguage(tag: string, options: LanguageOptions = {}): Promise<Language> {
  const code = primaryLanguage(canonicalTag(tag));
  const { dictionaries = true, generic = process.env.PRECEDENT_GENERIC === "1" } = options;
  const key = `${code} ${dictionaries} ${generic}`;
  let language = loaded.get(key);
  if (!language) {
    const own = generic ? undefined : REGISTERED.get(code);
    language = (own ? own() : import("./generic/index.ts")).then((pack) => pack.load({ code, dictionaries }));
    loaded.set(key, language);
  }
  optionsUsed.set(await language, { dictionaries, generic });
  return language;
}
