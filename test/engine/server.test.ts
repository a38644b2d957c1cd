import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findEngine } from "../../src/engine/installed.ts";
import { endpointOf } from "../../src/engine/server/client.ts";
import { ServerTranslator } from "../../src/engine/server/index.ts";
import { translationIn } from "../../src/engine/server/prompt.ts";
import { chatServer, completion, serverEngine } from "../support/chat-server.ts";
import { memoryOf, precedent } from "../support/memory.ts";
import { freshHome } from "../support/models.ts";

const PAIR = { from: "pl", to: "en" };
const [SOURCE, TARGET] = ["Dekarz naprawi dach przed zimą.", "The roofer shall repair the roof before winter."];
const add = (...words) => precedent(["engine", "add", ...words, "--from", "pl", "--to", "en"]);
const translatorAt = ({ url }, more = {}) => new ServerTranslator({ ...PAIR, url, model: "test", ...more });

describe("an address", () => {
  test.each([
    ["http://localhost:11434", "http://localhost:11434/v1/chat/completions"],
    ["http://127.0.0.1:1234/v1/", "http://127.0.0.1:1234/v1/chat/completions"],
    ["https://[::1]:8080/api/v0/chat/completions", "https://[::1]:8080/api/v0/chat/completions"],
  ])("of this computer is taken: %s", (url, endpoint) => {
    expect(endpointOf({ url }).href).toBe(endpoint);
  });

  // `endpointOf` only reads the text, so nothing here is looked up or called.
  test.each([
    "http://example.invalid",
    "http://localhost.example.invalid",
    "http://127.0.0.1.invalid",
    "http://192.0.2.1",
  ])("of another is refused, unless it is allowed by name: %s", (url) => {
    expect(() => endpointOf({ url })).toThrow(/is not this computer/);
    expect(() => endpointOf({ url, allowedHost: "other.invalid" })).toThrow(/is not this computer/);
    expect(endpointOf({ url, allowedHost: new URL(url).hostname }).origin).toBe(url);
  });

  test.each(["http://localhost@example.invalid", "http://me:secret@localhost", "ftp://localhost", "http://"])(
    "that is not plain is refused: %s",
    (url) => expect(() => endpointOf({ url })).toThrow(/must be like http:\/\/localhost/),
  );
});

test.each([
  `Here is the translation:\n\n${TARGET}`,
  `Sure! Here's the English version: "${TARGET}"`,
  `**Translation:** ${TARGET}\n\n**Note:** "dekarz" is a tradesman who mends roofs.`,
  `<think>\nThe user wants: a translation.\n</think>\n\n${TARGET}`,
  `\`\`\`text\n${TARGET}\n\`\`\``,
  `${SOURCE}\n${TARGET}\nLet me know if you need anything else!`,
  `Oto tłumaczenie:\n${TARGET}`,
  `${TARGET} (Note: this is a legal text.)`,
])("the translation is taken out of %j", (answer) => {
  expect(translationIn(answer, SOURCE, PAIR)).toBe(TARGET);
});

test.each([
  ["Tłumaczenie: wersja polska jest wiążąca.", "Translation: the Polish version is binding."],
  ["„Lokal”", '"Premises"'],
  ["Uwaga: dach przecieka.", "Note: the roof leaks."],
])("what the source has itself is no chatter: %s", (source, answer) => {
  expect(translationIn(answer, source, PAIR)).toBe(answer);
});

test("a server is tried, kept, listed, and drafts with the closest units, the terms and the sentence before", async () => {
  const server = await serverEngine("pl-en", () => TARGET);
  expect((await precedent(["engine", "list"])).out).toBe(`pl-en  test (on the server at ${server.url})\n`);
  const example = ["Wykonawca naprawi dach na własny koszt.", "The Contractor shall repair the roof at its own cost."];
  const memory = await memoryOf("pl-en", [example]);
  await memory.addTerms([
    { source: "dekarz", target: "roofer", status: "accepted" },
    { source: "dach", target: "top", status: "forbidden" },
    { source: "komin", target: "pipe", status: "forbidden" },
  ]);
  const draft = await memory.suggest(SOURCE, {}, { before: "Dach przecieka." });
  expect(draft).toMatchObject({ kind: "machine", target: TARGET });
  const [{ path, model, messages }] = server.requests;
  expect([path, model]).toEqual(["/v1/chat/completions", "test"]);
  expect(messages.slice(1).map(({ content }) => content)).toEqual([...example, SOURCE]);
  expect(messages[0].content).toMatch(/Polish into English.*Dekarz = roofer\nNever use: top\n.*Dach przecieka\./s);
});

