import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compare } from "../../src/compare/compare.ts";
import { matchScore } from "../../src/compare/match-score.ts";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";
import type { Suggestion } from "../../src/model/suggestion.ts";
import { answered, imported, type Usage } from "./program.ts";
import { type DataSet, evenSample, loadSet } from "./sets.ts";

export interface Settings {
  readonly data: string;
  readonly work: string;
  readonly python: string;
  /** A built checkout of an earlier release, and a pattern for the names of the jobs to time beside it. */
  readonly release?: string;
  readonly jobs: string;
  /** How many of the queries the scanning peers answer. */
  readonly peerQueries: number;
  readonly scanQueries: number;
  readonly units: number;
  /** Of the largest collection that is mined. */
  readonly words: number;
}

type Seconds = Pick<Usage, "wall" | "cpu">;

const THRESHOLDS = [0.7, 0.5];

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
  return answered(path, ["--no-repair", ...flags], set.queries, 1);
}

function agreement(answers: readonly Suggestion[], scores: readonly number[]): string {
  const differing = answers.filter(({ score }, at) => Math.abs(score - scores[at]!) > 1e-6).length;
  if (differing > 0) process.exitCode = 1;
  return `${scores.filter(Boolean).length} of ${scores.length} have a match, ${differing} best scores differ`;
}

export async function besideRapidfuzz(name: "contracts" | "software", settings: Settings): Promise<void> {
  const set = await loadSet(name, settings.data, settings.work);
  const sample = evenSample(set.queries, settings.peerQueries);
  console.log(`${name}: ${whole(set.pairs.length)} sentences, ${whole(set.queries.length)} queries`);
  const job = { sentences: set.pairs.map(([source]) => wordsOf(source)), queries: sample.map(wordsOf) };
  for (const min of THRESHOLDS) {
    const own = await ours(set, settings, ["--measure", "words", "--min", `${min}`]);
    const linguistic = name === "contracts" && (await ours(set, settings, ["--min", `${min}`]));
    console.log(`  at ${min}: ${rate(set.queries.length, own)}`);
    if (linguistic) console.log(`    the default measure: ${rate(set.queries.length, linguistic)}`);
    for (const input of ["lists of words", "a character a word"]) {
      const path = join(settings.work, "peer.json");
      writeFileSync(path, JSON.stringify({ ...job, min, input }));
      const script = fileURLToPath(new URL("peer.py", import.meta.url));
      const peer: Seconds & { version: string; scores: number[] } = JSON.parse(
        execFileSync(settings.python, [script, path], { encoding: "utf8" }),
      );
      const times = ({ wall }: Seconds): string => whole((set.queries.length / wall) * (peer.wall / sample.length));
      console.log(`    rapidfuzz ${peer.version} on ${input}: ${rate(sample.length, peer)}`);
      console.log(
        `      ours is ${times(own)} times that${linguistic ? `, the default measure ${times(linguistic)}` : ""}`,
      );
      console.log(`      ${agreement(evenSample(own.answers, sample.length), peer.scores)}`);
    }
  }
}

export async function besideScan(settings: Settings): Promise<void> {
  const set = await loadSet("contracts", settings.data, settings.work);
  console.log("contracts: the default measure, beside a plain scan");
  const sampled = { ...set, queries: evenSample(set.queries, settings.scanQueries) };
  const analyzer = await Analyzer.load(await loadLanguage(set.from), set.to);
  const queries = sampled.queries.map((text) => analyzer.analyze(text));
  const best = queries.map(() => 0);
  for (const [source] of set.pairs) {
    const analysis = analyzer.analyze(source);
    queries.forEach((query, at) => {
      best[at] = Math.max(best[at]!, matchScore(compare(query, analysis)));
    });
  }
  for (const min of THRESHOLDS) {
    const { answers } = await ours(sampled, settings, ["--min", `${min}`]);
    const scores = best.map((score) => (score >= min ? score : 0));
    console.log(`  at ${min}: ${agreement(answers, scores)}`);
  }
}

export async function fullSuggestions({ data, work }: Settings): Promise<void> {
  const set = await loadSet("acquis", data, work);
  const { path } = await imported(work, set.name, set, set.pairs);
  console.log(`acquis: ${whole(set.queries.length)} distinct held-out sentences, with repair and tiling`);
  const outputs = new Set<string>();
  for (const threads of [1, 2]) {
    const result = await answered(path, [], set.queries, threads);
    outputs.add(JSON.stringify(result.answers));
    console.log(`  on ${threads} thread(s): ${rate(set.queries.length, result)}`);
  }
  console.log(`  the drafts are ${outputs.size === 1 ? "the same" : "NOT the same"}`);
  if (outputs.size > 1) process.exitCode = 1;
}
