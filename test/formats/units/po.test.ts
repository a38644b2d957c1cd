import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readText } from "./support.ts";

const po = (entries, headers = ["Language: pl"]) =>
  `msgid ""\nmsgstr ""\n${headers.map((line) => `"${line}\\n"\n`).join("")}\n${entries}`;
const entry = (source, target) => `msgid "${source}"\nmsgstr "${target}"\n\n`;

test("sources are English, and a memory in the other direction turns them round", async () => {
  const text = po(entry('A \\"deal\\"', 'Umo"\n"wa'));
  expect(await readText("a.po", text)).toMatchObject({
    languages: { from: "en", to: "pl" },
    pairs: [['A "deal"', "Umowa"]],
  });
  expect((await readText("a.po", text, { from: "pl", to: "en" })).pairs).toEqual([["Umowa", 'A "deal"']]);
});

test("another source language must be named", async () => {
  const wanted = { from: "hu", to: "pl" };
  await expect(readText("a.po", po(entry("Nap", "Dzień")), wanted)).rejects.toThrow("X-Source-Language");
  const named = po(entry("Nap", "Dzień"), ["Language: pl_PL", "X-Source-Language: hu"]);
  expect((await readText("a.po", named, wanted)).pairs).toEqual([["Nap", "Dzień"]]);
});

test("each plural form is a unit", async () => {
  const text = po('msgid "year"\nmsgid_plural "years"\nmsgstr[0] "rok"\nmsgstr[1] "lata"\nmsgstr[2] "lat"\n');
  expect((await readText("a.po", text)).pairs).toEqual([
    ["year", "rok"],
    ["years", "lata"],
    ["years", "lat"],
  ]);
});

test("contexts, comments and the translator are kept; a fuzzy entry waits for review; an obsolete one is ignored", async () => {
  const entries = `# Sure?\n#, fuzzy\nmsgctxt "law"\n${entry("Party", "Strona")}${entry("Party", "Impreza")}${entry("Fee", "")}#~ msgid "Old"\n#~ msgstr "Stare"\n`;
  const headers = [
    "Language: pl",
    "Last-Translator: Ewa Lis <e@example.com>",
    "PO-Revision-Date: 2021-02-17 15:55+0200",
  ];
  const { units, skipped } = await readText("a.po", po(entries, headers));
  expect(units).toMatchObject([
    { target: { text: "Impreza" }, author: "Ewa Lis", changedAt: "2021-02-17T13:55:00.000Z" },
    { status: "review", notes: ["Sure?"], properties: [{ name: "x-po-context", value: "law" }] },
  ]);
  expect(skipped).toEqual(['entry "Fee": the target is empty']);
});

test.each(["ISO-8859-2", "UTF-8"])("a file that declares ISO-8859-2 is read when saved as %s", async (charset) => {
  const text = po(entry("Court", "Sąd"), ["Language: pl", "Content-Type: text/plain; charset=ISO-8859-2"]);
  expect((await readText("a.po", iconv.encode(text, charset))).pairs).toEqual([["Court", "Sąd"]]);
});

test("a file that breaks off is refused, with its line", async () => {
  await expect(readText("a.po", po('msgid "Court"\nmsgstr "Są'))).rejects.toThrow("a.po, line 6: the PO is broken");
});
