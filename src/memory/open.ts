import { Analyzer } from "../entities/analyzer.ts";
import type { RuleFile } from "../entities/rule-file.ts";
import { readRuleFiles } from "../entities/rule-set.ts";
import { readPairStyle, type Style } from "../entities/style.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import { checkedClient } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { UsageError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import { openStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { lazy } from "../util/cache.ts";
import type { Drafter } from "./drafts.ts";
import { checkedPair, isAgainst } from "./languages.ts";
import { Reference } from "./reference.ts";
import { acceptedRules } from "./stored-rules.ts";
import { Volume, type VolumeOptions } from "./volume.ts";

/** The user's rules, with those that the memory has accepted, and house style. */
export interface UserFiles {
  readonly rules: readonly RuleFile[];
  readonly style?: Style;
}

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
  /** @internal A new memory that lives in RAM until it is closed, and is indexed only as look-ups need. The location only names it. */
  readonly scratch?: boolean;
  /** @internal The analysers of another open memory of this direction, with the analyses that they have kept. */
  readonly analyzers?: VolumeOptions["analyzers"];
  /** @internal Stands between the store and its caches, for a caller that decides when those are built. */
  readonly cacheStore?: (store: Store) => Store;
  /** @internal Takes the place of `rules` and `style`, where another process has read them. */
  readonly userFiles?: UserFiles;
  /** @internal Has whole documents drafted by another process. */
  readonly drafter?: Drafter;
}

/** @internal What a `Memory` is made of. */
export interface Opened extends VolumeOptions, Pick<OpenOptions, "drafter" | "generic"> {
  readonly userFiles: UserFiles;
  readonly languages: LanguagePair;
  readonly store: Store;
  readonly isScratch: boolean;
  readonly own: Volume;
  readonly references: readonly Reference[];
}

async function readUserFiles({ languages, records }: Store, options: OpenOptions): Promise<UserFiles> {
  const rules = [...(await readRuleFiles(options.rules ?? [], languages)), ...(await acceptedRules(records))];
  return { rules, style: await readPairStyle(options.style, languages, rules, options) };
}

/** @internal */
export async function openParts(path: string, options: OpenOptions): Promise<Opened> {
  const { from, to, create, dictionaries, generic, progress, drafter, scratch = false } = options;
  const client = checkedClient(options.client);
  if (scratch && !(from && to)) throw new UsageError("a scratch memory needs its two languages");
  if (drafter && options.reference?.length) throw new UsageError("workers cannot draft from a reference memory");
  const pair = (create || scratch) && from && to ? checkedPair({ from, to }) : undefined;
  const store = await openStore(path, { create: pair, scratch });
  const references: Reference[] = [];
  try {
    const held = store.languages;
    const against = isAgainst(held, { from, to }, locationName(path));
    const languages = against ? { from: held.to, to: held.from } : held;
    const userFiles = options.userFiles ?? (await readUserFiles(store, options));
    const { rules, style } = userFiles;
    const analyzer = (own: string, other: string): (() => Promise<Analyzer>) =>
      lazy(async () =>
        (await Analyzer.load(await loadLanguage(own, { dictionaries, generic }), other, rules, { style })).withCache(),
      );
    const analyzers = options.analyzers ?? {
      source: analyzer(languages.from, languages.to),
      target: analyzer(languages.to, languages.from),
    };
    const shared = { analyzers, client, progress };
    for (const reference of new Set(options.reference)) {
      references.push(await Reference.open(reference, { path, ...languages }, shared));
    }
    const own = new Volume(options.cacheStore?.(store) ?? store, against, shared);
    return { ...shared, languages, store, isScratch: scratch, own, references, userFiles, drafter, generic };
  } catch (error) {
    await Promise.all([store, ...references].map((opened) => opened.close()));
    throw error;
  }
}
