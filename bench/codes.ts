// Whether every draft of an XLIFF file has exactly its source's inline codes, well nested.
// Usage: tsx bench/codes.ts PAIRS.tsv FROM TO. The cells hold XLIFF 1.2 inline codes; every fifth line is held out.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkCodes } from "../src/checks/codes.ts";
import { openUnitFile } from "../src/formats/units.ts";
import { XLIFF_END, xliffStart } from "../src/formats/xliff/write.ts";
import { importFiles, type NewUnit, translateFile, withMemory } from "../src/index.ts";

const [path, from, to] = process.argv.slice(2);
if (!path || !from || !to) throw new Error("usage: tsx bench/codes.ts PAIRS.tsv FROM TO");
const languages = { from, to };
const folder = await mkdtemp(join(tmpdir(), "precedent-"));
const lines = (await readFile(path, "utf8")).trimEnd().split("\n");
const isHeldOut = (_: string, index: number): boolean => index % 5 === 4;

async function xliffOf(name: string, rows: readonly string[], withTargets: boolean): Promise<string> {
  const units = rows.map((row, index) => {
    const [source, target] = row.split("\t");
    return `<trans-unit id="${index}"><source>${source}</source>${withTargets ? `<target>${target}</target>` : ""}</trans-unit>\n`;
  });
  await writeFile(join(folder, name), xliffStart(name, languages) + units.join("") + XLIFF_END);
  return join(folder, name);
}

async function unitsOf(file: string): Promise<NewUnit[]> {
  const units: NewUnit[] = [];
  for await (const entry of (await openUnitFile(file, languages)).entries)
    if (entry.kind === "unit") units.push(entry.unit);
  return units;
}

try {
  const [memory, out, heldOut] = [join(folder, "memory"), join(folder, "draft.xlf"), lines.filter(isHeldOut)];
  await importFiles(
    [
      await xliffOf(
        "memory.xlf",
        lines.filter((line, index) => !isHeldOut(line, index)),
        true,
      ),
    ],
    memory,
  );
  const { suggestions } = await translateFile(await xliffOf("job.xlf", heldOut, false), out, memory);
  const drafts = await unitsOf(out);
  const faulty = drafts.filter(({ source, target }) => checkCodes(source, target).length > 0);
  for (const { source, target } of faulty) console.error(source.text, checkCodes(source, target));
  console.log({
    units: await withMemory(memory, {}, (opened) => opened.count()),
    heldOut: heldOut.length,
    drafts: drafts.length,
    withWrongCodes: faulty.length,
    withUnplacedCodes: suggestions.filter(({ warnings }) => warnings.some(({ kind }) => kind === "code")).length,
    putInSourceOrder: (await readFile(out, "utf8")).split("keep the order of the source").length - 1,
  });
} finally {
  await rm(folder, { recursive: true });
}
