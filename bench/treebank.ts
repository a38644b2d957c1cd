// Reads CoNLL-U treebanks, and derives base noun phrases from their trees.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Form } from "../src/language/syntax.ts";
import type { Span } from "../src/model/segment.ts";

export interface TreeWord extends Span {
  readonly text: string;
  readonly lemma: string;
  readonly wordClass: string;
  readonly features: Readonly<Record<string, string>>;
  /** An index into the sentence's words; -1 for the root. */
  readonly parent: number;
  readonly relation: string;
}

export interface Tree {
  readonly text: string;
  readonly words: readonly TreeWord[];
}

export interface GoldPhrase extends Span {
  readonly head: TreeWord;
  readonly words: readonly TreeWord[];
}

/** A treebank's file name starts with its language. */
export const languageOf = (path: string): string => basename(path).split("_")[0]!;

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** Leaves out the few sentences whose words are not spelt as in their text. */
export function readTrees(path: string): Tree[] {
  return readFileSync(path, "utf8")
    .split(/\r?\n\r?\n/)
    .flatMap((block) => {
      const text = /^# text = (.*)$/m.exec(block)?.[1] ?? "";
      let end = 0;
      const words = (block.match(/^\d+\t.*/gm) ?? []).map((row): TreeWord => {
        const [, form = "", lemma = "", wordClass = "", , features = "", parent, relation = ""] = row.split("\t");
        const start = text.indexOf(form, end);
        end = start + form.length;
        const pairs = features.split("|").map((pair) => pair.split("="));
        return {
          text: form,
          start,
          end,
          lemma,
          wordClass,
          features: Object.fromEntries(pairs),
          parent: Number(parent) - 1,
          relation,
        };
      });
      return text && words.every(({ start }) => start >= 0) ? [{ text, words }] : [];
    });
}

const isNoun = ({ wordClass }: TreeWord): boolean => wordClass === "NOUN" || wordClass === "PROPN";
const JOINS = /^(?:compound|flat)/;
const MODIFIES = /^(?:det|amod|nummod)/;

/**
 * A base noun phrase is a noun that is not part of a compound or name, with the unbroken run of its determiners,
 * numerals, adjectives, possessive pronouns, possessive marks and parts of compounds and names around it. A modifier
 * brings its own dependents, and is left out if they include another noun.
 */
export function basePhrases({ words }: Tree): GoldPhrase[] {
  const children = (parent: number): number[] => [...words.keys()].filter((index) => words[index]!.parent === parent);
  const subtree = (index: number): number[] => [index, ...children(index).flatMap(subtree)];
  const members = (head: number): number[] =>
    children(head).flatMap((index) => {
      const word = words[index]!;
      if (JOINS.test(word.relation)) return [index, ...members(index)];
      const isPossessive =
        word.wordClass === "PRON" && /^(?:jego|jej|ich)$/i.test(word.text) && word.relation.startsWith("nmod");
      const isMark = word.relation === "case" && word.wordClass === "PART";
      const isHyphen =
        word.text === "-" && words[index - 1]?.end === word.start && words[index + 1]?.start === word.end;
      if (isPossessive || isMark || isHyphen || word.features.Poss === "Yes") return [index];
      return MODIFIES.test(word.relation) && !subtree(index).some((one) => isNoun(words[one]!)) ? subtree(index) : [];
    });

  const phrases = [...words.keys()].flatMap((index) => {
    const head = words[index]!;
    if (
      !isNoun(head) ||
      head.relation === "fixed" ||
      (JOINS.test(head.relation) && head.parent >= 0 && isNoun(words[head.parent]!))
    )
      return [];
    const inside = new Set(members(index));
    let [first, last] = [index, index];
    while (inside.has(first - 1)) first--;
    while (inside.has(last + 1)) last++;
    while (words[first]!.wordClass === "PUNCT") first++;
    while (words[last]!.wordClass === "PUNCT") last--;
    return [{ start: words[first]!.start, end: words[last]!.end, head, words: words.slice(first, last + 1) }];
  });
  return phrases.filter(
    (one) => !phrases.some((other) => other !== one && other.start <= one.start && other.end >= one.end),
  );
}

const POLISH_CASES: Readonly<Record<string, string>> = { Ins: "inst" };
const HUNGARIAN_CASES: Readonly<Record<string, string>> = {
  Ins: "INSTR",
  Sup: "SUE",
  Gen: "DAT",
  Tra: "TRANS",
  Ter: "TERM",
  Cau: "CAUS/FIN",
  Abs: "FORM",
  Tem: "TEMP",
};

/** The treebank's features of a phrase, under the names that each pack uses. */
export const GOLD_FORMS: Readonly<Record<string, (phrase: GoldPhrase) => Form | undefined>> = {
  en: ({ head, words }) => {
    const isPossessive = words.at(-1)!.wordClass === "PART";
    return numbered(head, { case: isPossessive ? "possessive" : "common" });
  },
  pl: ({ head, words }) => {
    // A numeral that governs its noun carries the case of the phrase.
    const name = (words.find(({ relation }) => /numgov|nummod:gov/.test(relation)) ?? head).features.Case;
    return name ? numbered(head, { case: POLISH_CASES[name] ?? name.toLowerCase() }) : undefined;
  },
  hu: ({ words }) => {
    const head = words.at(-1)!;
    const { Case: name, "Number[psor]": number, "Person[psor]": person } = head.features;
    const possessor = person ? `${number === "Plur" ? "PL" : "SG"}_${person}` : "none";
    return name ? numbered(head, { case: HUNGARIAN_CASES[name] ?? name.toUpperCase(), possessor }) : undefined;
  },
};

function numbered({ features }: TreeWord, form: Form): Form | undefined {
  return features.Number ? { ...form, number: features.Number === "Sing" ? "singular" : "plural" } : undefined;
}
