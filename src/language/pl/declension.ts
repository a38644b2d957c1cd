// The declension of a single word of a name: the dictionary's where it has the word, and else by its ending.

import { capitalised } from "../../model/letter-case.ts";
import { cachedByWord } from "../../util/cache.ts";
import { sexOfGivenName } from "../given-names.ts";
import type { Generator } from "./generator.ts";
import type { Reading } from "./readings.ts";
import { isNoun } from "./tagger.ts";

export const CASES = ["nom", "gen", "dat", "acc", "inst", "loc"];

export interface Dictionary {
  /** Every reading of a word as it is written. */
  readings(word: string): readonly Reading[];
  readonly generate: Generator;
}

/** One form for each of `CASES`. */
export interface Paradigm {
  readonly forms: readonly string[];
  /** The dictionary has the word, or its ending leaves no choice. */
  readonly isKnown: boolean;
}

/** The last consonants of a stem, and what they become with the `-e` of the locative. */
const SOFTENED = Object.entries({
  ...{ st: "ście", zd: "ździe", sł: "śle", sn: "śnie", ch: "sze", th: "cie" },
  ...{ t: "cie", d: "dzie", r: "rze", ł: "le", k: "ce", g: "dze" },
});
const SOFT_LETTERS: Readonly<Record<string, string>> = { ń: "ni", ś: "si", ć: "ci", ź: "zi" };
const SOFT_STEM = /(?:[cjlżi]|[cdrs]z)$/;

function softened(stem: string): string {
  const [hard, soft] = SOFTENED.find(([last]) => stem.endsWith(last)) ?? ["", "ie"];
  return stem.slice(0, stem.length - hard.length) + soft;
}

const withEndings = (word: string, stem: string, endings: string): string[] => [
  word,
  ...endings.split(" ").map((ending) => stem + ending),
];

/** Nouns in `-a`, and men's surnames in `-o`. */
function likeFeminine(word: string): string[] {
  const stem = word.slice(0, -1);
  const genitive = /[^aeiouylnr]i$|ni$/.test(stem) ? stem : stem + (/(?:[kgjli]|e)$/.test(stem) ? "i" : "y");
  const dative = SOFT_STEM.test(stem) ? genitive : softened(stem);
  return [word, genitive, dative, `${stem}ę`, `${stem}ą`, dative];
}

function likeMasculine(word: string, isAlive: boolean): string[] {
  const stem = word
    .replace(/(?<=[aeiouyąęó].*)(?:i?e(?=k$)|e(?=c$))/, "")
    .replace(/(?<=[aeiouyąęó].*)ień$/, "ń")
    .replace(/(?<=[sz])ioł$/, "ł")
    .replace(/[ńśćź]$/, (letter) => SOFT_LETTERS[letter]!)
    .replace(/ów$/, "ow")
    .replace(/x$/, "ks");
  const locative = SOFT_STEM.test(stem) || /(?:[kg]|(?<!t)h)$/.test(stem) ? `${stem}u` : softened(stem);
  const genitive = stem + (isAlive || stem.endsWith("ow") ? "a" : "u");
  return [
    word,
    genitive,
    `${stem}owi`,
    isAlive ? genitive : word,
    stem + (/[kg]$/.test(stem) ? "iem" : "em"),
    locative,
  ];
}

const unchanging = (word: string): string[] => CASES.map(() => word);

