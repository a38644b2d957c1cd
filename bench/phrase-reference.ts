// Derives a reference for `precedent evaluate phrases` from gold data, since no corpus of aligned phrases is public.
// npx tsx bench/phrase-reference.ts trees SOURCE.conllu TARGET.conllu   gold phrases with no pairs: for the chunkers
// npx tsx bench/phrase-reference.ts links GOLD.tsv FROM TO              our phrases, paired by gold links: for the aligner
import { readFileSync } from "node:fs";
import { loadLanguage } from "../src/language/index.ts";
import { overlaps, type Span } from "../src/model/segment.ts";
import { basePhrases, readTrees } from "./treebank.ts";

type Phrase = readonly [source: Span | undefined, target: Span | undefined];

function print(source: string, target: string, phrases: readonly Phrase[]): void {
  const offsets = (text: string, span?: Span): (number | null)[] =>
    span ? [span.start, span.end].map((offset) => [...text.slice(0, offset)].length) : [null, null];
  const rows = phrases.map(([ours, theirs]) => [...offsets(source, ours), ...offsets(target, theirs)]);
  console.log(JSON.stringify({ source, target, phrases: rows }));
}

/** The treebanks have the same sentences in the same order. */
function fromTrees(paths: readonly string[]): void {
  const [sources, targets] = paths.map((path) => {
    const trees = new Map(readTrees(path).map((tree) => [tree.text, tree]));
    return [...readFileSync(path, "utf8").matchAll(/^# text = (.*)$/gm)].map(([, text]) => trees.get(text!));
  });
  for (const [at, source] of sources!.entries()) {
    const target = targets![at];
    if (!source || !target) continue;
    print(source.text, target.text, [
      ...basePhrases(source).map((span): Phrase => [span, undefined]),
      ...basePhrases(target).map((span): Phrase => [undefined, span]),
    ]);
  }
}

/** Two phrases are a pair where over half of the links from each one's words, stop words aside, end in the other. */
async function fromLinks(path: string, tags: readonly string[]): Promise<void> {
  const languages = await Promise.all(tags.map((tag) => loadLanguage(tag)));
  for (const line of readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean)) {
    const cells = line.split("\t");
    const links = cells[2]!.split(" ").map((link) => link.split("-").map(Number));
    const words = [0, 1].map((side) =>
      [...cells[side]!.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
        text,
        start: index,
        end: index + text.length,
      })),
    );
    const leadsTo = (side: number, own: Span, other: Span): boolean => {
      const leaving = links.filter((link) => {
        const word = words[side]![link[side]!]!;
        return overlaps(own, word) && !languages[side]!.isStopWord(word.text);
      });
      return 2 * leaving.filter((link) => overlaps(other, words[1 - side]![link[1 - side]!]!)).length > leaving.length;
    };
    const [sources, targets] = languages.map(({ syntax }, side) => syntax.nounPhrases(cells[side]!));
    const phrases = sources!.map(
      (own): Phrase => [own, targets!.find((other) => leadsTo(0, own, other) && leadsTo(1, other, own))],
    );
    const left = targets!.filter((span) => !phrases.some(([, partner]) => partner === span));
    print(cells[0]!, cells[1]!, [...phrases, ...left.map((span): Phrase => [undefined, span])]);
  }
}

const [mode, ...words] = process.argv.slice(2);
if (mode === "trees" && words.length === 2) fromTrees(words);
else if (mode === "links" && words.length === 3) await fromLinks(words[0]!, words.slice(1));
else {
  console.error(
    "usage: npx tsx bench/phrase-reference.ts (trees SOURCE.conllu TARGET.conllu | links GOLD.tsv FROM TO)",
  );
  process.exitCode = 2;
}
