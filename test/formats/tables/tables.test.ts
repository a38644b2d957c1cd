import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { UsageError } from "../../../src/model/problem.ts";
import { PL_EN, readText, unit, written } from "../units/support.ts";

const PAIRS = [
  ["Umowa, aneks", "Agreement, annex"],
  ["Strona", "Party"],
];
const BODY = PAIRS.map((pair) => `${pair.join("\t")}\n`).join("");
const pairsOf = async (name, text) => (await readText(name, text, PL_EN)).pairs;
const workbook = (...sheets) =>
  writeWorkbook(sheets.map((data, index) => ({ sheet: `S${index + 1}`, data }))).toBuffer();

describe("headers", () => {
  test.each([
    "source\ttarget",
    "SOURCE TEXT\tTranslation:",
    "Tekst źródłowy\tTłumaczenie",
    "Forrásszöveg\tFordítás",
    "Contracts of 2024\n\nsource\ttarget",
  ])("%j is no unit and declares nothing", async (header) => {
    const file = await readText("a.tsv", `${header}\n${BODY}`, PL_EN);
    expect(file).toMatchObject({ pairs: PAIRS, skipped: [], declared: false });
  });

  test.each(["pl\ten", "Polish\tEnglish", "język polski\tangielski", "Lengyel\tAngol", "source_pl\tTarget [EN]"])(
    "%j declares the languages",
    async (header) => {
      expect(await readText("a.tsv", `${header}\n${BODY}`)).toMatchObject({ pairs: PAIRS, languages: PL_EN });
    },
  );

  test("columns may stand in any order, among others", async () => {
    const { units } = await readText("a.csv", "No;Target;Price;Dokument;Source\n1;Party;5;lease;Strona\n", PL_EN);
    expect(units).toMatchObject([{ source: { text: "Strona" }, target: { text: "Party" }, document: "lease" }]);
  });

  test("of three languages the caller chooses two", async () => {
    const text = "hu\ten\tpl\nFél\tParty\tStrona\n";
    await expect(readText("a.tsv", text)).rejects.toThrow("has hu, en, pl; choose two");
    expect(await pairsOf("a.tsv", text)).toEqual([["Strona", "Party"]]);
  });

  test.each(["Polski\tPolish", "Źródło\tSource", "to\tit", "Oryginał\tOriginal"])(
    "%j is a translation",
    async (row) => {
      expect(await pairsOf("a.tsv", `${row}\n${BODY}`)).toEqual([row.split("\t"), ...PAIRS]);
    },
  );

  test("without a header the caller gives the languages", async () => {
    await expect(readText("a.tsv", BODY, { from: "pl" })).rejects.toThrow(UsageError);
  });

  test.each([
    ["1\ta\tb\n2\tc\td\n3\te\tf\n", "the first column holds numbers"],
    ["ID\tSource\tWhatever\n1\ta\tb\n", "names only one side"],
    ["source\ttarget\ttarget\na\tb\tc\n", "two columns are headed as the target"],
    ["a;b\nc;d\n", "separated by tabs"],
  ])("%j is refused with its cause", async (text, message) => {
    await expect(pairsOf("a.tsv", text)).rejects.toThrow(message);
  });
});

describe("TSV", () => {
  test.each([
    '"Artykuł 1\t"Article 1\nkoniec"\tend"\n',
    'a\t"Article 1\nb\tend"\n',
    '"Towar"\t"Goods"\n',
    '"Towar" to rzecz\tthe "Goods"\n',
  ])("%j is read verbatim", async (text) => {
    expect(await pairsOf("a.tsv", text)).toEqual(
      text
        .trimEnd()
        .split("\n")
        .map((line) => line.split("\t")),
    );
  });

  test.each([
    ['"""Towar"" to rzecz"\tGoods\n', [['"Towar" to rzecz', "Goods"]]],
    [
      '"raz\r\ndwa"\tone\r\nb\tc\r\n',
      [
        ["raz\ndwa", "one"],
        ["b", "c"],
      ],
    ],
    ['"source"\t"target"\n"a"\t"b"\n', [["a", "b"]]],
    ['"a"\t"b"\n'.repeat(4), Array(4).fill(["a", "b"])],
    ['pl\ten\n"a, b"\tc\n', [["a, b", "c"]]],
  ])("%j was quoted by a spreadsheet", async (text, pairs) => {
    expect(await pairsOf("a.tsv", text)).toEqual(pairs);
  });

  test("a row that does not fit is skipped by its line", async () => {
    expect((await readText("a.tsv", "a\tb\r\n\r\n\t\r\nc\r\nd\te\tf\tg\r\n", PL_EN)).skipped).toEqual([
      "line 4: the target is empty",
      expect.stringContaining("line 5: it has more cells"),
    ]);
  });

  test("a formula is written behind an apostrophe, and a list's dash is not", async () => {
    const path = await written(".tsv", [unit("=1+1", "@SUM(A1)"), unit("- towary", "+48 600 100 200")]);
    expect(readFileSync(path, "utf8")).toBe("'=1+1\t'@SUM(A1)\n- towary\t+48 600 100 200\n");
  });
});

