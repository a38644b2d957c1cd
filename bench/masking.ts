// npx tsx bench/masking.ts draw FOLDER LANGUAGE SIZE ROUND SAMPLE.json
// npx tsx bench/masking.ts score SAMPLE.json LABELS.txt [--list]
//
// `draw` shuffles a folder of text documents with a fixed seed and takes the ROUND-th group of SIZE, so no two rounds
// share a document. It mines them unmasked, and keeps the items: labels then stay true when mining changes.
// `score` masks those items. The labels are the private names and numbers, one a line, in the letter case of the text.
// A line that starts with `!` is a longer phrase within which no label counts, such as `!Target Date`.
// An occurrence is hidden only if none of its words is left.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Analyzer } from "../src/entities/analyzer.ts";
import { loadLanguage } from "../src/language/index.ts";
import type { Language } from "../src/language/language.ts";
import { maskItems } from "../src/mask/index.ts";
import { mine } from "../src/mine/index.ts";
import { buildCorpus } from "../src/mine/indexing/corpus.ts";
import type { WorklistItem } from "../src/model/worklist.ts";
import { seededRandom, shuffle } from "../src/util/random.ts";

const SEED = 8;
const BUDGET = 8000;
const WORD = /[\p{L}\p{N}]+/gu;
/** The figures of a stand-in, which a real number may happen to share. */
const ZEROS = /^0+\d?$/;
/** The `com` of a stand-in is that of every address, so it gives none away. */
const WEB_STAND_IN = /(?:https?:\/\/)?www\.example\d*\.com|name\d*@example\.com/g;

interface Sample {
  readonly language: string;
  /** From the sample's own folder. */
  readonly files: readonly string[];
  readonly lists: readonly (readonly WorklistItem[])[];
}

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

function sentencesOf(files: readonly string[], language: Language): string[][] {
  return files.map((file) => language.sentences(readFileSync(file, "utf8")).map(({ text }) => text));
}

async function draw(folder: string, tag: string, size: number, round: number, out: string): Promise<void> {
  const names = readdirSync(folder).sort();
  const order = shuffle(Int32Array.from(names.keys()), seededRandom(SEED));
  const files = [...order.slice((round - 1) * size, round * size)].map((at) => join(folder, names[at]!));
  const language = await loadLanguage(tag);
  const documents = sentencesOf(files, language);
  const options = { language, to: tag === "en" ? "pl" : "en", budget: BUDGET, mask: false, forecast: false };
  const lists = [];
  for (const strategy of ["coverage", "qt"] as const)
    lists.push((await mine(documents, { ...options, strategy })).items);
  const sample: Sample = { language: tag, files: files.map((file) => relative(dirname(out), file)), lists };
  writeFileSync(out, JSON.stringify(sample));
}

/** Which words of a text are still in its masked form: a longest common subsequence. */
function survivors(words: readonly string[], masked: readonly string[]): boolean[] {
  const lengths = Array.from({ length: words.length + 1 }, () => new Uint16Array(masked.length + 1));
  for (let i = words.length - 1; i >= 0; i--)
    for (let j = masked.length - 1; j >= 0; j--)
      lengths[i]![j] =
        words[i] === masked[j] ? lengths[i + 1]![j + 1]! + 1 : Math.max(lengths[i + 1]![j]!, lengths[i]![j + 1]!);
  const stays = words.map(() => false);
  for (let i = 0, j = 0; i < words.length && j < masked.length; ) {
    if (words[i] === masked[j]) [stays[i++], j] = [true, j + 1];
    else if (lengths[i + 1]![j]! >= lengths[i]![j + 1]!) i++;
    else j++;
  }
  return stays;
}

/** The places of the labels in a text, the longest first where two start together. */
function occurrences(words: readonly string[], labels: readonly string[]): [number, number][] {
  const found: [number, number][] = [];
  const byLength = labels.map((label) => ({ label, own: wordsOf(label) })).sort((a, b) => b.own.length - a.own.length);
  for (let at = 0; at < words.length; at++) {
    const match = byLength.find(({ own }) => own.every((word, offset) => words[at + offset] === word));
    if (!match) continue;
    if (!match.label.startsWith("!")) found.push([at, at + match.own.length]);
    at += match.own.length - 1;
  }
  return found;
}

interface Passage {
  readonly text: string;
  readonly isContext: boolean;
  /** One for each item that has it. */
  readonly forms: string[];
}

