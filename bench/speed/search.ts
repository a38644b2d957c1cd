import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compare } from "../../src/compare/compare.ts";
import { matchScore } from "../../src/compare/match-score.ts";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";
import type { Suggestion } from "../../src/model/suggestion.ts";
import { converse, imported, type Usage } from "./program.ts";
import { type DataSet, evenSample, loadSet } from "./sets.ts";

export interface Settings {
  readonly data: string;
  readonly work: string;
  readonly python: string;
  /** How many of the queries the scanning peers answer. */
  readonly peerQueries: number;
  readonly scanQueries: number;
  readonly units: number;
  /** Of the largest collection that is mined. */
  readonly words: number;
}

type Seconds = Pick<Usage, "wall" | "cpu">;

const THRESHOLDS = [0.7, 0.5];
const FIRST_LINE = "This Agreement is a first line.";

export const whole = (value: number): string => Math.round(value).toLocaleString("en");
export const rate = (count: number, { wall, cpu }: Seconds): string =>
  `${whole(count / wall)} a second (${whole(count / cpu)} by processor time)`;

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFC")
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu) ?? [];

async function ours(
  set: DataSet,
  { work }: Settings,
  flags: readonly string[],
): Promise<Usage & { answers: Suggestion[] }> {
  const { path } = await imported(work, set.name, set, set.pairs);
  const program = await converse(path, ["--no-repair", ...flags], FIRST_LINE, 1);
  const result = await program.ask(set.queries);
  await program.end();
  return result;
}

function agreement(answers: readonly Suggestion[], scores: readonly number[]): string {
  const differing = answers.filter(({ score }, at) => Math.abs(score - scores[at]!) > 1e-6).length;
  if (differing > 0) process.exitCode = 1;
  return `${scores.filter(Boolean).length} of ${scores.length} have a match, ${differing} best scores differ`;
}

export async function besideRapidfuzz(name: "contracts" | "software", settings: Settings): Promise<void> {
  const set = await loadSet(name, settings.data, settings.work);
  const sample = evenSample(set.queries, settings.peerQueries);
  console.log(`${name}: ${whole(set.pairs.length)} sentences, ${whole(set.queries.length)} queries, the words measure`);
  const job = { sentences: set.pairs.map(([source]) => wordsOf(source)), queries: sample.map(wordsOf) };
  for (const min of THRESHOLDS) {
    const own = await ours(set, settings, ["--measure", "words", "--min", `${min}`]);
    console.log(`  at ${min}: ${rate(set.queries.length, own)}`);
    for (const input of ["lists of words", "a character a word"]) {
      const path = join(settings.work, "peer.json");
      writeFileSync(path, JSON.stringify({ ...job, min, input }));
      const script = fileURLToPath(new URL("peer.py", import.meta.url));
      const peer: Seconds & { version: string; scores: number[] } = JSON.parse(
        execFileSync(settings.python, [script, path], { encoding: "utf8" }),
      );
      const times = (by: keyof Seconds): string => whole((set.queries.length / own[by]) * (peer[by] / sample.length));
      console.log(
        `    rapidfuzz ${peer.version} on ${input}: ${rate(sample.length, peer)}; ours is ${times("wall")} (${times("cpu")}) times that`,
      );
      console.log(`      ${agreement(evenSample(own.answers, sample.length), peer.scores)}`);
    }
  }
}

export async function besideScan(settings: Settings): Promise<void> {
  const set = await loadSet("contracts", settings.data, settings.work);
  console.log("contracts: the default measure");
  const results = [];
  for (const min of THRESHOLDS) results.push({ min, own: await ours(set, settings, ["--min", `${min}`]) });
  const analyzer = await Analyzer.load(await loadLanguage(set.from), set.to);
  const queries = evenSample(set.queries, settings.scanQueries).map((text) => analyzer.analyze(text));
  const best = queries.map(() => 0);
  for (const [source] of set.pairs) {
    const analysis = analyzer.analyze(source);
    queries.forEach((query, at) => {
      best[at] = Math.max(best[at]!, matchScore(compare(query, analysis)));
    });
  }
  for (const { min, own } of results) {
    const scores = best.map((score) => (score >= min ? score : 0));
    console.log(`  at ${min}: ${rate(set.queries.length, own)}`);
    console.log(`    by a plain scan, ${agreement(evenSample(own.answers, scores.length), scores)}`);
  }
}

export async function fullSuggestions({ data, work }: Settings): Promise<void> {
  const set = await loadSet("acquis", data, work);
  const { path } = await imported(work, set.name, set, set.pairs);
  console.log(`acquis: ${whole(set.queries.length)} distinct held-out sentences, with repair and tiling`);
  const outputs = new Set<string>();
  for (const threads of [1, 2]) {
    const program = await converse(path, [], "Artykuł pierwszy.", threads);
    const result = await program.ask(set.queries);
    await program.end();
    outputs.add(JSON.stringify(result.answers));
    console.log(`  on ${threads} thread(s): ${rate(set.queries.length, result)}`);
  }
  console.log(`  the drafts are ${outputs.size === 1 ? "the same" : "NOT the same"}`);
  if (outputs.size > 1) process.exitCode = 1;
}