describe("CSV", () => {
  test.each([
    '"Umowa, aneks","Agreement, annex"\nStrona,Party\n',
    "Umowa, aneks;Agreement, annex\r\n;\r\nStrona;Party",
    "sep=;\nUmowa, aneks;Agreement, annex\nStrona;Party\n",
    `\uFEFF${BODY}`,
  ])("%j gives the same units", async (text) => {
    expect(await pairsOf("a.csv", text)).toEqual(PAIRS);
  });

  test("an unquoted comma shifts no text silently", async () => {
    const { pairs, skipped } = await readText("a.csv", "pl,en\nUmowa, aneks,Agreement\n");
    expect([pairs, skipped]).toEqual([[], ["line 2: it has more cells than the header"]]);
  });

  test.each([
    ["a, b;c\n", 'either ";" or ","'],
    ['pl,en\na,b\n"c,d\ne,f\n', "row 3: a quotation mark opens a cell"],
  ])("%j is refused with its cause", async (text, message) => {
    await expect(pairsOf("a.csv", text)).rejects.toThrow(message);
  });
});

describe("XLSX", () => {
  test("a whole number is text, and a date or a fraction is kept for review", async () => {
    const date = { value: new Date("2021-03-05"), format: "d mmmm yyyy" };
    const bytes = await workbook([
      [2024, 2024],
      ["15%", { value: 0.15, format: "0%" }],
      ["5 marca 2021", date],
    ]);
    const { units } = await readText("a.xlsx", bytes, PL_EN);
    expect(units.map(({ target, status }) => [target.text, status])).toEqual([
      ["2024", undefined],
      ["0.15", "review"],
      ["2021-03-05", "review"],
    ]);
  });

  test("every sheet with a header is read, and another table is named", async () => {
    const bytes = await workbook(
      [["Cover"]],
      [[], [null, "pl", "en"], [null, "a", "b"]],
      [
        ["en", "pl"],
        ["d", "c"],
      ],
      [["x", "y"]],
    );
    expect(await readText("a.xlsx", bytes)).toMatchObject({
      pairs: [
        ["a", "b"],
        ["c", "d"],
      ],
      skipped: [expect.stringContaining('sheet "S4": the sheet has no header')],
    });
  });

  test("no text is written as a formula", async () => {
    const parts = unzipSync(readFileSync(await written(".xlsx", [unit("=1+1", "b")])));
    expect(strFromU8(parts["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
    expect(strFromU8(parts["xl/sharedStrings.xml"])).toContain(">=1+1<");
  });

  test("a text too long for a cell is refused", async () => {
    await expect(written(".xlsx", [unit("a".repeat(32_768), "b")])).rejects.toThrow("row 2: a cell holds 32,767");
  });

  test("a sheet with a cell far out is refused", async () => {
    const parts = unzipSync(await workbook([["a", "b"]]));
    const name = "xl/worksheets/sheet1.xml";
    parts[name] = strToU8(strFromU8(parts[name]).replace('r="B1"', 'r="XFD1048576"'));
    await expect(pairsOf("a.xlsx", zipSync(parts))).rejects.toThrow("span more than 20,000,000 cells");
  });
});

const unitWith = async (title, cell) =>
  (await readText("a.tsv", `source\ttarget\t${title}\nStrona\tParty\t${cell}\n`, PL_EN)).units[0];

test.each([
  ["2020-03-04T09:05:00+01:00", { createdAt: "2020-03-04T08:05:00.000Z" }],
  ["2020-03-04 09:05", { createdAt: "2020-03-04T09:05:00.000Z" }],
  ["4.03.2020 9:05:30", { createdAt: "2020-03-04T09:05:30.000Z" }],
  ["2020. 03. 04.", { createdAt: "2020-03-04T00:00:00.000Z" }],
  ["2020/3/4", { createdAt: "2020-03-04T00:00:00.000Z" }],
  ["04/03/2020", { notes: ["Created: 04/03/2020"] }],
  ["4.13.2020", { notes: ["Created: 4.13.2020"] }],
])("the date %s gives %j", async (cell, expected) => {
  const { source, target, ...rest } = await unitWith("Created", cell);
  expect(rest).toEqual(expected);
});

test.each(["not reviewed", "Unconfirmed", "pending", "fuzzy", "odrzucone", "niezatwierdzony", "piszkozat"])(
  "a row with the status %s waits for review",
  async (status) => {
    expect(await unitWith("Status", status)).toMatchObject({
      status: "review",
      doubts: [{ message: `its status is "${status}"` }],
    });
  },
);

test.each(["", "confirmed", "Reviewed", "OK.", "zweryfikowane", "jóváhagyva"])(
  "a row with the status %j is confirmed",
  async (status) => expect((await unitWith("Status", status)).status).toBeUndefined(),
);
