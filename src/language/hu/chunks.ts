// Rule-based noun phrase chunking: each head noun is extended over its modifiers.
import { isCapitalised } from "../../model/letter-case.ts";
import type { Token } from "../../model/token.ts";
import { type Chunk, isJoiningHyphen } from "../phrases.ts";
import { fold, wordSet } from "../words.ts";
import { CASES, nominalForm } from "./forms.ts";
import type { Reading } from "./readings.ts";
import type { Tagger } from "./tagger.ts";

/** A word with any ending that a hyphen joins to it, as in `EU-ban`, `Kft.-nek` and `5-öt`. */
export interface Word extends Token {
  /** The text without that ending. */
  readonly base: string;
  readonly reading: Reading | undefined;
  /** Undefined where the word or its ending is unknown. */
  readonly features: readonly string[] | undefined;
}

/** Plurals, possessives and adjectives. */
const OTHER_ENDINGS = /^(?:[aeoö]?[sk]|j?[aeáé]?i?|[aeoö]?k[a-zóőáé]{1,3}|j?[áé][a-zóőáé]{1,3}|j?[ae]i[a-zóőáé]{1,3})$/;

const COMPANY_FORM = /^(?:Kft|Zrt|Nyrt|Rt|Bt)$/;

/** How many tokens after `index` carry on its word: `2,5`, `5%`, `3.`, `89/391/EGK`, `Kft.`, `EU-ban`. */
function continuation(tokens: readonly Token[], index: number): number {
  const [own, mark, next] = [tokens[index]!, tokens[index + 1], tokens[index + 2]];
  if (mark?.start !== own.end) return 0;
  const joinsNext = next?.start === mark.end && next.kind !== "punctuation";
  if (joinsNext && isJoiningHyphen(tokens, index + 1)) return 2;
  if (own.kind === "number" && joinsNext && (mark.text === "/" || (/^[.,]$/.test(mark.text) && next.kind === "number")))
    return 2;
  if (own.kind === "number" && (mark.text === "%" || mark.kind === "word")) return 1;
  const keepsStop =
    COMPANY_FORM.test(own.text) || (next && (/^(?:\d+|[IVX]+)$/.test(own.text) || isJoiningHyphen(tokens, index + 2)));
  return mark.text === "." && keepsStop ? 1 : 0;
}

const caseOf = (ending: string): string | undefined => [...CASES].find(([, { shapes }]) => shapes.test(ending))?.[0];

export function wordsOf(sentence: string, tokens: readonly Token[], tagger: Tagger): Word[] {
  const chosen = tagger.choose(tokens);
  const words: Word[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { start, kind } = tokens[index]!;
    const takesEnding = kind !== "punctuation" || /^[%)]$/.test(tokens[index]!.text);
    for (let more = takesEnding ? continuation(tokens, index) : 0; more > 0; more = continuation(tokens, index))
      index += more;
    const last = tokens[index]!;
    const text = sentence.slice(start, last.end);
    const word = { kind, text, start, end: last.end };
    const isJoined = last.start > start && isJoiningHyphen(tokens, index - 1);
    const name = isJoined ? caseOf(last.text) : undefined;
    if (name || (isJoined && OTHER_ENDINGS.test(last.text))) {
      const features = name ? [name] : tagger.readings(text)[0]?.features;
      words.push({ ...word, base: text.slice(0, -last.text.length - 1), reading: undefined, features });
    } else {
      const reading = kind === "word" || isJoined ? chosen[index] : undefined;
      const isCode = kind === "number" || /^\p{Lu}+$/u.test(last.text) || last.text === ".";
      words.push({ ...word, base: text, reading, features: reading?.features ?? (isCode ? [] : undefined) });
    }
  }
  return words;
}

export const ARTICLES = wordSet("a az");
const DETERMINERS = wordSet(`
  egy e ezen azon eme ugyanezen minden valamennyi bármely bármelyik bármilyen valamely valamelyik néhány ilyen olyan
  egyes egyik másik mindkét összes semmilyen számos saját
`);
const INTENSIFIERS = wordSet("nagyon igen túl rendkívül különösen viszonylag kevésbé teljesen újonnan");
/** Adjectives that need a complement before them, as participles may. */
const GOVERNING = wordSet(`
  való szerinti közötti utáni előtti alatti feletti elleni miatti nélküli iránti melletti általi kívüli belüli
  kapcsolatos szembeni történő lévő levő
`);

export const isDemonstrative = (word: Word | undefined): boolean =>
  word?.reading?.wordClass === "PRON" && /^(?:ugyan)?[ae]z$/.test(word.reading.lemma);

