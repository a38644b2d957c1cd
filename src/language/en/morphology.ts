import { createRequire } from "node:module";
import type { WinkMethods } from "wink-nlp";
import type { TaggedToken, Token, WordClass } from "../../model/token.ts";
import { cachedByWord, lazy } from "../cache.ts";
import { LONGEST_WORD, type Morphology, tagged, taggedNonWord } from "../morphology.ts";
import { type FunctionWord, fold, functionWords, normalize } from "../words.ts";

const require = createRequire(import.meta.url);

// One instance serves all: the model cannot be loaded many times in one process.
const wink = lazy((): WinkMethods => require("wink-nlp")(require("wink-eng-lite-web-model"), ["pos"]));

/** Forms that the model leaves as they are. */
const IRREGULAR = functionWords({
  DET: "a:an this:these that:those",
  PRON: "i:me we:us he:him they:them",
  AUX: "be:am,is,are,was,were,been,'m,'re will:wo,'ll can:ca shall:sha would:'d cannot could might should must",
  PART: "not:n't",
  VERB: "have:has,had,having,'ve do:does,did,done,doing",
});

/** What the model is shown for a token. It keeps every spelling that it meets, so figures are all alike. */
function shown({ kind, text }: Token): string {
  if (kind === "number") return "2";
  if (kind === "punctuation") return /^[.,;:!?()"'$%&/-]$/.test(text) ? text : /[“”„]/.test(text) ? '"' : "-";
  const word = normalize(text);
  if (word.length > LONGEST_WORD || /[^ -ɏ]/.test(word)) return "Xx";
  if (/^(?:n't|cannot)$/i.test(word)) return word.length === 3 ? "not" : "can";
  // Whole clauses are set in capitals, and the model would take each of their words for a name.
  return word.length > 1 && !/\p{Ll}/u.test(word) && isCommonWord(word) ? word.toLowerCase() : word;
}

/** The model's lemma and class for each word. Where it cuts a word further, the first part speaks for it. */
function analyse(words: readonly string[]): FunctionWord[] {
  const { its, readDoc } = wink();
  const tokens = readDoc(words.join(" ")).tokens();
  const values = tokens.out();
  const lemmas = tokens.out(its.lemma as typeof its.value);
  const classes = tokens.out(its.pos);
  let next = 0;
  return words.map((word) => {
    const first = next;
    for (let length = 0; length < word.length && next < values.length; next++) length += values[next]!.length;
    const lemma = values[first] === word ? (lemmas[first] ?? word) : word;
    const wordClass = classes[first] ?? "X";
    return { lemma: lemma.toLowerCase(), wordClass: wordClass === "SPACE" ? "X" : (wordClass as WordClass) };
  });
}

const isInLexicon = (word: string): boolean => !wink().readDoc("").isOOV(word);

const asCommonWord = cachedByWord((word): FunctionWord | false => {
  if (word.length > LONGEST_WORD || !isInLexicon(word)) return false;
  const reading = analyse(["the", word])[1]!;
  return reading.wordClass !== "PROPN" && reading;
});

function isCommonWord(word: string): boolean {
  return asCommonWord(fold(word)) !== false;
}

function tag(tokens: readonly Token[]): TaggedToken[] {
  const words = tokens.map(shown);
  const readings = analyse(words);
  return tokens.map((token, index) => {
    if (token.kind !== "word") return taggedNonWord(token);
    const word = fold(token.text);
    const { lemma, wordClass } = readings[index]!;
    const irregular = IRREGULAR.get(word);
    if (irregular && token.text !== "US")
      return tagged(token, irregular.lemma, irregular.wordClass === "AUX" ? "AUX" : wordClass);
    if (word === "'s")
      return readings[index - 1]?.wordClass === "PRON" ? tagged(token, "be", "AUX") : tagged(token, word, "PART");
    if (words[index] === "Xx") return tagged(token, word, "X");
    // Defined terms have capitals, yet `Parties` is the plural of `Party`.
    const common = wordClass === "PROPN" && word.endsWith("s") && asCommonWord(word);
    return tagged(token, common ? common.lemma : lemma, wordClass);
  });
}

const version = (name: string): string => require(`${name}/package.json`).version;

export const morphology: Morphology = {
  resources: { morphology: `wink-nlp ${version("wink-nlp")}` },
  stamp: `wink-${version("wink-nlp")}-${version("wink-eng-lite-web-model")}`,
  tag,
  isCommonWord,
};
