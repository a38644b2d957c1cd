// Learns the rule for EU regulation numbers from five examples, and tries it on held-out acts with the shipped rules
// for acts left out. Each folder has memory.tsv and test.tsv: source, target and document on each line.
// npx tsx bench/rule-learning.ts pl-en=FOLDER en-hu=FOLDER [--rules]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Analyzer } from "../src/entities/analyzer.ts";
import { proposeRules } from "../src/entities/learn/index.ts";
import { parseRuleFile } from "../src/entities/rule-file.ts";
import type { TextPair } from "../src/entities/score.ts";
import { loadLanguage } from "../src/language/index.ts";

const EXAMPLES = 5;

// The answers come from these patterns and from the translators' own text, never from the rule engine. They are
// looser than any rule is expected to be: any word in the brackets, any short word before the number.
const BRACKETED = /\([\p{L}, ]{2,25}\) ?(?:\p{L}{1,3}\.? ?)?(\d+) ?\/ ?(\d+)(?![\d/])/gu;
const MENTIONS: Record<string, RegExp> = { pl: BRACKETED, en: BRACKETED, hu: /(\d+) ?\/ ?(\d+) ?\/ ?\p{Lu}\p{L}+/gu };

interface Mention {
  readonly sentence: string;
  readonly start: number;
  readonly text: string;
  readonly answer: string;
}

const readPairs = (path: string): TextPair[] =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t") as [string, string]);
const turned = (pairs: readonly TextPair[]): TextPair[] => pairs.map(([source, target]) => [target, source]);
const spaced = (text: string): string => text.replace(/\s+/g, " ");
const percent = (part: number, whole: number): string => `${part}/${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** Each act number whose two figures stand, as an act number, on both sides of a unit. */
function mentionsOf(pairs: readonly TextPair[], from: string, to: string): Mention[] {
  return pairs.flatMap(([sentence, target]) =>
    [...sentence.matchAll(MENTIONS[from]!)].flatMap(({ 0: text, 1: serial, 2: year, index: start }) => {
      const answer = [...target.matchAll(MENTIONS[to]!)].find((other) => other[1] === serial && other[2] === year);
      return answer ? [{ sentence, start, text, answer: answer[0] }] : [];
    }),
  );
}

async function measure(rules: string, from: string, to: string, test: readonly TextPair[]): Promise<string> {
  const files = [parseRuleFile(rules.replaceAll(/^Status: proposed/gm, "Status: accepted"), "learned")];
  const load = async (own: string, other: string): Promise<Analyzer> =>
    Analyzer.load(await loadLanguage(own), other, files, { without: ["act"] });
  const [source, target] = [await load(from, to), await load(to, from)];
  const mentions = mentionsOf(test, from, to);
  const right = mentions.filter(({ sentence, start, text, answer }) => {
    const entity = source.entities(sentence).find((one) => one.start === start && one.text === text);
    return entity && spaced(target.write(entity, source) ?? "") === spaced(answer);
  });
  const fired = test.flatMap(([text]) => source.findings(text).filter(({ origin }) => origin.file === "learned"));
  return `${from}-${to} right ${percent(right.length, mentions.length)}, of its matches ${percent(right.length, fired.length)}`;
}

const { values, positionals } = parseArgs({ options: { rules: { type: "boolean" } }, allowPositionals: true });
if (positionals.length === 0) {
  console.error("usage: npx tsx bench/rule-learning.ts pl-en=FOLDER… [--rules]");
  process.exit(2);
}

for (const argument of positionals) {
  const [, from = "", to = "", folder = ""] = /^(\w+)-(\w+)=(.+)$/.exec(argument) ?? [];
  const [units, test] = [readPairs(join(folder, "memory.tsv")), readPairs(join(folder, "test.tsv"))];
  const languages = await Promise.all([loadLanguage(from), loadLanguage(to)]);
  const seen = [...new Map(mentionsOf(units, from, to).map(({ text, answer }) => [text, answer]))];
  const choices: Record<string, TextPair[]> = {
    "the first five": seen.slice(0, EXAMPLES),
    "five, all EC": seen.filter((pair) => pair.join().includes("(EC)")).slice(0, EXAMPLES),
  };
  for (const [choice, examples] of Object.entries(choices)) {
    for (const memory of [undefined, units]) {
      const { text } = await proposeRules(examples, languages, { units: memory });
      console.log(`${choice}, ${memory ? `grown on ${memory.length} units` : "no memory"}`);
      console.log(`  ${await measure(text, from, to, test)}\n  ${await measure(text, to, from, turned(test))}`);
      if (values.rules && memory) console.log(text);
    }
  }
}
