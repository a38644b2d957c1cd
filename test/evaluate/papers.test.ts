import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const fromRoot = (path) => new URL(`../../${path}`, import.meta.url);
const page = readFileSync(fromRoot("docs/benchmarks.md"), "utf8");

test.each([
  ["Jaworski and Jassem", "1 2 3 4.1 4.2 4.3 4.4 5.1 5.2 5.3 6.1 6.2 6.3 6.4"],
  ["Hodász", "1 2 2.1 3 3.1 3.2 3.2.1 3.2.2 4 4.1 5"],
])("each listed section of %s leads to code and a test that exist", (paper, sections) => {
  const table = page.split(`\n## ${paper}\n`)[1].split("\n## ")[0];
  const rows = table.match(/^\| \d.*/gm).map((row) => row.split("|").map((cell) => cell.trim()));
  expect(new Set(rows.flatMap(([, numbers]) => numbers.split(", ")))).toEqual(new Set(sections.split(" ")));
  const paths = rows.flatMap(([, , , code, tests]) => [...code.match(/src\/[^`]+/g), ...tests.match(/test\/[^`]+/g)]);
  expect(paths.filter((path) => !existsSync(fromRoot(path)))).toEqual([]);
});