test("a model that cannot translate is not kept, nor is a server with no model named", async () => {
  freshHome();
  const { url } = await chatServer((source) => source);
  expect(await add(url, "--model", "parrot")).toMatchObject({ code: 1, err: expect.stringMatching(/was not added/) });
  expect(await add(url)).toMatchObject({ code: 2, err: expect.stringMatching(/--model NAME/) });
  expect(await findEngine(PAIR)).toBeUndefined();
});

test("a redirect is not followed", async () => {
  const other = await chatServer(() => TARGET);
  const first = await chatServer(
    (_source, _body, response) => void response.writeHead(307, { location: other.url }).end(),
  );
  await expect(translatorAt(first).translate([{ source: SOURCE }])).rejects.toThrow(/redirects/);
  expect(other.requests).toEqual([]);
});

test("a stored address is checked again, and the work goes on without it", async () => {
  const server = await serverEngine("pl-en", () => TARGET);
  const path = join(process.env.PRECEDENT_HOME, "engines", "pl-en.json");
  writeFileSync(path, readFileSync(path, "utf8").replace("http://", "http://me:secret@"));
  const told = [];
  const memory = await memoryOf("pl-en", [], { onEngineFailure: ({ message }) => told.push(message) });
  expect((await memory.suggest(SOURCE)).kind).toBe("none");
  expect([told, server.requests]).toEqual([[expect.stringMatching(/must be like/)], []]);
});

test("a server that falls silent keeps what it has translated, and that is said once", async () => {
  await serverEngine("pl-en", (source) => (source === SOURCE ? TARGET : undefined), { timeout: 3 });
  const { path } = await memoryOf("pl-en", []);
  const { code, out, err } = await precedent(
    ["suggest", "--jsonl", "--memory", path],
    `${SOURCE}\nKomin dymi.\nRynna pękła.\n`,
  );
  expect(
    out
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).kind),
  ).toEqual(["machine", "none", "none"]);
  expect(err).toMatch(/^drafting goes on without the engine: the server at \S+ gave no answer within 3 s\n$/);
  expect(code).toBe(0);
});

test.each([
  [() => "I'm sorry, but I can't help with that request.", /refused to translate/],
  [() => completion("", "content_filter"), /refused to translate/],
  [() => "", /was empty/],
  [(response) => void response.writeHead(400).end('{"error":{"message":"too long"}}'), /HTTP 400: too long/],
])("a sentence that is refused says why, and the next is drafted: %#", async (refuse, reason) => {
  await serverEngine("pl-en", (source, _body, response) => (source === SOURCE ? TARGET : refuse(response)));
  const [refused, drafted] = await (await memoryOf("pl-en", [])).suggestAll(["Komin dymi.", SOURCE]);
  expect(refused).toMatchObject({ kind: "none", warnings: [{ message: expect.stringMatching(reason) }] });
  expect(drafted.target).toBe(TARGET);
});

test("a cut-off answer is warned of, and a model that was still thinking gets more room", async () => {
  const cut = await chatServer(() => completion("The roofer shall repair the roof", "length"));
  const memory = await memoryOf("pl-en", [], { translator: translatorAt(cut) });
  expect((await memory.suggest(SOURCE)).warnings.map(({ code }) => code)).toContain("draft.stops-short");
  const thinker = await chatServer((_, { max_tokens }) =>
    max_tokens < 1000 ? completion("<think>Well", "length") : TARGET,
  );
  expect(await translatorAt(thinker).translate([{ source: SOURCE }])).toMatchObject([[{ text: TARGET }]]);
});

test("a busy server is asked again, and what is no chat server is told from one", async () => {
  const busy = await chatServer((_source, _body, response) =>
    busy.requests.length === 1 ? void response.writeHead(503).end() : TARGET,
  );
  expect(await translatorAt(busy).translate([{ source: SOURCE }])).toMatchObject([[{ text: TARGET }]]);
  const page = await chatServer(() => ({ hello: "world" }));
  await expect(translatorAt(page).translate([{ source: SOURCE }])).rejects.toThrow(/not that of a chat server/);
});
