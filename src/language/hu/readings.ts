import { isCapitalised } from "../../model/letter-case.ts";
import type { WordClass } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import { commonPrefixLength } from "../../util/lists.ts";
import type { WordAnalysis } from "./hunspell.ts";

/** One way to read a form. */
export interface Reading {
  /** In lower case. Derived words are lemmas of their own, so `érvénytelen` never meets `érvény`. */
  readonly lemma: string;
  readonly wordClass: WordClass;
  /** Hunspell's names for the suffixes that make the lemma from its root, such as `Ás_PROCESS/RESULT_noun`. */
  readonly derivations: readonly string[];
  /** The endings after the lemma, such as `PLUR`, `POSS_SG_3` and `INE`. */
  readonly inflections: readonly string[];
  /** The same, with those that an irregular form holds in itself. */
  readonly features: readonly string[];
  readonly isCompound: boolean;
  /** The dictionary has it only with a capital. */
  readonly isName: boolean;
}

const CLASSES: readonly (readonly [RegExp, WordClass])[] = [
  [/^noun_prs/, "PROPN"],
  [/^noun_(?:pron|ref|ind)|^adj_(?:wh|uni)/, "PRON"],
  [/^adj_num/, "NUM"],
  [/^(?:noun|abr)/, "NOUN"],
  [/^adj/, "ADJ"],
  [/^ve?rb/, "VERB"],
  [/^(?:adv|neg|prv|part)/, "ADV"],
  [/^post/, "ADP"],
  [/^con/, "CCONJ"],
  [/^det/, "DET"],
  [/^sentint/, "INTJ"],
];

/** The dictionary files these with inflections, though they make new words. */
const WORD_FORMING = /^(?:i_PLACE|dik_|d_FRACTION|jÚ_|nyi_|vA_|vÁn_|lAg_|szOr_|nként_|kénti_|képp)/;
/** And these with derivations, though they do not. */
const FORM_MAKING = /^(?:bb_|hAt_|An_)/;

const classOf = cachedByWord((name): WordClass => CLASSES.find(([pattern]) => pattern.test(name))?.[1] ?? "X");
const classMadeBy = cachedByWord((suffix) => classOf(/_\(?(noun|adj|adv|vrb)/.exec(suffix)?.[1] ?? "adj_num"));

interface Fields {
  readonly stem: string | undefined;
  readonly partOfSpeech: string | undefined;
  /** The verbal prefix that the stem leaves out. */
  readonly preverb: string | undefined;
  readonly isSuperlative: boolean;
  readonly suffixes: readonly { readonly name: string; readonly makesWord: boolean }[];
  /** What the word itself stands for when no suffix follows, such as `PLUR` for `lovak`. */
  readonly terminals: readonly string[];
  /** Irregular forms, each a dictionary word of its own. */
  readonly allomorphs: readonly string[];
}

/** Reads the morphological fields of a dictionary word or an affix. */
export const fieldsOf = cachedByWord((text): Fields => {
  const fields = text.split(/\s+/).map((field) => ({ key: field.slice(0, 3), name: field.slice(3) }));
  const values = (wanted: string): string[] => fields.filter(({ key }) => key === wanted).map(({ name }) => name);
  return {
    stem: values("st:")[0],
    partOfSpeech: values("po:")[0],
    preverb: values("sp:")[0],
    isSuperlative: text.includes("SUPERLATIVE"),
    suffixes: fields
      .filter(({ key, name }) => (key === "is:" || key === "ds:") && name !== "NOM")
      .map(({ key, name }) => ({ name, makesWord: key === "ds:" ? !FORM_MAKING.test(name) : WORD_FORMING.test(name) })),
    terminals: values("ts:").filter((name) => name !== "NOM"),
    allomorphs: values("al:"),
  };
});

const VOWELS: Readonly<Record<string, string>> = { A: "[aeáé]", Á: "[áé]", Ó: "[óő]", O: "[oeö]", Ú: "[úű]", Í: "í" };

/** Hunspell names a suffix by its shape, with capitals for the vowels that vary: `sÁg_ABSTRACT_noun`. */
const suffixPattern = cachedByWord((name) => {
  const shape = name
    .split("_")[0]!
    .replace(/^(?:t(?=t$|Al)|j)/, "")
    .replace(/(?<=^[OÓ]d)ik$/, "");
  const letters = shape.replace(/./g, (letter) => VOWELS[letter] ?? letter);
  return new RegExp(name.startsWith("tt_") ? "tt?" : letters, "g");
});

/** A derived word without its endings. */
function cutEndings(word: string, root: string, derivations: readonly string[]): string {
  let end = commonPrefixLength(root, word);
  for (const name of derivations) {
    const pattern = suffixPattern(name);
    pattern.lastIndex = end;
    if (pattern.test(word)) end = pattern.lastIndex;
    else if (name === derivations.at(-1)) return word;
  }
  const stem = word.slice(0, end);
  if (/^[OÓ]dik_/.test(derivations.at(-1)!)) return `${stem}ik`;
  return stem.replace(/á$/, "a").replace(/é$/, "e");
}

/** The dictionary leaves some first parts out of a word's stem: `létrejött` must not become `jön`. */
function withLostPrefix(word: string, root: string): string {
  const whole = word.lastIndexOf(root);
  if (whole > 0 && (whole >= root.length || !word.startsWith(root))) return word.slice(0, whole) + root;
  const start = word[0] === root[0] ? -1 : word.indexOf(root.slice(0, 2));
  return start > 1 ? word.slice(0, start) + root : root;
}

/** Takes the word in lower case. */
export function readingOf(word: string, analysis: WordAnalysis): Reading {
  const { firstParts, prefix, suffixes } = analysis;
  const own = fieldsOf(analysis.root.fields);
  const before = fieldsOf(prefix?.fields ?? "");
  const stem = own.stem ?? analysis.root.word;
  const numeral = before.partOfSpeech ? prefix!.append : "";
  const root = (firstParts + numeral + (before.preverb ?? own.preverb ?? "") + stem).toLowerCase();

  const layers = [own, ...suffixes.map(({ fields }) => fieldsOf(fields))];
  const derivations: string[] = [];
  let inflections: string[] = [];
  for (const layer of layers) {
    for (const { name, makesWord } of layer.suffixes) {
      if (makesWord) {
        derivations.push(name);
        inflections = [];
      } else inflections.push(name);
    }
  }

  const last = derivations.at(-1);
  const plain = before.isSuperlative || own.isSuperlative ? word.replace(/^(?:leges)*leg/, "") : word;
  const mayHaveLostPrefix = !plain.startsWith(root.slice(0, 2)) || own.partOfSpeech === "adj_num";
  const restored = mayHaveLostPrefix ? withLostPrefix(inflections.length > 0 ? plain.slice(0, -1) : plain, root) : root;
  const derived = last && inflections.length > 0 ? cutEndings(plain, restored, derivations) : plain;
  const { terminals } = layers.at(-1)!;
  return {
    lemma: last ? derived : restored,
    wordClass: last ? classMadeBy(last) : classOf(before.partOfSpeech ?? own.partOfSpeech ?? "noun"),
    derivations,
    inflections,
    features: terminals.length > 0 ? [...inflections, ...terminals] : inflections,
    isCompound: firstParts !== "",
    isName: isCapitalised(stem),
  };
}
