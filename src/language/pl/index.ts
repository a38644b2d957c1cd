// The Polish pack. morfologik.ts reads the dictionary, readings.ts its tags, and tagger.ts chooses among them.
// syntax.ts finds noun phrases (chunks.ts), tells their form (forms.ts) and inflects them (inflect.ts, generator.ts).
// names.ts inflects names (declension.ts), and agreement.ts the words that depend on a person or a number.
// controllers.ts finds those that may still agree with an old name. The other files are data.
// Without the dictionary, endings are stripped.
import type { WordClass } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Language } from "../language.ts";
import { stemmingMorphology } from "../morphology.ts";
import { createLanguage, type PackDefinition, type PackRequest } from "../pack.ts";
import { RECENT_SENTENCES } from "../phrases.ts";
import { tokenize } from "../tokenize.ts";
import { fold } from "../words.ts";
import { createCounting, createSexAgreement } from "./agreement.ts";
import { certified } from "./certified.ts";
import { parse } from "./chunks.ts";
import { createDependents } from "./controllers.ts";
import { conventions } from "./conventions.ts";
import { createGenerator } from "./generator.ts";
import { meaning } from "./meaning.ts";
import { openMorfologik } from "./morfologik.ts";
import { createNames } from "./names.ts";
import { readingsOf } from "./readings.ts";
import { clauses, sentenceRules } from "./segmentation.ts";
import { spelling } from "./spelling.ts";
import { standIns } from "./stand-ins.ts";
import { createSyntax } from "./syntax.ts";
import { createTagger } from "./tagger.ts";
import { fixedReadings, negations, stopWords } from "./words.ts";

export async function load({ dictionaries }: PackRequest): Promise<Language> {
  return createLanguage({
    code: "pl",
    name: "Polish",
    folder: new URL(".", import.meta.url),
    ...loadGrammar(dictionaries),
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

function loadGrammar(useDictionary: boolean): Pick<PackDefinition, "morphology" | "names" | "counting"> {
  const dictionary = useDictionary ? openMorfologik() : undefined;
  if (!dictionary) {
    const resources = { morphology: "suffix stripper", install: "sudo apt-get install libmorfologik-stemming2-java" };
    return {
      morphology: stemmingMorphology({ resources, stamp: "suffixes", stem, functionWords: fixedReadings, endings }),
    };
  }
  const tagger = createTagger(dictionary);
  const { tag, tagAlone, readings } = tagger;
  const generate = createGenerator(dictionary);
  const words = { readings: cachedByWord((word) => readingsOf(word, dictionary), 5_000), generate };
  const parsed = cachedByWord((text) => parse(tokenize(text), tagger), RECENT_SENTENCES);
  return {
    morphology: {
      resources: { morphology: "Morfologik" },
      stamp: `morfologik-${dictionary.fingerprint}`,
      tag,
      tagAlone,
      syntax: createSyntax(tagger, generate),
      isCommonWord: (word) => readings(fold(word)).length > 0,
    },
    names: {
      ...createNames(words, parsed),
      ...createSexAgreement(words, parsed),
      stillAgreeing: createDependents(words, parsed),
    },
    counting: createCounting(words, parsed),
  };
}

const ENDING = /(?<=^.{3,}?)(?:i?(?:ami|ach|ego|emu|owi|ych|ymi|om|em|ej|ów|ym|[aąeęouy])|ich|imi|im|i)$/u;

/** Cuts off an ending of declension. Prefixes stay, so `nieważny` never meets `ważny`. */
export function stem(word: string): string {
  return word.replace(ENDING, "");
}

export const endings: readonly (readonly [RegExp, WordClass])[] = [
  [/(?:[aeiyą]ć|uje|ują|[aiy]ł[aoy]?|[aiy]li|ąc)$/, "VERB"],
  [/(?:ego|emu|ych|ymi|ej|ym|[nw]y|ow[aeą]|[sc]ki|ąc[aeyą])$/, "ADJ"],
  [/./, "NOUN"],
];
