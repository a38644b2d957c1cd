import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, textOf } from "../support/manual.ts";

const prose = (page) => textOf(page).replace(/^```.*?^```/gms, "");

const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [
    ...prose(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, path, anchor]) => ({
    page,
    to: path ? join(dirname(page), path) : page,
    anchor,
  }));

test("every link in the manual leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ to, anchor }) => !existsSync(join(ROOT, to)) || (anchor && !anchorsOf(to).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("every source file that the manual names exists", () => {
  const named = PAGES.flatMap(
    (page) => textOf(page).match(/(?<![\w./])(?:src|test|bench|web|scripts)\/[\w./-]+\.\w+/g) ?? [],
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the README leads to every page, and to the benchmarks through CONTRIBUTING.md", () => {
  const unlinkedFrom = (start) => PAGES.filter((page) => !linksOf(start).some(({ to }) => to === join(page)));
  expect(unlinkedFrom("README.md").filter((page) => page.startsWith("docs/"))).toEqual(["docs/benchmarks.md"]);
  expect(unlinkedFrom("CONTRIBUTING.md")).not.toContain("docs/benchmarks.md");
});

test("the manual has three parts, and a guide of at most eight pages", () => {
  const outside = PAGES.filter((page) => /^docs\/(?!guide\/|reference\/|how-it-works\/)/.test(page));
  expect(outside.sort()).toEqual(["docs/architecture.md", "docs/benchmarks.md"]);
  expect(PAGES.filter((page) => page.startsWith("docs/guide/")).length).toBeLessThanOrEqual(8);
});

test("only the pages for contributors name outside data or a benchmark", () => {
  const naming = PAGES.filter((page) => /\.\.\/shared|\bbench[/:]/.test(textOf(page)));
  expect(naming.sort()).toEqual(["CONTRIBUTING.md", "docs/benchmarks.md"]);
});

test("every page that the code names exists", () => {
  const files = ["src", "web/src", "bench", "scripts"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const named = files
    .filter((file) => /\.(?:tsx?|mjs|rules)$/.test(file))
    .flatMap((file) => textOf(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});