export function isNoun(word: Word | undefined): boolean {
  if (word?.kind !== "word" || DETERMINERS.has(fold(word.text)) || /^(?:[IVX]+\.|[ivx]+|.)$/.test(word.text))
    return false;
  if (!word.reading) return !/-[aeoö]?[si]$/.test(word.text);
  return word.reading.wordClass === "NOUN" || word.reading.wordClass === "PROPN";
}

export const isPossessive = (feature: string): boolean => feature.startsWith("POSS_");
const isBare = ({ features }: Word): boolean => !features?.some((name) => !name.startsWith("bb"));

export function isAttribute(word: Word): boolean {
  if (word.kind === "punctuation" || !isBare(word)) return false;
  if (!word.reading) return !isNoun(word);
  return word.reading.wordClass === "ADJ" || word.reading.wordClass === "NUM";
}

/** Whether a participle or the like ends a clause of its own: `a cikkben említett`, `az áruk szállítására vonatkozó`. */
function takesComplement(word: Word, before: Word | undefined): boolean {
  if (GOVERNING.has(fold(word.text))) return true;
  if (!before || before.kind === "punctuation") return false;
  if (/[úű]$/.test(word.text) && word.reading?.derivations.length) return false;
  const isParticiple = /(?:[óő]|tt|[^aeiou]t)$/.test(word.text) && !/(?:első|utolsó|belső|külső)$/.test(word.text);
  const isOblique = !!before.features?.some((name) => CASES.has(name)) || before.reading?.wordClass === "ADP";
  return isOblique && (isParticiple || /^(?:szükséges|azonos|alkalmas|képes|jogosult)$/.test(word.text));
}

/** A demonstrative before the article has the case of its noun: `ebben a rendeletben`. */
function pointsAt(word: Word, noun: Word): boolean {
  const isPronoun = isDemonstrative(word) || fold(word.text) === "az";
  return isPronoun && nominalForm(word.features ?? []).case === nominalForm(noun.features ?? []).case;
}

function firstOf(words: readonly Word[], start: number, head: number, floor: number): number {
  let first = start;
  while (first > floor) {
    const index = first - 1;
    const word = words[index]!;
    const text = fold(word.text);
    const before = words[index - 1];
    if (ARTICLES.has(text)) return index > floor && pointsAt(before!, words[head]!) ? index - 1 : index;
    const beforeAdjective = first < start;
    if (DETERMINERS.has(text) || (isAttribute(word) && !takesComplement(word, before))) first--;
    else if (beforeAdjective && INTENSIFIERS.has(text)) first--;
    else if (
      beforeAdjective &&
      index > floor &&
      /^(?:és|vagy|,)$/.test(text) &&
      isAttribute(before!) &&
      !takesComplement(before!, words[index - 2])
    )
      first -= 2;
    else break;
  }
  return first;
}

/** Whether a word is the front of a longer name: `Kovács János`, `Magyar Nemzeti Bank`, `Orbán miniszter`. */
function opensName(words: readonly Word[], index: number): boolean {
  const [word, next] = [words[index]!, words[index + 1]];
  if (!next || !isCapitalised(word.text) || !isBare(word) || !isCapitalised(next.text)) return false;
  return !next.features?.some(isPossessive) && (isNoun(next) || (isAttribute(next) && isNoun(words[index + 2])));
}

/** Participles and adjectives serve as nouns (`az érintettek`, `a szolgáltató`), and the dictionary cannot say when. */
function isHead(words: readonly Word[], index: number): boolean {
  const [before, word, next] = [words[index - 1], words[index]!, words[index + 1]];
  const isAgent = /[óő]$/.test(word.reading?.lemma ?? "");
  const leadsOn = !!next && (isNoun(next) || isAttribute(next) || DETERMINERS.has(next.text));
  if (isNoun(word))
    return !(
      isAgent &&
      isBare(word) &&
      (leadsOn || word.text === "szóló") &&
      takesComplement(word, before) &&
      !next?.features?.some(isPossessive)
    );
  if (word.reading?.wordClass !== "ADJ" || word.features?.some((name) => /^(?:An_|ESS)/.test(name))) return false;
  const afterArticle = ARTICLES.has(fold(before?.text ?? ""));
  if (!isBare(word)) return afterArticle || isAgent;
  return isAgent && afterArticle && !leadsOn && !/^(?:és|vagy|,)$/.test(next?.text ?? "");
}

export function chunksOf(words: readonly Word[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0; start < words.length; start++) {
    if (!isHead(words, start)) continue;
    let head = start;
    while (opensName(words, head)) head++;
    chunks.push({ first: firstOf(words, start, head, (chunks.at(-1)?.last ?? -1) + 1), head, last: head });
    start = head;
  }
  return chunks;
}
