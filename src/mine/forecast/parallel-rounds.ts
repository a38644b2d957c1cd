import { Analyzer, type AnalyzerRecipe } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { ThreadPool, threadCount } from "../../parallel/pool.ts";
import { requireSameAnalyzers, type Task } from "../../parallel/task.ts";
import { type MiningJob, type PreparedJob, prepareJob } from "../job.ts";
import { MIN_FAMILIES, ROUNDS, type RoundSavings, runRound } from "./rounds.ts";

/** With fewer words, the rounds are over before a thread is ready for one. */
const WORTH_THREADS_WORDS = 200_000;
/** Each thread indexes the draw for itself. Together they hold at most this many words, in about 3 GB. */
const MAX_WORDS_HELD = 24_000_000;
/** A source of the memory takes about as much room as this many indexed words. */
const WORDS_OF_SOURCE = 4;

interface Setup {
  readonly job: MiningJob;
  readonly recipe: AnalyzerRecipe;
  readonly stamp: string;
}

/** Takes the next round that nobody has, until none is left. */
function* claimed(next: Int32Array): Generator<number> {
  for (let round = Atomics.add(next, 0, 1); round < ROUNDS; round = Atomics.add(next, 0, 1)) yield round;
}

/** Exported, since a thread finds it among this module's exports. */
export const FORECAST_ROUNDS: Task<Setup, Int32Array, [number, RoundSavings][]> = {
  name: "forecast rounds",
  module: import.meta.url,
  async prepare({ job, recipe, stamp }) {
    const analyzer = await Analyzer.from(recipe);
    requireSameAnalyzers([analyzer.stamp], [stamp]);
    return {
      async perform(next) {
        const prepared = await prepareJob(job, analyzer);
        return Array.from(claimed(next), (round) => [round, runRound(prepared, round)]);
      },
    };
  },
};

/** How many threads besides this one a job's forecast can use. */
export function extraThreadCount({ draw, covered }: MiningJob): number {
  if (draw.words < WORTH_THREADS_WORDS || new Set(draw.familyOfDocument).size < MIN_FAMILIES) return 0;
  const room = Math.floor(MAX_WORDS_HELD / (draw.words + WORDS_OF_SOURCE * covered.length));
  return Math.max(0, Math.min(threadCount(ROUNDS + 1), room) - 1);
}

/** The forecast's rounds. Helpers begin while this thread makes the list, and it then joins them. */
export class ParallelRounds {
  readonly #next = new Int32Array(new SharedArrayBuffer(4));
  readonly #outcomes = new Map<number, RoundSavings>();
  #pool: ThreadPool | undefined;
  #helping: Promise<unknown>[] = [];

  async begin(job: MiningJob, { recipe, stamp }: Analyzer, helpers: number): Promise<void> {
    if (helpers === 0) return;
    this.#pool = await ThreadPool.start(helpers);
    const { perform } = this.#pool.load(FORECAST_ROUNDS, { job, recipe, stamp });
    this.#helping = Array.from({ length: helpers }, () =>
      perform(this.#next).then(
        (results) => results.map(([round, outcome]) => this.#outcomes.set(round, outcome)),
        // Its rounds are run here, where a fault of the job itself keeps its class and message.
        () => {},
      ),
    );
  }

  /** Waits until the helpers have ended, and tells how many rounds have been run. */
  async helped(): Promise<number> {
    await Promise.all(this.#helping);
    return this.#outcomes.size;
  }

  async finish(prepared: PreparedJob, progress?: Progress): Promise<RoundSavings[]> {
    for (const round of claimed(this.#next)) {
      progress?.("Forecasting", round, ROUNDS);
      this.#outcomes.set(round, runRound(prepared, round));
    }
    if (this.#outcomes.size < ROUNDS) await this.helped();
    progress?.("Forecasting", ROUNDS, ROUNDS);
    return Array.from({ length: ROUNDS }, (_, round) => this.#outcomes.get(round) ?? runRound(prepared, round));
  }

  async close(): Promise<void> {
    await this.#pool?.stop();
  }
}