async function maskedPassages(sample: Sample, folder: string): Promise<Passage[]> {
  const language = await loadLanguage(sample.language);
  const analyzer = await Analyzer.load(language);
  const files = sample.files.map((file) => join(folder, file));
  const corpus = buildCorpus(sentencesOf(files, language));
  // The `John` of `John Doe` stands for every given name, so it gives no John away.
  const persons = language.standIns.persons.flatMap(({ texts }) => texts);
  const addresses = language.standIns.addresses.flatMap(({ texts }) => texts);
  const fixed = new RegExp([...persons, ...addresses].join("|").replaceAll("#", "\\d+"), "g");
  const passages = new Map<string, Passage>();
  for (const items of sample.lists) {
    const changes = items.map(() => [] as [masked: string, original: string][]);
    let current = 0;
    const onItem = (_: string, done: number): void => {
      current = done - 1;
    };
    maskItems(items, corpus, analyzer, BUDGET, onItem, (...change) => changes[current]!.push(change));
    items.forEach(({ source, context, variants }, at) => {
      const own = [source, ...(context ? [context] : []), ...variants.map(({ text }) => text)];
      own.forEach((text, place) => {
        const isContext = Boolean(context) && place === 1;
        const form = changes[at]![0]?.[1] === text ? changes[at]!.shift()![0] : text;
        const passage = passages.get(`${isContext} ${text}`) ?? { text, isContext, forms: [] };
        passage.forms.push(form.replace(fixed, "…").replace(WEB_STAND_IN, "…"));
        passages.set(`${isContext} ${text}`, passage);
      });
    });
  }
  return [...passages.values()];
}

async function score(samplePath: string, labelsPath: string, list: boolean): Promise<void> {
  const labels = readFileSync(labelsPath, "utf8")
    .split("\n")
    .filter((line) => wordsOf(line).length > 0);
  const passages = await maskedPassages(JSON.parse(readFileSync(samplePath, "utf8")), dirname(samplePath));
  const parts = [false, true].map(() => ({
    private: 0,
    hidden: 0,
    partlyHidden: 0,
    otherWords: 0,
    otherWordsMasked: 0,
  }));
  const missed: string[] = [];
  const needless: string[] = [];
  const [names, namesMissed] = [new Set<string>(), new Set<string>()];
  for (const { text, isContext, forms } of passages) {
    const part = parts[Number(isContext)]!;
    const words = wordsOf(text);
    const stays = forms.map((form) => survivors(words, wordsOf(form)));
    const places = occurrences(words, labels);
    for (const [start, end] of places) {
      const leak = stays.findIndex((form) =>
        form.some((isLeft, at) => isLeft && start <= at && at < end && !ZEROS.test(words[at]!)),
      );
      const name = words.slice(start, end).join(" ");
      part.private++;
      names.add(name.toLowerCase());
      if (leak < 0) part.hidden++;
      else {
        missed.push(`${name}\t${forms[leak]}`);
        namesMissed.add(name.toLowerCase());
      }
      if (leak >= 0 && stays.every((form) => form.slice(start, end).includes(false))) part.partlyHidden++;
    }
    words.forEach((word, at) => {
      if (places.some(([start, end]) => start <= at && at < end)) return;
      part.otherWords++;
      if (stays.every((form) => form[at])) return;
      part.otherWordsMasked++;
      if (!isContext) needless.push(`${word}\t${words.slice(Math.max(0, at - 4), at + 5).join(" ")}`);
    });
  }
  if (list)
    console.log(
      [...missed.sort().map((line) => `missed\t${line}`), ...needless.sort().map((line) => `needless\t${line}`)].join(
        "\n",
      ),
    );
  console.table({ "sources and variants": parts[0], contexts: parts[1] });
  const total = (key: "private" | "hidden"): number => parts[0]![key] + parts[1]![key];
  console.log(
    `hidden: ${total("hidden")} of ${total("private")}, ${((100 * total("hidden")) / total("private")).toFixed(1)}%`,
  );
  console.log(`hidden everywhere: ${names.size - namesMissed.size} of ${names.size} distinct names and numbers`);
}

const [command, ...rest] = process.argv.slice(2);
if (command === "draw" && rest.length === 5) await draw(rest[0]!, rest[1]!, Number(rest[2]), Number(rest[3]), rest[4]!);
else if (command === "score" && rest.length >= 2) await score(rest[0]!, rest[1]!, rest[2] === "--list");
else {
  console.error(
    "usage: npx tsx bench/masking.ts draw FOLDER LANGUAGE SIZE ROUND SAMPLE.json | score SAMPLE.json LABELS.txt [--list]",
  );
  process.exit(2);
}
