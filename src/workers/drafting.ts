import type { SuggestOptions } from "../draft/index.ts";
import { Memory } from "../memory/memory.ts";
import type { PairRules } from "../memory/rules.ts";
import { requireDraftingScope } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import type { DocumentDrafter } from "../operations/translate.ts";
import { collect, type Executor, requireSameAnalyzers, type Task } from "../parallel/task.ts";
import { openStore } from "../store/open.ts";

/** All that another process needs to draft from the same memory as this one would. */
interface DraftSettings extends LanguagePair, SuggestOptions {
  readonly client?: string;
  readonly rules: PairRules;
  readonly stamps: readonly string[];
}

async function stampsOf(memory: Memory): Promise<string[]> {
  const { source, target } = await memory.direction();
  return [source.stamp, target.stamp];
}

/** `location` is the worker's own address of the memory. Jobs carry no address, since it may hold a password. */
export function draftingTask(location: string): Task<DraftSettings, readonly Segment[], Suggestion[]> {
  return {
    name: "draft a document",
    module: import.meta.url,
    async prepare({ rules, stamps, ...options }) {
      const memory = await Memory.over({ location, store: await openStore(location), rules }, options);
      try {
        requireSameAnalyzers(await stampsOf(memory), stamps);
      } catch (error) {
        await memory.close();
        throw error;
      }
      return { perform: (segments) => memory.suggestAll(segments, options), close: () => memory.close() };
    },
  };
}

/** A document is one task, since the first use of a defined term settles it for all later segments. */
export function documentDrafter(executor: Executor): DocumentDrafter {
  return async (memory, segments, { min, repair, measure, engine, partialDrafts }) => {
    requireDraftingScope(memory.scope);
    const { languages, client, rules, location } = memory;
    const settings = {
      ...languages,
      client,
      rules,
      stamps: await stampsOf(memory),
      min,
      repair,
      measure,
      engine,
      partialDrafts,
    };
    return (await collect(executor.map(draftingTask(location), settings, [segments])))[0]!;
  };
}
