// How long a team's translators wait for one server while it imports a large file. Run `npm run build` first.
// Each document of JOBS.tsv (source, target, document) is one translator's job, or else goes into the memory.
// npx tsx bench/translators.ts [--people 20] [--postgres URL] [--prepared FILE] JOBS.tsv FROM TO IMPORT [MEMORY.tsv…]
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openAsBlob, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { plainDocx } from "../src/formats/docx/new-document.ts";
import { copyMemory } from "../src/memory/backup.ts";
import { withMemory } from "../src/memory/memory.ts";
import { plainSegment } from "../src/model/segment.ts";
import type { Job } from "../src/server/schemas.ts";
import { Tokens } from "../src/server/tokens.ts";
import { groupBy } from "../src/util/lists.ts";
import { addDocument, documentHeads } from "../src/workbench/documents/records.ts";
import type { Changes, Confirmation, DocumentHead, Lookup, RevisedSegment } from "../src/workbench/documents/types.ts";
import { WorkDocument } from "../src/workbench/documents/work-document.ts";

const PAIRS_IN_A_JOB = 150;
/** The editor saves every two seconds while a person types, and asks for news at these intervals. */
const [SAVE_MS, IDLE_POLL_MS, BUSY_POLL_MS] = [2000, 2500, 300];
const SAVES_IN_A_SEGMENT = 5;
const SEGMENTS_TO_A_CONCORDANCE = 3;
const [WARM_UP_MS, AFTERMATH_MS] = [12_000, 10_000];
const SIGHTINGS = 30;

const { values, positionals } = parseArgs({
  options: {
    people: { type: "string", default: "20" },
    postgres: { type: "string" },
    prepared: { type: "string" },
  },
  allowPositionals: true,
});
const [jobsFile, from, to, importFile, ...memoryFiles] = positionals;
if (!jobsFile || !from || !to || !importFile) {
  console.error("usage: npx tsx bench/translators.ts [OPTIONS] JOBS.tsv FROM TO IMPORT [MEMORY.tsv…]");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "precedent-"));
const servers: ChildProcess[] = [];
process.on("exit", () => {
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true, force: true });
});

type Row = [source: string, target: string, document: string];
const rowsOf = (file: string): Row[] =>
  readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("\t") as Row)
    .filter(([source, target]) => source && target);
const documents = [...groupBy(rowsOf(jobsFile), (row) => row[2]).values()];
const held = documents.filter((rows) => rows.length >= PAIRS_IN_A_JOB).slice(0, Number(values.people));
const translations = new Map(held.flat().map(([source, target]) => [source, target]));

/** The memory, with a drafted document for each translator, each of another client. */
async function prepare(path: string): Promise<void> {
  const rows = [...documents.filter((one) => !held.includes(one)).flat(), ...memoryFiles.flatMap(rowsOf)];
  await withMemory(path, { from, to, create: true }, async (memory) => {
    await memory.add(rows.map(([source, target]) => ({ source: plainSegment(source), target: plainSegment(target) })));
    for (const [at, job] of held.entries()) {
      const file = plainDocx(job.slice(0, PAIRS_IN_A_JOB).map(([source]) => source));
      const own = memory.scoped({ client: `Client ${at}` });
      await new WorkDocument(own, await addDocument(own, `${at}.docx`, file)).drafter.refreshAll();
    }
  });
}

async function serve(memory: string): Promise<string> {
  const call = ["serve", "--memory", memory, "--port", "0", "--require-tokens"];
  const main = join(import.meta.dirname, "../dist/cli/main.js");
  const server = spawn(process.execPath, [main, ...call], { stdio: ["ignore", "pipe", "inherit"] });
  servers.push(server);
  return String((await once(server.stdout, "data"))[0]).trim();
}

const timings: { kind: string; start: number; milliseconds: number }[] = [];
const errors: string[] = [];

