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
  ["entities", "segments"],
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

/** For each file or subfolder, those of the same folder that it imports. A subfolder counts as one. */
function importsAmongSiblings() {
  const graph = new Map();
  for (const file of files) {
    for (const name of importsOf(file).filter((one) => one.startsWith("."))) {
      const paths = [file, resolve(dirname(file), name)].map((path) => relative(SOURCE, path).split(sep));
      const fork = paths[0].findIndex((part, at) => part !== paths[1][at]);
      const [from, to] = paths.map((parts) => parts.slice(0, fork + 1).join("/"));
      if (fork >= 0) graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
}

/** By depth-first search: an edge back to a node on the current path closes a circle. */
function circlesIn(graph) {
  const seen = new Set();
  function from(node, path) {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node].join(" -> ")];
    if (seen.has(node)) return [];
    seen.add(node);
    return [...(graph.get(node) ?? [])].flatMap((next) => from(next, [...path, node]));
  }
  return [...graph.keys()].flatMap((node) => from(node, []));
}

test("the files and subfolders of a folder import one another in no circle", () => {
  expect(circlesIn(new Map(Object.entries({ a: ["b", "c"], b: ["c"], c: ["d"], d: ["b"] })))).toEqual([
    "b -> c -> d -> b",
  ]);
  expect(circlesIn(importsAmongSiblings())).toEqual([]);
});

test("the model uses no package, so that the page can share it", () => {
  const outside = files.filter((file) => partOf(file) === "model").flatMap(importsOf);
  expect(outside.filter((name) => !name.startsWith("."))).toEqual([]);
});
