// Drafting in batches, and on all cores in a long job: the lines that `suggest` reads, and the segments of a document.

import { DefinedTerms, type Definitions, definitionsIn, type Translations } from "../draft/defined-terms.ts";
import type { SuggestOptions } from "../draft/index.ts";
import { requireDraftingScope } from "../model/client.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import { threadCount } from "../parallel/pool.ts";
import type { Inputs, PreparedTask, Task } from "../parallel/task.ts";
import { pause } from "../parallel/team.ts";
import { withThreads } from "../parallel/threads.ts";
import { openStore } from "../store/open.ts";
import { cacheStoreOf, type StoreState } from "../store/store.ts";
import { sum } from "../util/lists.ts";
import { segmentOf } from "./catalogue.ts";
import { DRAFT_BATCH, type Line, linesOf } from "./drafting.ts";
import { ENGINE_BATCH } from "./engine.ts";
import { Memory, type OpenOptions } from "./memory.ts";

export interface DraftSetup {
  readonly location: string;
  readonly options: OpenOptions & SuggestOptions;
}

/** The options that other threads get. The rest are functions, or concern the engine. */
const SENT_OPTIONS = [
  ...(["client", "reference", "rules", "style", "dictionaries", "generic"] as const),
  ...(["min", "repair", "measure", "partialDrafts"] as const),
];

/** The characters of source that keep one thread busy for as long as another takes to start. */
const WORTH_THREADS = 60_000;
/** A job that is done sooner needs no thread, however much text it has. */
const START_AFTER_MS = 500;
const LOOK_UP_BATCH = 512;
const PARTS = 4;

interface Batch {
  readonly lines: readonly Line[];
  /** For lines of a document: its defined terms, as far as they were settled when the batch was cut. */
  readonly translations?: Translations;
  /** With `false`, no engine is looked for. */
  readonly engine?: false;
}

interface Drafted {
  readonly suggestions: Suggestion[];
  /** The translations before the batch and after it. */
  readonly assumed: readonly Translations[];
}

interface ThreadSetup extends DraftSetup {
  readonly definitions?: Definitions;
}

function setupForThreads(memory: Memory, options: DraftSetup["options"]): DraftSetup {
  const sent = Object.fromEntries(SENT_OPTIONS.map((name) => [name, options[name]]));
  return { location: memory.location, options: { ...memory.languages, ...sent, engine: false } };
}

async function performerFor(
  memory: Memory,
  { options, definitions }: ThreadSetup,
): Promise<(batch: Batch) => Promise<Drafted>> {
  const terms = definitions && new DefinedTerms(definitions, await memory.draftContext());
  return async ({ lines, translations = [], engine = options.engine }) => {
    terms?.adopt(translations);
    const suggestions = await memory.suggestEach(lines, { ...options, engine }, terms);
    return { suggestions, assumed: terms ? [translations, terms.translations] : [] };
  };
}

/** Reads the store's revision once for each batch, and not several times for each line. */
async function openDrafter(setup: ThreadSetup): Promise<PreparedTask<Batch, Drafted> & { readonly memory: Memory }> {
  const { location, options } = setup;
  let state: Promise<StoreState> | undefined;
  const store = await openStore(location);
  const caches = { ...cacheStoreOf(store), state: () => (state ??= store.state()) };
  const memory = await Memory.over({ location, store, caches }, options);
  const draft = await performerFor(memory, setup);
  function perform(batch: Batch): Promise<Drafted> {
    state = undefined;
    return draft(batch);
  }
  return { memory, perform, close: () => memory.close() };
}

export const DRAFT_LINES: Task<ThreadSetup, Batch, Drafted> = {
  name: "draft lines",
  module: import.meta.url,
  async prepare(setup) {
    const drafter = await openDrafter(setup);
    // Any word makes the memory load its indexes.
    await drafter.perform({ lines: [{ source: "warm up" }] });
    return drafter;
  },
};

