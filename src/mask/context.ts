import type { Analyzer } from "../entities/analyzer.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import { plainWords } from "../model/words.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import type { MaskedText } from "./merge.ts";

const OPENING_CLASSES = new Set(["ADP", "SCONJ", "CCONJ", "ADV", "DET", "PRON"]);

/**
 * A context comes from one document and is only read, so it can afford to be stricter than masking: every capitalised
 * word that is not plainly harmless is left out. A party may be named by ordinary words. `listed` has the
 * words of the masked sources, which leave with the list anyway.
 */
export function withoutDoubtfulWords(
  { text, standIns }: MaskedText,
  listed: ReadonlySet<string>,
  lexicon: Lexicon,
  analyzer: Analyzer,
): string {
  const { language } = lexicon;
  const ofStandIns = plainWords(standIns.join(" "));
  const isShown = (part: string): boolean => listed.has(part) || ofStandIns.includes(part);
  const isDoubtful = (word: Word): boolean => {
    if (!word.hasCapital || word.text.length < 2 || plainWords(word.text).every(isShown)) return false;
    if (language.isStopWord(word.text) || language.isNegation(word.text) || lexicon.isHarmless(word)) return false;
    if (lexicon.looksLikeNoun(word)) return false;
    if (word.start === 0 && OPENING_CLASSES.has(analyzer.reading(word.text).wordClass)) return false;
    return isAllCapitals(text) ? language.isCommonWord(word.text) !== true : !lexicon.looksLikeRole(word);
  };
  return lexicon
    .wordsOf(text)
    .filter(isDoubtful)
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`, text)
    .replace(/…(?:[ -]…)+/g, "…");
}
