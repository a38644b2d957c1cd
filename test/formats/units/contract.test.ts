import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UNIT_EXTENSIONS, writeUnitFile } from "../../../src/formats/units.ts";
import { verbatim } from "../../../src/messages/index.ts";
import { FileError, UsageError } from "../../../src/model/problem.ts";
import { scratch } from "../../support/files.ts";
import { PL_EN, read, readText, stream, unit, written } from "./support.ts";

const PAIRS = [
  ["Zażółć gęślą jaźń.", "A & B <1> ]]> 𝔘"],
  ['"Towar" oznacza rzecz.', '"Goods"'],
  ["=SUMA(A1:A2)", "- a dash; and, a comma"],
  ["007", "'=_x0041_"],
];
const UNITS = PAIRS.map(([source, target]) => unit(source, target));
const pieces = fc.constantFrom('"', '""', "'", "=", "+", "a(", "|", ";", "&", "<", " ", "ż", "_x000A_", "😀", "1");
const awkwardText = fc.array(pieces, { minLength: 1 }).map((parts) => parts.join("").trim() || "a");

describe.each([".tmx", ".xlf", ".xlsx", ".tsv"])("every format that is written: %s", (ending) => {
  test("gives back each unit, in order, and counts them", async () => {
    const path = scratch()(`memory${ending.toUpperCase()}`);
    expect(await writeUnitFile(path, PL_EN, stream(UNITS))).toBe(4);
    expect(await read(path, PL_EN)).toMatchObject({ pairs: PAIRS, skipped: [], declared: ending !== ".tsv" });
  });

  test("alters no text, whatever its marks", async () => {
    const pairs = fc.array(fc.tuple(awkwardText, awkwardText), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(pairs, async (expected) => {
      const path = await written(
        ending,
        expected.map(([source, target]) => unit(source, target)),
      );
      expect((await read(path, PL_EN)).pairs).toEqual(expected);
    });
    await fc.assert(property, { numRuns: ending === ".xlsx" ? 10 : 60 });
  });

  test("keeps apart two words with a control character between them", async () => {
    const { pairs } = await read(await written(ending, [unit("raz\vdwa", "one\ttwo\nthree"), ...UNITS]), PL_EN);
    expect(pairs).toEqual([
      ending === ".tsv" ? ["raz dwa", "one two three"] : ["raz\vdwa", "one\ttwo\nthree"],
      ...PAIRS,
    ]);
  });

  test("writes the same bytes for the same units", async () => {
    expect(readFileSync(await written(ending, UNITS))).toEqual(readFileSync(await written(ending, UNITS)));
  });

  test("leaves no file when the units fail halfway", async () => {
    const folder = scratch();
    async function* failing() {
      yield* UNITS;
      throw new Error("the store is gone");
    }
    await expect(writeUnitFile(folder(`memory${ending}`), PL_EN, failing())).rejects.toThrow("the store is gone");
    expect(readdirSync(folder())).toEqual([]);
  });

  test("holds all of 900 units", async () => {
    const many = Array.from({ length: 900 }, (_, index) => unit(`Zdanie ${index}`, `Sentence ${index}`));
    expect((await read(await written(ending, many), PL_EN)).units).toHaveLength(900);
  });
});

describe.each([".tmx", ".xlf", ".xlsx"])("every format that names its languages: %s", (ending) => {
  test.each([{}, { from: "pl" }, { to: "en" }])("tells what %o leaves out", async (wanted) => {
    expect(await read(await written(ending, UNITS), wanted)).toMatchObject({ languages: PL_EN, pairs: PAIRS });
  });

  test.each([{ from: "en", to: "pl" }, { from: "en" }, { to: "pl" }])("is turned round for %o", async (wanted) => {
    const { languages, pairs } = await read(await written(ending, UNITS), wanted);
    expect(languages).toEqual({ from: "en", to: "pl" });
    expect(pairs).toEqual(PAIRS.map((pair) => pair.toReversed()));
  });

  test("refuses other languages, and names its own", async () => {
    const path = await written(ending, UNITS, { from: "de", to: "fr" });
    await expect(read(path, PL_EN)).rejects.toThrow("0 imported; the file has de, fr");
  });

  test("serves a language with a regional or a rare tag", async () => {
    const path = await written(ending, UNITS, { from: "es-ES", to: "rhg-MM" });
    expect((await read(path)).languages).toEqual({ from: "es-ES", to: "rhg-MM" });
    expect((await read(path, { from: "es", to: "rhg" })).pairs).toEqual(PAIRS);
  });

  test("tells two regions of one language apart", async () => {
    const path = await written(ending, [unit("color", "colour")], { from: "en-US", to: "en-GB" });
    expect((await read(path, { from: "en-GB", to: "en-US" })).pairs).toEqual([["colour", "color"]]);
  });

  test("keeps what is known of a unit", async () => {
    const details = { document: "lease.docx", client: "Acme & Co", author: 'A "B"', notes: ["one", "two"] };
    const review = {
      status: "review",
      doubts: ["a figure is lost", "so is a name"].map(verbatim),
      standIns: ["Jan Nowak", "Łódź"],
    };
    const { id: _, ...expected } = unit("Jan Nowak, Łódź", "Nowak", { ...details, ...review });
    expect((await read(await written(ending, [expected]))).entries).toEqual([
      {
        kind: "unit",
        place: expect.any(String),
        unit: expected,
        worklist: false,
        clientField: expect.stringMatching(/client/i),
      },
    ]);
  });

  test("skips a unit without a target, and says why", async () => {
    const { skipped } = await read(await written(ending, [unit("Umowa", " "), ...UNITS]));
    expect(skipped).toEqual([expect.stringMatching(/\d: the target is empty$/)]);
  });
});

describe.each([".tmx", ".xlf"])("every format with inline codes: %s", (ending) => {
  test("keeps codes and properties", async () => {
    const bold = (from, to) => [
      { id: "b", kind: "open", at: from, type: "bold", markup: "<b>" },
      { id: "b", kind: "close", at: to, type: "bold", markup: "</b>" },
    ];
    const codes = [
      { id: "7", kind: "close", at: 0, type: "x-odd" },
      ...bold(4, 9),
      { id: "note", kind: "standalone", at: 9, type: "footnote" },
      { id: "2", kind: "open", at: 9, markup: "{" },
    ];
    const properties = [
      { name: "x-Project id", value: "a\tb" },
      { name: "before", value: "<seg>", side: "source" },
      { name: "after", value: "", side: "target" },
    ];
    const original = unit({ text: "See Annex", codes }, { text: " Aneks ", codes: bold(1, 6) }, { properties });
    const { units } = await read(await written(ending, [original]));
    expect({ ...units[0], id: 1, status: "confirmed" }).toEqual(original);
  });

  test("names the line and column where a file breaks off", async () => {
    const text = readFileSync(await written(ending, UNITS), "utf8");
    const reading = readText(`cut${ending}`, text.slice(0, text.indexOf("SUMA")));
    await expect(reading).rejects.toThrow(/cut\.\w+, line \d+, column \d+: the file breaks off/);
  });

  test("expands no entity", async () => {
    const folder = scratch({ "private.txt": "private" });
    const doctype = `?><!DOCTYPE x [<!ENTITY outside SYSTEM "${folder("private.txt")}">]>`;
    const text = readFileSync(await written(ending, UNITS), "utf8")
      .replace("?>", doctype)
      .replace("007", "&outside;");
    await expect(readText(`entity${ending}`, text)).rejects.toThrow("undefined entity");
  });

  test.each([
    ["<hi>".repeat(200), "nested more than 100 deep"],
    ["a".repeat(5_000_001), "longer than 5,000,000 characters"],
  ])("refuses input past a limit (%#)", async (content, message) => {
    const text = readFileSync(await written(ending, UNITS), "utf8").replace("007", content);
    await expect(readText(`vast${ending}`, text)).rejects.toThrow(message);
  });

  test("takes a target that was typed into the export, also in UTF-16", async () => {
    const text = readFileSync(await written(ending, [unit("Umowa", "Deal")]), "utf8").replace("Deal", "Contract");
    const { pairs } = await readText(`typed${ending}`, Buffer.from(`\uFEFF${text}`, "utf16le"));
    expect(pairs).toEqual([["Umowa", "Contract"]]);
  });
});

describe.each(UNIT_EXTENSIONS)("every format that is read: %s", (ending) => {
  test.each([
    ["an empty file", ""],
    ["a binary file", Buffer.from(Array.from({ length: 999 }, (_, index) => (index * index) % 251))],
    ["mere text", "Just a sentence."],
  ])("refuses %s by its name", async (_, content) => {
    const error = await readText(`bad${ending}`, content, PL_EN).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FileError);
    expect(error.message).toContain(`bad${ending}`);
  });

  test("refuses a missing file", async () => {
    await expect(read(scratch()(`gone${ending}`), PL_EN)).rejects.toThrow("no such file");
  });
});

test("other endings are refused", async () => {
  await expect(written(".docx", UNITS)).rejects.toThrow(UsageError);
  await expect(readText("memory.pdf", "text")).rejects.toThrow("read from .tmx");
});
