import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { TEMPORARY_PREFIX } from "../../src/io/temporary.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { message } from "../../src/messages/index.ts";
import { attachment, safeName } from "../../src/server/files.ts";
import { eraseJob } from "../../src/server/jobs/memory.ts";
import { LOCAL_PERSON } from "../../src/server/people.ts";
import { Tokens } from "../../src/server/tokens.ts";
import { openStore } from "../../src/store/open.ts";
import { compiled } from "../support/compiled.ts";
import { scratch } from "../support/files.ts";
import { unit } from "../support/memory.ts";
import { postgresUrl } from "../support/postgres.ts";
import { serverOf } from "../support/server.ts";
import { teamServer } from "./support.ts";
import { brokenJob, endlessJob, heldImportJob } from "./test-jobs.ts";

const OLD = ["Der Vertrag endet.", "Le contrat prend fin."];
const MANY = Array.from({ length: 520 }, (_, at) => [`Die Rechnung ${at} ist fällig.`, `La facture ${at} est due.`]);
const MANY_TSV = MANY.map((row) => `${row.join("\t")}\n`).join("");
const person = LOCAL_PERSON;
const eventually = (read) => expect.poll(read, { timeout: 100_000, interval: 100 });
const kindOf = async (server, source) => (await server.post("/api/suggest", { source, min: 1 })).body.kind;

afterEach(() => vi.unstubAllEnvs());

/** A server whose temporary files can be listed. */
async function watchedServer(options) {
  const [temporary, memory] = [scratch()(), scratch()("m.precedent")];
  mkdirSync(`${temporary}/${TEMPORARY_PREFIX}99999999-killed/left`, { recursive: true });
  vi.stubEnv("TMPDIR", temporary);
  const server = await serverOf({ memory, ...options });
  vi.unstubAllEnvs();
  return { ...server, temporary: () => readdirSync(temporary, { recursive: true }) };
}

async function heldImport(server, stage) {
  const at = scratch({ "in/many.tsv": MANY_TSV });
  const scope = { from: "de", to: "fr" };
  const job = await server.jobs.start(heldImportJob, { folder: at("in"), stage, release: at("go") }, { person, scope });
  await eventually(() => job.progress?.stage ?? job.error).toBe("Held");
  return { job, release: () => writeFileSync(at("go"), "") };
}

test("look-ups and edits go on during an import, and leave its units for it to index", async () => {
  const server = await serverOf({ pair: "de-fr", rows: [OLD] });
  expect(await kindOf(server, OLD[0])).toBe("exact");
  const { job, release } = await heldImport(server, "Indexing");
  expect((await server.post("/api/units", { source: "Gerade bestätigt.", target: "Confirmé." })).status).toBe(201);
  expect(await kindOf(server, "Gerade bestätigt.")).toBe("exact");
  expect((await server.get("/api/session")).body.memory.units).toBe(522);
  expect([await kindOf(server, OLD[0]), await kindOf(server, MANY[7][0])]).toEqual(["exact", "none"]);
  expect((await server.post("/api/units", { source: "Neu hier.", target: "Nouveau ici." })).status).toBe(201);
  expect(await kindOf(server, "Neu hier.")).toBe("exact");
  release();
  expect((await server.finished(job)).result.added).toBe(520);
  for (const text of [OLD[0], MANY[7][0], "Neu hier."]) expect(await kindOf(server, text)).toBe("exact");
  expect((await server.get("/api/jobs")).body).toEqual([]);
});

test("units that nobody has indexed are handed to a job", async () => {
  const server = await serverOf({ pair: "de-fr", rows: [OLD] });
  const store = await openStore(server.path);
  await store.add(MANY.map((row) => unit(...row))).finally(() => store.close());
  expect(await kindOf(server, OLD[0])).toBe("exact");
  await eventually(async () => (await server.get("/api/jobs")).body.map(({ kind }) => kind)).toEqual(["index"]);
  await eventually(() => kindOf(server, MANY[7][0])).toBe("exact");
});

