// The share of right forms in generation. A noun is made from the treebank's lemma. A phrase of several words is
// first put into a form that it does not have, and then into the form that the treebank gives it.
// npx tsx bench/generation.ts [--errors] pl_pdb-ud-test.conllu …
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { loadLanguage } from "../src/language/index.ts";
import type { Form } from "../src/language/syntax.ts";
import { basePhrases, GOLD_FORMS, languageOf, percent, readTrees } from "./treebank.ts";

/** Two cases of each language, of which a phrase lacks at least one. */
const DETOURS: Readonly<Record<string, readonly string[]>> = {
  en: ["common", "possessive"],
  pl: ["nom", "inst"],
  hu: ["NOM", "INSTR"],
};

const { values, positionals: paths } = parseArgs({ options: { errors: { type: "boolean" } }, allowPositionals: true });
if (paths.length === 0) {
  console.error("usage: npx tsx bench/generation.ts [--errors] FILE.conllu…");
  process.exit(2);
}

class Tally {
  readonly #name: string;
  readonly #counts = { right: 0, wrong: 0, declined: 0 };

  constructor(name: string) {
    this.#name = name;
  }

  add(from: string | undefined, made: string | undefined, expected: string, form: Form): void {
    const plain = (text: string): string => text.toLowerCase().replaceAll("’", "'");
    const result = made === undefined ? "declined" : plain(made) === plain(expected) ? "right" : "wrong";
    this.#counts[result]++;
    if (values.errors && result !== "right")
      console.log(`${this.#name} ${result}\t${from} ${Object.values(form)}: ${made}, not ${expected}`);
  }

  toString(): string {
    const { right, wrong, declined } = this.#counts;
    const all = right + wrong + declined;
    return `${all} ${this.#name}, right ${percent(right, all)}, wrong ${percent(wrong, all)}, declined ${percent(declined, all)}`;
  }
}

for (const path of paths) {
  const { syntax, code, stamp } = await loadLanguage(languageOf(path));
  const [nouns, phrases] = [new Tally("nouns"), new Tally("phrases")];
  for (const tree of readTrees(path)) {
    for (const phrase of basePhrases(tree)) {
      const { head, words } = phrase;
      if (head.wordClass !== "NOUN" || head.features.Abbr || head.features.Typo) continue;
      const nounForm = GOLD_FORMS[code]?.({ ...phrase, words: [head] });
      const lemma = head.lemma.replaceAll("+", "");
      // The treebanks give a verbal noun the lemma of its verb.
      if (nounForm && head.features.VerbForm !== "Vnoun")
        nouns.add(lemma, syntax.inflect(lemma, nounForm), head.text, nounForm);

      const form = GOLD_FORMS[code]?.(phrase);
      if (!form || words.length < 2) continue;
      const text = tree.text.slice(phrase.start, phrase.end);
      const other = syntax.inflect(text, { ...form, case: DETOURS[code]!.find((name) => name !== form.case) });
      phrases.add(other, other && syntax.inflect(other, form), text, form);
    }
  }
  console.log(`${basename(path)}: ${nouns}; ${phrases} (${stamp})`);
}
