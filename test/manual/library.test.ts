import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import * as evaluation from "../../src/evaluate/index.ts";
import * as face from "../../src/index.ts";
import { compiled } from "../support/compiled.ts";
import { examplePath } from "../support/examples.ts";
import { scratch } from "../support/files.ts";
import { blocksOf, PAGES, textOf } from "../support/manual.ts";

const ENTRIES = { "precedent-tm": "src/index.ts", "precedent-tm/evaluate": "src/evaluate/index.ts" };

test.for(PAGES.filter((page) => blocksOf(page, "js").length > 0))(
  "the examples of %s print what their comments say",
  async (page) => {
    const at = scratch();
    cpSync(examplePath(""), at(), { recursive: true });
    for (const block of blocksOf(page, "js")) {
      const program = block.replace(
        /"(precedent-tm[^"]*)"/g,
        (_, name) => `"${pathToFileURL(compiled(ENTRIES[name]))}"`,
      );
      writeFileSync(at("example.mjs"), program);
      const { stdout } = await promisify(execFile)(process.execPath, ["example.mjs"], { cwd: at() });
      const promised = [...block.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);
      expect(promised).not.toEqual([]);
      expect(stdout.trimEnd().split("\n")).toEqual(promised);
    }
  },
);

test("no example escapes that test under another language's name", () => {
  expect(PAGES.filter((page) => blocksOf(page, "(?:ts|typescript|javascript|mjs)").length > 0)).toEqual([]);
});

test("the library's page names all that the package exports", () => {
  const named = new Set(textOf("docs/reference/library.md").match(/\w+/g));
  expect(Object.keys({ ...face, ...evaluation }).filter((name) => !named.has(name))).toEqual([]);
});
