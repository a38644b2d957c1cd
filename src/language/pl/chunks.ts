import type { Token } from "../../model/token.ts";
import { type Chunk, isJoiningHyphen } from "../phrases.ts";
import { fold, isCapitalised, wordSet } from "../words.ts";
import type { Reading } from "./readings.ts";
import { agree, isModifier, isNoun, type Tagger } from "./tagger.ts";

/** A sentence or a phrase, with every reading of each token and the likeliest one. */
export interface Parse {
  readonly tokens: readonly Token[];
  readonly options: readonly (readonly Reading[])[];
  readonly chosen: readonly (Reading | undefined)[];
}

export function parse(tokens: readonly Token[], tagger: Tagger): Parse {
  const options = tokens.map((token) => (token.kind === "word" ? tagger.readings(token.text) : []));
  return { tokens, options, chosen: tagger.choose(tokens) };
}

export const POSSESSIVES = wordSet("jego jej ich");
export const CONJUNCTIONS = wordSet("i oraz lub albo bądź ani");
const INTENSIFIERS = wordSet("bardzo bardziej najbardziej mniej najmniej zbyt dość nowo ściśle wysoce szczególnie");
const RELATIVES = wordSet("który jaki");
/** Adjectives that stand before their noun, so that between two nouns they go with the second. */
const PREPOSED = wordSet(`
  niniejszy dany inny właściwy odpowiedni nowy cały poszczególny powyższy następujący kolejny pozostały różny pewien
  jeden sam duży wielki wysoki mały dobry własny taki
`);

export const isParticiple = ({ category }: Reading): boolean => category === "ppas" || category === "pact";
export const isNumeral = ({ category }: Reading): boolean => category === "num";

/** Whether the token at `index` can be an adjective or determiner of the noun at `head`. */
export function modifies({ options, chosen }: Parse, index: number, head: number): boolean {
  const nouns = options[head]?.filter((one) => isNoun(one) && one.lemma === chosen[head]?.lemma) ?? [];
  return !!options[index]?.some((one) => isModifier(one) && nouns.some((noun) => agree(one, noun)));
}

/** Whether an adjective after a noun belongs to a genitive that follows: `zgoda właściwego organu`. */
export function opensComplement(sentence: Parse, index: number, head: number): boolean {
  const { chosen, options } = sentence;
  let next = index + 1;
  while (chosen[next] && isModifier(chosen[next]!)) next++;
  const genitives = options[next]?.filter((one) => isNoun(one) && one.cases.includes("gen")) ?? [];
  const fitting = options[index]!.filter(
    (one) => isModifier(one) && one.cases.includes("gen") && genitives.some((noun) => agree(one, noun)),
  );
  if (fitting.length === 0) return false;
  if (!modifies(sentence, index, head)) return true;
  return fitting.some((one) => one.wordClass === "DET" || isParticiple(one) || PREPOSED.has(one.lemma));
}

/** Whether a word carries on a name, as a surname does. */
export function continuesName({ tokens, chosen, options }: Parse, index: number): boolean {
  const [before, own] = [chosen[index - 1], chosen[index]];
  if (tokens[index]?.kind !== "word" || !isCapitalised(tokens[index]!.text)) return false;
  if (!isCapitalised(tokens[index - 1]!.text) || (before && !options[index - 1]!.some((one) => one.isName)))
    return false;
  if (!own || !before) return !own || own.isName;
  return options[index]!.some(
    (one) => one.isName && options[index - 1]!.some((name) => name.isName && agree(name, one)),
  );
}

function isHead(sentence: Parse, index: number): boolean {
  const { tokens, chosen, options } = sentence;
  const reading = chosen[index];
  // Parties are named by participles: `Zamawiający`.
  const isParty = isCapitalised(tokens[index]!.text) && options[index]!.some(({ category }) => category === "pact");
  if (isParty && !modifies(sentence, index, index + 1)) return true;
  return reading ? isNoun(reading) : tokens[index]!.kind === "word" && tokens[index]!.text.length > 1;
}

function firstOf(sentence: Parse, head: number, floor: number): number {
  const { tokens, chosen } = sentence;
  const agrees = (index: number): boolean => {
    const reading = chosen[index];
    if (!reading || !isModifier(reading) || RELATIVES.has(reading.lemma)) return false;
    return !chosen[head]?.cases.length || modifies(sentence, index, head);
  };
  let first = head;
  while (first > floor) {
    const index = first - 1;
    const word = fold(tokens[index]!.text);
    const reading = chosen[index];
    const beforeAdjective = first < head && chosen[first]?.wordClass === "ADJ";
    const isCounted = tokens[index]!.kind === "number" || (reading && isNumeral(reading));
    if (agrees(index) || isCounted || POSSESSIVES.has(word) || (beforeAdjective && INTENSIFIERS.has(word))) first--;
    else if (index > floor && isJoiningHyphen(tokens, index)) first -= 2;
    else if (index > floor && beforeAdjective && (CONJUNCTIONS.has(word) || word === ",") && agrees(index - 1))
      first -= 2;
    else break;
  }
  return first;
}

function lastOf(sentence: Parse, head: number): number {
  const { tokens, chosen, options } = sentence;
  const follows = (index: number): boolean => {
    const reading = chosen[index];
    if (!reading || reading.wordClass === "VERB" || !modifies(sentence, index, head)) return false;
    if (RELATIVES.has(reading.lemma) || opensComplement(sentence, index, head)) return false;
    if (!isModifier(reading) && !isNoun(reading)) return false;
    // A participle after its noun mostly opens a clause: `warunki określone w umowie`.
    const goesOn = tokens[index + 1]?.kind === "word" && chosen[index + 1]?.wordClass !== "VERB";
    return !(goesOn && options[index]!.some(isParticiple));
  };
  let last = head;
  for (;;) {
    const next = last + 1;
    if (follows(next) || continuesName(sentence, next)) last++;
    else if (isJoiningHyphen(tokens, next)) last += 2;
    else if (chosen[next]?.category === "adja" && isJoiningHyphen(tokens, next + 1)) last += 3;
    else if (
      last > head &&
      CONJUNCTIONS.has(tokens[next]?.text ?? "") &&
      follows(next + 1) &&
      !modifies(sentence, next + 1, next + 2)
    )
      last += 2;
    else return last;
  }
}

export function chunksOf(sentence: Parse): Chunk[] {
  const chunks: Chunk[] = [];
  for (let head = 0; head < sentence.tokens.length; head++) {
    if (!isHead(sentence, head)) continue;
    const last = lastOf(sentence, head);
    chunks.push({ first: firstOf(sentence, head, (chunks.at(-1)?.last ?? -1) + 1), head, last });
    head = last;
  }
  return chunks;
}
