import { Analyzer } from "../entities/analyzer.ts";
import { readRuleFiles } from "../entities/rule-set.ts";
import { readPairStyle } from "../entities/style.ts";
import { lazy } from "../language/cache.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import { checkedClient } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Progress } from "../model/progress.ts";
import { openStore } from "../store/open.ts";
import { type Tongue, tongueOf } from "../translate/direction.ts";
import { checkedPair, isAgainst } from "./languages.ts";
import { Reference } from "./reference.ts";
import { Volume, type VolumeOptions } from "./volume.ts";

export interface OpenOptions extends Partial<LanguagePair>, LanguageOptions {
  /** Makes the memory where there is none, which needs `from` and `to`. */
  readonly create?: boolean;
  /** Whom the work is for. Other clients' units and terms are never offered, and new ones belong to this client. */
  readonly client?: string;
  /** Paths of read-only memories, whose matches are offered at a penalty. */
  readonly reference?: readonly string[];
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
  /** The path of a house style. */
  readonly style?: string;
  /** Told of long work, such as an index being rebuilt. */
  readonly progress?: Progress;
}

/** What a `Memory` is made of. */
export interface Opened extends VolumeOptions {
  readonly languages: LanguagePair;
  readonly own: Volume;
  readonly references: readonly Reference[];
}

export async function openParts(path: string, options: OpenOptions): Promise<Opened> {
  const { from, to, create, dictionaries, generic, progress } = options;
  const client = checkedClient(options.client);
  const store = await openStore(path, { create: create && from && to ? checkedPair({ from, to }) : undefined });
  const references: Reference[] = [];
  try {
    const held = store.languages;
    const against = isAgainst(held, { from, to }, path);
    const languages = against ? { from: held.to, to: held.from } : held;
    const rules = await readRuleFiles(options.rules ?? [], held);
    const style = await readPairStyle(options.style, held, rules, options);
    const tongue = (own: string, other: string): (() => Promise<Tongue>) =>
      lazy(async () =>
        tongueOf(await Analyzer.load(await loadLanguage(own, { dictionaries, generic }), other, rules, { style })),
      );
    const tongues = { source: tongue(languages.from, languages.to), target: tongue(languages.to, languages.from) };
    const shared = { tongues, client, progress };
    for (const reference of new Set(options.reference)) {
      references.push(await Reference.open(reference, { path, ...languages }, shared));
    }
    return { ...shared, languages, own: new Volume(store, against, shared), references };
  } catch (error) {
    await Promise.all([store, ...references].map((opened) => opened.close()));
    throw error;
  }
}
