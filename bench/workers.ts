// One job alone, on one worker, on two, and on two of which one is killed. All four must write the same bytes.
// npm run build && npx tsx bench/workers.ts [--memory postgres://…] align SOURCES TARGETS --from pl --to en
// The same with `mine FOLDER --from pl --to en --budget 8000`. Without --memory, it starts a PostgreSQL of its own.
// `--split NAME.FROM-TO.tsv [--documents N]` aligns documents that are made from a parallel file's third column.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { clusterFolder, clusterUrl, removeCluster, startCluster } from "../test/support/postgres-cluster.ts";

const PROGRAM = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const words = process.argv.slice(2);
const taken = (flag: string): string | undefined =>
  words.includes(flag) ? words.splice(words.indexOf(flag), 2)[1] : undefined;
const folder = mkdtempSync(join(tmpdir(), "precedent-"));
const children: ChildProcess[] = [];
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

function ownServer(): string {
  const cluster = clusterFolder();
  process.on("exit", () => removeCluster(cluster));
  startCluster(cluster);
  return clusterUrl(cluster);
}

function alignmentOf(parallel: string, most: number): string[] {
  const documents = new Map<string, string[][]>();
  for (const line of readFileSync(parallel, "utf8").trim().split("\n")) {
    const row = line.split("\t");
    if (!documents.get(row[2]!)?.push(row)) documents.set(row[2]!, [row]);
  }
  const [from = "", to = ""] = basename(parallel).split(".").at(-2)!.split("-");
  for (const [side, code] of [from, to].entries()) {
    mkdirSync(join(folder, code));
    for (const [at, rows] of [...documents.values()].slice(0, most).entries())
      writeFileSync(join(folder, code, `${at}.txt`), rows.map((row) => row[side]).join("\n\n"));
  }
  return ["align", join(folder, from), join(folder, to), "--from", from, "--to", to];
}

const [memory, parallel, most] = ["--memory", "--split", "--documents"].map(taken);
const job = parallel ? alignmentOf(parallel, Number(most ?? Number.POSITIVE_INFINITY)) : words;
if (job.length === 0) {
  console.error("usage: npx tsx bench/workers.ts [--memory ADDRESS] (align … | mine … | --split NAME.FROM-TO.tsv)");
  process.exit(2);
}
const address = memory ?? ownServer();

function start(...call: string[]): ChildProcess {
  const child = spawn(process.execPath, [PROGRAM, ...call], { stdio: ["ignore", "ignore", "pipe"] });
  children.push(child);
  return child;
}

async function run(name: string, flags: string[]): Promise<{ seconds: number; written: string }> {
  const out = join(folder, `${name}.tsv`);
  const began = performance.now();
  const child = start(...job, "--out", out, ...flags);
  const [told, [code]] = await Promise.all([child.stderr!.toArray(), once(child, "exit")]);
  if (code !== 0) throw new Error(told.join(""));
  return { seconds: (performance.now() - began) / 1000, written: readFileSync(out, "utf8") };
}

const alone = await run("alone", []);
console.log(`alone: ${alone.seconds.toFixed(1)} s`);

/** The workers are new, so the time includes their loading of the languages. */
async function withWorkers(name: string, count: number, killAfter?: number): Promise<number> {
  const workers = Array.from({ length: count }, () => start("worker", "--memory", address));
  await Promise.all(workers.map(({ stderr }) => once(stderr!, "data")));
  const killing = killAfter && sleep(1000 * killAfter).then(() => workers[0]!.kill("SIGKILL"));
  const [{ seconds, written }] = await Promise.all([run(name, ["--workers", address]), killing]);
  for (const worker of workers) worker.kill();
  console.log(`${name}: ${seconds.toFixed(1)} s, ${written === alone.written ? "the same" : "A DIFFERENT"} result`);
  if (written !== alone.written) process.exitCode = 1;
  return seconds;
}

const one = await withWorkers("one worker", 1);
const two = await withWorkers("two workers", 2);
await withWorkers("two workers, one killed", 2, two / 3);
console.log(`two against one: ${(one / two).toFixed(2)} times as fast`);
