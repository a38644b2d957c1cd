import type { Language } from "../language.ts";
import { createLanguage } from "../pack.ts";
import { clauses } from "./clauses.ts";
import { conventions } from "./conventions.ts";
import { meaning } from "./meaning.ts";
import { morphology } from "./morphology.ts";
import { sentenceRules } from "./sentence-rules.ts";
import { standIns } from "./stand-ins.ts";
import { tokenize } from "./tokenize.ts";
import { negations, stopWords } from "./words.ts";

export async function load(): Promise<Language> {
  return createLanguage({
    code: "en",
    name: "English",
    folder: new URL(".", import.meta.url),
    morphology,
    conventions,
    clauses,
    meaning,
    standIns,
    sentenceRules,
    stopWords,
    negations,
    tokenize,
  });
}
