import { setImmediate } from "node:timers/promises";
import type { Suggestion } from "../model/suggestion.ts";
import { threadCount } from "../threads/count.ts";
import { InOrder } from "../threads/in-order.ts";
import { moduleBeside, openPool, type Pool } from "../threads/pool.ts";
import { type DraftSetup, type Line, openDrafter } from "./draft-trade.ts";

export type { Line };

const LINES_IN_BATCH = 32;
/** Enough for this thread to go on while another loads its dictionaries. */
const BATCHES_AHEAD = 64;
/** A thread takes about this long to get up to speed, so a job must have run as long before any is started. */
const WORTH_THREADS_MS = 3000;
/** Each thread loads indexes of its own. Together they hold no more units than this. */
const MOST_UNITS_HELD = 2_000_000;
const MOST_THREADS = 8;

interface Helper {
  readonly pool: Pool<readonly Line[] | "close", Suggestion[]>;
  /** Batches that it has been given and has not finished. */
  busy: number;
}

async function startHelpers({ location, options }: DraftSetup, count: number): Promise<Helper[]> {
  const setup: DraftSetup = { location, options: { ...options, progress: undefined } };
  const start = async (): Promise<Helper> => ({
    pool: await openPool(moduleBeside(import.meta.url, "draft-trade"), setup, 1),
    busy: 0,
  });
  return Promise.all(Array.from({ length: count }, start));
}

async function stop({ pool }: Helper): Promise<void> {
  await pool.run("close").catch(() => undefined);
  await pool.close();
}

/** Drafts lines as they come, and hands on the drafts in their order. A long job gets all cores, with the same result. */
export async function draftLines(
  setup: DraftSetup,
  input: AsyncIterable<readonly Line[]> | Iterable<readonly Line[]>,
  take: (suggestions: Suggestion[]) => unknown,
  worthThreadsMs = WORTH_THREADS_MS,
): Promise<void> {
  const threads = Math.min(threadCount(), MOST_THREADS);
  const own = await openDrafter(setup);
  const output = new InOrder(BATCHES_AHEAD, take);
  let helpers: Helper[] | undefined;
  let worked = 0;

  async function byHelper(helper: Helper, batch: readonly Line[]): Promise<Suggestion[]> {
    helper.busy++;
    try {
      const suggestions = await helper.pool.run(batch);
      helper.busy--;
      return suggestions;
    } catch {
      // It stays busy, and so gets no more. A real fault happens again here, with its own message.
      helper.busy = Number.POSITIVE_INFINITY;
      return own.draft(batch);
    }
  }

  try {
    for await (const lines of input) {
      for (let at = 0; at < lines.length; at += LINES_IN_BATCH) {
        const batch = lines.slice(at, at + LINES_IN_BATCH);
        const isFull = batch.length === LINES_IN_BATCH;
        if (!helpers && isFull && worked >= worthThreadsMs) {
          const room = Math.floor(MOST_UNITS_HELD / (1 + (await own.memory.count())));
          helpers = await startHelpers(setup, Math.max(0, Math.min(threads, room) - 1));
        }
        // Lets the helpers' answers in.
        if (helpers?.length) await setImmediate();
        const helper = isFull && helpers?.find(({ busy }) => busy < 2);
        const started = performance.now();
        await output.add(helper ? byHelper(helper, batch) : await own.draft(batch));
        worked += performance.now() - started;
      }
    }
    await output.end();
  } finally {
    await Promise.all(helpers?.map(stop) ?? []);
    await own.memory.close();
  }
}
