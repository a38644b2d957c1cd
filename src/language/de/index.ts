// The German pack. It has no dictionary, and is the smallest to start a new pack from. Such a pack can take
// `snowballStemmer` in the place of stemmer.ts.
import type { Language } from "../language.ts";
import { stemmingMorphology } from "../morphology.ts";
import { createLanguage } from "../pack.ts";
import { certified } from "./certified.ts";
import { conventions } from "./conventions.ts";
import { meaning } from "./meaning.ts";
import { clauses, sentenceRules } from "./segmentation.ts";
import { standIns } from "./stand-ins.ts";
import { stem } from "./stemmer.ts";
import { syntax } from "./syntax.ts";
import { closedClasses, negations, stopWords } from "./words.ts";

export async function load(): Promise<Language> {
  return createLanguage({
    code: "de",
    name: "German",
    folder: new URL(".", import.meta.url),
    // No ending marks a noun: German writes them all with a capital, so each would pass for a name.
    morphology: {
      ...stemmingMorphology({
        resources: { morphology: "Snowball stemmer" },
        stamp: "snowball",
        stem,
        functionWords: closedClasses,
      }),
      syntax,
    },
    conventions,
    clauses,
    certified,
    meaning,
    standIns,
    sentenceRules,
    stopWords,
    negations,
  });
}