test("while the memory is indexed again, a look-up waits or says so, and never that there is no match", async () => {
  const memory = scratch()("m.precedent");
  const store = await openStore(memory, { create: { from: "de", to: "fr" } });
  await store.add(MANY.map((row) => unit(...row))).finally(() => store.close());
  const text = encodeURIComponent(MANY[7][0]);
  const hasty = await serverOf({ memory, limits: { indexingMilliseconds: 0 } });
  const { release } = await heldImport(hasty, "Importing");
  const refused = await hasty.get(`/tmserver/de/fr/unit/${text}`);
  expect([refused.status, refused.headers.get("retry-after"), refused.body.error.code]).toEqual([
    503,
    "10",
    "indexing",
  ]);
  expect(await hasty.get(`/apertium/translate?langpair=de|fr&q=${text}`)).toMatchObject({
    status: 200,
    body: { responseStatus: 503, responseDetails: expect.stringContaining("being indexed") },
  });
  expect((await hasty.post("/api/suggest", { source: MANY[7][0] })).status).toBe(503);

  const patient = await serverOf({ memory, limits: { indexingMilliseconds: 100_000 } });
  expect((await patient.get(`/tmserver/de/fr/unit/${text}`)).body[0]).toMatchObject({ target: MANY[7][1] });
  release();
  await eventually(() => kindOf(hasty, MANY[7][0])).toBe("exact");
});

test("an import that is cancelled after its units were stored takes them back", async () => {
  const server = await serverOf({ pair: "de-fr", rows: [OLD] });
  const { job } = await heldImport(server, "Indexing");
  await server.delete(`/api/jobs/${job.id}`);
  expect((await server.finished(job)).state).toBe("cancelled");
  expect(await withMemory(server.path, {}, (memory) => memory.count())).toBe(1);
});

test("stopping the server during a first import leaves no memory, and no temporary file", async () => {
  const server = await watchedServer();
  await heldImport(server, "Importing");
  expect((await server.get("/api/session")).body.memory).toBeNull();
  await server.close();
  expect([existsSync(server.path), server.temporary()]).toEqual([false, []]);
});

test("a job that never reports can be cancelled too, by its owner alone, and leaves no file", async () => {
  const server = await teamServer({ limits: { jobs: 1 } });
  const person = await withMemory(server.path, {}, ({ records }) =>
    new Tokens(records).personWith(server.tokens.manage),
  );
  const job = await server.jobs.start(endlessJob, {}, { person });
  await eventually(() => job.progress).toEqual({ stage: "Working", doing: message("stage.other"), done: 1, total: 2 });
  expect((await server.as("manage").post("/api/flags")).body.error.code).toBe("busy");
  expect((await server.as("translate").delete(`/api/jobs/${job.id}`)).status).toBe(404);
  expect((await server.as("manage").delete(`/api/jobs/${job.id}`)).body.state).toBe("cancelled");
  expect((await server.as("manage").get(`/api/jobs/${job.id}/file`)).status).toBe(404);
});

test("an erasure waits for the jobs before it, and holds back those after it", async () => {
  const { jobs } = await serverOf();
  const started = [];
  for (const kind of [endlessJob, eraseJob, endlessJob]) started.push(await jobs.start(kind, {}, { person }));
  expect(started.map(({ state }) => state)).toEqual(["running", "waiting", "waiting"]);
});

test("`serve` prints its address, and stops in good order", async () => {
  const at = scratch();
  const call = [compiled("src/cli/main.ts"), "serve", "--port", "0", "--memory", at("m.precedent")];
  const child = spawn(process.execPath, call, { env: { ...process.env, TMPDIR: at() } });
  onTestFinished(() => child.kill());
  const url = `${(await once(child.stdout, "data"))[0]}`.trim();
  expect((await fetch(`${url}/api/session`)).status).toBe(200);
  const own = () => readdirSync(at()).filter((name) => name.startsWith(TEMPORARY_PREFIX));
  expect(own()).toHaveLength(1);
  child.kill("SIGINT");
  expect([(await once(child, "exit"))[0], own()]).toEqual([0, []]);
});

