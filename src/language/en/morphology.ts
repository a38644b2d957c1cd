import { createRequire } from "node:module";
import type { WinkMethods } from "wink-nlp";
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken, Token, WordClass } from "../../model/token.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { LONGEST_WORD, type Morphology, tagged, taggedNonWord } from "../morphology.ts";
import { type FunctionWord, fold, functionWords, normalize } from "../words.ts";
import { createSyntax } from "./syntax.ts";
import { ING_NOUNS, isDerivable, singular } from "./words.ts";

const require = createRequire(import.meta.url);

// One instance serves all: the model cannot be loaded many times in one process.
const wink = lazy((): WinkMethods => require("wink-nlp")(require("wink-eng-lite-web-model"), ["pos"]));

/** Forms whose lemma the model misses. */
const IRREGULAR = functionWords({
  DET: "a:an this:these that:those",
  PRON: "i:me we:us he:him they:them",
  AUX: "be:am,is,are,was,were,been,being,'m,'re will:'ll would:'d cannot could might should must",
  PART: "not:n't",
  VERB: "have:has,had,having,'ve do:does,did,done,doing",
  ADP: "through",
  NOUN: "data media other:others annex:annexes analysis:analyses",
});
const BEFORE_NOT = functionWords({ AUX: "will:wo can:ca shall:sha" });

/** Stands for a word that the model could not read. */
const FOREIGN = "Xyzzy";

/** What the model is shown for a token. It keeps every spelling that it meets, so figures are all alike. */
function modelInput({ kind, text }: Token): string {
  if (kind === "number") return "2";
  if (kind === "punctuation") return /^[.,;:!?()"'$%&/-]$/.test(text) ? text : /[“”„]/.test(text) ? '"' : "-";
  const word = normalize(text);
  if (word.length > LONGEST_WORD || /[^ -ɏ]/.test(word)) return FOREIGN;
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

const emptyDocument = lazy(() => wink().readDoc(""));

/** How the model reads a word in lower case, if it has it as more than a name. */
const listed = cachedByWord((word): FunctionWord | false => {
  if (emptyDocument().isOOV(word)) return false;
  const reading = analyse(["the", word])[1]!;
  return reading.wordClass !== "PROPN" && reading;
});

const isCommon = cachedByWord((word) => word.length <= LONGEST_WORD && isDerivable(word, (base) => !!listed(base)));

function isCommonWord(word: string): boolean {
  return isCommon(fold(word));
}

function lemmaOf(token: Token, { lemma, wordClass }: FunctionWord): string {
  const word = fold(token.text);
  if (lemma !== word || !word.endsWith("s") || !/NOUN|PROPN|VERB/.test(wordClass)) return lemma;
  // Defined terms have capitals, yet `Parties` is the plural of `Party`.
  const reading = listed(word);
  if (reading) return reading.lemma;
  return isCommon(word) || !isCapitalised(token.text) ? singular(word) : word;
}

const asVerb = cachedByWord((word) => analyse(["it", word, "the", "fee"])[1]!);

/** The model takes a verb for a noun after a name or a figure, though an object follows: `Windows 2000 makes it`. */
function missedVerb(
  words: readonly string[],
  readings: readonly FunctionWord[],
  index: number,
): FunctionWord | undefined {
  if (readings[index]!.wordClass !== "NOUN" || !/^(?:it|them|the|an?)$/.test(words[index + 1] ?? "")) return undefined;
  if (!/^[a-z]+s$/.test(words[index]!) || !/^(?:PROPN|NUM)$/.test(readings[index - 1]?.wordClass ?? ""))
    return undefined;
  const verb = asVerb(words[index]!);
  return verb.wordClass === "VERB" ? verb : undefined;
}

function tag(tokens: readonly Token[]): TaggedToken[] {
  const words = tokens.map(modelInput);
  const readings = analyse(words);
  return tokens.map((token, index) => {
    if (token.kind !== "word") return taggedNonWord(token);
    const word = fold(token.text);
    if (tokens.length === 1 && ING_NOUNS.has(word)) return tagged(token, word, "NOUN");
    const reading = missedVerb(words, readings, index) ?? readings[index]!;
    const shortened = words[index + 1] === "not" && BEFORE_NOT.get(word);
    if (shortened) return tagged(token, shortened.lemma, shortened.wordClass);
    const irregular = token.text !== "US" && IRREGULAR.get(word);
    if (irregular) return tagged(token, irregular.lemma, word.startsWith("'") ? "AUX" : reading.wordClass);
    if (word === "'s") {
      const isVerb = readings[index - 1]?.wordClass === "PRON";
      return isVerb ? tagged(token, "be", "AUX") : tagged(token, word, "PART");
    }
    return words[index] === FOREIGN
      ? tagged(token, word, "X")
      : tagged(token, lemmaOf(token, reading), reading.wordClass);
  });
}

const version = (name: string): string => require(`${name}/package.json`).version;

export const morphology: Morphology = {
  resources: { morphology: `wink-nlp ${version("wink-nlp")}` },
  stamp: `wink-${version("wink-nlp")}-${version("wink-eng-lite-web-model")}`,
  tag,
  syntax: createSyntax(tag, isCommonWord),
  isCommonWord,
};