/** The calling thread hands the others their next batches only while it is paused, so it does its own in parts. */
function withPauses(perform: (batch: Batch) => Drafted | Promise<Drafted>, size: number): typeof perform {
  if (threadCount() === 1) return perform;
  return async ({ lines, translations }) => {
    const parts: Drafted[] = [];
    for (let at = 0; at < lines.length; at += size / PARTS) {
      if (at > 0) await pause();
      parts.push(await perform({ lines: lines.slice(at, at + size / PARTS), translations }));
    }
    return { suggestions: parts.flatMap((part) => part.suggestions), assumed: parts.flatMap((part) => part.assumed) };
  };
}

const charactersIn = (lines: readonly Line[]): number => sum(lines.map(({ source }) => segmentOf(source).text.length));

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
  const isLookUp = options.repair === false;
  const size = hasEngine ? ENGINE_BATCH : isLookUp ? LOOK_UP_BATCH : DRAFT_BATCH;
  let characters = 0;
  async function* batches(): AsyncGenerator<Batch> {
    for await (const lines of input) {
      characters += charactersIn(lines);
      for (let at = 0; at < lines.length; at += size) yield { lines: lines.slice(at, at + size) };
    }
  }
  const task = {
    ...DRAFT_LINES,
    prepare: async () => ({ perform: withPauses((batch) => perform({ ...batch, engine: false }), size) }),
    isSmall: ({ lines }: Batch) => lines.length < size || (startAfterMs === undefined && characters < WORTH_THREADS),
  };
  try {
    // The one engine takes the cores itself.
    if (hasEngine) {
      for await (const batch of batches()) await take((await perform(batch)).suggestions);
      return memory.languages;
    }
    await withThreads(
      async (executor) => {
        const drafted = executor.map(task, setupForThreads(memory, options), batches());
        for await (const { suggestions } of drafted) await take(suggestions);
      },
      { startAfterMs: startAfterMs ?? (isLookUp ? undefined : START_AFTER_MS), usesMuchMemory: true },
    );
    return memory.languages;
  } finally {
    await memory.close();
  }
}

/**
 * Gives what `suggestAll` gives, for a stored memory that was opened with these options. A term's first use settles it
 * for all later segments, so each batch is drafted on the guess that no term changes. Where one has, the segments that
 * use it are drafted again.
 */
export async function draftOnThreads(
  memory: Memory,
  segments: readonly Segment[],
  options: DraftSetup["options"],
  startAfterMs?: number,
): Promise<Suggestion[]> {
  const texts = segments.map(({ text }) => text);
  const lines = linesOf(segments);
  const isShort = startAfterMs === undefined && charactersIn(lines) < 2 * WORTH_THREADS;
  if (isShort || threadCount() === 1 || options.repair === false || (await memory.translator(options)))
    return memory.suggestAll(segments, options);

  requireDraftingScope(memory.scope);
  const context = await memory.draftContext();
  const setup = { ...setupForThreads(memory, options), definitions: definitionsIn(texts, context.source) };
  const terms = new DefinedTerms(setup.definitions, context);
  function* batches(): Generator<Batch> {
    for (let at = 0; at < lines.length; at += DRAFT_BATCH)
      yield { lines: lines.slice(at, at + DRAFT_BATCH), translations: terms.translations };
  }
  const task = {
    ...DRAFT_LINES,
    prepare: async () => ({ perform: withPauses(await performerFor(memory, setup), DRAFT_BATCH) }),
  };
  const drafts: Suggestion[] = [];
  await withThreads(
    async (executor) => {
      for await (const { suggestions, assumed } of executor.map(task, setup, batches())) {
        options.progress?.("Drafting", drafts.length, lines.length);
        for (const suggestion of suggestions) {
          const line = lines[drafts.length]!;
          const isStale = assumed.some((translations) => terms.differsFrom(translations, line.source.text));
          drafts.push(isStale ? await memory.suggest(line.source, setup.options, line, terms) : suggestion);
        }
      }
    },
    { startAfterMs: startAfterMs ?? START_AFTER_MS, usesMuchMemory: true },
  );
  return drafts;
}