test("a memory in PostgreSQL is made and served, and its address is not shown", async (context) => {
  const server = await serverOf({ memory: await postgresUrl(context) });
  const files = { "a.tsv": `${OLD.join("\t")}\n` };
  expect((await server.finished(await server.upload("/api/imports?from=de&to=fr", { files }))).state).toBe("done");
  expect(await kindOf(server, OLD[0])).toBe("exact");
  expect((await server.get("/api/session")).body.memory.name).not.toMatch(/[:@]/);
});

test("a job that throws or dies fails alone, and its words stay out of the log", async () => {
  const lines = [];
  const server = await serverOf({ log: (line) => lines.push(line) });
  const [thrown, dead] = await Promise.all(
    [false, true].map(async (dies) => server.finished(await server.jobs.start(brokenJob, { dies }, { person }))),
  );
  expect([thrown.error.code, dead.error.message]).toEqual([
    "internal",
    expect.stringContaining("stopped unexpectedly"),
  ]);
  expect(lines.join()).toContain("job broken: RangeError");
  expect(JSON.stringify([lines, thrown])).not.toContain("secret");
});

test("an upload keeps to its folder, its error names the user's file, and it is deleted", async () => {
  const server = await watchedServer({ pair: "de-fr" });
  const files = {
    "../../Umowy/a.tsv": "Ja.\tOui.\n",
    "umowy/A.tsv": "Nein.\tNon.\n",
    "Umowy/źle.tmx": "<tmx><body><tu>",
  };
  const started = await server.upload("/api/imports", { files });
  const names = server.temporary().flatMap((path) => /\/files\/(.+\..+)/.exec(path)?.[1] ?? []);
  expect(names.sort()).toEqual(["Umowy/a.tsv", "Umowy/źle.tmx", "umowy/A (2).tsv"]);
  expect((await server.finished(started)).error.message).toMatch(/^Umowy\/źle\.tmx/);
  expect(server.temporary().filter((path) => path.includes("/files"))).toEqual([]);
  expect((await server.get("/api/session")).body.memory.units).toBe(0);
});

test("an upload that is too large, too many or empty is refused, and nothing of it stays", async () => {
  const server = await watchedServer({ limits: { uploadBytes: 2000, uploadFiles: 2 } });
  const code = async (files) => (await server.upload("/api/imports", { files })).body.error.code;
  expect(await code({ "a.tsv": "a".repeat(3000) })).toBe("too-large");
  expect(await code({ a: "", b: "", c: "" })).toBe("too-large");
  expect(await code({})).toBe("invalid");
  const form = new FormData();
  form.append("files", new Blob(["a".repeat(3000)]), "a.tsv");
  const { body, headers } = new Response(form);
  expect((await fetch(`${server.url}/api/imports`, { method: "POST", body, headers, duplex: "half" })).status).toBe(
    413,
  );
  await eventually(() => server.temporary().length).toBe(1);
});

test.each([
  ["a\u0000b\n.txt", "a_b_.txt"],
  ["CON.txt", "_CON.txt"],
  ["..", "._"],
  ["", "file"],
  [`${"ż".repeat(300)}.docx`, `${"ż".repeat(100)}.docx`],
])("the name %j is made safe", (given, name) => {
  expect(safeName(given)).toBe(name);
});

test("a download's name survives in Polish, and cannot break out of its header", () => {
  expect(attachment(`Żółć "a"\r\n(1).docx`)).toBe(
    `attachment; filename="Zo_c _a___(1).docx"; filename*=UTF-8''%C5%BB%C3%B3%C5%82%C4%87%20_a___%281%29.docx`,
  );
});
