import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterFolder, clusterUrl, removeCluster, startCluster } from "../../test/support/postgres-cluster.ts";
import { ALIGNED_PAIRS, aligningJob, type Job, miningJob, polishFolder, sameness, written } from "./documents.ts";
import { MAIN } from "./program.ts";
import { used } from "./scale.ts";
import { type Settings, whole } from "./search.ts";

/** The workers are new, so the time includes their loading of the languages. */
async function onWorkers(
  address: string,
  work: string,
  job: Job,
  count: number,
  killAfter?: number,
): ReturnType<typeof written> {
  const workers = Array.from({ length: count }, () =>
    spawn(process.execPath, [MAIN, "worker", "--memory", address], { stdio: ["ignore", "ignore", "pipe"] }),
  );
  try {
    await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
    const killing = killAfter && sleep(1000 * killAfter).then(() => workers[0]!.kill("SIGKILL"));
    return (await Promise.all([written(work, [...job, "--workers", address]), killing]))[0];
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
  }
}

/** One job on one worker, on two, and on two of which one is killed. The processor time and memory are the command's. */
async function twoAgainstOne(work: string, job: Job): Promise<void> {
  const cluster = clusterFolder();
  try {
    startCluster(cluster);
    const address = clusterUrl(cluster);
    const one = await onWorkers(address, work, job, 1);
    console.log(`  one worker: ${used(one)}`);
    const two = await onWorkers(address, work, job, 2);
    console.log(`  two: ${used(two)}; ${(one.wall / two.wall).toFixed(2)} times as fast, ${sameness(one, two)}`);
    const killed = await onWorkers(address, work, job, 2, two.wall / 3);
    console.log(`  two, of which one is killed: ${used(killed)}; ${sameness(one, killed)}`);
  } finally {
    removeCluster(cluster);
  }
}

export function workersAligning(settings: Settings): Promise<void> {
  console.log(`workers: aligning ${whole(ALIGNED_PAIRS)} paragraphs of acquis, partly synthetic`);
  return twoAgainstOne(settings.work, aligningJob(settings, ALIGNED_PAIRS));
}

/** The command's own part does not grow with the input, so a small draw gives the proportions of a large collection. */
export function workersMining(settings: Settings): Promise<void> {
  const [words, draw] = [settings.words, settings.words / 80];
  console.log(
    `workers: mining ${whole(words)} Polish words, partly synthetic, with a draw of ${whole(draw)} and no forecast`,
  );
  const job = miningJob(polishFolder(settings, words), "pl", "en");
  return twoAgainstOne(settings.work, [...job, "--draw", `${Math.ceil(draw)}`, "--no-forecast"]);
}
