import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

// From the top down. A folder imports from itself and from lower rows, never from its own row.
const LAYERS = [
  ["cli"],
  ["server"],
  ["index.ts", "workers"],
  ["workbench"],
  ["quote"],
  ["evaluate"],
  ["operations"],
  ["memory"],
  ["draft", "mine"],
  ["checks", "mask"],
  ["search", "align", "engine"],
  ["compare"],
  ["entities", "sentences"],
  ["language", "formats", "store", "report"],
  ["io", "parallel"],
  ["model"],
  ["messages"],
  ["util"],
];

const partOf = (path) => relative(SOURCE, path).split(sep)[0];
const rowOf = (part) => LAYERS.findIndex((row) => row.includes(part));
const files = readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(SOURCE, name));
const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport[ (])"([^"\n]+)"/g)].map(([, name]) => name);

test("every source file belongs to a layer", () => {
  expect(files.filter((file) => rowOf(partOf(file)) < 0)).toEqual([]);
});

test("imports go down the layers", () => {
  const crossings = files.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.startsWith("."))
      .map((name) => ({ file, from: partOf(file), to: partOf(resolve(dirname(file), name)) }))
      .filter(({ from, to }) => from !== to),
  );
  expect(crossings.length).toBeGreaterThan(0);
  expect(crossings.filter(({ from, to }) => rowOf(to) <= rowOf(from))).toEqual([]);
});

test("the model uses no package, so that the page can share it", () => {
  const outside = files.filter((file) => partOf(file) === "model").flatMap(importsOf);
  expect(outside.filter((name) => !name.startsWith("."))).toEqual([]);
});
