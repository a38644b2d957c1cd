import type { Hunspell } from "hunspell-wasm";
import type { WordClass } from "../../model/token.ts";
import { cachedByWord } from "../cache.ts";
import { isCapitalised } from "../words.ts";

/** One way to read a form. */
export interface Reading {
  /** In lower case. Derived words are lemmas of their own, so `érvénytelen` never meets `érvény`. */
  readonly lemma: string;
  readonly wordClass: WordClass;
  /** Hunspell's names for the suffixes that make the lemma from its root, such as `Ás_PROCESS/RESULT_noun`. */
  readonly derivations: readonly string[];
  /** The endings after the lemma, such as `PLUR`, `POSS_SG_3` and `INE`. */
  readonly inflections: readonly string[];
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

const classOf = (name: string): WordClass => CLASSES.find(([pattern]) => pattern.test(name))?.[1] ?? "X";

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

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

/** A derived word without its endings. Hunspell's own `stem` gives the same, many times more slowly. */
function cutEndings(word: string, root: string, derivations: readonly string[]): string {
  let end = sharedLength(root, word);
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

/** Hunspell leaves some first parts out of its analysis: `huszonöt` must not become `öt`. */
function withLostPrefix(word: string, root: string): string {
  const whole = word.lastIndexOf(root);
  if (whole > 0 && (whole >= root.length || !word.startsWith(root))) return word.slice(0, whole) + root;
  const start = word[0] === root[0] ? -1 : word.indexOf(root.slice(0, 2));
  return start > 1 ? word.slice(0, start) + root : root;
}

function parse(word: string, analysis: string): Reading {
  const fields = [...analysis.matchAll(/(\w\w):(\S+)/g)].map(([, name, value]) => ({ name: name!, value: value! }));
  const lastPart = fields.findLastIndex(({ name }) => name === "pa");
  const head = fields.slice(lastPart + 1);
  const field = (wanted: string): string | undefined => head.find(({ name }) => name === wanted)?.value;
  const earlierParts = fields.slice(0, Math.max(0, lastPart)).filter(({ name }) => name === "pa");
  const stem = field("st") ?? fields[lastPart]?.value ?? word;
  const root = (earlierParts.map(({ value }) => value).join("") + (field("sp") ?? "") + stem).toLowerCase();

  const derivations: string[] = [];
  let inflections: string[] = [];
  for (const { name, value } of head) {
    if (name !== "is" && name !== "ds") continue;
    if (name === "ds" ? !FORM_MAKING.test(value) : WORD_FORMING.test(value)) {
      derivations.push(value);
      inflections = [];
    } else if (value !== "NOM") inflections.push(value);
  }

  const last = derivations.at(-1);
  const plain = analysis.includes("SUPERLATIVE") ? word.replace(/^(?:leges)*leg/, "") : word;
  const mayHaveLostPrefix = !plain.startsWith(root.slice(0, 2)) || field("po") === "adj_num";
  const restored = mayHaveLostPrefix ? withLostPrefix(inflections.length > 0 ? plain.slice(0, -1) : plain, root) : root;
  const derived = last && inflections.length > 0 ? cutEndings(plain, restored, derivations) : plain;
  return {
    lemma: last ? derived : restored,
    wordClass: classOf(last ? (/_\(?(noun|adj|adv|vrb)/.exec(last)?.[1] ?? "adj_num") : (field("po") ?? "noun")),
    derivations,
    inflections,
    isCompound: lastPart >= 0,
    isName: isCapitalised(stem),
  };
}

/** Every reading of a word, as it is written. */
export function readingsOf(word: string, hunspell: Hunspell): Reading[] {
  return hunspell.analyzeWord(word).flatMap((analysis) => {
    // The last part of a compound may come with alternatives: `pa:a st:a pa:b ( st:b… | st:b… )`.
    const [shared, alternatives] = analysis.split(" ( ");
    const variants = alternatives ? alternatives.split(" | ").map((one) => `${shared} ${one}`) : [analysis];
    return variants.map((variant) => parse(word.toLowerCase(), variant));
  });
}
