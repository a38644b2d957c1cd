import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { startServer } from "../../src/server/server.ts";
import { unit } from "../support/memory.ts";
import { serverOf } from "../support/server.ts";
import { raw } from "./support.ts";

const RENT = [
  "The Tenant shall pay the rent within 14 days of the invoice.",
  "Najemca zapłaci czynsz w terminie 14 dni od faktury.",
];
const MARKS = ["Is A/B + C at 5% due?", "Czy A/B + C przy 5% jest należne?"];
const DOUBTED = ["Notices are given in writing.", "Zawiadomienia składa się na piśmie."];
const SECRET = ["Acme buys the shares in secret.", "Acme kupuje udziały w tajemnicy."];
const FIVE_HUNDRED = "The goods are delivered. ".repeat(20).replace(/ $/, "!");
const ROWS = [
  RENT,
  MARKS,
  [...DOUBTED, { status: "review", doubts: ["a doubtful alignment"] }],
  [...SECRET, { client: "Acme Sp. z o.o./PL" }],
  [FIVE_HUNDRED, "Towary są dostarczane. ".repeat(20).trim()],
  ["The fee is 100 euros.", "Opłata wynosi 900 euro."],
  ["The Seller bears the risk.", "Ryzyko ponosi Sprzedawca."],
  ["The Seller bears the risk.", "Sprzedający ponosi ryzyko."],
];

let folder = "";
let server = null;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "precedent-"));
  const memory = join(folder, "m.precedent");
  await withMemory(memory, { from: "en-GB", to: "pl", create: true }, (opened) =>
    opened.add(ROWS.map((row) => unit(...row))),
  );
  server = await startServer({ memory });
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const get = async (path) => {
  const { status, body } = await raw(server.url, path);
  expect(status).toBe(200);
  return body;
};
const matches = (text, base = "/tmserver", query = "") => get(`${base}/en/pl/unit/${encodeURIComponent(text)}${query}`);
const translated = async (q, base = "/apertium") =>
  (await get(`${base}/translate?${new URLSearchParams({ langpair: "en|pl", q, markUnknown: "no" })}`)).responseData
    .translatedText;

