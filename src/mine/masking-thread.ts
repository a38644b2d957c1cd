// Masking reads all the documents again, and takes about as long as the forecast. Neither needs the other, so a second
// thread masks the list while this one forecasts.
import { Analyzer, type AnalyzerRecipe } from "../entities/analyzer.ts";
import { type MaskedList, type MaskOptions, maskItems } from "../mask/index.ts";
import type { WorklistItem } from "../model/worklist.ts";
import { type PooledTask, ThreadPool, threadCount } from "../parallel/pool.ts";
import { requireSameAnalyzers, type Task } from "../parallel/task.ts";
import type { Draw } from "./collection/collection.ts";
import { corpusOf } from "./job.ts";

/** With fewer words, masking is over before a thread is ready for it. */
const WORTH_A_THREAD_WORDS = 200_000;

interface Setup {
  readonly draw: Draw;
  readonly recipe: AnalyzerRecipe;
  readonly stamp: string;
}

interface Unmasked {
  readonly items: readonly WorklistItem[];
  readonly budget: number;
}

interface Masked {
  readonly list: MaskedList;
  /** The calls of `onMasked`. */
  readonly changes: readonly (readonly [masked: string, original: string])[];
}

/** Exported, since a thread finds it among this module's exports. */
export const MASK_LIST: Task<Setup, Unmasked, Masked> = {
  name: "mask a list",
  module: import.meta.url,
  async prepare({ draw, recipe, stamp }) {
    const analyzer = await Analyzer.from(recipe);
    requireSameAnalyzers([analyzer.stamp], [stamp]);
    const corpus = corpusOf(draw);
    return {
      perform({ items, budget }) {
        const changes: [string, string][] = [];
        const list = maskItems(items, corpus, analyzer, { budget, onMasked: (...change) => changes.push(change) });
        return { list, changes };
      },
    };
  },
};

export const isWorthAThread = (draw: Draw): boolean => draw.words >= WORTH_A_THREAD_WORDS && threadCount() > 1;

export class MaskingThread {
  readonly #pool: ThreadPool;
  readonly #task: PooledTask<Unmasked, Masked>;
  readonly #warm: Promise<void>;

  private constructor(pool: ThreadPool, setup: Setup) {
    this.#pool = pool;
    this.#task = pool.load(MASK_LIST, setup);
    this.#warm = this.#task.warmUp().catch(() => {});
  }

  /** The thread reads the documents while the list is being chosen. */
  static async start(draw: Draw, { recipe, stamp }: Analyzer): Promise<MaskingThread> {
    return new MaskingThread(await ThreadPool.start(1), { draw, recipe, stamp });
  }

  /**
   * Masks the items there while `work` runs here. Where the thread fails it gives no list, and the caller must mask it:
   * a fault of the job itself then keeps its class and message.
   */
  async maskDuring<T>(
    items: readonly WorklistItem[],
    { budget, onMasked, progress }: MaskOptions,
    work: () => T,
  ): Promise<[MaskedList | undefined, T]> {
    await this.#warm;
    const sent = this.#task.perform({ items, budget }).catch(() => undefined);
    const result = work();
    progress?.("Masking", 0, items.length);
    const masked = await sent;
    for (const change of masked?.changes ?? []) onMasked?.(...change);
    progress?.("Masking", items.length, items.length);
    return [masked?.list, result];
  }

  stop(): Promise<void> {
    return this.#pool.stop();
  }
}
