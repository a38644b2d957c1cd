import type { Language } from "../language.ts";
import { stemmingMorphology } from "../morphology.ts";
import { createLanguage, type PackRequest } from "../pack.ts";
import { snowballStemmer } from "../snowball.ts";
import { clauses } from "./clauses.ts";
import { conventions } from "./conventions.ts";
import { meaning } from "./meaning.ts";
import { sentenceRules } from "./sentence-rules.ts";
import { standIns } from "./stand-ins.ts";
import { closedClasses, negations, stopWords } from "./words.ts";

export async function load(_request: PackRequest): Promise<Language> {
  return createLanguage({
    code: "de",
    name: "German",
    folder: new URL(".", import.meta.url),
    // No ending marks a noun: German writes them all with a capital, so each would pass for a name.
    morphology: stemmingMorphology({
      resources: { morphology: "Snowball stemmer" },
      stamp: "snowball",
      stem: snowballStemmer("German")!,
      functionWords: closedClasses,
    }),
    conventions,
    clauses,
    meaning,
    standIns,
    sentenceRules,
    stopWords,
    negations,
  });
}
