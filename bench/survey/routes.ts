// A translator's work over HTTP, on a server of the built program. A route is named as the server declares it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAIN } from "../speed/program.ts";
import { type Inputs, REPEATS, requireAll, type Timer } from "./inputs.ts";

/** They need a token, a scan, a model to download or the double click, and do no work that grows with the memory. */
const NOT_TIMED = /^\w+ \/api\/(?:desktop|engine\/default)|^(?:POST|DELETE) \/api\/(?:engine|session)$|\/source$/;
const JOB_POLL_MS = 10;

// biome-ignore lint/suspicious/noExplicitAny: The server checks its own answers against their schemas.
type Json = any;

interface Request {
  /** The values of the route's parameters, in their order. */
  readonly at?: readonly unknown[];
  readonly query?: Record<string, string>;
  readonly body?: object;
}

/** Gives a route's answer. Where that is a job, it waits for the job's end, and gives the ended job. */
type Call = (route: string, request?: Request) => Promise<Json>;

function callerOf(url: string, time: Timer, called: Set<string>): Call {
  async function send(route: string, { at = [], query, body }: Request = {}): Promise<Json> {
    const [method, pattern] = route.split(" ") as [string, string];
    const values = at.values();
    const path = pattern.replace(/:\w+|\*/g, () => encodeURIComponent(`${values.next().value}`));
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`${url}${path}?${new URLSearchParams(query)}`, {
      method,
      headers: isJson ? { "content-type": "application/json" } : {},
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    if (!response.headers.get("content-type")?.includes("json")) return response.blob();
    return response.json();
  }
  async function untilDone(route: string, request?: Request): Promise<Json> {
    let answer = await send(route, request);
    while (answer.state === "waiting" || answer.state === "running")
      answer = await sleep(JOB_POLL_MS).then(() => send("GET /api/jobs/:id", { at: [answer.id] }));
    if (answer.state === "failed") throw new Error(`${route}: ${answer.error.message}`);
    return answer;
  }
  return (route, request) => {
    called.add(route);
    return time(route, () => untilDone(route, request));
  };
}

async function often(call: Call, routes: readonly string[], request?: Request): Promise<void> {
  for (const route of routes) for (let at = 0; at < REPEATS; at++) await call(route, request);
}

/** Each field has a file or a folder of the inputs. */
function upload({ folder }: Inputs, fields: Record<string, string>): Request {
  const body = new FormData();
  for (const [field, name] of Object.entries(fields)) {
    const path = join(folder, name);
    for (const file of name.includes(".") ? [path] : readdirSync(path).map((one) => join(path, one)))
      body.append(field, new Blob([readFileSync(file)]), basename(file));
  }
  return { body };
}

function fileForm(name: string, content: Blob): FormData {
  const body = new FormData();
  body.append("file", content, name);
  return body;
}

async function lookUps(call: Call, { from, to, queries, word }: Inputs): Promise<void> {
  const pair = { srcLangCode: from, trgLangCode: to };
  for (const [source, target] of queries) {
    await call("POST /api/suggest", { body: { source } });
    await call("POST /api/check", { body: { source, target } });
    await call("POST /api/complete", { body: { source, typed: target.slice(0, 12) } });
    await call("GET /api/concordance", { query: { q: word } });
    await call("GET /mtrestservice/translatejson", { query: { ...pair, input: `${source} x` } });
    await call("GET /apertium/translate", { query: { q: `${source} y`, langpair: `${from}|${to}` } });
    await call("POST /apertium/translate", { body: { q: `${source} w`, langpair: `${from}|${to}` } });
    await call("GET /tmserver/:source/:target/unit/*", { at: [from, to, `${source} z`] });
  }
  await often(call, ["GET /mtrestservice/getlanguagepairmodeltags", "GET /mtrestservice/checkmodelstatus"], {
    query: pair,
  });
  await often(call, ["GET /mtrestservice/listsupportedlanguagepairs", "POST /mtrestservice/preorderbatch"]);
  await often(call, [
    "GET /apertium/listPairs",
    "GET /tmserver/languages/",
    "GET /api/session",
    "GET /api/engine",
    "POST /api/engine/retry",
  ]);
  const [dictionary] = (await call("GET /api/spelling")).dictionaries;
  for (const [source, target] of dictionary ? queries : [])
    await call("POST /api/spelling/check", { body: { dictionary, pairs: [{ source, target }] } });
  if (dictionary) await call("POST /api/spelling/suggestions", { body: { dictionary, word } });
  await call("POST /api/spelling/words", { body: { word } });
  await call("DELETE /api/spelling/words/:id", { at: [(await call("GET /api/spelling")).words[0].id] });
}

async function tending(call: Call, inputs: Inputs): Promise<void> {
  for (const [source, target] of inputs.queries) {
    const { id, version } = await call("POST /api/units", { body: { source, target } });
    const { change } = await call("PATCH /api/units/:id", { at: [id], body: { version, target: `${target} z` } });
    await call("GET /api/units/:id", { at: [id] });
    await call("POST /api/changes/:id/undo", { at: [change.id] });
  }
  const replacement = { find: inputs.queries[0]![1].split(" ")[2], replacement: "other" };
  const { units } = await call("POST /api/units/replace/preview", { body: replacement });
  await call("POST /api/units/replace", { body: { ...replacement, units } });
  await often(call, ["GET /api/units"], { query: { text: inputs.word } });
  await call("POST /api/units", { body: { source: inputs.queries[0]![0], target: inputs.queries[0]![0] } });
  await call("POST /api/flags");
  const [flag] = (await call("GET /api/flags")).flags;
  await call("PUT /api/flags/:id", { at: [flag.unit.id], body: { isDismissed: true } });
  await call("POST /api/terms/proposals");
  await call("POST /api/terms/imports", upload(inputs, { files: "terms.tsv" }));
  const term = { source: "abc", target: "def", status: "accepted" };
  await call("PUT /api/terms", { body: { terms: [term] } });
  await call("POST /api/terms/delete", { body: term });
  const examples = [5, 20].map((number) => [`Akta ${number}/${number + 3}`, `File ${number + 3}-${number}`]);
  await call("POST /api/rules", { body: { examples } });
  const [{ file, number }] = await call("GET /api/rules");
  await call("PUT /api/rules/:file/:number", { at: [file, number], body: { status: "rejected" } });
  await call("DELETE /api/rules/:file/:number", { at: [file, number] });
  const { id } = await call("POST /api/exports", { body: { what: "units", format: "tmx" } });
  await often(call, ["GET /api/jobs/:id", "GET /api/jobs/:id/file"], { at: [id] });
  await call("DELETE /api/jobs/:id", { at: [id] });
  await often(call, [
    "GET /api/units/origins",
    "GET /api/changes",
    "GET /api/imports",
    "GET /api/terms",
    "GET /api/jobs",
  ]);
}

/** Confirms a segment, whatever the checks find in it. */
async function confirm(call: Call, at: readonly unknown[], edit: object): Promise<void> {
  const send = (accepted: string[]): Promise<Json> =>
    call("POST /api/documents/:id/segments/:key/confirm", { at, body: { ...edit, accepted } });
  const { held, faults } = await send([]);
  if (held) await send(faults.map(({ message }: Json) => message));
}

async function translating(call: Call, inputs: Inputs): Promise<string> {
  const add = async (): Promise<string> =>
    (await call("POST /api/documents", upload(inputs, { file: "document.docx" }))).result.document;
  const id = await add();
  const ofDocument = (rest: string, method = "POST"): string => `${method} /api/documents/:id${rest}`;
  const at = [id];
  await call(ofDocument("/draft"), { at });
  const all = async (): Promise<Json[]> => (await call(ofDocument("/segments", "GET"), { at })).segments;
  const edited = (await all()).slice(0, REPEATS);
  for (const { key, edition, source } of edited) {
    const target = { text: `${source.text} x`, codes: [] };
    await call(ofDocument("/segments/:key/lookup", "GET"), { at: [id, key] });
    await call(ofDocument("/complete"), { at, body: { source: source.text, typed: "" } });
    const saved = await call(ofDocument("/segments/:key", "PUT"), { at: [id, key], body: { edition, target } });
    await confirm(call, [id, key], { edition: saved.edition, target, rating: 3 });
  }
  const edits = (await all()).slice(0, REPEATS).map(({ key, edition, target }) => ({ key, edition, target }));
  await call(ofDocument("/segments/confirm"), { at, body: { edits } });
  const { key, edition, source } = (await all()).findLast((one) => one.source.text.includes(" "));
  await call(ofDocument("/segments/:key/split"), { at: [id, key], body: { edition, at: source.text.indexOf(" ") } });
  await call(ofDocument("/segments/:key/join"), { at: [id, key], body: { edition: edition + 1, nextEdition: 0 } });
  await call(ofDocument("/segments/renew"), { at, body: { keys: [key] } });
  await call(ofDocument("/terms"), { at, body: { source: inputs.word, target: "other" } });
  await often(
    call,
    ["", "/original", "/checks"].map((rest) => ofDocument(rest, "GET")),
    { at },
  );
  await call(ofDocument("/checks/file"), { at });
  const written = await call(ofDocument("/file"), { at, body: {} });
  const body = fileForm("corrected.docx", await call("GET /api/jobs/:id/file", { at: [written.id] }));
  await call(ofDocument("/corrections"), { at, body });
  const later = await add();
  await call(ofDocument("/earlier", "GET"), { at: [later] });
  await call(ofDocument("/earlier"), { at: [later], body: { id } });
  await call(ofDocument("", "DELETE"), { at: [later] });
  await often(call, ["GET /api/documents", "GET /api/savings", "GET /api/savings.xlsx"]);
  await call("POST /api/savings/study");
  return id;
}

/** A certified file needs every segment confirmed, so its document is short at each size. */
async function certifying(call: Call, { from, to, queries }: Inputs): Promise<void> {
  const [source, text] = ["Abc 12.", "Def 12."];
  const at = [(await call("POST /api/documents", { body: fileForm("short.txt", new Blob([source])) })).result.document];
  await confirm(call, [...at, 1], { edition: 0, target: { text, codes: [] } });
  await call("PATCH /api/translator", {
    query: { from, to },
    body: { details: { name: "A", licence: "1", place: "B" } },
  });
  await call("GET /api/translator", { query: { from, to } });
  const { stamp, fields, next } = (await call("POST /api/documents/:id/certification/review", { at })).result;
  const entered = { ...fields, client: "C", document: "D", basis: "original" };
  await call("PUT /api/register/:year/start", { at: [next.year], body: { number: 5 } });
  const { result } = await call("POST /api/documents/:id/certification", {
    at,
    body: { stamp, acceptsDoubts: true, fields: entered },
  });
  const body = { isCancelled: true, reason: queries[0]![1], corrections: 0 };
  await call("PATCH /api/register/:year/entries/:number", { at: [next.year, result.number], body });
  await call("POST /api/register/:year/entries", { at: [next.year], body: { fields: entered } });
  await often(call, ["GET /api/register", "GET /api/register/:year/file"], { at: [next.year] });
}

async function listing(call: Call, inputs: Inputs): Promise<string> {
  const { id } = (await call("POST /api/lists", { ...upload(inputs, { files: "sources" }), query: { budget: "8000" } }))
    .result;
  const at = [id];
  await call("PATCH /api/lists/:id", { at, body: { name: "Other" } });
  const { items } = await call("GET /api/lists/:id", { at });
  for (const { key, source } of items.slice(-REPEATS)) {
    const target = `${source} x`;
    const { warnings } = await call("PATCH /api/lists/:id/items/:key", { at: [id, key], body: { target } });
    const seen = warnings.map(({ message }: Json) => message);
    await call("POST /api/lists/:id/items/:key/confirm", { at: [id, key], body: { source, target, seen } });
  }
  await call("POST /api/lists/:id/export", { at });
  await call("GET /api/lists/:id/export", { at });
  const rows = items.map(({ source }: Json) => `${source}\t${source} y\n`);
  const body = fileForm("list.tsv", new Blob([`${inputs.from}\t${inputs.to}\n`, ...rows]));
  await call("POST /api/lists/:id/returns", { at, body });
  await call("POST /api/lists/:id/returns/confirm", { at });
  await often(call, ["GET /api/lists", "GET /api/lists/:id"], { at });
  return id;
}

export async function timeRoutes(inputs: Inputs, time: Timer): Promise<void> {
  const { folder, from, to } = inputs;
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0"], {
    cwd: folder,
    env: { ...process.env, PRECEDENT_HOME: join(folder, "home") },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const url = await time("serve, until it listens", async () => String(await once(server.stdout, "data")).trim());
    const called = new Set<string>();
    const call = callerOf(url, time, called);
    await call("POST /api/memory", { body: { from, to } });
    // The list is mined first, since a memory of these very documents would leave it empty.
    const list = await listing(call, inputs);
    await call("POST /api/imports", upload(inputs, { files: "units.tsv" }));
    await lookUps(call, inputs);
    const analysis = await call("POST /api/analyses", upload(inputs, { files: "document.docx" }));
    const priced = { at: [analysis.id], query: { rates: "currency = PLN\nprice per word = 1" } };
    await often(call, ["GET /api/analyses/:id/quote", "GET /api/analyses/:id/file"], priced);
    const document = await translating(call, inputs);
    await certifying(call, inputs);
    await tending(call, inputs);
    await call("POST /api/alignments", upload(inputs, { source: "document.docx", target: "translation.docx" }));
    await call("POST /api/imports/:id/undo", {
      at: [Math.max(...(await call("GET /api/imports")).map(({ id }: Json) => id))],
    });
    const body = { client: "Acme" };
    await call("POST /api/clients", { body: { name: body.client } });
    await call("PUT /api/documents/:id/client", { at: [document], body });
    await call("PUT /api/lists/:id/client", { at: [list], query: { common: "true" }, body });
    await call("DELETE /api/lists/:id", { at: [list], query: body });
    await call("GET /api/erasures/preview", { query: body });
    await call("POST /api/erasures", { body });

    const { paths } = await call("GET /api/openapi.json");
    const declared = Object.entries<object>(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (method) => `${method.toUpperCase()} ${path.replace("{*}", "*").replace(/\{(\w+)\}/g, ":$1")}`,
      ),
    );
    requireAll(declared, (route) => called.has(route) || NOT_TIMED.test(route));
  } finally {
    server.kill();
  }
}
