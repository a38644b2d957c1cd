// Precision and recall of `align` on documents made from a parallel file, with one line in twelve taken from each side.
// npx tsx bench/sentence-alignment.ts [--half tuning|test] [--paragraphs] [--errors] NAME.FROM-TO.tsv
// --each: a call for each document. --renamed: names do not pair them. --joined: all as one long document.
// With --documents FOLDER (holding FROM/ and TO/), how far `align` agrees there with the parallel file.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { run } from "../src/cli/program.ts";
import { plainWords } from "../src/model/words.ts";
import { hashText } from "../src/util/hash.ts";

type Row = readonly [source: string, target: string, document: string];

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: {
    half: { type: "string", default: "test" },
    documents: { type: "string" },
    paragraphs: flag,
    each: flag,
    renamed: flag,
    joined: flag,
    errors: flag,
  },
  allowPositionals: true,
});
const [path] = positionals;
if (!path) {
  console.error("usage: npx tsx bench/sentence-alignment.ts [options] NAME.FROM-TO.tsv");
  process.exit(2);
}
const [from = "", to = ""] = basename(path).split(".").at(-2)!.split("-");
const folder = mkdtempSync(join(tmpdir(), "precedent-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const percent = (count: number, all: number): string => `${((100 * count) / all).toFixed(1)}% (${count}/${all})`;
const wordsOf = (text: string): string => ` ${plainWords(text).join(" ")} `;
const holds = (whole: Row, part: Row): boolean => whole[0].includes(part[0]) && whole[1].includes(part[1]);
const inWords = ([source, target, document]: Row): Row => [wordsOf(source), wordsOf(target), document];

function rowsOf(file: string): Row[] {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines
    .map((line) => line.split("\t"))
    .map(([source = "", target = "", document = ""]) => [source, target, document]);
}

function byDocument(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) if (!groups.get(row[2])?.push(row)) groups.set(row[2], [row]);
  return groups;
}

async function align(source: string, target: string): Promise<Row[]> {
  const out = join(folder, "pairs.tsv");
  const words = ["align", source, target, "--out", out, ...(values.paragraphs ? ["--paragraphs"] : [])];
  const stdout = { write: (text: string) => values.each || text.startsWith("Paired") || process.stdout.write(text) };
  if ((await run(words, { stdin: process.stdin, stdout, stderr: process.stderr })) !== 0) process.exit(1);
  const { userCPUTime, maxRSS } = process.resourceUsage();
  if (!values.each)
    console.log(`${Math.round(userCPUTime / 1e6)} s of processor time, ${Math.round(maxRSS / 1024)} MB`);
  return rowsOf(out);
}

async function withLinesMissing(all: readonly Row[]): Promise<void> {
  const half = [...byDocument(all)].filter((_, at) => at % 2 === (values.half === "tuning" ? 0 : 1));
  const documents: [string, Row[]][] = values.joined ? [["all", half.flatMap(([, rows]) => rows)]] : half;
  // The joined document's target also lacks its last third, like a missing annex.
  const lastOfTarget = values.joined ? (2 * documents[0]![1].length) / 3 : Infinity;
  const isKept = (name: string, line: number, side: number): boolean =>
    (hashText(`${side} ${line} ${name}.`) >>> 8) % 12 !== 0 && (side === 0 || line < lastOfTarget);
  const fileOf = (name: string, side: number): string =>
    join(folder, String(side), `${side === 1 && values.renamed ? hashText(name) : name}.txt`);
  for (const side of [0, 1]) {
    mkdirSync(join(folder, String(side)));
    for (const [name, rows] of documents) {
      writeFileSync(
        fileOf(name, side),
        rows.flatMap((row, at) => (isKept(name, at, side) ? [`${row[side]}\n`] : [])).join(""),
      );
    }
  }
  const found: Row[] = [];
  if (values.each) for (const [name] of documents) found.push(...(await align(fileOf(name, 0), fileOf(name, 1))));
  else found.push(...(await align(join(folder, "0"), join(folder, "1"))));
  const foundIn = byDocument(found);

  const total = { right: 0, whole: 0, wanted: 0, recalled: 0, recalledWhole: 0 };
  for (const [name, rows] of documents) {
    const lines = rows.map(inWords);
    const pairs = (foundIn.get(name) ?? []).map(inWords);
    const isSame = (a: Row, b: Row): boolean => a[0] === b[0] && a[1] === b[1];
    for (const pair of pairs) {
      if (lines.some((line) => holds(line, pair))) total.right++;
      else if (values.errors) console.log(`WRONG\t${pair.join("\t")}`);
      if (lines.some((line) => isSame(line, pair))) total.whole++;
    }
    for (const line of lines.filter((_, at) => isKept(name, at, 0) && isKept(name, at, 1))) {
      const parts = pairs.filter((pair) => holds(line, pair));
      // What is left over may be numbering, but not a sentence.
      const isCovered = (side: 0 | 1): boolean => {
        const rest = parts
          .map((part) => part[side])
          .sort((a, b) => b.length - a.length)
          .reduce((text, part) => text.replaceAll(part, " "), line[side]);
        return (rest.match(/\p{L}{4,}/gu) ?? []).length <= 1;
      };
      total.wanted++;
      if (parts.length > 0 && isCovered(0) && isCovered(1)) total.recalled++;
      else if (values.errors) console.log(`MISSED\t${line.join("\t")}`);
      if (parts.some((part) => isSame(part, line))) total.recalledWhole++;
    }
  }
  console.log(
    `within lines: precision ${percent(total.right, found.length)}, recall ${percent(total.recalled, total.wanted)}`,
  );
  console.log(
    `whole lines:  precision ${percent(total.whole, found.length)}, recall ${percent(total.recalledWhole, total.wanted)}`,
  );
}

async function agreement(all: readonly Row[], root: string): Promise<void> {
  const found = await align(join(root, from), join(root, to));
  const foundIn = byDocument(found.map(inWords));
  const [shortest, counts] = [20, { agreed: 0, contradicted: 0 }];
  const meet = (a: string, b: string): boolean =>
    a === b || (Math.min(a.length, b.length) >= shortest && (a.includes(b) || b.includes(a)));
  for (const row of all.map(inWords)) {
    const sharing = (foundIn.get(row[2]) ?? []).filter((pair) => meet(pair[0], row[0]));
    if (sharing.some((pair) => meet(pair[1], row[1]) || holds(row, pair))) counts.agreed++;
    else if (sharing.length > 0) counts.contradicted++;
  }
  console.log(`of the file's pairs, found ${percent(counts.agreed, all.length)}`);
  console.log(
    `of those whose source is in a sure pair, agreed ${percent(counts.agreed, counts.agreed + counts.contradicted)}`,
  );
  if (!values.errors) return;
  for (let at = 0; at < 100; at++)
    console.log(`SAMPLE\t${found[Math.floor(((at + 0.5) * found.length) / 100)]!.join("\t")}`);
}

await (values.documents ? agreement(rowsOf(path), values.documents) : withLinesMissing(rowsOf(path)));
