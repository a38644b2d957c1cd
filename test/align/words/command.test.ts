import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { run } from "../../../src/cli/program.ts";
import { outsideData, scratch } from "../../support/files.ts";

async function alignWords(content, ...flags) {
  const result = { out: "", errors: "" };
  const code = await run(["align-words", scratch({ "pairs.tsv": content })("pairs.tsv"), ...flags], {
    stdin: Readable.from([]),
    stdout: { write: (text) => (result.out += text) },
    stderr: { write: (text) => (result.errors += text) },
  });
  return { ...result, code };
}

test("prints a line for every line, empty where a side is", async () => {
  const lines = [
    "electronic  procedure\tprocedura elektroniczna\t9-9",
    "alone\t",
    "",
    "no tab",
    '" 12 , 7\t7 , 12',
    "",
  ];
  const { code, out, errors } = await alignWords(lines.join("\r\n"), "--from", "en", "--to", "pl");
  expect(code).toBe(0);
  expect(out.split("\n")).toEqual(["0-1 1-0", "", "", "", "1-2 2-1 3-0", ""]);
  expect(errors).toContain("line 4: no tab");
});

test("gives links with probabilities as JSON, even where no language can be told", async () => {
  const [links, ...others] = JSON.parse((await alignWords("12\t12\n", "--json")).out);
  expect(links).toEqual([{ source: 0, target: 0, probability: expect.closeTo(1, 1) }]);
  expect(others).toEqual([]);
});

test("refuses a file with no tabs, and a wrong language", async () => {
  expect(await alignWords("one,jeden\n")).toMatchObject({
    code: 1,
    out: "",
    errors: expect.stringContaining("no line has a tab"),
  });
  expect((await alignWords("one\tjeden\n", "--from", "English")).code).toBe(2);
});

test("the error rate on XL-WA's development pairs is below 28", { timeout: 180_000 }, async (context) => {
  const [dev, ...others] = ["dev", "test", "train"].map((part) =>
    readFileSync(outsideData(context, `data/gold/xl-wa.en-hu.${part}.tsv`), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
  );
  const { out } = await alignWords(
    [dev, ...others]
      .flat()
      .map(([source, target]) => `${source}\t${target}\n`)
      .join(""),
  );
  const placed = (lines) =>
    lines.flatMap((links, line) =>
      links
        .trim()
        .split(" ")
        .map((link) => `${line}:${link}`),
    );
  const gold = new Set(placed(dev.map((row) => row[2])));
  const found = placed(out.split("\n").slice(0, dev.length));
  expect(1 - (2 * found.filter((link) => gold.has(link)).length) / (found.length + gold.size)).toBeLessThan(0.28);
});
