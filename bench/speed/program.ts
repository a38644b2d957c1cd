import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Suggestion } from "../../src/model/suggestion.ts";
import type { DataSet, Pair } from "./sets.ts";
import { writePairs } from "./synthetic.ts";

/** Seconds on the clock and of all threads' processor time, and the most memory that the process has held. */
export interface Usage {
  readonly wall: number;
  readonly cpu: number;
  readonly megabytes: number;
}

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const now = (): number => performance.now() / 1000;

function start(
  words: readonly string[],
  threads?: number,
  main = MAIN,
): { child: ChildProcess; ended: Promise<Usage> } {
  const started = now();
  const child = spawn(process.execPath, ["--import", new URL("usage.mjs", import.meta.url).href, main, ...words], {
    stdio: ["pipe", "pipe", "inherit", "ipc", "pipe"],
    env: { ...process.env, ...(threads && { PRECEDENT_THREADS: `${threads}` }) },
  });
  const ended = Promise.all([text(child.stdio[4] as Readable), once(child, "exit")]).then(([usage, [code]]) => {
    if (code !== 0) throw new Error(`precedent ${words[0]} ended with ${code}`);
    return { ...JSON.parse(usage), wall: now() - started };
  });
  return { child, ended };
}

/** One call of the built program, or of another build's `main`, from its start to its end. */
export function call(words: readonly string[], threads?: number, main = MAIN): Promise<Usage> {
  const { child, ended } = start(words, threads, main);
  child.stdout!.resume();
  child.stdin!.end();
  return ended;
}

/** `tables` is a folder to write the pairs to first. */
export async function importInto(
  memory: string,
  tables: string,
  { from, to }: DataSet,
  pairs: Iterable<Pair>,
): Promise<Usage> {
  writePairs(tables, pairs);
  const usage = await call(["import", tables, "--from", from, "--to", to, "--memory", memory]);
  rmSync(tables, { recursive: true });
  return usage;
}

export interface Imported extends Usage {
  readonly path: string;
  readonly fileMegabytes: number;
}

/** Imports pairs, unless the work folder has that memory already; then gives the figures of that import. */
export async function imported(work: string, name: string, set: DataSet, pairs: Iterable<Pair>): Promise<Imported> {
  const [path, tables, figures] = ["precedent", "tables", "import.json"].map((ending) =>
    join(work, `${name}.${ending}`),
  ) as [string, string, string];
  if (!existsSync(figures) || !existsSync(path)) {
    for (const ending of ["", "-wal", "-shm"]) rmSync(path + ending, { force: true });
    const usage = await importInto(path, tables, set, pairs);
    writeFileSync(figures, JSON.stringify({ ...usage, fileMegabytes: statSync(path).size / 2 ** 20 }));
  }
  return { path, ...JSON.parse(readFileSync(figures, "utf8")) };
}

export interface Answered extends Usage {
  readonly answers: Suggestion[];
  /** Seconds from the start of the process to its answer to a first line, which the other figures leave out. */
  readonly opening: number;
}

/** It has a figure, a name and words that no memory has, so that it makes the program load all that it needs. */
const FIRST_LINE = "Warming up for Acme Ltd. on 1 May 2020.";

/** Sends lines at once to a `suggest --jsonl` whose start-up is over, and reads all their answers. */
export async function answered(
  memory: string,
  flags: readonly string[],
  lines: readonly string[],
  threads: number,
  main = MAIN,
): Promise<Answered> {
  const started = now();
  const { child, ended } = start(["suggest", "--jsonl", "--memory", memory, ...flags], threads, main);
  const output: AsyncIterator<Buffer> = child.stdout![Symbol.asyncIterator]();
  async function used(): Promise<Omit<Usage, "wall">> {
    child.send("");
    return (await once(child, "message"))[0];
  }
  async function answersTo(sent: readonly string[]): Promise<Buffer[]> {
    child.stdin!.write(`${sent.join("\n")}\n`);
    const chunks: Buffer[] = [];
    for (let missing = sent.length; missing > 0; ) {
      const { value, done } = await output.next();
      if (done) throw new Error(`suggest ended early, after ${(await ended).wall} s`);
      chunks.push(value);
      for (let at = value.indexOf(10); at >= 0; at = value.indexOf(10, at + 1)) missing--;
    }
    return chunks;
  }
  await answersTo([FIRST_LINE]);
  const opening = now() - started;
  const [before, asked] = [await used(), now()];
  const chunks = await answersTo(lines);
  const wall = now() - asked;
  const { cpu, megabytes } = await used();
  child.stdin!.end();
  await ended;
  const answers = Buffer.concat(chunks).toString().trimEnd().split("\n");
  return { opening, wall, cpu: cpu - before.cpu, megabytes, answers: answers.map((line) => JSON.parse(line)) };
}
