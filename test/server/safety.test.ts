import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { Memory } from "../../src/memory/memory.ts";
import { Hosts } from "../../src/server/hosts.ts";
import { startServer } from "../../src/server/server.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { callerOf, serverOf } from "../support/server.ts";
import { raw, teamServer } from "./support.ts";

const ROWS = [["Der Vertrag endet.", "Le contrat prend fin."]];
const LOOK_UP = "/tmserver/de/fr/unit/Der%20Vertrag%20endet.";
const statusWith = async ({ url }, headers, path = "/api/session") => (await raw(url, path, { headers })).status;

describe("on loopback", () => {
  test("it listens there by default, and answers only under loopback names", async () => {
    const server = await serverOf();
    expect(server.app.server.address().address).toBe("127.0.0.1");
    for (const host of ["localhost:9", "LOCALHOST", "127.0.0.1:8470", "[::1]:1"])
      expect(await statusWith(server, { host }), host).toBe(200);
    for (const host of [
      "other.example",
      "localhost.other.example",
      "127.0.0.1.other.example",
      "a@localhost",
      "192.0.2.1",
    ]) {
      expect(await statusWith(server, { host }), host).toBe(403);
      expect(await statusWith(server, { host }, "/"), host).toBe(403);
    }
  });

  test("other sites' pages can neither read nor write, though a link may open the app", async () => {
    const server = await serverOf({ pair: "de-fr", rows: ROWS, web: scratch({ "index.html": "app" })() });
    const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
    const foreign = [
      { origin: "https://other.example" },
      { origin: "null" },
      { origin: "http://127.0.0.1:1" },
      { "sec-fetch-site": "same-site" },
      link,
    ];
    for (const headers of foreign) {
      for (const path of ["/api/units", LOOK_UP, "/apertium/listPairs"])
        expect(await statusWith(server, headers, path)).toBe(403);
      expect((await raw(server.url, "/api/flags", { method: "POST", headers })).body.error.code).toBe("foreign");
    }
    expect(await statusWith(server, { origin: server.url, "sec-fetch-site": "same-origin" })).toBe(200);
    expect(await statusWith(server, link, "/")).toBe(200);
    expect(await statusWith(server, { ...link, "sec-fetch-dest": "iframe" }, "/")).toBe(403);
    const { headers } = await raw(server.url, "/api/units");
    expect(headers).toMatchObject({
      "cross-origin-resource-policy": "same-origin",
      "cache-control": "no-store",
      "x-frame-options": "DENY",
    });
    expect(headers["access-control-allow-origin"]).toBeUndefined();
  });

  test("a proxy that nobody named is refused, since it would serve the memory without tokens", async () => {
    expect(await statusWith(await serverOf(), { "x-forwarded-for": "192.0.2.1" })).toBe(403);
  });
});