function callerOf(url: string, token: string, scope: Record<string, string>) {
  return async <T>(kind: string, method: string, path: string, body?: object): Promise<T> => {
    const isJson = body && !(body instanceof FormData);
    const start = performance.now();
    const response = await fetch(`${url}${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(scope)}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(isJson && { "content-type": "application/json" }) },
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    const text = await response.text();
    if (kind) timings.push({ kind, start, milliseconds: performance.now() - start });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : (undefined as T);
  };
}
type Call = ReturnType<typeof callerOf>;

let isOver = false;
const noted = (error: Error): void => void errors.push(error.message);

/** Sends what the editor sends for a person who confirms a segment every ten seconds. */
async function translate(call: Call, { id }: DocumentHead, delay: number): Promise<void> {
  await sleep(delay);
  const path = `/api/documents/${id}/segments`;
  let { segments, revision } = await call<Changes>("", "GET", path);
  let inHand = segments[0]!.key;
  let [waiting, nextPoll] = [0, 0];
  const lookUp = async (key: string): Promise<void> => {
    const { isStale } = await call<Lookup>("look-up", "GET", `${path}/${key}/lookup`);
    if (isStale) await call("poll", "POST", `${path}/renew`, { keys: [key] });
  };
  async function poll(): Promise<void> {
    for (; !isOver; await sleep(50)) {
      if (performance.now() < nextPoll) continue;
      const news = await call<Changes>("poll", "GET", `${path}?after=${revision}`);
      if (waiting > 0 && news.waiting === 0) await lookUp(inHand);
      ({ revision, waiting } = news);
      nextPoll = performance.now() + (waiting > 0 ? BUSY_POLL_MS : IDLE_POLL_MS);
    }
  }
  async function work({ key, source, target: draft, edition: first }: RevisedSegment, at: number): Promise<void> {
    inHand = key;
    await lookUp(key);
    // A paragraph that was cut into sentences has no reference for each, so its draft is taken.
    const text = translations.get(source.text) ?? (draft.text || source.text).replace(/[⟦⟧]/g, "");
    const word = source.text.match(/\p{L}{5,}/gu)?.at(-1);
    let edition = first;
    for (let save = 1; save < SAVES_IN_A_SEGMENT && !isOver; save++) {
      await sleep(SAVE_MS);
      const target = plainSegment(text.slice(0, (text.length * save) / SAVES_IN_A_SEGMENT));
      ({ edition } = await call<RevisedSegment>("save", "PUT", `${path}/${key}`, { target, edition }));
      if (save === 1 && word && at % SEGMENTS_TO_A_CONCORDANCE === 0)
        await call("concordance", "GET", `/api/concordance?${new URLSearchParams({ q: word, limit: "20" })}`);
    }
    await sleep(SAVE_MS);
    const confirm = (accepted: string[]): Promise<Confirmation> =>
      call("confirmation", "POST", `${path}/${key}/confirm`, { target: plainSegment(text), edition, accepted });
    const { faults } = await confirm([]);
    if (faults.length > 0) await confirm(faults.map(({ message }) => message));
    [waiting, nextPoll] = [1, 0];
  }
  const polling = poll().catch(noted);
  for (const [at, segment] of segments.entries()) if (!isOver) await work(segment, at).catch(noted);
  await polling;
}

function report(name: string, milliseconds: readonly number[]): void {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0).padStart(7);
  console.log(`${name.padEnd(24)}${String(sorted.length).padStart(7)}${[0.5, 0.95, 0.99, 1].map(at).join("")}`);
}

/** From the start of a confirmation on one server to an exact match on another. */
async function sightings(one: Call, other: Call): Promise<number[]> {
  const delays: number[] = [];
  for (const [source, target] of held.flatMap((rows) => rows.slice(PAIRS_IN_A_JOB))) {
    const isKnown = async (): Promise<boolean> =>
      (await other<{ kind: string }>("", "POST", "/api/suggest", { source, min: 1 })).kind === "exact";
    if (delays.length === SIGHTINGS || (await isKnown())) continue;
    const start = performance.now();
    await one("", "POST", "/api/units", { source, target });
    while (!(await isKnown())) if (performance.now() - start > 60_000) throw new Error("a unit was never seen");
    delays.push(performance.now() - start);
  }
  return delays;
}

const prepared = values.prepared ?? join(folder, "prepared.precedent");
if (!existsSync(prepared)) await prepare(prepared);
const location = values.postgres ?? join(folder, "m.precedent");
const { units } = await copyMemory(prepared, location);
const { lead, team } = await withMemory(location, { allClients: true }, async (memory) => {
  const tokens = new Tokens(memory.records);
  const team: { head: DocumentHead; token: string }[] = [];
  for (const head of await documentHeads(memory)) team.push({ head, token: await tokens.add(head.id, "translate") });
  return { lead: await tokens.add("lead", "manage"), team };
});
const url = await serve(location);
const manage = callerOf(url, lead, { common: "true" });
const working = team.map(({ head, token }, at) =>
  translate(
    callerOf(url, token, { client: head.client! }),
    head,
    (at * SAVE_MS * SAVES_IN_A_SEGMENT * 1.03) / team.length,
  ),
);
await sleep(WARM_UP_MS);

const form = new FormData();
form.append("files", await openAsBlob(importFile), basename(importFile));
const [, ours = from, theirs = to] = /\.(\w+)-(\w+)\.\w+$/.exec(importFile) ?? [];
const began = performance.now();
let job = await manage<Job>("", "POST", `/api/imports?from=${ours}&to=${theirs}`, form);
while (job.state === "waiting" || job.state === "running") {
  await sleep(400);
  job = await manage<Job>("", "GET", `/api/jobs/${job.id}`);
}
if (job.state !== "done") throw new Error(`the import failed: ${job.error?.message}`);
const seconds = (performance.now() - began) / 1000;
await sleep(AFTERMATH_MS);
isOver = true;
await Promise.all(working);

const { added } = job.result as { added: number };
console.log(`${cpus().length} cores of ${cpus()[0]!.model}, Node ${process.versions.node}`);
console.log(`${team.length} translators, ${units} units; ${added} more were imported in ${seconds.toFixed(0)} s`);
console.log(
  `${"milliseconds".padEnd(24)}${["count", "median", "95%", "99%", "most"].map((one) => one.padStart(7)).join("")}`,
);
const measured = timings.filter(({ start }) => start >= began);
const timesOf = (some: typeof timings): number[] => some.map(({ milliseconds }) => milliseconds);
for (const [kind, some] of groupBy(measured, ({ kind }) => kind)) report(kind, timesOf(some));
report("all but polls", timesOf(measured.filter(({ kind }) => kind !== "poll")));
if (values.postgres)
  report("seen by a second server", await sightings(manage, callerOf(await serve(location), lead, {})));
console.log(`errors: ${errors.length}`, ...errors.slice(0, 5));
await Promise.all(servers.splice(0).map((server) => server.kill() && once(server, "exit")));
process.exitCode = errors.length > 0 ? 1 : 0;
