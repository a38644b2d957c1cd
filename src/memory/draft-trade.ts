import type { Neighbours } from "../model/context.ts";
import type { Suggestion } from "../model/suggestion.ts";
import type { Store, StoreState } from "../store/store.ts";
import type { Trade } from "../threads/pool.ts";
import type { SuggestOptions } from "../translate/suggester.ts";
import { Memory, type OpenOptions } from "./memory.ts";

export interface Line extends Neighbours {
  readonly text: string;
}

export interface DraftSetup {
  readonly location: string;
  readonly options: OpenOptions & SuggestOptions;
}

export interface LineDrafter {
  readonly memory: Memory;
  draft(lines: readonly Line[]): Promise<Suggestion[]>;
}

/** Asks whether the memory was written to once for each batch, and not several times for each line. */
export async function openDrafter({ location, options }: DraftSetup): Promise<LineDrafter> {
  let state: Promise<StoreState> | undefined;
  function cacheStore(store: Store): Store {
    const read = store.state.bind(store);
    store.state = () => {
      state ??= read();
      return state;
    };
    return store;
  }
  const memory = await Memory.open(location, { ...options, cacheStore });
  async function draft(lines: readonly Line[]): Promise<Suggestion[]> {
    state = undefined;
    const suggestions: Suggestion[] = [];
    for (const line of lines) suggestions.push(await memory.suggest(line.text, options, line));
    return suggestions;
  }
  return { memory, draft };
}

const prepare: Trade<DraftSetup, readonly Line[] | "close", Suggestion[]> = async (setup) => {
  const { memory, draft } = await openDrafter(setup);
  return (job) => (job === "close" ? memory.close().then(() => []) : draft(job));
};

export default prepare;
