// Word alignment: its error rate through `precedent align-words`, and its cost on a memory.
// npx tsx bench/alignment.ts error GOLD.tsv [MORE.tsv…] [--pairs N]   (the third column of GOLD holds links such as 0-1)
// npx tsx bench/alignment.ts speed PAIRS.tsv FROM TO [--pairs N]

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { WordAligner } from "../src/align/words/index.ts";
import { candidatesOf } from "../src/align/words/sample.ts";
import { run } from "../src/cli/program.ts";
import { Analyzer } from "../src/entities/analyzer.ts";
import { loadLanguage } from "../src/language/index.ts";
import { withTeam } from "../src/parallel/team.ts";

const linesOf = (path: string): string[] => readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);
const withoutLinks = (line: string): string => line.split("\t").slice(0, 2).join("\t");
const linksIn = (text = ""): string[] => text.match(/\d+-\d+/g) ?? [];

async function measureError(paths: readonly string[], most: number): Promise<void> {
  const gold = linesOf(paths[0]!)
    .slice(0, most)
    .map((line) => new Set(linksIn(line.split("\t")[2])));
  const pairs = paths.flatMap(linesOf).slice(0, most).map(withoutLinks);
  const folder = mkdtempSync(join(tmpdir(), "precedent-"));
  writeFileSync(join(folder, "pairs.tsv"), pairs.join("\n"));
  const printed: string[] = [];
  const stdout = { write: (text: string) => printed.push(text) };
  process.exitCode = await run(["align-words", join(folder, "pairs.tsv")], {
    stdin: process.stdin,
    stdout,
    stderr: process.stderr,
  });
  rmSync(folder, { recursive: true });
  if (process.exitCode !== 0) return;

  const found = printed.join("").split("\n").slice(0, gold.length).map(linksIn);
  const right = found.flatMap((links, line) => links.filter((link) => gold[line]!.has(link))).length;
  const [given, wanted] = [found.flat().length, gold.reduce((sum, links) => sum + links.size, 0)];
  const percent = (share: number): string => (100 * share).toFixed(1);
  console.log(
    `error ${percent(1 - (2 * right) / (given + wanted))}, precision ${percent(right / given)}, ` +
      `recall ${percent(right / wanted)} (${gold.length} pairs scored, ${pairs.length} trained on)`,
  );
}

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

async function measureSpeed(path: string, from: string, to: string, most: number): Promise<void> {
  const source = await Analyzer.load(await loadLanguage(from), to);
  const target = await Analyzer.load(await loadLanguage(to), from);
  const pairs = [...new Set(linesOf(path).map(withoutLinks))].slice(0, most).map((line) => {
    const [sourceText = "", targetText = ""] = line.split("\t");
    return { source: source.analyze(sourceText), target: target.analyze(targetText) };
  });
  const [aligner, training] = timed(() => WordAligner.train(pairs));
  const bytes = aligner.toBytes();
  const started = performance.now();
  const shared = await withTeam(async (team) => {
    team.startHelpers();
    return (await WordAligner.trainInTeam(candidatesOf(pairs), team)).toBytes();
  });
  const sameness = Buffer.from(shared).equals(bytes) ? "the same model" : "ANOTHER MODEL";
  console.log(`On all cores: train ${((performance.now() - started) / 1000).toFixed(1)} s by the clock, ${sameness}`);
  const [, loading] = timed(() => WordAligner.fromBytes(bytes));
  const [, aligningAll] = timed(() => pairs.map((pair) => aligner.align(pair).length));
  const typical = pairs.filter((pair) => Math.abs(pair.source.items.length - 30) <= 3);
  const [, aligning] = timed(() => typical.map((pair) => aligner.align(pair).length));
  console.log(
    `${pairs.length} pairs, CPU time: train ${(training / 1000).toFixed(1)} s, align all ${(aligningAll / 1000).toFixed(1)} s, ` +
      `align 30 items ${(aligning / typical.length).toFixed(2)} ms, load ${loading.toFixed(1)} ms; model ${bytes.length} bytes`,
  );
}

const { values, positionals } = parseArgs({ options: { pairs: { type: "string" } }, allowPositionals: true });
const [mode, ...words] = positionals;
const most = Number(values.pairs ?? Number.POSITIVE_INFINITY);
if (mode === "error" && words.length > 0) await measureError(words, most);
else if (mode === "speed" && words.length === 3) await measureSpeed(words[0]!, words[1]!, words[2]!, most);
else {
  console.error("usage: npx tsx bench/alignment.ts (error GOLD.tsv [MORE.tsv…] | speed PAIRS.tsv FROM TO) [--pairs N]");
  process.exitCode = 2;
}
