import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument } from "../../src/formats/documents.ts";
import { readTables } from "../../src/formats/tables/index.ts";
import { xlsxBytes } from "../../src/formats/tables/xlsx-write.ts";
import { makeDocx, paragraph, run } from "../support/docx.ts";
import { scratch } from "../support/files.ts";
import { PL_EN, readText } from "./units/support.ts";

const cellsOf = async (name, bytes) =>
  (await readTables(scratch({ [name]: bytes })(name), () => false))[0].rows.map(({ cells }) => cells);

test("a figure that a flipped bit has changed is not read", async () => {
  const bytes = Buffer.from(zipSync(unzipSync(makeDocx(["The price is 5000."])), { level: 0 }));
  bytes[bytes.indexOf("5000")] ^= 1;
  await expect(readDocument(bytes, "a.docx")).rejects.toThrow("a.docx: the file is damaged");
});

test("a digit that a reviser raised in Word stays apart from its figure", async () => {
  const cell = paragraph(run("Article 22"), run("1", '<w:vertAlign w:val="superscript"/>'), run(" 5"));
  expect(await cellsOf("a.docx", makeDocx([`<w:tbl><w:tr><w:tc>${cell}</w:tc></w:tr></w:tbl>`]))).toEqual([
    ["Article 22¹ 5"],
  ]);
});

test("and so does one raised in Excel", async () => {
  const sheet = { name: "a", columns: [{ title: "Title", width: 9 }], rows: [["HERE"]] };
  const parts = unzipSync(await xlsxBytes([sheet], "a.xlsx"));
  const runs =
    '<r><t>Article 22</t></r><r><rPr><vertAlign val="superscript"/><sz val="11"/></rPr><t>1</t></r><r><t xml:space="preserve"> 5</t></r>';
  parts["xl/sharedStrings.xml"] = strToU8(strFromU8(parts["xl/sharedStrings.xml"]).replace(/<t[^>]*>HERE<\/t>/, runs));
  expect(await cellsOf("a.xlsx", zipSync(parts))).toEqual([["Title"], ["Article 22¹ 5"]]);
});

test("a Word file whose ZIP has backslashes is read", async () => {
  const parts = Object.entries(unzipSync(makeDocx(["Rent."]))).map(([name, part]) => [
    name.replaceAll("/", "\\"),
    part,
  ]);
  expect((await readDocument(zipSync(Object.fromEntries(parts)), "a.docx")).blocks[0].text).toBe("Rent.");
});

test.each([
  ['state-qualifier="mt-suggestion"', "review"],
  ['state-qualifier="fuzzy-match" state="final"', undefined],
  ['state-qualifier="exact-match"', undefined],
])("an XLIFF target with %s has the status %s", async (attributes, status) => {
  const unit = `<trans-unit id="1"><source>Tak.</source><target ${attributes}>Yes.</target></trans-unit>`;
  expect((await readText("a.xlf", `<xliff><file><body>${unit}</body></file></xliff>`, PL_EN)).units[0].status).toBe(
    status,
  );
});

test("a PO source may be any word, and none is lost to a second entry", async () => {
  const entry = (source, target) => `msgid "${source}"\nmsgstr "${target}"\n\n`;
  const plural = 'msgid "day"\nmsgid_plural "days"\nmsgstr[0] "dzień"\nmsgstr[1] "dni"\n\n';
  const read = (text) => readText("a.po", text, { from: "en", to: "pl" });
  expect((await read(entry("constructor", "konstruktor"))).pairs).toEqual([["constructor", "konstruktor"]]);
  await expect(read(plural + entry("a", "b") + entry("a", "c"))).rejects.toThrow("a.po: the PO is broken");
  await expect(read(`${entry("a", "b")}msgid "c"\n${entry("d", "e")}`)).rejects.toThrow(
    "a.po, line 4: the PO is broken: a msgid has no msgstr",
  );
});
