import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

const FILES = {
  "s.txt": "the object of the partnership's activity\n\n",
  "r.txt": "The objects of the Company shall be\nDatą zapłaty jest data stempla\n",
  "o.txt":
    "Przedmiotem Spółki jest\nThe date of the confirmation of payment by a post office shall be deemed the date of payment\n",
};

async function score(files = {}, ...flags) {
  const at = scratch({ ...FILES, ...files });
  const words = ["s.txt", "r.txt", "--to", "en", ...flags].map((word) => (word.includes(".") ? at(word) : word));
  const result = await precedent(["evaluate", "score", ...words]);
  return { ...result, at, json: () => JSON.parse(result.out) };
}

test("the JSON has the totals, and an empty last line is no suggestion", async () => {
  const { json, err } = await score({}, "--sources", "o.txt", "--json");
  expect(json()).toMatchObject({
    segments: 2,
    suggested: 1,
    lemmatizedEffort: 2 + 8,
    wordEdits: 4 + 5,
    intervals: null,
  });
  for (const metric of ["bleu", "nist", "chrf"]) expect(json()[metric]).toBeGreaterThan(0);
  expect(json().signatures.lemmatizedEffort).toContain("none:source");
  expect(err).toBe("");
});

test("with no sources the reference stands in, and the result says so", async () => {
  const { json, err } = await score({}, "--json");
  expect(json()).toMatchObject({
    lemmatizedEffort: 2 + 5,
    signatures: { lemmatizedEffort: expect.stringContaining("none:reference") },
  });
  expect(err).toContain("--sources");
});

test.each([
  ["CRLF and a byte-order mark", { "s.txt": `\ufeff${FILES["s.txt"].replaceAll("\n", "\r\n")}` }],
  ["UTF-16", { "r.txt": Buffer.from(`\ufeff${FILES["r.txt"]}`, "utf16le") }],
  ["references with no last line ending", { "r.txt": FILES["r.txt"].trimEnd() }],
  ["references with empty lines after them", { "r.txt": `${FILES["r.txt"]}\n \n` }],
  [
    "an empty line after all three",
    Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, `${text}\n`])),
  ],
])("%s change nothing", async (_, files) => {
  const scores = async (changed) => ({
    ...(await score(changed, "--sources", "o.txt", "--json")).json(),
    settings: null,
  });
  expect(await scores(files)).toEqual(await scores({}));
});

test("the output of suggest --jsonl brings its own sources", async () => {
  const targets = [FILES["s.txt"].trim(), null];
  const lines = FILES["o.txt"]
    .trim()
    .split("\n")
    .map((source, at) => JSON.stringify({ source, target: targets[at] }));
  expect((await score({ "s.txt": lines.join("\n") }, "--json")).json()).toMatchObject({
    lemmatizedEffort: 10,
    wordEdits: 9,
  });
});

test("a line that only JavaScript takes for white space is a segment, as it is for sacrebleu", async () => {
  expect((await score({ "s.txt": "a\n\ufeff\n", "r.txt": "a\n\ufeff\n" }, "--json")).json().segments).toBe(2);
});

test("a file of no suggestions costs all the work", async () => {
  const { json } = await score({ "s.txt": "\n\n" }, "--json");
  expect(json()).toMatchObject({ suggested: 0, wordEdits: 12, bleu: 0, nist: 0, chrf: 0, saved: { wordEdits: 0 } });
});

test.each([
  [{ "s.txt": "one\n" }, [], 1, /s\.txt has 1 line and .*r\.txt has 2/],
  [{ "s.txt": "one\ntwo\n\n" }, [], 1, /s\.txt has 3 lines and .*r\.txt has 2/],
  [{ "o.txt": "one\n" }, ["--sources", "o.txt"], 1, /o\.txt has 1/],
  [{ "r.txt": "" }, [], 1, /r\.txt: the file is empty/],
  [{ "r.txt": "\n\n" }, [], 1, /no reference/],
  [{ "r.txt": `a\n${"word ".repeat(5000)}\n` }, [], 1, /r\.txt, line 2: a segment may have 20,000/],
  [{ "s.txt": '{"source":"a","target":1}\n' }, [], 1, /s\.txt, line 1/],
  [{}, ["--report", "r.txt"], 2, /written as \.html/],
  [{ "o.html": FILES["o.txt"] }, ["--sources", "o.html", "--report", "o.html"], 2, /would replace/],
])("bad input %# gets a clear error", async (files, flags, code, message) => {
  const result = await score(files, "--report", "new.html", ...flags);
  expect(result).toMatchObject({ code, out: "", err: expect.stringMatching(message) });
  expect(existsSync(result.at("new.html"))).toBe(false);
});

test("the table and the page show intervals, signatures and the worst case", async () => {
  const lines = (ending) =>
    Array.from({ length: 12 }, (_, at) => `The fee is due on day ${at}${ending(at)}\n`).join("");
  const files = { "s.txt": lines((at) => (at === 7 ? " of June" : "")), "r.txt": lines(() => "") };
  const { out, at } = await score(files, "--report", "page.html");
  expect(out).toMatch(/Word edits +2 +84 +97\.6% \(9\d\.\d to 100\.0\)/);
  expect(out).toContain("BLEU: nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp");
  expect(readFileSync(at("page.html"), "utf8")).toMatch(/Line 8: 2 word edits.*<del>of June<\/del>/);
});
