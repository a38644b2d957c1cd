// Lemma and word-class accuracy against CoNLL-U treebanks, whose file names start with their language.
// npx tsx bench/lemmas.ts [--no-dictionaries] [--errors] pl_pdb-ud-test.conllu …
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { loadLanguage } from "../src/language/index.ts";
import type { Token } from "../src/model/token.ts";

interface GoldToken extends Token {
  readonly lemma: string;
  readonly wordClass: string;
}

function readTreebank(path: string): GoldToken[][] {
  return readFileSync(path, "utf8")
    .split(/\r?\n\r?\n/)
    .map((sentence) => {
      let end = -1;
      const rows = sentence.split(/\r?\n/).filter((line) => /^\d+\t/.test(line));
      return rows.map((row): GoldToken => {
        const [, text = "", lemma = "", wordClass = ""] = row.split("\t");
        const kind = /\p{L}/u.test(text) ? "word" : /\p{N}/u.test(text) ? "number" : "punctuation";
        const start = end + 1;
        end = start + text.length;
        return { kind, text, start, end, lemma: lemma.toLowerCase(), wordClass };
      });
    });
}

const { values, positionals: paths } = parseArgs({
  options: { "no-dictionaries": { type: "boolean" }, errors: { type: "boolean" } },
  allowPositionals: true,
});
if (paths.length === 0) {
  console.error("usage: npx tsx bench/lemmas.ts [--no-dictionaries] [--errors] FILE.conllu…");
  process.exit(2);
}

for (const path of paths) {
  const language = await loadLanguage(basename(path).split("_")[0]!, { dictionaries: !values["no-dictionaries"] });
  const counts = { words: 0, lemmas: 0, classes: 0 };
  const errors = new Map<string, number>();
  for (const gold of readTreebank(path)) {
    const tokens = gold.map(({ kind, text, start, end }) => ({ kind, text, start, end }));
    language.tag(tokens).forEach((token, index) => {
      if (token.kind !== "word") return;
      const { lemma, wordClass } = gold[index]!;
      counts.words++;
      if (token.wordClass === wordClass) counts.classes++;
      if (token.lemma === lemma) counts.lemmas++;
      else {
        const error = `${token.text}: ${token.lemma}, not ${lemma}`;
        errors.set(error, (errors.get(error) ?? 0) + 1);
      }
    });
  }
  const share = (count: number): string => `${((100 * count) / counts.words).toFixed(2)}%`;
  console.log(
    `${basename(path)}: ${counts.words} words, lemmas ${share(counts.lemmas)}, classes ${share(counts.classes)} (${language.stamp})`,
  );
  if (values.errors)
    for (const [error, count] of [...errors].sort((a, b) => b[1] - a[1])) console.log(`${count}\t${error}`);
}
