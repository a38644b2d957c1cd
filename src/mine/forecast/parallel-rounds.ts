import { Analyzer, type AnalyzerRecipe } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { ThreadPool, threadCount } from "../../parallel/pool.ts";
import { requireSameAnalyzers, type Task } from "../../parallel/task.ts";
import { lazy } from "../../util/cache.ts";
import { type MiningJob, type PreparedJob, prepareJob } from "../job.ts";
import { familyCount, foldsOf, type MeasuredDocument, MIN_FAMILIES, roundsOf } from "./rounds.ts";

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

type Outcome = MeasuredDocument[];

/** Takes the next round that nobody has, until none is left. */
function* claimed(next: Int32Array, rounds: number): Generator<number> {
  for (let round = Atomics.add(next, 0, 1); round < rounds; round = Atomics.add(next, 0, 1)) yield round;
}

/** Exported, since a thread finds it among this module's exports. */
export const FORECAST_ROUNDS: Task<Setup, Int32Array, [number, Outcome][]> = {
  name: "forecast rounds",
  module: import.meta.url,
  async prepare({ job, recipe, stamp }) {
    const analyzer = await Analyzer.from(recipe);
    requireSameAnalyzers([analyzer.stamp], [stamp]);
    const runRound = roundsOf(job, await prepareJob(job, analyzer), analyzer);
    return { perform: (next) => Array.from(claimed(next, foldsOf(job).length), (round) => [round, runRound(round)]) };
  },
};

/** How many threads besides this one a job's forecast can use. */
export function extraThreadCount(job: MiningJob): number {
  const { draw, covered } = job;
  if (draw.words < WORTH_THREADS_WORDS || familyCount(draw) < MIN_FAMILIES) return 0;
  const room = Math.floor(MAX_WORDS_HELD / (draw.words + WORDS_OF_SOURCE * covered.length));
  return Math.max(0, Math.min(threadCount(foldsOf(job).length + 1), room) - 1);
}

/** The forecast's rounds. Other threads begin while this one makes the list, and it then joins them. */
export class ParallelRounds {
  readonly #next = new Int32Array(new SharedArrayBuffer(4));
  readonly #outcomes = new Map<number, Outcome>();
  #work: readonly [MiningJob, Analyzer] | undefined;
  #pool: ThreadPool | undefined;
  #helping: Promise<unknown>[] = [];

  async begin(job: MiningJob, analyzer: Analyzer, threads: number): Promise<void> {
    this.#work = [job, analyzer];
    if (threads === 0) return;
    this.#pool = await ThreadPool.start(threads);
    const { perform } = this.#pool.load(FORECAST_ROUNDS, { job, recipe: analyzer.recipe, stamp: analyzer.stamp });
    this.#helping = Array.from({ length: threads }, () =>
      perform(this.#next).then(
        (results) => results.map(([round, outcome]) => this.#outcomes.set(round, outcome)),
        // Its rounds are run here, where a fault of the job itself keeps its class and message.
        () => {},
      ),
    );
  }

  /** Waits until the other threads have ended, and tells how many rounds have been run. */
  async helped(): Promise<number> {
    await Promise.all(this.#helping);
    return this.#outcomes.size;
  }

  /** Call `begin` first. */
  async finish(prepared: PreparedJob, progress?: Progress): Promise<Outcome[]> {
    const [job, analyzer] = this.#work!;
    const rounds = foldsOf(job).length;
    const runRound = lazy(() => roundsOf(job, prepared, analyzer));
    for (const round of claimed(this.#next, rounds)) {
      progress?.("Forecasting", round, rounds);
      this.#outcomes.set(round, runRound()(round));
    }
    if (this.#outcomes.size < rounds) await this.helped();
    const outcomes: Outcome[] = [];
    for (let round = 0; round < rounds; round++) outcomes.push(this.#outcomes.get(round) ?? runRound()(round));
    progress?.("Forecasting", rounds, rounds);
    return outcomes;
  }

  async close(): Promise<void> {
    await this.#pool?.stop();
  }
}
