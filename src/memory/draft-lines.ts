// Drafting lines that do not depend on each other, as `suggest` reads them: in batches, and on all cores in a long job.

import type { SuggestOptions } from "../draft/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Suggestion } from "../model/suggestion.ts";
import type { Inputs, PreparedTask, Task } from "../parallel/task.ts";
import { withThreads } from "../parallel/threads.ts";
import { openStore } from "../store/open.ts";
import { cacheStoreOf, type StoreState } from "../store/store.ts";
import { ENGINE_BATCH } from "./engine.ts";
import { type Line, Memory, type OpenOptions } from "./memory.ts";

export interface DraftSetup {
  readonly location: string;
  readonly options: OpenOptions & SuggestOptions;
}

/** The options that other threads get. The rest are functions, or concern the engine. */
const SENT_OPTIONS = [
  ...(["client", "reference", "rules", "style", "dictionaries", "generic"] as const),
  ...(["min", "repair", "measure", "partialDrafts"] as const),
];

type LineDrafter = PreparedTask<readonly Line[], Suggestion[]> & { readonly memory: Memory };

/** Reads the store's revision once for each batch, and not several times for each line. */
async function openDrafter({ location, options }: DraftSetup): Promise<LineDrafter> {
  let state: Promise<StoreState> | undefined;
  const store = await openStore(location);
  const caches = { ...cacheStoreOf(store), state: () => (state ??= store.state()) };
  const memory = await Memory.over({ location, store, caches }, options);
  async function perform(lines: readonly Line[]): Promise<Suggestion[]> {
    state = undefined;
    return memory.suggestEach(lines, options);
  }
  return { memory, perform, close: () => memory.close() };
}

export const DRAFT_LINES: Task<DraftSetup, readonly Line[], Suggestion[]> = {
  name: "draft lines",
  module: import.meta.url,
  async prepare(setup) {
    const drafter = await openDrafter(setup);
    // Any word makes the memory load its indexes.
    await drafter.perform([{ source: "warm up" }]);
    return drafter;
  },
};

/** Drafts lines as they come, and hands on the drafts in their order. Gives the direction. */
export async function draftLines(
  { location, options }: DraftSetup,
  input: Inputs<readonly Line[]>,
  take: (suggestions: Suggestion[]) => unknown,
  startAfterMs?: number,
): Promise<LanguagePair> {
  // This thread's memory shows its progress.
  const { memory, perform } = await openDrafter({ location, options });
  const hasEngine = (await memory.translator(options)) !== undefined;
  const size = hasEngine ? ENGINE_BATCH : options.repair === false ? 512 : 32;
  async function* batches(): AsyncGenerator<readonly Line[]> {
    for await (const lines of input) for (let at = 0; at < lines.length; at += size) yield lines.slice(at, at + size);
  }
  const task = {
    ...DRAFT_LINES,
    prepare: async () => ({ perform }),
    isSmall: ({ length }: readonly Line[]) => length < size,
  };
  const plain = Object.fromEntries(SENT_OPTIONS.map((name) => [name, options[name]]));
  try {
    // The one engine takes the cores itself.
    if (hasEngine) {
      for await (const lines of batches()) await take(await perform(lines));
      return memory.languages;
    }
    await withThreads(
      async (executor) => {
        const setup = { location, options: { ...memory.languages, ...plain, engine: false } };
        for await (const suggestions of executor.map(task, setup, batches())) await take(suggestions);
      },
      { startAfterMs, usesMuchMemory: true },
    );
    return memory.languages;
  } finally {
    await memory.close();
  }
}
