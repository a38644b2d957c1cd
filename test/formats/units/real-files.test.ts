import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { outsideData } from "../../support/files.ts";
import { PL_EN, read, unit, written } from "./support.ts";

const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

function samples(context, folder) {
  const manifest = outsideData(context, "formats/MANIFEST.tsv");
  return rowsOf(manifest)
    .filter(([name]) => name.startsWith(folder))
    .map(([name, , , , from, to, pairs]) => ({
      name,
      path: join(dirname(manifest), name),
      languages: { from, to: to || "fr" },
      pairs: Number(pairs),
    }));
}

test("each TMX sample gives the pairs of its manifest", async (context) => {
  for (const { name, path, languages, pairs } of samples(context, "tmx/")) {
    if (name.includes("no-targets")) await expect(read(path, languages)).rejects.toThrow("0 imported; the file has en");
    else expect.soft((await read(path, languages)).units.length, name).toBe(pairs);
  }
});

test("each XLIFF sample accounts for the units of its manifest", async (context) => {
  for (const { name, path, languages, pairs } of samples(context, "xliff/")) {
    const { entries } = await read(path, languages);
    const wanted = entries.filter(({ reason }) => !reason?.includes("not to be translated"));
    expect.soft(new Set(wanted.map(({ place }) => place.split(",")[0])).size, name).toBe(pairs);
  }
});

test("each PO sample accounts for the entries of its manifest", async (context) => {
  for (const { name, path, languages, pairs } of samples(context, "po/")) {
    const { entries } = await read(path, languages);
    expect.soft(new Set(entries.map(({ place }) => place.replace(/, form \d$/, ""))).size, name).toBe(pairs);
  }
});

test.for([".tmx", ".xlf"])("the samples' units come back unchanged from %s", async (ending, context) => {
  for (const { name, path, languages, pairs } of ["tmx/", "xliff/", "po/"].flatMap((folder) =>
    samples(context, folder),
  )) {
    if (pairs === 0) continue;
    const complete = ({ units }) => units.map(({ source, target, ...rest }) => unit(source, target, rest));
    const units = complete(await read(path, languages));
    expect.soft(complete(await read(await written(ending, units, languages), languages)), name).toEqual(units);
  }
});

test.for(["acquis.pl-en", "acquis.en-hu", "terms.pl-en"])(
  "%s.tsv is read and written verbatim",
  async (name, context) => {
    const path = outsideData(context, `data/parallel/${name}.tsv`);
    const { units, pairs } = await read(path, PL_EN);
    expect(units.map(({ source, target, document }) => [source.text, target.text, document])).toEqual(rowsOf(path));
    expect(rowsOf(await written(".tsv", units))).toEqual(pairs);
  },
);
