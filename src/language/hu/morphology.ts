import type { WordClass } from "../../model/token.ts";
import { type Morphology, stemmingMorphology } from "../morphology.ts";
import { snowballStemmer } from "../snowball.ts";
import { fold } from "../words.ts";
import { createGenerator } from "./generator.ts";
import { openHunspell } from "./hunspell.ts";
import { createSyntax } from "./syntax.ts";
import { createTagger } from "./tagger.ts";
import { settledWords } from "./words.ts";

const ENDINGS: readonly (readonly [RegExp, WordClass])[] = [
  [/(?:ni|ják|ik|h[ae]t|h[ae]tn[ae]k|ítj[ae]|tott[aá]k?)$/, "VERB"],
  [/(?:[óőúű]|[áé]si|[oe]s|t[ae]?l[ae]n|bb|[oeö]tt)$/, "ADJ"],
  [/./, "NOUN"],
];

/** Snowball takes the end of `-tlan` for a case ending, which could leave a word and its opposite one stem. */
const PRIVATIVE = /^.{2,}t[ae]?l[ae]n/;

export function loadMorphology(useDictionary: boolean): Morphology {
  const dictionary = useDictionary ? openHunspell() : undefined;
  if (!dictionary) {
    const snowball = snowballStemmer("Hungarian")!;
    return stemmingMorphology({
      resources: { morphology: "Snowball stemmer", install: "sudo apt-get install hunspell-hu" },
      stamp: "snowball",
      stem: (word) => PRIVATIVE.exec(word)?.[0] ?? snowball(word),
      functionWords: settledWords,
      endings: ENDINGS,
    });
  }
  const tagger = createTagger(dictionary.analyse);
  const { tag, readings } = tagger;
  return {
    resources: { morphology: "Hunspell" },
    stamp: `hunspell-${dictionary.fingerprint}`,
    tag,
    syntax: createSyntax(tagger, createGenerator(dictionary)),
    isCommonWord: (word) => readings(fold(word)).length > 0,
  };
}
