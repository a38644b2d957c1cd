import { Analyzer } from "../entities/analyzer.ts";
import type { RuleFile } from "../entities/rule-file.ts";
import { readRuleFiles } from "../entities/rule-sources.ts";
import { readPairStyle, type Style } from "../entities/style.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import { type ClientScope, clientKey, isVisible, type Owned, scopeOf } from "../model/client.ts";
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
  readonly rules: readonly (RuleFile & Owned)[];
  readonly style?: Style;
}

export interface OpenOptions extends Partial<LanguagePair>, LanguageOptions, ClientScope {
  /** Makes the memory where there is none, which needs `from` and `to`. */
  readonly create?: boolean;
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
  readonly scope: ClientScope;
  /** The same connections for another scope. Scopes that see the same rules share their indexes. */
  scoped(scope: ClientScope): Opened;
}

async function readUserFiles({ languages, records }: Store, options: OpenOptions): Promise<UserFiles> {
  const rules = [...(await readRuleFiles(options.rules ?? [], languages)), ...(await acceptedRules(records))];
  return { rules, style: await readPairStyle(options.style, languages, rules, options) };
}

/** @internal */
export async function openParts(path: string, options: OpenOptions): Promise<Opened> {
  const { from, to, create, dictionaries, generic, progress, drafter, scratch = false } = options;
  const scope = scopeOf(options);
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
    const volumeOptions = (client?: string): VolumeOptions => {
      const rules = userFiles.rules.filter((file) => isVisible({ client }, file));
      const analyzer = (own: string, other: string): (() => Promise<Analyzer>) =>
        lazy(async () => {
          const language = await loadLanguage(own, { dictionaries, generic });
          return (await Analyzer.load(language, other, rules, { style: userFiles.style })).withCache();
        });
      const analyzers = options.analyzers ?? {
        source: analyzer(languages.from, languages.to),
        target: analyzer(languages.to, languages.from),
      };
      return { analyzers, ownRulesSuffix: ` by own rules${client ? ` of ${client}` : ""}`, progress };
    };
    for (const reference of new Set(options.reference)) {
      references.push(await Reference.open(reference, { path, ...languages }, volumeOptions()));
    }
    const indexed = new Map<string | undefined, VolumeOptions & Pick<Opened, "own" | "references">>();
    const scoped = (scope: ClientScope): Opened => {
      const key = clientKey(scope.client);
      const owner = key && userFiles.rules.some(({ client }) => clientKey(client) === key) ? key : undefined;
      if (!indexed.has(owner)) {
        const shared = volumeOptions(owner);
        const own = new Volume(options.cacheStore?.(store) ?? store, against, shared);
        indexed.set(owner, { ...shared, own, references: references.map((reference) => reference.with(shared)) });
      }
      return {
        ...indexed.get(owner)!,
        languages,
        store,
        isScratch: scratch,
        userFiles,
        drafter,
        generic,
        scope,
        scoped,
      };
    };
    return scoped(scope);
  } catch (error) {
    await Promise.all([store, ...references].map((opened) => opened.close()));
    throw error;
  }
}
