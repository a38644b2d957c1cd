// npx tsx bench/masking.ts sample [SAMPLE.tsv] [--list]
// npx tsx bench/masking.ts corpus FOLDER LANGUAGE [DOCUMENTS] [--list]
//
// `sample` scores labelled sentences, by default the project's own; test/mask/score.ts has the format.
// `corpus` mines a folder of text files, or a seeded draw of so many of them, for 8,000 words. It counts the words of
// the sources that masking touches, by rule. It has no labels, so it counts the private words too.
// `--list` prints each leak and each sentence left out, or each stretch that was masked.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Analyzer } from "../src/entities/analyzer.ts";
import { loadLanguage } from "../src/language/index.ts";
import { findSecrets } from "../src/mask/finder.ts";
import { maskItems, textsOf } from "../src/mask/index.ts";
import { Lexicon } from "../src/mask/lexicon.ts";
import { mine } from "../src/mine/index.ts";
import { buildCorpus } from "../src/mine/indexing/corpus.ts";
import { cleanText } from "../src/model/clean-text.ts";
import { plainWords } from "../src/model/words.ts";
import { groupBy, sum } from "../src/util/lists.ts";
import { seededRandom, shuffle } from "../src/util/random.ts";
import { type Outcome, SAMPLE, scoreSample } from "../test/mask/score.ts";

const SEED = 8;
const BUDGET = 8000;

async function sample(file: string | URL, list: boolean): Promise<void> {
  const byLanguage = await scoreSample(file);
  const all = [...byLanguage.values()].flat();
  for (const { labelled, isMined, shown, leaks, maskedDirectly, directLeaks } of list ? all : []) {
    if (leaks.length + directLeaks.length > 0)
      console.log(["leak", labelled, ...new Set([...shown, ...maskedDirectly])].join("\n\t"));
    else if (isMined && shown.length === 0) console.log(`left out\n\t${labelled}`);
  }
  const totals = (outcomes: readonly Outcome[]) => ({
    sentences: outcomes.length,
    "listed unmasked": outcomes.filter(({ isMined }) => isMined).length,
    "listed masked": outcomes.filter(({ shown }) => shown.length > 0).length,
    secrets: sum(outcomes.map(({ secrets }) => secrets)),
    leaked: sum(outcomes.map(({ leaks }) => leaks.length)),
    "leaked if all were listed": sum(outcomes.map(({ directLeaks }) => directLeaks.length)),
    "other words": sum(outcomes.map(({ otherWords }) => otherWords)),
    "of them masked": sum(outcomes.map(({ otherWordsMasked }) => otherWordsMasked)),
  });
  console.table(Object.fromEntries([...byLanguage, ["all", all] as const].map(([code, own]) => [code, totals(own)])));
}

async function corpus(folder: string, code: string, size: number, list: boolean): Promise<void> {
  const names = readdirSync(folder).sort();
  const drawn = shuffle(Int32Array.from(names.keys()), seededRandom(SEED)).slice(0, size);
  const language = await loadLanguage(code);
  const documents = Array.from(drawn, (at) =>
    language.sentences(readFileSync(join(folder, names[at]!), "utf8")).map(({ text }) => text),
  );
  const to = code === "en" ? "pl" : "en";
  const { items } = await mine(documents, { language, to, budget: BUDGET, mask: false, forecast: false });
  const [collection, analyzer] = [buildCorpus(documents), await Analyzer.load(language, to)];
  const secrets = findSecrets(new Set(items.flatMap(textsOf)), collection, analyzer, new Lexicon(language));
  const touched = items.flatMap(({ source }) => {
    const [text, own] = [cleanText(source), secrets.get(source)!];
    const doubt = own.find(({ kind }) => kind === "doubt");
    // A doubt costs the whole wording.
    return (doubt ? [doubt] : own).map(({ start, end, rule }) => ({
      rule,
      words: plainWords(doubt ? text : text.slice(start, end)).length,
      shown: `${text.slice(Math.max(0, start - 25), start)}⟦${text.slice(start, end)}⟧${text.slice(end, end + 25)}`,
    }));
  });
  const byRule = [...groupBy(touched, ({ rule }) => rule)];
  if (list) for (const { rule, shown } of byRule.flatMap(([, own]) => own)) console.log(`${rule}\t${shown}`);
  const wordsOf = (some: readonly { words: number }[]): number => sum(some.map(({ words }) => words));
  console.table(
    Object.fromEntries(byRule.map(([rule, own]) => [rule, { stretches: own.length, words: wordsOf(own) }])),
  );
  const { leftOut } = maskItems(items, collection, analyzer, { budget: BUDGET });
  const share = ((100 * wordsOf(touched)) / wordsOf(items)).toFixed(1);
  console.log(
    `touched: ${wordsOf(touched)} of ${wordsOf(items)} words, ${share}%; left out: ${leftOut} of ${items.length} items`,
  );
}

const list = process.argv.includes("--list");
const [command, path, code, size = "Infinity"] = process.argv.slice(2).filter((one) => one !== "--list");
if (command === "sample") await sample(path ?? SAMPLE, list);
else if (command === "corpus" && path && code) await corpus(path, code, Number(size), list);
else {
  console.error(
    "usage: npx tsx bench/masking.ts sample [SAMPLE.tsv] [--list] | corpus FOLDER LANGUAGE [DOCUMENTS] [--list]",
  );
  process.exit(2);
}
