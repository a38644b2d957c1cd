// The English pack. morphology.ts tags with wink-nlp (wink.ts, wink-lexicon.ts). syntax.ts finds noun phrases
// (chunks.ts) and inflects them (inflect.ts, word-forms.ts). agreement.ts has what depends on a name or a number. The
// other files are data.
import type { Language } from "../language.ts";
import { createLanguage } from "../pack.ts";
import { counting, names } from "./agreement.ts";
import { certified } from "./certified.ts";
import { conventions } from "./conventions.ts";
import { meaning } from "./meaning.ts";
import { morphology } from "./morphology.ts";
import { clauses, sentenceRules } from "./segmentation.ts";
import { spelling } from "./spelling.ts";
import { standIns } from "./stand-ins.ts";
import { negations, stopWords, tokenizer } from "./words.ts";

export async function load(): Promise<Language> {
  return createLanguage({
    code: "en",
    name: "English",
    folder: new URL(".", import.meta.url),
    morphology,
    names,
    counting,
    conventions,
    clauses,
    certified,
    meaning,
    spelling,
    standIns,
    sentenceRules,
    stopWords,
    negations,
    tokenizer,
  });
}
