import { createRequire } from "node:module";
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken, Token } from "../../model/token.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { LONGEST_WORD, type Morphology, tagged, taggedNonWord } from "../morphology.ts";
import { type FunctionWord, fold, functionWords, normalize } from "../words.ts";
import { createSyntax } from "./syntax.ts";
import { type Part, Wink } from "./wink.ts";
import { ING_NOUNS, isDerivable, singular } from "./words.ts";

const require = createRequire(import.meta.url);

const wink = lazy(() => new Wink());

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

/** A token's spelling as the tagger needs it. */
interface Spelling {
  /** What the model is shown. */
  readonly input: string;
  readonly parts: readonly Part[];
  readonly folded: string;
}

const shown = (input: string, folded = input): Spelling => ({ input, parts: wink().partsOf(input), folded });

function modelInput(word: string): string {
  if (word.length > LONGEST_WORD || /[^ -ɏ]/.test(word)) return FOREIGN;
  if (/^(?:n't|cannot)$/i.test(word)) return word.length === 3 ? "not" : "can";
  // Whole clauses are set in capitals, and the model would take each of their words for a name.
  return word.length > 1 && !/[a-z]/.test(word) && !/\p{Ll}/u.test(word) && isCommonWord(word)
    ? word.toLowerCase()
    : word;
}

const spellWord = (text: string): Spelling => shown(modelInput(normalize(text)), fold(text));
const spellingOfWord = cachedByWord(spellWord, 20_000);
const spellingOfMark = cachedByWord(
  (text) => shown(/^[.,;:!?()"'$%&/-]$/.test(text) ? text : /[“”„]/.test(text) ? '"' : "-"),
  1000,
);
const anyNumber = lazy(() => shown("2"));

const spellingOf = ({ kind, text }: Token): Spelling =>
  kind === "word" ? spellingOfWord(text) : kind === "number" ? anyNumber() : spellingOfMark(text);

/** The model's lemma and class for each word. Where it cuts a word further, the first part speaks for it. */
function analyse(words: readonly Spelling[]): FunctionWord[] {
  const model = wink();
  const parts: Part[] = [];
  for (const word of words) for (const part of word.parts) parts.push(part);
  const tags = model.tag(parts);
  let next = 0;
  return words.map(({ input }) => {
    const first = next;
    for (let length = 0; length < input.length && next < parts.length; next++) length += parts[next]!.value.length;
    const reading = first < parts.length ? model.readingOf(parts[first]!, tags[first]!) : undefined;
    if (reading && parts[first]!.value === input) return reading;
    return { lemma: input.toLowerCase(), wordClass: reading?.wordClass ?? "X" };
  });
}

/** How the model reads a word in lower case, if it has it as more than a name. */
const listed = cachedByWord((word): FunctionWord | false => {
  if (!wink().has(word)) return false;
  const reading = analyse([spellingOfWord("the"), shown(word)])[1]!;
  return reading.wordClass !== "PROPN" && reading;
});

const isCommon = cachedByWord((word) => word.length <= LONGEST_WORD && isDerivable(word, (base) => !!listed(base)));

function isCommonWord(word: string): boolean {
  return isCommon(fold(word));
}

function lemmaOf(token: Token, word: string, { lemma, wordClass }: FunctionWord): string {
  if (lemma !== word || !word.endsWith("s") || !/NOUN|PROPN|VERB/.test(wordClass)) return lemma;
  // Defined terms have capitals, yet `Parties` is the plural of `Party`.
  const reading = listed(word);
  if (reading) return reading.lemma;
  return isCommon(word) || !isCapitalised(token.text) ? singular(word) : word;
}

const asVerb = cachedByWord((word) => analyse(["it", word, "the", "fee"].map((one) => shown(one)))[1]!);

/** The model takes a verb for a noun after a name or a figure, though an object follows: `Windows 2000 makes it`. */
function missedVerb(
  words: readonly Spelling[],
  readings: readonly FunctionWord[],
  index: number,
): FunctionWord | undefined {
  if (readings[index]!.wordClass !== "NOUN" || !/^(?:it|them|the|an?)$/.test(words[index + 1]?.input ?? ""))
    return undefined;
  if (!/^[a-z]+s$/.test(words[index]!.input) || !/^(?:PROPN|NUM)$/.test(readings[index - 1]?.wordClass ?? ""))
    return undefined;
  const verb = asVerb(words[index]!.input);
  return verb.wordClass === "VERB" ? verb : undefined;
}

const tag = (tokens: readonly Token[]): TaggedToken[] => tagSpelt(tokens, tokens.map(spellingOf));

function tagSpelt(tokens: readonly Token[], words: readonly Spelling[]): TaggedToken[] {
  const readings = analyse(words);
  return tokens.map((token, index) => {
    if (token.kind !== "word") return taggedNonWord(token);
    const word = words[index]!.folded;
    if (tokens.length === 1 && ING_NOUNS.has(word)) return tagged(token, word, "NOUN");
    const reading = missedVerb(words, readings, index) ?? readings[index]!;
    const shortened = words[index + 1]?.input === "not" && BEFORE_NOT.get(word);
    if (shortened) return tagged(token, shortened.lemma, shortened.wordClass);
    const irregular = token.text !== "US" && IRREGULAR.get(word);
    if (irregular) return tagged(token, irregular.lemma, word.startsWith("'") ? "AUX" : reading.wordClass);
    if (word === "'s") {
      const isVerb = readings[index - 1]?.wordClass === "PRON";
      return isVerb ? tagged(token, "be", "AUX") : tagged(token, word, "PART");
    }
    return words[index]!.input === FOREIGN
      ? tagged(token, word, "X")
      : tagged(token, lemmaOf(token, word, reading), reading.wordClass);
  });
}

const version = (name: string): string => require(`${name}/package.json`).version;

export const morphology: Morphology = {
  resources: { morphology: `wink-nlp ${version("wink-nlp")}` },
  stamp: `wink-${version("wink-nlp")}-${version("wink-eng-lite-web-model")}`,
  tag,
  tagAlone: (word) => tagSpelt([word], [spellWord(word.text)])[0]!,
  syntax: createSyntax(tag, isCommonWord),
  isCommonWord,
};