describe("with tokens", () => {
  test.each([
    ["127.0.0.1", [], false],
    ["::1", [], false],
    ["localhost", [], false],
    ["0.0.0.0", [], true],
    ["::", [], true],
    ["192.0.2.1", [], true],
    ["127.0.0.1", ["tm.example.org"], true],
  ])("listening on %s under %j needs them: %s", (host, allowed, needsToken) => {
    expect(new Hosts(host, allowed).needsToken).toBe(needsToken);
  });

  test("the server does not start before somebody has one", async () => {
    await expect(startServer({ memory: scratch()("m.precedent"), host: "0.0.0.0" })).rejects.toThrow(
      "precedent tokens add",
    );
  });

  test("every route refuses a stranger, and a person without its right", async () => {
    const server = await teamServer({ host: "0.0.0.0", requireTokens: false, limits: { refusalsPerMinute: 1000 } });
    const { paths } = (await server.as("read").get("/api/openapi.json")).body;
    const open = [];
    for (const [path, operations] of Object.entries(paths)) {
      for (const [method, { description }] of Object.entries(operations)) {
        const [right, url] = [/^Right: (\w+)/.exec(description)[1], path.replace(/\{.*?\}/g, "1")];
        if (right === "anyone") open.push(`${method} ${path}`);
        else expect((await server[method](url)).status, `${method} ${path}`).toBe(401);
        const lesser = { translate: "read", manage: "translate" }[right];
        if (lesser) expect((await server.as(lesser)[method](url)).status, `${method} ${path}`).toBe(403);
      }
    }
    expect(open).toEqual(["post /api/session", "delete /api/session"]);
  });

  test("a browser signs in by a cookie that scripts cannot read", async () => {
    const server = await teamServer();
    expect((await server.post("/api/session", { token: "pt_0" })).status).toBe(401);
    const { headers, body } = await server.post("/api/session", { token: ` ${server.tokens.translate}\n` });
    expect(body.person).toEqual({ name: "may translate", right: "translate" });
    expect(headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Strict$/);
    expect(await statusWith(server, { cookie: `a=b; ${headers.get("set-cookie").split(";")[0]}` })).toBe(200);
    expect((await server.delete("/api/session")).headers.get("set-cookie")).toContain("=; Path=/; Max-Age=0");
  });

  test("the commands add, list and revoke them, at once, and store none", async () => {
    const server = await teamServer();
    const tokens = (...words) => precedent(["tokens", ...words, "--memory", server.path]);
    const token = (await tokens("add", "Reviser", "--right", "translate")).out.trim();
    const reviser = callerOf(server.url, { authorization: `Bearer ${token}` });
    expect((await reviser.get("/api/session")).body.person).toEqual({ name: "Reviser", right: "translate" });
    expect((await tokens("add", "reviser")).err).toContain("has a token already");
    expect((await tokens("list")).out).toContain("Reviser: translate");
    await server.close();
    expect(readFileSync(server.path).includes(token.slice(3))).toBe(false);

    const again = await serverOf({ memory: server.path, requireTokens: true });
    const authorization = `Bearer ${token}`;
    expect(await statusWith(again, { authorization })).toBe(200);
    expect((await tokens("revoke", "reviser")).code).toBe(0);
    expect(await statusWith(again, { authorization })).toBe(401);
    expect((await tokens("revoke", "reviser")).code).toBe(1);
  });

  test("a tool carries a read token in its address, which opens nothing else", async () => {
    const { url, tokens } = await teamServer({ rows: ROWS });
    const translate = "/apertium/translate?q=Der+Vertrag+endet.&langpair=de|fr&key=";
    expect((await raw(url, `/token/${tokens.read}${LOOK_UP}`)).body[0].quality).toBe(100);
    expect((await raw(url, translate + tokens.read)).body.responseData.translatedText).toBe(ROWS[0][1]);
    expect((await raw(url, `/token/${tokens.read}${translate}`)).status).toBe(200);
    expect((await raw(url, translate)).status).toBe(401);
    expect((await raw(url, `/token/${tokens.manage}${LOOK_UP}`)).status).toBe(403);
    expect((await raw(url, `/token/${tokens.read}/api/units`)).status).toBe(404);
  });

  test("behind a proxy it answers under the named host, and marks its cookie secure", async () => {
    const server = await teamServer({ requireTokens: false, allowHost: ["TM.example.org"] });
    const authorization = `Bearer ${server.tokens.read}`;
    expect(await statusWith(server, {})).toBe(401);
    expect(await statusWith(server, { authorization, host: "tm.example.org", "x-forwarded-for": "192.0.2.1" })).toBe(
      200,
    );
    expect(await statusWith(server, { authorization, host: "other.example" })).toBe(403);
    const headers = { origin: "https://tm.example.org", "content-type": "application/json" };
    const signedIn = await raw(server.url, "/api/session", {
      method: "POST",
      headers,
      body: JSON.stringify({ token: server.tokens.read }),
    });
    expect(signedIn.headers["set-cookie"][0]).toMatch(/; Secure$/);
  });

  test("rates are limited for each person, and strangers cannot use up a person's", async () => {
    const server = await teamServer({ limits: { requestsPerMinute: 2, refusalsPerMinute: 1 } });
    const statuses = async (caller) =>
      [await caller.get("/api/jobs"), await caller.get("/api/jobs"), await caller.get("/api/jobs")].map(
        ({ status }) => status,
      );
    expect(await statuses(server)).toEqual([401, 429, 429]);
    expect(await statuses(server.as("read"))).toEqual([200, 200, 429]);
    expect(await statuses(server.as("manage"))).toEqual([200, 200, 429]);
    expect(Number((await server.as("read").get("/api/jobs")).headers.get("retry-after"))).toBeGreaterThan(0);
  });
});

test("an unforeseen error is logged with its place, and with no text or token", async () => {
  const lines = [];
  const { url, tokens } = await teamServer({ log: (line) => lines.push(line) });
  const fault = vi.spyOn(Memory.prototype, "suggest").mockRejectedValue(new TypeError("in Vertrag\n    at Vertrag"));
  const { status, body } = await raw(url, `/token/${tokens.read}${LOOK_UP}`).finally(() => fault.mockRestore());
  expect([status, body.error.code]).toEqual([500, "internal"]);
  expect(lines.join()).toMatch(/^GET \/tmserver\/:source\/:target\/unit\/\*: TypeError\n {4}at /);
  expect(lines.join() + body.error.message).not.toMatch(/Vertrag|pt_/);
});

test("a body over the limit, broken JSON and a broken address are refused", async () => {
  const server = await serverOf({ limits: { bodyBytes: 100 } });
  expect((await server.post("/api/suggest", { source: "a".repeat(200) })).body.error.code).toBe("too-large");
  const broken = await raw(server.url, "/api/suggest", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{",
  });
  expect(broken.body.error.code).toBe("invalid");
  expect((await raw(server.url, "/tmserver/de/fr/unit/%E0%A4")).body.error.code).toBe("invalid");
});

test("`serve` names a port that is taken", async () => {
  const { url, path } = await serverOf();
  const { code, err } = await precedent(["serve", "--port", new URL(url).port, "--memory", path]);
  expect([code, err]).toEqual([1, expect.stringMatching(/port \d+ is taken.*--port/)]);
});
