import { type Morphology, stemmingMorphology } from "../morphology.ts";
import { fold } from "../words.ts";
import { createGenerator } from "./generator.ts";
import { openMorfologik } from "./morfologik.ts";
import { endings, stem } from "./stemmer.ts";
import { createSyntax } from "./syntax.ts";
import { createTagger } from "./tagger.ts";
import { settledWords } from "./words.ts";

export function loadMorphology(useDictionary: boolean): Morphology {
  const dictionary = useDictionary ? openMorfologik() : undefined;
  if (!dictionary) {
    const resources = { morphology: "suffix stripper", install: "sudo apt-get install libmorfologik-stemming2-java" };
    return stemmingMorphology({ resources, stamp: "suffixes", stem, functionWords: settledWords, endings });
  }
  const tagger = createTagger(dictionary);
  const { tag, readings } = tagger;
  return {
    resources: { morphology: "Morfologik" },
    stamp: `morfologik-${dictionary.fingerprint}`,
    tag,
    syntax: createSyntax(tagger, createGenerator(dictionary)),
    isCommonWord: (word) => readings(fold(word)).length > 0,
  };
}