describe("tmserver", () => {
  test("a look-up gives source, target and quality, in either direction, and [] for no match", async () => {
    expect(await matches(RENT[0])).toEqual([{ source: RENT[0], target: RENT[1], quality: 100, context: "" }]);
    expect(await get(`/tmserver/pl/en_gb/unit/${encodeURIComponent(RENT[1])}`)).toMatchObject([
      { target: RENT[0], quality: 100 },
    ]);
    expect(await matches("Nothing like it")).toEqual([]);
  });

  test("the path is split before it is decoded, once, and a plus stays a plus", async () => {
    expect((await matches(MARKS[0]))[0].quality).toBe(100);
    expect((await get("/tmserver/en/pl/unit/Is%20A%2FB%20+%20C%20at%205%25%20due%3F"))[0].quality).toBe(100);
    expect((await matches(MARKS[0].replace("/", "%2F")))[0]?.quality).not.toBe(100);
  });

  test("Translate Toolkit's client: a space is a plus", async () => {
    expect((await get("/tmserver/en/pl/unit/Is+A%2FB+%2B+C+at+5%25+due%3F"))[0].quality).toBe(100);
  });

  test("Weblate: the languages, in lower case with _, and its test of a pair that the memory lacks", async () => {
    const codes = ["en_gb", "en", "pl"];
    expect(await get("/tmserver/languages/")).toEqual({ sourceLanguages: codes, targetLanguages: codes });
    for (const pair of ["en/de", "pl/pl", "en_gb/en", "x/y"])
      expect(await get(`/tmserver/${pair}/unit/test`)).toEqual([]);
    expect((await raw((await serverOf()).url, "/tmserver/en/de/unit/test")).body).toEqual([]);
  });

  test("Weblate: a placeholder's marker comes back as it went", async () => {
    const [best] = await matches(`[X0X] ${RENT[0]}`);
    expect(best.quality).toBeLessThan(100);
    expect(best.target.includes("[X0X]") || best.source === RENT[0]).toBe(true);
  });

  test("Weblate: a text of 500 characters may have been cut, so its match is never sure", async () => {
    expect(await matches(FIVE_HUNDRED)).toMatchObject([
      { quality: 79, target: expect.stringMatching(/^⟦CHECK: .*first 500 characters⟧ /) },
    ]);
  });

  test("Virtaal: amaGama's base with a doubled slash, a style, and a long text that is not cut", async () => {
    expect((await matches(RENT[0], "/api/v1/", "?style=gnome"))[0].quality).toBe(100);
    expect(await matches("ż ".repeat(11_000))).toEqual([]);
  });

  test("amaGama's parameters, and no JSONP", async () => {
    const near = RENT[0].replace("invoice", "demand");
    expect((await get(`/tmserver/en/pl/unit/?source=${encodeURIComponent(RENT[0])}`))[0].quality).toBe(100);
    expect(await matches(near, "/tmserver", "?min_similarity=99")).toEqual([]);
    expect(await matches("The Tenant shall pay the rent on demand.", "/tmserver", "?min_similarity=1")).toEqual([]);
    expect(await matches("The Seller bears the risk.", "/tmserver", "?max_candidates=1")).toHaveLength(1);
    expect(await matches(RENT[0], "/tmserver", "?jsoncallback=f")).toEqual(await matches(RENT[0]));
  });

  test("Virtaal's writes are refused", async () => {
    for (const [method, path] of [
      ["PUT", "unit/a"],
      ["POST", "unit/a"],
      ["POST", "store/a.po"],
    ]) {
      expect(
        (await raw(server.url, `/tmserver/en/pl/${path}`, { method, body: '{"source":"a","target":"b"}' })).status,
      ).toBe(403);
    }
  });

  test("a sure repair leads, under 100; an unsure one is left out, and a unit that says the opposite is marked", async () => {
    const later = RENT[0].replace("14", "30");
    const found = await matches(later);
    expect(found).toMatchObject([
      { source: later, target: RENT[1].replace("14", "30") },
      { source: RENT[0], target: RENT[1] },
    ]);
    const denied = await matches(RENT[0].replace("shall", "shall not"));
    expect(denied).toMatchObject([{ source: RENT[0], target: `⟦CHECK: negation⟧ ${RENT[1]}`, quality: 79 }]);
    expect(found[1].quality).toBeLessThan(found[0].quality);
    expect(Math.max(...[...found, ...denied].map(({ quality }) => quality))).toBeLessThan(100);
  });

  test("a unit that waits for review, or fails a check, is marked and falls under Weblate's threshold", async () => {
    expect(await matches(DOUBTED[0])).toMatchObject([{ quality: 79, target: `⟦CHECK: not reviewed⟧ ${DOUBTED[1]}` }]);
    expect(await matches(DOUBTED[0].replace("given", "made"))).toMatchObject([
      { target: expect.stringContaining("not reviewed") },
    ]);
    expect(await matches("The fee is 100 euros.")).toMatchObject([
      { quality: 79, target: expect.stringMatching(/^⟦CHECK: figure/) },
    ]);
  });

  test("of two translations of one source, one at most has 100", async () => {
    const found = await matches("The Seller bears the risk.");
    expect(found).toHaveLength(2);
    expect(found[1].quality).toBeLessThan(100);
  });

  test("the request of Translate Toolkit's own test gets what the database behind its tmserver gives", async (context) => {
    const python = ["python3", "/usr/bin/python3"].find(
      (one) => spawnSync(one, ["-c", "import translate.storage.tmdb"]).status === 0,
    );
    context.skip(!python, "needs Translate Toolkit with its tmdb module");
    const script = `
import json, sys
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener
from translate.storage.tmdb import TMDB
base, database, source, target = sys.argv[1:]
toolkit = TMDB(database)
toolkit.add_dict({"source": source, "target": target, "context": ""}, "en", "pl")
ours = json.load(build_opener(ProxyHandler({})).open(base + "/en/pl/unit/" + quote(source) + "/"))
print(json.dumps([ours, toolkit.translate_unit(source, "en", "pl")]))`;
    const { stdout } = await promisify(execFile)(python, [
      "-c",
      script,
      `${server.url}/tmserver`,
      join(folder, "tm.db"),
      ...RENT,
    ]);
    const [ours, theirs] = JSON.parse(stdout);
    expect(theirs).toHaveLength(1);
    expect(ours).toEqual(theirs);
  });
});

