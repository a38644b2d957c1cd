import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

const PAIR = "a) początek umowy\ta) the start of the agreement\n";
const TEXTS = {
  "a.txt": "a) początek ust. 1 otrzymuje brzmienie:",
  "a.md": "a) początek",
  "a.html": "<p>początek</p>",
  "a.tsv": PAIR,
  "a.tmx": `<tmx><header/><body><tu><tuv lang="pl"><seg>początek</seg></tuv><tuv lang="en"><seg>start</seg></tuv></tu></body></tmx>`,
  "a.xlf": `<xliff><file source-language="pl" target-language="en"><body><trans-unit id="1"><source>początek</source></trans-unit></body></file></xliff>`,
  "a.po": 'msgid "początek"\nmsgstr "start"\n',
};

test.each([
  "segment a.txt",
  "segment a.md",
  "segment a.html",
  "import a.tsv --memory m.db",
  "import a.tmx --memory m.db",
  "import a.po --memory m.db --from pl --to en",
  "glossary import a.tsv --memory m.db",
  "review a.tsv --from pl --to en",
  "translate a.txt --out b.txt --memory m.db",
  "translate a.xlf --out b.xlf --memory m.db",
  "analyze a.txt --memory m.db",
  "align-words a.tsv",
  "evaluate score a.txt a.txt --to pl",
])("`%s` refuses a text of unclear encoding, and reads it with --encoding", async (call) => {
  const legacy = Object.entries(TEXTS).map(([name, text]) => [name, iconv.encode(text, "windows-1250")]);
  const at = scratch({ ...Object.fromEntries(legacy), "first.tsv": "pl\ten\nUmowa\tAgreement\n" });
  await precedent(["import", at("first.tsv"), "--memory", at("m.db")]);
  const words = call.split(" ").map((word) => (word.includes(".") ? at(word) : word));
  expect(await precedent(words)).toMatchObject({ code: 1, err: expect.stringContaining("--encoding") });
  const { code, out } = await precedent([...words, "--encoding", "windows-1250"]);
  expect(code).toBe(0);
  if (words[0] === "segment") expect(out).toContain("początek");
});

test("a table with one damaged byte is refused with its place", async () => {
  const [before, after] = ["pl\ten\nNajemca zapłaci czynsz w terminie 14", "dni.\tThe Tenant shall pay in 14 days.\n"];
  const at = scratch({ "a.tsv": Buffer.concat([Buffer.from(before), Buffer.of(0xa0), Buffer.from(after)]) });
  const { code, err } = await precedent(["import", at("a.tsv"), "--memory", at("m")]);
  expect([code, err]).toEqual([1, expect.stringContaining("a.tsv, line 2, byte 44: the text cannot be read as UTF-8")]);
});
