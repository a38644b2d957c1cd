// npx tsx bench/forecast.ts LANGUAGE FOLD…
// Tries the forecast on held-out documents. Each FOLD is a folder with `known` and `new`. A list of 8,000 words is mined
// from the first and put in a real memory, and the second is matched against it as `analyze` does. What is slow is kept
// in the fold's `forecast.cache.json`; delete that after a change to the strategy or the matching.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Analyzer } from "../src/entities/analyzer.ts";
import { openDocument } from "../src/formats/documents.ts";
import { loadLanguage } from "../src/language/index.ts";
import { Memory, scratchSource, using } from "../src/memory/memory.ts";
import { Collection } from "../src/mine/collection/collection.ts";
import { digestOf } from "../src/mine/collection/fingerprint.ts";
import { batchOf, forecastFrom } from "../src/mine/forecast/index.ts";
import { NEAR_PERCENT } from "../src/mine/forecast/matches.ts";
import { budgetsOf, crossValidate, isFromTemplate } from "../src/mine/forecast/rounds.ts";
import { chooseItems, prepareJob } from "../src/mine/job.ts";
import { DOCUMENT_CASES } from "../src/model/forecast.ts";
import { plainSegment } from "../src/model/segment.ts";
import { countWords } from "../src/quote/counts.ts";
import { segmentsOf } from "../src/segments/segments.ts";
import { mean, sum } from "../src/util/lists.ts";

const [from, ...folds] = process.argv.slice(2);
if (!from || folds.length === 0) {
  console.error("usage: npx tsx bench/forecast.ts LANGUAGE FOLD…");
  process.exit(2);
}
const pair = { from, to: from === "en" ? "pl" : "en" };
const language = await loadLanguage(from);
const analyzer = await Analyzer.load(language, pair.to);

/** By file name: the folds are of the same documents. */
const read = new Map<string, string[]>();

async function* documentsIn(folder: string): AsyncGenerator<string[]> {
  for (const name of readdirSync(folder).sort()) {
    if (!read.has(name))
      read.set(
        name,
        segmentsOf(await openDocument(join(folder, name)), language).map(({ segment }) => segment.text),
      );
    yield read.get(name)!;
  }
}

async function tried(fold: string) {
  const digests = [];
  for await (const document of documentsIn(join(fold, "known"))) digests.push(digestOf(document));
  const collection = await Collection.of(digests);
  const limits = { budget: 8000, units: Number.POSITIVE_INFINITY };
  const job = { draw: collection.draw(1e7, 1), strategy: "coverage", limits, covered: [], terms: [], seed: 1 } as const;
  collection.close();
  const prepared = await prepareJob(job, analyzer);
  const rounds = crossValidate(job, prepared, analyzer);
  const sources = chooseItems(prepared).flatMap(({ kind, source }) => (kind === "term" ? [] : plainSegment(source)));
  const unseen = await using(Memory.over(await scratchSource("list", pair), { engine: false }), async (memory) => {
    // The score reads only sources, so any target will do.
    await memory.add(sources.map((source) => ({ source, target: source })));
    const documents = [];
    for await (const texts of documentsIn(join(fold, "new"))) {
      let matched = 0;
      for (const text of texts)
        if ((await memory.suggest(text, { repair: false, min: NEAR_PERCENT / 100 })).score) matched += countWords(text);
      const kind = isFromTemplate(prepared.mining.corpus, texts.map(prepared.mining.corpus.encode))
        ? "template"
        : "unrelated";
      documents.push({ kind, matched, words: sum(texts.map(countWords)) });
    }
    return documents.filter(({ words }) => words > 0);
  });
  return { rounds, budgets: budgetsOf(job), batch: batchOf(job), unseen };
}

const rows = [];
for (const fold of folds) {
  const cache = join(fold, "forecast.cache.json");
  if (!existsSync(cache)) writeFileSync(cache, JSON.stringify(await tried(fold)));
  const { rounds, budgets, batch, unseen }: Awaited<ReturnType<typeof tried>> = JSON.parse(readFileSync(cache, "utf8"));
  const forecast = forecastFrom(rounds, budgets, batch, 1);
  const batches = Math.max(1, Math.round(unseen.length / batch));
  for (let part = 0; part < batches && forecast.available; part++) {
    const all = unseen.filter((_, at) => at % batches === part);
    for (const kind of DOCUMENT_CASES) {
      const [own, expected] = [all.filter((one) => kind === "all" || one.kind === kind), forecast.cases?.[kind]];
      if (!expected || own.length === 0) continue;
      const { sure, near, low, high, longLow, longHigh, singleLow, singleHigh, frequency } = expected;
      const measured = (100 * sum(own.map(({ matched }) => matched))) / sum(own.map(({ words }) => words));
      const singles = own.map(({ matched, words }) => (100 * matched) / words);
      rows.push({
        kind,
        documents: own.length,
        "forecast frequency": frequency,
        frequency: (100 * own.length) / all.length,
        forecast: sure + near,
        measured,
        width: high - low,
        "held, %": measured >= low && measured <= high ? 100 : 0,
        "long width": longHigh - longLow,
        "single width": singleHigh - singleLow,
        "single held, %": 100 * mean(singles.map((share) => +(share >= singleLow && share <= singleHigh))),
      });
    }
  }
}

const rounded = (value: unknown): unknown => (typeof value === "number" ? Number(value.toFixed(1)) : value);
console.table(
  rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]))),
);
console.log("Means over the batches:");
console.table(
  DOCUMENT_CASES.flatMap((kind) => {
    const own: Record<string, unknown>[] = rows.filter((row) => row.kind === kind);
    const means = Object.keys(own[0] ?? {}).map((name) => [name, rounded(mean(own.map((row) => Number(row[name]))))]);
    return own.length > 0 ? { ...Object.fromEntries(means), kind, batches: own.length } : [];
  }),
);