/** `gender` is Morfologik's: `m1` for a man, `f` for a woman, and `m3` for a place that the dictionary lacks. */
function byEnding(word: string, gender: string): Paradigm {
  const stem = word.slice(0, -1);
  const known = (forms: string[]): Paradigm => ({ forms, isKnown: true });
  const guessed = (forms: string[]): Paradigm => ({ forms, isKnown: false });
  if (!/^\p{Lu}.*\p{Ll}$/u.test(word)) return known(unchanging(word));
  if (gender === "f" && /(?:sk|ck|dzk)a$/.test(word)) return known(withEndings(word, stem, "iej iej ą ą iej"));
  if (gender === "m1" && /(?:sk|ck|dzk)i$/.test(word)) return known(withEndings(word, word, "ego emu ego m m"));
  if (word.endsWith("a")) return { forms: likeFeminine(word), isKnown: sexOfGivenName(word) !== undefined };
  if (gender === "f") return known(unchanging(word));
  if (gender === "m3") {
    if (/[iy]ce$/.test(word)) return guessed([word, stem, `${stem}om`, word, `${stem}ami`, `${stem}ach`]);
    if (/[wnk]o$/.test(word)) return guessed(likeMasculine(stem, true).with(0, word).with(2, `${stem}u`).with(3, word));
    return guessed(/[eiouy]$|[^aeiouy]s$/.test(word) ? unchanging(word) : likeMasculine(word, false));
  }
  if (/(?:dr|th)ew$/.test(word)) return known(unchanging(word));
  if (/[kł]o$/.test(word)) return guessed(likeFeminine(word));
  if (/(?:[nwł]|rz)y$/.test(word)) return guessed(withEndings(word, stem, "ego emu ego ym ym"));
  if (/[^aeiou]y$/.test(word)) return guessed(withEndings(word, word, "'ego 'emu 'ego m m"));
  if (word.endsWith("i")) return guessed(withEndings(word, word, "ego emu ego m m"));
  if (/[^aeiou]e$/.test(word)) return guessed(withEndings(word, `${word}'`, "a owi a em u"));
  if (/[eouy]y$|ay$/.test(word)) return guessed(withEndings(word, word, "a owi a em u"));
  if (/[eoué]$/.test(word)) return guessed(unchanging(word));
  return { forms: likeMasculine(word, true), isKnown: /(?:[ai]k|yk|cz|son)$/.test(word) };
}

/** What an ending of an oblique case may have been in the nominative. */
const REVERSALS = [
  ...[
    [/(?<=[sc]k|dzk)(?:iej|ą)$/, "a"],
    [/(?<=i)(?:ego|emu|m)$|(?<=y)m$|['’]\p{L}+$/u, ""],
    [/(?:ego|emu)$/, "y"],
  ],
  ...[
    [/(?<=[^aeiouy])([kc])(?:a|owi|i?em|u)$/, "e$1"],
    [/ni(?:a|owi|em|u)$/, "ń"],
    [/ow(?:a|ie|em)$/, "ów"],
  ],
  ...[
    [/(?:a|owi|i?em|u|ie)$/, ""],
    [/(?:[yięą]|ie)$/, "a"],
    [/(?<=c)(?:ach|ami)?$/, "e"],
    [/(?:[aię]|ie|em)$/, "o"],
  ],
  ...SOFTENED.flatMap(([hard, soft]) => ["", "a"].map((ending) => [new RegExp(`${soft}$`), hard + ending])),
] as [RegExp, string][];

export interface Declension {
  paradigm(word: string, gender: string): Paradigm;
  /** The nominatives that a word could be a form of, the likeliest first. They are still to be tested. */
  nominatives(word: string): readonly string[];
}

export function createDeclension({ readings, generate }: Dictionary): Declension {
  const paradigm = cachedByWord((key): Paradigm => {
    const [word, gender] = key.split(" ") as [string, string];
    const own = readings(word).find(
      (one) => one.isName && one.lemma === word.toLowerCase() && one.genders.includes(gender) && isNoun(one),
    );
    // A woman's name that does not end in `-a` never changes, whatever else the dictionary has under it.
    const listed = own && gender !== "m3" && (gender !== "f" || word.endsWith("a")) ? generate(own.lemma, own) : [];
    const byRule = byEnding(word, gender);
    const forms = CASES.map((name, at) => {
      const fitting = listed
        .filter(
          ({ reading: one }) => one.cases.includes(name) && one.numbers.includes("sg") && one.genders.includes(gender),
        )
        .map((one) => capitalised(one.word));
      return fitting.find((form) => form === byRule.forms[at]) ?? fitting[0];
    });
    if (!forms.every((form) => form !== undefined)) return byRule;
    // A surname that is also a noun may decline as the noun does, and only its bearer knows: `Orzeła` or `Orła`.
    const isNounOf = (form: string): boolean =>
      readings(form.toLowerCase()).some((one) => isNoun(one) && one.lemma === word.toLowerCase());
    const hasTwoStems =
      gender === "m1" && !sexOfGivenName(word) && isNounOf(word) && !isNounOf(forms[CASES.indexOf("inst")]!);
    return { forms: forms.with(0, word), isKnown: !hasTwoStems };
  }, 5_000);

  return {
    paradigm: (word, gender) => paradigm(`${word} ${gender}`),
    nominatives: cachedByWord(
      (word) => [
        ...new Set([
          ...readings(word).flatMap(({ isName, lemma }) => (isName ? capitalised(lemma) : [])),
          ...REVERSALS.flatMap(([ending, nominative]) => (ending.test(word) ? word.replace(ending, nominative) : [])),
          word,
        ]),
      ],
      5_000,
    ),
  };
}
