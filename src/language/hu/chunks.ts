import type { Token } from "../../model/token.ts";
import { type Chunk, isJoiningHyphen } from "../phrases.ts";
import { fold, isCapitalised, wordSet } from "../words.ts";
import { CASES } from "./forms.ts";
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

const OTHER_ENDINGS = /^(?:[aeoö]?[sk]|j?[aeáé]?i?|[aeoö]?k[a-zóőáé]{1,3}|j?[áé][a-zóőáé]{1,3}|j?[ae]i[a-zóőáé]{1,3})$/;

/** Ordinals and decimals are one word each, and so are the parts that hyphens join. */
export function wordsOf(text: string, tokens: readonly Token[], tagger: Tagger): Word[] {
  const chosen = tagger.choose(tokens);
  const words: Word[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { start, kind } = tokens[index]!;
    const touches = (at: number): boolean => tokens[at]?.start === tokens[at - 1]!.end;
    let baseEnd: number | undefined;
    let features: readonly string[] | undefined;
    while (kind !== "punctuation" && touches(index + 1)) {
      const [own, mark, next] = [tokens[index]!, tokens[index + 1]!, tokens[index + 2]];
      if (isJoiningHyphen(tokens, index + 1) && next?.kind !== "punctuation") {
        const name = [...CASES].find(([, { shapes }]) => shapes.test(next!.text))?.[0];
        if (name || OTHER_ENDINGS.test(next!.text)) {
          baseEnd = own.end;
          features = name ? [name] : tagger.readings(text.slice(start, next!.end))[0]?.features;
        }
        index += 2;
      } else if (own.kind === "number" && /^[.,/]$/.test(mark.text) && next?.kind === "number" && touches(index + 2))
        index += 2;
      else if (mark.text === "%" || (own.kind === "number" && mark.kind === "word")) index++;
      else if (
        mark.text === "." &&
        next &&
        (/^(?:\d+|[IVX]+|Kft|Zrt|Nyrt|Rt|Bt)$/.test(own.text) || isJoiningHyphen(tokens, index + 2))
      )
        index++;
      else break;
    }
    const { end } = tokens[index]!;
    const last = tokens[index]!.kind === "word" ? index : index - 1;
    const reading = baseEnd === undefined && tokens[last]?.end! > start ? chosen[last] : undefined;
    if (baseEnd === undefined)
      features = reading?.features ?? (kind === "number" || /^\p{Lu}+$/u.test(tokens[index]!.text) ? [] : undefined);
    words.push({
      kind,
      text: text.slice(start, end),
      start,
      end,
      base: text.slice(start, baseEnd ?? end),
      reading,
      features,
    });
  }
  return words;
}

export const ARTICLES = wordSet("a az");
const DETERMINERS = wordSet(`
  egy e ezen azon eme ugyanezen minden valamennyi bármely bármelyik bármilyen valamely valamelyik néhány ilyen olyan
  egyes egyik másik mindkét összes semmilyen néhány számos saját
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
  if (word?.kind !== "word" || DETERMINERS.has(fold(word.text)) || /^[IVX]+\.$/.test(word.text)) return false;
  if (!word.reading) return word.text.length > 1 && !/-[aeoö]?[si]$/.test(word.text);
  return word.reading.wordClass === "NOUN" || word.reading.wordClass === "PROPN";
}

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

function firstOf(words: readonly Word[], start: number, floor: number): number {
  let first = start;
  while (first > floor) {
    const index = first - 1;
    const word = words[index]!;
    const text = fold(word.text);
    const before = words[index - 1];
    if (ARTICLES.has(text))
      return index > floor && (isDemonstrative(before) || before!.text === "az") ? index - 1 : index;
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
  return (
    !next.features?.some((name) => name.startsWith("POSS_")) &&
    (isNoun(next) || (isAttribute(next) && isNoun(words[index + 2])))
  );
}

export function chunksOf(words: readonly Word[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0; start < words.length; start++) {
    const word = words[start]!;
    // An adjective with an ending of its own, after an article, stands for a noun: `az érintettek`.
    const standsForNoun =
      word.reading?.wordClass === "ADJ" &&
      !isBare(word) &&
      !word.features?.some((name) => /^(?:An_|ESS)/.test(name)) &&
      ARTICLES.has(fold(words[start - 1]?.text ?? ""));
    if (!isNoun(word) && !standsForNoun) continue;
    let head = start;
    while (opensName(words, head)) head++;
    chunks.push({ first: firstOf(words, start, (chunks.at(-1)?.last ?? -1) + 1), head, last: head });
    start = head;
  }
  return chunks;
}
