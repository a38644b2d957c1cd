import type { Language } from "../language.ts";
import { createLanguage, type PackRequest } from "../pack.ts";
import { clauses } from "./clauses.ts";
import { conventions } from "./conventions.ts";
import { meaning } from "./meaning.ts";
import { loadMorphology } from "./morphology.ts";
import { sentenceRules } from "./sentence-rules.ts";
import { standIns } from "./stand-ins.ts";
import { negations, stopWords } from "./words.ts";

export async function load({ dictionaries }: PackRequest): Promise<Language> {
  return createLanguage({
    code: "pl",
    name: "Polish",
    folder: new URL(".", import.meta.url),
    morphology: loadMorphology(dictionaries),
    conventions,
    clauses,
    meaning,
    standIns,
    sentenceRules,
    stopWords,
    negations,
  });
}
