// The pack for any language that has none of its own: `Intl` for figures and unspaced scripts, and Snowball for stems.
import type { Token } from "../../model/token.ts";
import { lazy } from "../../util/cache.ts";
import { WHOLE_SENTENCES } from "../clause-rules.ts";
import type { Conventions } from "../conventions.ts";
import type { Language } from "../language.ts";
import { snowballStemmer, stemmingMorphology } from "../morphology.ts";
import { createLanguage, type PackRequest, type Tokenizer } from "../pack.ts";
import type { SentenceRules } from "../sentences/rules.ts";
import { tokenize } from "../tokenize.ts";
import { wordSet } from "../words.ts";
import { standInsFor } from "./stand-ins.ts";

const ALGORITHM_NAMES: Readonly<Record<string, string>> = { nb: "Norwegian", nn: "Norwegian", sl: "Slovene" };

export async function load({ code }: PackRequest): Promise<Language> {
  const name = new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  const stem = snowballStemmer(ALGORITHM_NAMES[code] ?? name);
  return createLanguage({
    code,
    name,
    folder: new URL(".", import.meta.url),
    morphology: stemmingMorphology({
      resources: { morphology: stem ? "Snowball stemmer" : "word forms only" },
      stamp: stem ? "generic-snowball" : "generic",
      stem: stem ?? ((word) => word),
    }),
    conventions: conventionsFor(code),
    clauses: WHOLE_SENTENCES,
    standIns: standInsFor(code),
    sentenceRules,
    stopWords: new Set(),
    negations: wordSet(NEGATIONS[code] ?? ""),
    tokenizer: createTokenizer(code),
  });
}

/** The commonest negations of some languages. */
const NEGATIONS: Readonly<Record<string, string>> = {
  cs: "ne ani bez nikdy není nejsou nesmí žádný žádná žádné",
  da: "ikke ingen intet aldrig uden hverken",
  de: "nicht kein keine keinem keinen keiner keines nie niemals ohne weder",
  en: "not no never neither nor none without cannot",
  es: "no ni nunca sin ningún ninguno ninguna nadie nada",
  fr: "ne n pas ni non jamais sans aucun aucune nul nulle",
  hu: "nem ne sem se nincs nincsenek nélkül soha",
  it: "non né mai senza nessun nessuno nessuna",
  nl: "niet geen nooit zonder noch",
  pl: "nie ani bez nigdy żaden żadna żadne żadnych żadnej żadnego",
  pt: "não nem nunca sem nenhum nenhuma",
  ro: "nu nici niciodată fără niciun nicio",
  ru: "не ни нет без никогда",
  sk: "nie ani bez nikdy nesmie žiadny žiadna žiadne",
  sv: "inte ej ingen inget inga aldrig utan varken",
  uk: "не ні ані без ніколи немає",
};

/** Abbreviations that the legal writing of many languages shares. */
export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(
    `art arts abs al bzw cf dr lit mr mrs ms no nr núm odst pag para pkt poz prof sec sr sra ul ust vgl vs ziff`,
  ),
  ambiguousAbbreviations: wordSet("co corp inc ltd"),
  closingAbbreviations: wordSet("etc"),
  openers: new Set(),
  connectives: new Set(),
  conjunctions: new Set(),
  divisions: new Set(),
  // With no openers to go by, no sentence could end with a figure.
  ordinalStops: false,
  provisionLabel: /Art\.\s?\d{1,4}[a-z]?\.(?=\s|$)/y,
};

function conventionsFor(code: string): Conventions {
  // Naming English second keeps the machine's own locale out of the result for a language that Intl lacks.
  const parts = new Intl.NumberFormat([code, "en"], { numberingSystem: "latn" }).formatToParts(1234567.5);
  const mark = (type: string): string | undefined => parts.find((part) => part.type === type)?.value;
  return {
    decimalMark: mark("decimal") ?? ".",
    groupMark: mark("group") ?? " ",
  };
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// Intl.Segmenter takes quadratic time on a long string.
const STRETCH = /.{1,500}\p{M}*/gsu;

/** Also finds the words of scripts that are written without spaces. */
function createTokenizer(code: string): Tokenizer {
  const segmenter = lazy(() => new Intl.Segmenter(code, { granularity: "word" }));
  const wordsOf = (run: Token): Token[] =>
    [...run.text.matchAll(STRETCH)].flatMap((stretch) =>
      Array.from(segmenter().segment(stretch[0]), ({ segment, index }): Token => {
        const start = run.start + stretch.index + index;
        return { kind: "word", text: segment, start, end: start + segment.length };
      }),
    );
  return {
    characters: UNSPACED,
    tokenize: (text) =>
      tokenize(text).flatMap((token) => (token.kind === "word" && UNSPACED.test(token.text) ? wordsOf(token) : token)),
  };
}
