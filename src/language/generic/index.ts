import type { Language } from "../language.ts";
import { stemmingMorphology } from "../morphology.ts";
import { createLanguage, type PackRequest } from "../pack.ts";
import { snowballStemmer } from "../snowball.ts";
import { clauses } from "./clauses.ts";
import { conventionsFor } from "./conventions.ts";
import { sentenceRules } from "./sentence-rules.ts";
import { standInsFor } from "./stand-ins.ts";
import { createTokenizer } from "./tokenize.ts";
import { negationsOf } from "./words.ts";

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
    clauses,
    standIns: standInsFor(code),
    sentenceRules,
    stopWords: new Set(),
    negations: negationsOf(code),
    tokenize: createTokenizer(code),
  });
}