describe("Apertium", () => {
  const answer = (responseData) => ({ responseStatus: 200, responseDetails: null, responseData });

  test("Weblate: the pairs, and its test of the settings", async () => {
    const pairs = ["en_GB pl", "en pl", "pl en_GB", "pl en"].map((pair) => pair.split(" "));
    expect(await get("/apertium/listPairs")).toEqual(
      answer(pairs.map(([sourceLanguage, targetLanguage]) => ({ sourceLanguage, targetLanguage }))),
    );
    for (const pair of ["en_GB%7Cpl", "en%7Cde"]) {
      expect(await get(`/apertium/translate?langpair=${pair}&q=test&markUnknown=no`)).toEqual(
        answer({ translatedText: "" }),
      );
    }
  });

  test.each(["en|pl", "en_US|pl_PL", "eng|pol"])(
    "OmegaT: a plus for a space, a bare bar in %s, a key, a doubled slash",
    async (pair) => {
      const path = `/apertium//translate?${new URLSearchParams({ q: MARKS[0] })}&markUnknown=yes&langpair=${pair}&key=a+b/c`;
      expect(await get(path)).toEqual(answer({ translatedText: MARKS[1] }));
    },
  );

  test("OmegaT: an unknown pair is told in the body, since it reads none after an HTTP error", async () => {
    for (const pair of ["hu|de", "en", ""]) {
      expect(await get(`/apertium/translate?q=a&langpair=${pair}&key=`)).toMatchObject({
        responseStatus: 400,
        responseDetails: expect.stringContaining("pair"),
      });
    }
  });

  test("a form may be posted", async () => {
    const body = new URLSearchParams({ q: RENT[1], langpair: "pl|en" });
    expect(await (await fetch(`${server.url}/apertium/translate`, { method: "POST", body })).json()).toEqual(
      answer({ translatedText: RENT[0] }),
    );
  });

  test("only a sure draft comes without a mark", async () => {
    expect(await translated(RENT[0].replace("14", "30"))).toBe(RENT[1].replace("14", "30"));
    expect(await translated(RENT[0].replace("shall", "shall not"))).toMatch(/^⟦CHECK: .+⟧ Najemca/);
    expect(await translated(DOUBTED[0])).toBe(`⟦CHECK: not reviewed⟧ ${DOUBTED[1]}`);
    expect(await translated("The fee is 100 euros.")).toMatch(/^⟦CHECK: figure/);
  });
});

test("a client's text is served only under an address that asks for it", async () => {
  const own = `/client/${encodeURIComponent("acme sp. z o.o./pl")}`;
  for (const prefix of ["", "/client/Other"]) {
    expect(await matches(SECRET[0], `${prefix}/tmserver`)).toEqual([]);
    expect(await translated(SECRET[0], `${prefix}/apertium`)).not.toContain("tajemnicy");
  }
  expect((await matches(SECRET[0], `${own}/tmserver`))[0].quality).toBe(100);
  expect(await translated(SECRET[0], `${own}/apertium`)).toBe(SECRET[1]);
  const reason = expect.stringContaining("/client/NAME");
  expect((await raw(server.url, "/all-clients/tmserver/en/pl/unit/a")).body.error.message).toEqual(reason);
  expect(await get("/all-clients/apertium/translate?langpair=en|pl&q=a")).toMatchObject({
    responseStatus: 400,
    responseDetails: reason,
  });
  expect((await matches(RENT[0], `${own}/tmserver`))[0].quality).toBe(100);
});
