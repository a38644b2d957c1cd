import { DefinedTerms } from "../../draft/defined-terms.ts";
import type { SuggestOptions } from "../../draft/index.ts";
import type { Neighbours } from "../../model/context.ts";
import type { Segment } from "../../model/segment.ts";
import type { Suggestion } from "../../model/suggestion.ts";
import { type Order, type SharedWork, STOP, WARM_UP } from "../../parallel/helpers.ts";
import { moduleBeside, type Trade } from "../../parallel/pool.ts";
import type { Store, StoreState } from "../../store/store.ts";
import { Memory, type OpenOptions } from "../memory.ts";

export interface Line extends Neighbours {
  readonly source: string | Segment;
}

export interface Batch {
  readonly lines: readonly Line[];
  /** For the segments of a document: the translations of its defined terms, as far as they are settled. */
  readonly settled?: ReadonlyMap<string, string>;
}

export interface Drafted {
  readonly suggestion: Suggestion;
  /** The defined terms that it uses, with their settled translations before it and after it. */
  readonly terms?: readonly { readonly term: string; readonly before?: string; readonly after?: string }[];
}

export interface DraftSetup {
  readonly location: string;
  readonly options: OpenOptions & SuggestOptions;
  /** The sentences of a document, which define its terms. */
  readonly sentences?: readonly string[];
}

export const linesInBatch = ({ options }: DraftSetup): number => (options.repair === false ? 128 : 32);

export async function draftBatch(memory: Memory, { options, sentences }: DraftSetup, batch: Batch): Promise<Drafted[]> {
  if (options.repair === false) {
    // Mere look-ups run side by side, so that their units are read together.
    const suggestions = await Promise.all(batch.lines.map((line) => memory.suggest(line.source, options, line)));
    return suggestions.map((suggestion) => ({ suggestion }));
  }
  const drafted: Drafted[] = [];
  if (!batch.settled || !sentences) {
    for (const line of batch.lines) drafted.push({ suggestion: await memory.suggest(line.source, options, line) });
    return drafted;
  }
  let settled: ReadonlyMap<string, string> = batch.settled;
  const workshop = await memory.draftContext();
  let defined = new DefinedTerms(sentences, workshop, settled);
  for (const line of batch.lines) {
    const suggestion = await memory.suggest(line.source, options, line, defined);
    const before = settled;
    const after = defined.settled;
    const used = defined.usedIn(workshop.source.analyze(suggestion.source));
    const terms = used.map((term) => ({ term, before: before.get(term), after: after.get(term) }));
    drafted.push({ suggestion, terms });
    settled = after;
    // Each segment then starts from the same state, wherever its batch began.
    if (terms.some((one) => one.before !== one.after)) defined = new DefinedTerms(sentences, workshop, settled);
  }
  return drafted;
}

/** Asks whether the memory was written to once for each batch, and not several times for each line. */
export async function openDrafter(
  setup: DraftSetup,
): Promise<{ memory: Memory; draft(batch: Batch): Promise<Drafted[]> }> {
  let state: Promise<StoreState> | undefined;
  function cacheStore(store: Store): Store {
    const read = store.state.bind(store);
    store.state = () => {
      state ??= read();
      return state;
    };
    return store;
  }
  const memory = await Memory.open(setup.location, { ...setup.options, cacheStore });
  function draft(batch: Batch): Promise<Drafted[]> {
    state = undefined;
    return draftBatch(memory, setup, batch);
  }
  return { memory, draft };
}

/** How other threads draft as this memory does. */
export function helpWith(memory: Memory, setup: DraftSetup): Pick<SharedWork<Batch, Drafted[]>, "module" | "setup"> {
  const { client, reference, rules, style, userFiles, dictionaries, generic, min, repair, measure } = setup.options;
  const opening = { ...memory.languages, client, reference, rules, style, userFiles, dictionaries, generic };
  return {
    module: moduleBeside(import.meta.url, "trade"),
    setup: { ...setup, options: { ...opening, min, repair, measure } },
  };
}

const prepare: Trade<DraftSetup, Order<Batch>, Drafted[]> = async (setup) => {
  const { memory, draft } = await openDrafter(setup);
  return (order) => {
    if (order === STOP) return memory.close().then(() => []);
    // Any word makes the memory load what it needs.
    return draft(order === WARM_UP ? { lines: [{ source: "warm up" }] } : order);
  };
};

export default prepare;
