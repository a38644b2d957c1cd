import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { planEngine } from "../../src/engine/index.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { Tokens } from "../../src/server/tokens.ts";
import { chatServer, serverEngine } from "../support/chat-server.ts";
import { LEASE_UNITS } from "../support/editing.ts";
import { uploaded } from "../support/editor-page.ts";
import { reversed, SENTENCES } from "../support/fake-engine.ts";
import { mockHub } from "../support/hub.ts";
import { freshHome, testModel } from "../support/models.ts";
import { callerOf, serverOf } from "../support/server.ts";
import { teamServer } from "./support.ts";

beforeEach(() => {
  freshHome();
});

test("only a token that manages all clients adds or removes an engine, and a reader does not set it to work", async () => {
  const engine = await serverEngine("de-fr", reversed);
  const server = await teamServer();
  const token = await withMemory(server.path, {}, async (memory) => {
    await memory.addClient("Acme");
    return new Tokens(memory.records).add("vendor", "manage", ["Acme"]);
  });
  for (const caller of [server.as("translate"), callerOf(server.url, { authorization: `Bearer ${token}` })]) {
    const statuses = [
      await caller.get("/api/engine/default?client=Acme"),
      await caller.post("/api/engine?client=Acme"),
      await caller.delete("/api/engine?client=Acme"),
      await caller.get("/api/engine?client=Acme"),
    ].map(({ status }) => status);
    expect(statuses).toEqual([403, 403, 403, 200]);
  }
  const id = await uploaded(server.as("translate"), "a.txt", "Der Verwalter übergibt die Schlüssel.");
  const { body } = await server.as("read").get(`/api/documents/${id}/segments`);
  expect([body.engine.waiting, engine.requests]).toEqual([0, []]);
  expect((await server.as("manage").delete("/api/engine")).status).toBe(204);
  expect((await server.as("read").get("/api/engine")).body).toEqual({ engine: null });
});

test("a caller cannot choose the model, its folder or its address, and only one is added at a time", async (context) => {
  await mockHub(context);
  const other = await chatServer(reversed);
  const server = await serverOf({ pair: "pl-en" });
  const chosen = { model: testModel(context, "m2m-100"), url: other.url };
  const started = await server.post(`/api/engine?${new URLSearchParams(chosen)}`, chosen);
  expect((await server.post("/api/engine")).status).toBe(409);
  expect((await server.finished(started)).state).toBe("done");
  expect((await server.get("/api/engine")).body.engine).toMatchObject({
    name: "Xenova/opus-mt-pl-en",
    licence: "apache-2.0",
  });
  expect([other.requests, (await server.get("/api/engine?from=en")).body]).toEqual([[], { engine: null }]);
});

test("an engine from a folder is named without its path, and a damaged description can be removed", async (context) => {
  const server = await serverOf({ pair: "pl-en" });
  await (await planEngine({ from: "pl", to: "en", model: testModel(context, "marian") })).add();
  expect((await server.get("/api/engine")).body.engine.name).toBe("marian");
  mkdirSync(join(process.env.PRECEDENT_HOME, "engines"), { recursive: true });
  writeFileSync(join(process.env.PRECEDENT_HOME, "engines", "pl-en.json"), "{");
  expect((await server.get("/api/engine")).body.engine.failure.message).toContain("does not describe an engine");
  await server.delete("/api/engine");
  expect((await server.get("/api/engine")).body).toEqual({ engine: null });
});

test("other tools are told that a draft is a machine's, and get none as a match", async () => {
  const server = await serverOf({ pair: "pl-en", rows: LEASE_UNITS });
  await serverEngine("pl-en", reversed);
  const [source] = SENTENCES;
  const suggested = async (more) => (await server.post("/api/suggest", { source, ...more })).body;
  expect(await suggested()).toMatchObject({ kind: "machine", warnings: [{ kind: "machine" }] });
  expect(await suggested({ engine: false })).toMatchObject({ kind: "none", target: null });
  const { responseData } = (await server.get(`/apertium/translate?langpair=pl|en&q=${encodeURIComponent(source)}`))
    .body;
  expect(responseData.translatedText).toBe(`⟦CHECK: machine translation⟧ ${reversed(source)}`);
  expect((await server.get(`/tmserver/pl/en/unit/${encodeURIComponent(source)}`)).body).toEqual([]);
});
