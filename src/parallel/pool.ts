import { extname } from "node:path";

/** The default export of a module that threads run: it gets ready once, and then does jobs. All three must be cloneable. */
export type Trade<Setup, Job, Result> = (setup: Setup) => Promise<(job: Job) => Result | Promise<Result>>;

export interface Pool<Job, Result> {
  run(job: Job): Promise<Result>;
  close(): Promise<void>;
}

const ENDING = extname(import.meta.url);

/** The address of a module beside another, in the source as in the build. */
export const moduleBeside = (url: string, name: string): string => new URL(`${name}${ENDING}`, url).href;

/** Starts threads for a module's trade. With none, this thread does each job as it is handed in. */
export async function openPool<Setup, Job, Result>(
  module: string,
  setup: Setup,
  threads: number,
): Promise<Pool<Job, Result>> {
  if (threads === 0) {
    const { default: prepare }: { default: Trade<Setup, Job, Result> } = await import(module);
    const work = await prepare(setup);
    return { run: async (job) => work(job), close: async () => {} };
  }
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: new URL(ENDING === ".ts" ? "from-source.mjs" : "entry.js", import.meta.url).href,
    workerData: { module, setup },
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    // Analysis makes many objects that live for one sentence.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  // A thread that fails also fails its job, which is where the failure is told.
  pool.on("error", () => {});
  return { run: (job) => pool.run(job), close: () => pool.destroy() };
}
