// The Hungarian pack. hunspell.ts analyses words (hunspell-files.ts, word-index.ts, affixes.ts), readings.ts makes
// lemmas of that, and tagger.ts chooses among them. syntax.ts finds noun phrases (chunks.ts) and inflects them
// (inflect.ts, forms.ts, generator.ts). names.ts inflects names, by endings.ts where the dictionary lacks them.
// The other files are data. Without the dictionary, Snowball stems.
import type { WordClass } from "../../model/token.ts";
import type { Language } from "../language.ts";
import { type Morphology, snowballStemmer, stemmingMorphology } from "../morphology.ts";
import { createLanguage, type PackRequest } from "../pack.ts";
import { fold } from "../words.ts";
import { certified } from "./certified.ts";
import { conventions } from "./conventions.ts";
import { createGenerator } from "./generator.ts";
import { openHunspell } from "./hunspell.ts";
import { meaning } from "./meaning.ts";
import { createNames } from "./names.ts";
import { clauses, sentenceRules } from "./segmentation.ts";
import { spelling } from "./spelling.ts";
import { standIns } from "./stand-ins.ts";
import { createSyntax } from "./syntax.ts";
import { createTagger } from "./tagger.ts";
import { fixedReadings, negations, stopWords } from "./words.ts";

export async function load({ dictionaries }: PackRequest): Promise<Language> {
  const morphology = loadMorphology(dictionaries);
  return createLanguage({
    code: "hu",
    name: "Hungarian",
    folder: new URL(".", import.meta.url),
    morphology,
    names: createNames(morphology),
    // A counted noun stays singular.
    counting: () => [],
    conventions,
    clauses,
    certified,
    meaning,
    spelling,
    standIns,
    sentenceRules,
    stopWords,
    negations,
  });
}

const ENDINGS: readonly (readonly [RegExp, WordClass])[] = [
  [/(?:ni|ják|ik|h[ae]t|h[ae]tn[ae]k|ítj[ae]|tott[aá]k?)$/, "VERB"],
  [/(?:[óőúű]|[áé]si|[oe]s|t[ae]?l[ae]n|bb|[oeö]tt)$/, "ADJ"],
  [/./, "NOUN"],
];

/** Snowball takes the end of `-tlan` for a case ending, which could leave a word and its opposite one stem. */
const PRIVATIVE = /^.{2,}t[ae]?l[ae]n/;

function loadMorphology(useDictionary: boolean): Morphology {
  const dictionary = useDictionary ? openHunspell() : undefined;
  if (!dictionary) {
    const snowball = snowballStemmer("Hungarian")!;
    return stemmingMorphology({
      resources: { morphology: "Snowball stemmer", install: "sudo apt-get install hunspell-hu" },
      stamp: "snowball",
      stem: (word) => PRIVATIVE.exec(word)?.[0] ?? snowball(word),
      functionWords: fixedReadings,
      endings: ENDINGS,
    });
  }
  const tagger = createTagger(dictionary.analyse);
  const { tag, tagAlone, readings } = tagger;
  return {
    resources: { morphology: "Hunspell" },
    stamp: `hunspell-${dictionary.fingerprint}`,
    tag,
    tagAlone,
    syntax: createSyntax(tagger, createGenerator(dictionary)),
    isCommonWord: (word) => readings(fold(word)).length > 0,
  };
}
