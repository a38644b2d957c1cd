// Precision and recall of the noun phrase chunkers, and the share of right forms among the phrases that they find.
// npx tsx bench/chunks.ts [--errors] pl_pdb-ud-test.conllu …
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { loadLanguage } from "../src/language/index.ts";
import type { Span } from "../src/model/segment.ts";
import { basePhrases, GOLD_FORMS, languageOf, percent, readTrees } from "./treebank.ts";

const { values, positionals: paths } = parseArgs({ options: { errors: { type: "boolean" } }, allowPositionals: true });
if (paths.length === 0) {
  console.error("usage: npx tsx bench/chunks.ts [--errors] FILE.conllu…");
  process.exit(2);
}

for (const path of paths) {
  const { syntax, code, stamp } = await loadLanguage(languageOf(path));
  const counts = { gold: 0, found: 0, right: 0, withForm: 0, rightForm: 0 };
  for (const tree of readTrees(path)) {
    const shown = ({ start, end }: Span): string => `[${tree.text.slice(start, end)}]`;
    const gold = basePhrases(tree);
    const found = syntax.nounPhrases(tree.text);
    counts.gold += gold.length;
    counts.found += found.length;
    for (const phrase of found) {
      const same = gold.find(({ start, end }) => start === phrase.start && end === phrase.end);
      if (!same) {
        const near = gold.filter(({ start, end }) => start < phrase.end && end > phrase.start);
        if (values.errors) console.log(`span\t${shown(phrase)}, not ${near.map(shown).join(" ") || "a phrase"}`);
        continue;
      }
      counts.right++;
      const form = GOLD_FORMS[code]?.(same);
      if (!form) continue;
      counts.withForm++;
      if (Object.entries(form).every(([name, value]) => phrase.form[name] === value)) counts.rightForm++;
      else if (values.errors) {
        const before = tree.text.slice(Math.max(0, phrase.start - 25), phrase.start);
        console.log(`form\t${before}${shown(phrase)} ${Object.values(phrase.form)}, not ${Object.values(form)}`);
      }
    }
  }
  console.log(
    `${basename(path)}: ${counts.gold} phrases, precision ${percent(counts.right, counts.found)}, recall ${percent(counts.right, counts.gold)}, forms ${percent(counts.rightForm, counts.withForm)} (${stamp})`,
  );
}
