import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { JUDGEMENTS } from "../../src/evaluate/human/judgement.ts";
import { readTables } from "../../src/formats/tables/index.ts";
import { xlsxBytes } from "../../src/formats/tables/xlsx-write.ts";
import { scratch } from "../support/files.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const GOODS = ["coal", "grain", "steel", "timber", "wool", "salt"];
const right = (goods) => `The Seller shall deliver the ${goods}, at once.`;
/** With this many words missing. */
const spoilt = (goods, faults) => right(goods).split(" ").slice(faults).join(" ");
const FILES = {
  "sources.txt": GOODS.map((_, at) => `Sprzedawca dostarczy towar ${at}.`),
  "references.txt": GOODS.map(right),
  "newer.txt": GOODS.map((goods, at) => spoilt(goods, at % 2)),
  // The same as the newer system in the first line, and nothing in the last.
  "older.txt": GOODS.map((goods, at) => (at === 5 ? "" : spoilt(goods, at && 2 + (at % 2)))),
};

async function sheetOf(name = "sheet.tsv", ...flags) {
  const at = scratch(Object.fromEntries(Object.entries(FILES).map(([file, lines]) => [file, `${lines.join("\n")}\n`])));
  const files = ["--sources", at("sources.txt"), "--references", at("references.txt"), "--out", at(name)];
  const write = (...more) =>
    precedent([
      "evaluate",
      "human",
      "sheet",
      at("older.txt"),
      at("newer.txt"),
      ...files,
      "--from",
      "pl",
      "--to",
      "en",
      ...flags,
      ...more,
    ]);
  expect(await write()).toMatchObject({ code: 0, err: "" });
  const [header, ...rows] = (await readTables(at(name), () => true))[0].rows.map(({ cells }) => cells);
  const filled = rows.map(([id, source, suggestion]) => {
    const reference = right(GOODS[source.match(/\d/)[0]]);
    const faults = reference.split(" ").length - suggestion.split(" ").length;
    return [id, source, suggestion, String(4 - faults), faults ? reference : "", String(4 + 8 * faults)];
  });
  const read = async (sheets, ...more) => {
    for (const [file, content] of Object.entries(sheets)) writeFileSync(at(file), content);
    const paths = Object.keys(sheets).map((file) => at(file));
    return precedent(["evaluate", "human", "read", ...paths, "--key", at("sheet.key.json"), ...more]);
  };
  const study = async (sheets) => ({ ...JSON.parse((await read(sheets, "--json")).out), settings: null });
  return { at, write, header, rows, filled, read, study };
}

const tsv = (...rows) => rows.map((row) => `${row.join("\t")}\n`).join("");
const changed = (rows, column, change) => rows.map((row) => row.with(column, change(row[column])));

describe("the sheet", () => {
  test.each(["sheet.tsv", "sheet.csv", "sheet.xlsx"])(
    "%s is blind and shuffled, with a shared suggestion once",
    async (name) => {
      const { at, header, rows } = await sheetOf(name);
      expect(header.slice(0, 3)).toEqual(["ID", "Source (pl)", "Suggestion (en)"]);
      expect(rows).toHaveLength(10);
      expect(rows.join()).not.toMatch(/older|newer/);
      const { items } = JSON.parse(readFileSync(at("sheet.key.json"), "utf8"));
      expect(items.map(({ id }) => id)).toEqual(rows.map(([id]) => id));
      expect(items.find(({ line }) => line === 1).systems).toEqual(["older", "newer"]);
      expect(items.map(({ line }) => line)).not.toEqual(items.map(({ line }) => line).sort());
    },
  );

  test("it follows its seed, keeps a sheet that it replaces, and replaces no input", async () => {
    const { at, write } = await sheetOf("sheet.tsv", "--sample", "3");
    const first = readFileSync(at("sheet.tsv"), "utf8");
    expect(new Set(first.match(/towar \d/g)).size).toBe(3);
    expect((await write()).err).toBe("");
    await write("--seed", "2");
    expect(readFileSync(at("sheet.earlier-1.tsv"), "utf8")).toBe(first);
    expect((await write("--key", at("older.txt"))).code).toBe(2);
  });
});

