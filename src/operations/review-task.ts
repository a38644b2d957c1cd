// The checks of `review` as a task, so that a long file is checked on all cores.
import { Glossary } from "../align/terms/glossary.ts";
import { MemoryEngine } from "../memory/engine.ts";
import { Memory, type OpenOptions } from "../memory/memory.ts";
import { Reviewer } from "../memory/reviewer.ts";
import { analyzersOf, loadPairRules } from "../memory/rules.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Warning } from "../model/suggestion.ts";
import type { NewUnit } from "../model/unit.ts";
import type { PreparedTask, Task } from "../parallel/task.ts";
import { isTimeToPause, pause } from "../parallel/team.ts";

export type Pair = Pick<NewUnit, "source" | "target">;

export interface ReviewSetup {
  /** The memory's location, where there is one. */
  readonly memory?: string;
  readonly options: OpenOptions & LanguagePair;
}

export async function reviewerWithoutMemory(pair: LanguagePair, options: OpenOptions): Promise<Reviewer> {
  const analyzers = analyzersOf(pair, await loadPairRules(pair, options));
  const [ours, theirs] = [(await analyzers.source()).withCache(), (await analyzers.target()).withCache()];
  const direction = { source: ours, target: theirs, glossary: new Glossary([], ours, theirs) };
  return new Reviewer(direction, new MemoryEngine(pair, options));
}

export function checkingBy(reviewer: Reviewer): PreparedTask<readonly Pair[], Warning[][]> {
  return {
    async perform(pairs) {
      const warnings: Warning[][] = [];
      for (const { source, target } of pairs)
        if (isTimeToPause(warnings.push(await reviewer.check(source, target)))) await pause();
      return warnings;
    },
  };
}

export const REVIEW_PAIRS: Task<ReviewSetup, readonly Pair[], Warning[][]> = {
  name: "review pairs",
  module: import.meta.url,
  async prepare({ memory: location, options }) {
    if (location === undefined) return checkingBy(await reviewerWithoutMemory(options, options));
    const memory = await Memory.open(location, options);
    return { ...checkingBy(await memory.reviewer()), close: () => memory.close() };
  },
};
