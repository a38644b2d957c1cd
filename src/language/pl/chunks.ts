// Rule-based noun phrase chunking: each head noun is extended over its modifiers.
import { isCapitalised } from "../../model/letter-case.ts";
import type { Token } from "../../model/token.ts";
import { type Chunk, endOfReference, isInsideCode, isJoiningHyphen } from "../phrases.ts";
import { fold, wordSet } from "../words.ts";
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

export const POSSESSIVES = wordSet("jego jej ich którego której których");
export const CONJUNCTIONS = wordSet("i oraz lub albo bądź ani");
const INTENSIFIERS = wordSet(
  "bardzo bardziej najbardziej mniej najmniej zbyt dość nowo ściśle wysoce szczególnie wyżej niżej",
);
const RELATIVES = wordSet("który jaki");
/** Adjectives that stand before their noun, so that between two nouns they go with the second. */
const PREPOSED = wordSet(`
  niniejszy dany inny właściwy odpowiedni nowy cały poszczególny powyższy następujący kolejny pozostały różny pewien
  jeden sam duży wielki wysoki mały dobry własny taki
`);

/** The endings of adjectives that classify, and so follow their noun. */
const CLASSIFYING = /(?:[sc]ki|owy|ny|czy)$/;
const ADJECTIVE_ENDING = /(?:ow|n|sk|cz)(?:y|ą|ej|i?ego|i?emu|[yi](?:m|ch|mi))$/;
const LABEL_ABBREVIATIONS = wordSet("art ust lit pkt ppkt nr poz par rozdz zał str");
const LABELS = wordSet(
  "artykuł ustęp punkt paragraf rozdział załącznik sekcja tabela numer dyrektywa decyzja rozporządzenie",
);
const MONTHS = wordSet(
  "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
);

/** Where the number stands that a word introduces, as in `art. 5`, `lit. a` and `załącznik II`. */
function labelAfter({ tokens, chosen }: Parse, index: number): number | undefined {
  const isShort = LABEL_ABBREVIATIONS.has(fold(tokens[index]?.text ?? ""));
  if (!isShort && !LABELS.has(chosen[index]?.lemma ?? "")) return undefined;
  const at = index + (isShort && tokens[index + 1]?.text === "." ? 2 : 1);
  return (isShort ? /^(?:\d+|[IVX]+|[a-z])$/ : /^(?:\d+|[IVX]+)$/).test(tokens[at]?.text ?? "") ? at : undefined;
}

const opensReference = (sentence: Parse, index: number): boolean =>
  LABEL_ABBREVIATIONS.has(fold(sentence.tokens[index]?.text ?? "")) && labelAfter(sentence, index) !== undefined;

/** Whether a head is written alike in every case: `art. 5`, `31 grudnia`, `1992 r.` */
export function isInvariable(sentence: Parse, head: number): boolean {
  const { tokens, chosen } = sentence;
  const isShortened = chosen[head]?.category === "brev" || tokens[head]!.text === "r";
  return (
    opensReference(sentence, head) ||
    (tokens[head - 1]?.kind === "number" && (isShortened || MONTHS.has(fold(tokens[head]!.text))))
  );
}

export const isParticiple = ({ category }: Reading): boolean => category === "ppas" || category === "pact";
export const isNumeral = ({ category }: Reading): boolean => category === "num";

/** Whether the token at `index` can be an adjective or determiner of the noun at `head`. */
export function modifies({ options, chosen }: Parse, index: number, head: number): boolean {
  const nouns = options[head]?.filter((one) => isNoun(one) && one.lemma === chosen[head]?.lemma) ?? [];
  // Nobody is addressed in legal text, and vocatives look like other cases.
  return !!options[index]?.some(
    (one) => isModifier(one) && nouns.some((noun) => noun.cases[0] !== "voc" && agree(one, noun)),
  );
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
  return fitting.some(
    (one) => one.wordClass === "DET" || isParticiple(one) || PREPOSED.has(one.lemma) || !CLASSIFYING.test(one.lemma),
  );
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
  const { kind, text } = tokens[index]!;
  if (isInvariable(sentence, index)) return true;
  if (kind !== "word" || text.length < 2 || reading?.category === "brev" || isInsideCode(tokens, index)) return false;
  return reading ? isNoun(reading) : isCapitalised(text) || !ADJECTIVE_ENDING.test(text);
}

function firstOf(sentence: Parse, head: number, floor: number): number {
  const { tokens, chosen } = sentence;
  const agrees = (index: number): boolean => {
    const reading = chosen[index];
    if (!reading || !isModifier(reading) || RELATIVES.has(reading.lemma)) return false;
    return !chosen[head]?.cases.length || modifies(sentence, index, head);
  };
  if (opensReference(sentence, head)) return head;
  let first = head;
  while (first > floor) {
    const index = first - 1;
    const word = fold(tokens[index]!.text);
    const reading = chosen[index];
    const beforeAdjective = first < head && chosen[first]?.wordClass === "ADJ";
    const isCounted =
      (tokens[index]!.kind === "number" && !isInsideCode(tokens, index)) || (reading && isNumeral(reading));
    if (agrees(index) || isCounted || POSSESSIVES.has(word) || (beforeAdjective && INTENSIFIERS.has(word))) first--;
    else if (index > floor && isJoiningHyphen(tokens, index)) first -= 2;
    else if (index > floor && beforeAdjective && (CONJUNCTIONS.has(word) || word === ",") && agrees(index - 1))
      first -= 2;
    else break;
  }
  return first;
}

/** Whether a reference goes on with another number: `ust. 2 i 3`. */
function listsNumbers(sentence: Parse, head: number, last: number): boolean {
  const [own, joint, next] = sentence.tokens.slice(last, last + 3);
  const isJoined = joint?.text === "," || CONJUNCTIONS.has(joint?.text ?? "");
  return opensReference(sentence, head) && own!.kind === "number" && isJoined && next?.kind === "number";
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
    const label =
      labelAfter(sentence, last) ??
      (opensReference(sentence, head) && opensReference(sentence, next) ? labelAfter(sentence, next) : undefined);
    if (label !== undefined)
      last =
        endOfReference(tokens, label) + (tokens[label]!.kind === "word" && tokens[label + 1]?.text === ")" ? 1 : 0);
    else if (listsNumbers(sentence, head, last)) last = endOfReference(tokens, next + 1);
    else if (follows(next) || continuesName(sentence, next)) last++;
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