describe("reading sheets back", () => {
  test("systems, agreement and correlations come out as they were made", async () => {
    const { at, header, filled, read, study } = await sheetOf();
    const harsh = changed(filled, 3, (score) => (score === "2" ? "1" : score)).map((row) => row.slice(0, 4));
    const sheets = { "a.tsv": tsv(header, ...filled), "b.tsv": tsv(header, ...harsh) };
    const { systems, likeForLike, judges, agreement, pairs, following, offered } = await study(sheets);
    expect(systems).toMatchObject([
      { system: "newer", items: 6, score: { value: 3.5 }, edits: { value: 300 / 48 }, time: { value: 2 } },
      { system: "older", items: 5, score: { value: 1.8 }, edits: { value: 25 } },
    ]);
    expect(likeForLike).toMatchObject([{ system: "newer", items: 5, score: { value: 3.6 } }, systems[1]]);
    expect(offered).toEqual({ newer: 100, older: 500 / 6 });
    // Only a judge who post-edits means "unchanged" by a 4 with no post-edit.
    expect(judges).toMatchObject([
      { judge: "a", scored: 10, edited: 10 },
      { judge: "b", scored: 10, edited: 0 },
    ]);
    // The scores' variances are 1.21 and 1.65, their means 0.2 apart, and their mean squared difference 0.2.
    expect(pairs).toEqual([
      { judges: ["a", "b"], items: 10, same: 80, kappa: expect.closeTo(1 - 0.2 / (1.21 + 1.65 + 0.04), 9) },
    ]);
    // The mean ranks are 3.5, 7.5, 11.5 and 17.5: two items differ by 4, and all ranks' squares about the mean sum to 612.
    expect(agreement.score).toMatchObject({ items: 10, value: expect.closeTo(1 - (2 * 16) / (20 * (612 / 19)), 9) });
    for (const human of ["score", "edits", "time"])
      expect(following.find((one) => one.metric === "wordEdits" && one.human === human)).toMatchObject({
        spearman: { value: 1 },
        kendall: 1,
      });
    expect((await read(sheets, "--report", at("h.html"))).out).toMatch(/newer +100% +6 +3\.50/);
    expect(readFileSync(at("h.html"), "utf8")).toContain("<ins>The Seller shall</ins>");
  });

  test("a sheet as people save it gives the same result", async () => {
    const { header, filled, study } = await sheetOf();
    const clean = await study({ "a.tsv": tsv(header, ...filled) });
    const typed = changed(
      changed(
        changed(filled, 0, (id) => id.toLowerCase()),
        3,
        (score) => `${score},0`,
      ),
      5,
      (time) => `0:${time.padStart(2, "0")}`,
    );
    const rows = [
      ["My scores"],
      [],
      header.toReversed(),
      ...typed.sort().map((row) => row.toReversed()),
      ["", "", "2,7"],
    ];
    expect(await study({ "a.csv": `\ufeff${rows.map((row) => `${row.join(";")}\r\n`).join("")}` })).toEqual(clean);
    const sheet = {
      name: "S",
      columns: header.map((title) => ({ title, width: 9 })),
      rows: changed(filled, 3, Number),
    };
    expect(await study({ "a.xlsx": await xlsxBytes([sheet], "a.xlsx") })).toEqual(clean);
  });

  test("partly filled sheets agree on the rows that they share", async () => {
    const { header, filled, study } = await sheetOf();
    const part = (from, to) => tsv(header, ...filled.map((row, at) => (at >= from && at < to ? row : row.slice(0, 3))));
    expect(await study({ "a.tsv": part(0, 7), "b.tsv": part(2, 9) })).toMatchObject({
      items: 9,
      agreement: { score: { items: 5, value: 1 } },
    });
  });

  test.each([
    [(rows) => [rows[0].with(3, "5")], 1, 'a.tsv, row 2: the score is "5"'],
    [(rows) => [rows[0].with(3, "2-3")], 1, 'the score is "2-3"'],
    [(rows) => [rows[0].with(3, "2.5")], 1, 'the score is "2.5"'],
    [(rows) => [rows[0].with(5, "long")], 1, 'the time is "long"'],
    [(rows) => [rows[0].with(0, "BBBBBB")], 1, "the key has no row BBBBBB"],
    [(rows) => [rows[0].with(0, "")], 1, "ID is missing"],
    [(rows) => [rows[0].with(0, rows.find((row) => row[1] !== rows[0][1])[0])], 1, "sorted without the others"],
    [(rows) => [rows[0].with(3, "1"), rows[0].with(3, "2")], 1, "judged in another way in row 2"],
    [(rows) => [rows[0].slice(0, 3)], 1, "there are no judgements"],
    [(rows) => [rows[0].with(2, "My own words").with(4, "")], 0, "a correction counts only under Post-edit"],
  ])("faulty rows %# are named", async (spoil, code, message) => {
    const { header, filled, read } = await sheetOf();
    expect(await read({ "a.tsv": tsv(header, ...spoil(filled)) })).toMatchObject({
      code,
      err: expect.stringContaining(message),
    });
  });
});

test("the workbench's judgements are read from the memory, for one client and one direction", async () => {
  const memory = await memoryOf("pl-en", []);
  const judgements = GOODS.map((goods, at) => {
    const texts = { source: FILES["sources.txt"][at], suggestion: spoilt(goods, at), postEdit: right(goods) };
    return { judge: "a", from: "pl", to: "en", system: "repaired", ...texts, seconds: 4 * at, keystrokes: 5 * at };
  });
  const [first] = judgements;
  await memory.records.write([
    ...judgements.map((value, at) => ({ collection: JUDGEMENTS, key: String(at), value })),
    { collection: JUDGEMENTS, key: "back", value: { ...first, from: "en", to: "pl" } },
    { collection: JUDGEMENTS, key: "other", client: "Beta", value: { ...first, judge: "b" } },
  ]);
  const { out } = await precedent(["evaluate", "human", "read", "--memory", memory.path, "--client", "Alfa", "--json"]);
  const { judges, following, withoutReference, settings } = JSON.parse(out);
  expect(judges).toMatchObject([{ judge: "a", edited: 6, time: 2.5, edits: 1500 / 48, score: null }]);
  expect([withoutReference, settings.leftOutInOtherDirection]).toEqual([6, 1]);
  // Word edits against a post-edit are the post-edit's word edits, so that figure is not given.
  expect(
    following.filter(({ metric }) => metric === "wordEdits").map(({ human, kendall }) => [human, kendall]),
  ).toEqual([
    ["keys", 1],
    ["time", 1],
  ]);
});
