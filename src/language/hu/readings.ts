import type { Hunspell } from "hunspell-wasm";
import type { WordClass } from "../../model/token.ts";
import { lazy } from "../cache.ts";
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

/** Cuts a word after a suffix that Hunspell names by its shape, in which capitals stand for vowels that vary. */
function cutAfter(word: string, suffix: string, from: number): string {
  const vowels: Record<string, string> = { A: "[aeáé]", Á: "[áé]", Ó: "[óő]", O: "[oeö]", Ú: "[úű]", Í: "í" };
  const shape = suffix
    .split("_")[0]!
    .replace(/^(?:tt|j|t(?=Al))/, (start) => `${start[0]}${start === "tt" ? "t?" : "?"}`);
  const pattern = new RegExp(
    shape.replace(/./g, (letter) => vowels[letter] ?? letter),
    "g",
  );
  pattern.lastIndex = from;
  return pattern.test(word) ? word.slice(0, pattern.lastIndex) : word;
}

function parse(word: string, analysis: string, stems: () => string[]): Reading {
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
  const derivedLemma = (suffix: string): string => {
    const plain = head.some(({ value }) => value.includes("SUPERLATIVE")) ? word.replace(/^(?:leges)*leg/, "") : word;
    if (inflections.length === 0) return plain;
    const rootEnd = Math.min(sharedLength(root, plain), root.length);
    const listed = stems().filter((one) => one !== root && one !== word && sharedLength(one, plain) > rootEnd);
    return (
      listed.sort((a, b) => sharedLength(b, plain) - sharedLength(a, plain))[0] ?? cutAfter(plain, suffix, rootEnd)
    );
  };
  return {
    lemma: last ? derivedLemma(last) : root,
    wordClass: classOf(last ? (/_\(?(noun|adj|adv|vrb)/.exec(last)?.[1] ?? "adj_num") : (field("po") ?? "noun")),
    derivations,
    inflections,
    isCompound: lastPart >= 0,
    isName: isCapitalised(stem),
  };
}

/** Every reading of a word, as it is written. */
export function readingsOf(word: string, hunspell: Hunspell): Reading[] {
  const stems = lazy(() => hunspell.stemWord(word).map((stem) => stem.toLowerCase()));
  return hunspell.analyzeWord(word).flatMap((analysis) => {
    // The last part of a compound may come with alternatives: `pa:a st:a pa:b ( st:b… | st:b… )`.
    const [shared, alternatives] = analysis.split(" ( ");
    const variants = alternatives ? alternatives.split(" | ").map((one) => `${shared} ${one}`) : [analysis];
    return variants.map((variant) => parse(word.toLowerCase(), variant, stems));
  });
}
