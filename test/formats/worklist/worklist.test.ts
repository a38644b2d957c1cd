import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { checkWorklistPath, writeWorklist } from "../../../src/formats/worklist.ts";
import { UsageError } from "../../../src/model/problem.ts";
import { scratch } from "../../support/files.ts";
import { PL_EN, read, readText } from "../units/support.ts";

const item = (source, rest) => ({
  source,
  kind: "sentence",
  words: 4,
  documents: 7,
  occurrences: 9,
  variants: [],
  standIns: [],
  ...rest,
});
const WORKLIST = {
  ...PL_EN,
  settings: { strategy: "coverage" },
  forecast: { available: false, reason: "too few documents" },
  items: [
    item("Jan Nowak płaci. Janina nie.", {
      variants: [
        { text: "Jan Nowak zapłaci [2].", documents: 3, occurrences: 5 },
        { text: "Alfa S.A. płaci.", documents: 1200, occurrences: 34_000 },
      ],
      standIns: ["Jan Nowak", "Alfa S.A.", "Janin"],
    }),
    item('"Towar" jest wolny od wad', { kind: "clause", context: 'Zapewnia się, że "Towar" jest wolny od wad.' }),
  ],
};
const COLUMNS = { source: 0, target: 1, choice: 4 };

async function write(ending) {
  const path = scratch()(`secret-client${ending}`);
  await writeWorklist(path, WORKLIST);
  return path;
}

function fillRow(rows, cells) {
  for (const [name, value] of Object.entries(cells)) rows[1][COLUMNS[name]] = value;
  return rows;
}

// Each fills the first item, as a person would.
const FILL = {
  ".xlsx": async (path, cells) => writeWorkbook(fillRow((await readWorkbook(path))[0].data, cells)).toBuffer(),
  ".tsv": (path, cells) => {
    const rows = readFileSync(path, "utf8")
      .split("\n")
      .map((line) => line.split("\t"));
    return fillRow(rows, cells)
      .map((row) => row.join("\t"))
      .join("\n");
  },
  ".json": (path, cells) => {
    const list = JSON.parse(readFileSync(path, "utf8"));
    Object.assign(list.items[0], cells);
    return JSON.stringify(list);
  },
  ".xlf": (path, { target }) => readFileSync(path, "utf8").replace("</target>", `${target}</target>`),
};
const returned = async (ending, cells) => readText(`back${ending}`, await FILL[ending](await write(ending), cells));

describe.each(Object.keys(FILL))("every worklist: %s", (ending) => {
  test("comes back with its languages, its stand-ins, and a reason for the empty item", async () => {
    const { languages, entries } = await returned(ending, { target: "Jan Nowak pays." });
    expect(languages).toEqual(PL_EN);
    expect(entries).toMatchObject([{ worklist: true }, { kind: "skipped", reason: "the target is empty" }]);
    expect(entries[0].unit).toEqual({
      source: { text: "Jan Nowak płaci. Janina nie.", codes: [] },
      target: { text: "Jan Nowak pays.", codes: [] },
      standIns: ["Jan Nowak"],
    });
  });

  test("gives no unit before it is filled", async () => {
    expect((await read(await write(ending))).entries.map(({ kind }) => kind)).toEqual(["skipped", "skipped"]);
  });

  test("holds the variants and the context, no file name, and the same bytes each time", async () => {
    const bytes = readFileSync(await write(ending));
    const text = (ending === ".xlsx" ? Object.values(unzipSync(bytes)) : [bytes])
      .map((part) => strFromU8(part))
      .join("");
    expect(text).toContain("Alfa S.A. płaci.");
    expect(text).toContain("Zapewnia się");
    expect(text).not.toMatch(/secret-client|creator/);
    expect(readFileSync(await write(ending))).toEqual(bytes);
  });
});

describe.each([".xlsx", ".tsv", ".json"])("a person's choices in %s", (ending) => {
  test.each([
    [{ choice: 1 }, "Jan Nowak zapłaci [2].", ["Jan Nowak"]],
    [{ choice: "2" }, "Alfa S.A. płaci.", ["Alfa S.A."]],
    [{ source: "Kupujący płaci." }, "Kupujący płaci.", undefined],
  ])("%o sets the source and its stand-ins", async (cells, source, standIns) => {
    const [unit] = (await returned(ending, { target: "It pays.", ...cells })).units;
    expect([unit.source.text, unit.standIns]).toEqual([source, standIns]);
  });

  test.each([
    ["Drop", "the item was dropped"],
    ["3", "the item has no variant 3"],
    ["maybe", 'the choice "maybe" is neither "drop" nor the number of a variant'],
  ])("%s skips the item", async (choice, reason) => {
    expect((await returned(ending, { target: "It pays.", choice })).entries[0].reason).toBe(reason);
  });
});

describe("an XLIFF worklist that a tool saved again", () => {
  const filled = async () => FILL[".xlf"](await write(".xlf"), { target: "Jan Nowak pays." });
  const marks = (...texts) => texts.map((text, mid) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`).join(" ");
  const segmented = async (...targets) =>
    (await filled())
      .replace("</source>", `</source><seg-source>${marks("Jan Nowak płaci.", "Janina nie.")}</seg-source>`)
      .replace("Jan Nowak pays.", marks(...targets));

  test.each([
    ["notes", /<note>.*?<\/note>/gs],
    ["contexts and header", /<(context-group|header).*?<\/\1>/gs],
    ["all but the header's note", /(?<=<\/target>).*?(?=<\/trans-unit>)|precedent-/gs],
  ])("keeps its stand-ins after losing its %s", async (_, lost) => {
    const { entries } = await readText("back.sdlxliff", (await filled()).replace(lost, ""));
    expect(entries[0]).toMatchObject({ worklist: true, unit: { standIns: ["Jan Nowak"] } });
  });

  test("gives an item that was cut into sentences whole, or not at all", async () => {
    expect((await readText("back.xlf", await segmented("One.", "Two."))).pairs).toEqual([
      ["Jan Nowak płaci. Janina nie.", "One. Two."],
    ]);
    expect((await readText("back.xlf", await segmented("One.", ""))).skipped[0]).toContain("only a part");
  });

  test("keeps a copied source for review", async () => {
    const { units } = await returned(".xlf", { target: WORKLIST.items[0].source });
    expect(units[0]).toMatchObject({ status: "review", doubts: [{ message: "the target is a copy of the source" }] });
  });
});

test("a spreadsheet lists as many whole variants as a cell holds", async () => {
  const path = scratch()("list.xlsx");
  const variants = Array(500).fill({ text: `${"a".repeat(99)}.`, documents: 1, occurrences: 1 });
  await writeWorklist(path, { ...WORKLIST, items: [item("Umowa", { variants })] });
  expect((await readWorkbook(path))[0].data[1][5]).toMatch(/^\[1\].*\[200\].*a\.$/s);
});

test("the JSON is the worklist itself", async () => {
  expect(JSON.parse(readFileSync(await write(".json"), "utf8"))).toEqual(WORKLIST);
});

test("only four endings are written", () => {
  expect(() => checkWorklistPath("list.XLSX")).not.toThrow();
  expect(() => checkWorklistPath("list.csv")).toThrow(UsageError);
});
