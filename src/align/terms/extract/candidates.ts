import type { Analysis, Item } from "../../../entities/analyzer.ts";
import type { Language } from "../../../language/language.ts";
import type { NounPhrase } from "../../../language/syntax.ts";
import { contains } from "../../../model/segment.ts";
import type { WordClass } from "../../../model/token.ts";
import { countsOf } from "../../../util/lists.ts";

const MAX_CONTENT_WORDS = 4;
const LONGEST_GAP = 2;
/** A longer determiner, such as `this`, ties a phrase to its document. */
const LONGEST_ARTICLE = 3;

/** One side of a unit. */
export interface ChunkedText extends Analysis {
  readonly isContent: readonly boolean[];
  /** Absent for a language with no chunker. */
  readonly phrases?: readonly NounPhrase[];
}

/** Items that could be a term; `last` is inclusive. */
export interface TermCandidate {
  readonly text: ChunkedText;
  readonly first: number;
  readonly last: number;
  /** The same in every inflection. */
  readonly key: string;
  readonly contentWords: number;
}

export const lemmaOf = (item: Item): string => (item.kind === "entity" ? `<${item.type}>` : item.lemma);

function isJoiningHyphen(items: readonly Item[], place: number): boolean {
  const [before, own, after] = [items[place - 1], items[place], items[place + 1]];
  return !!own && /^[-‐‑]$/.test(own.text) && before?.end === own.start && own.end === after?.start;
}

const isAbbreviation = (items: readonly Item[], place: number): boolean =>
  items[place + 1]?.text === "." && items[place + 2]?.kind === "word";

/** What may stand between two words of a term, as in `place of the meeting`. */
function isLink(items: readonly Item[], place: number): boolean {
  const item = items[place]!;
  if (item.kind !== "word") return isJoiningHyphen(items, place);
  return item.wordClass === "DET" ? item.text.length <= LONGEST_ARTICLE : ["ADP", "X"].includes(item.wordClass);
}

/** The places where a noun phrase's content words start and end, and those that any phrase covers. */
function phraseEdges(
  { items, isContent }: ChunkedText,
  phrases: readonly NounPhrase[],
): Record<"starts" | "ends" | "covered", Set<number>> {
  const edges = { starts: new Set<number>(), ends: new Set<number>(), covered: new Set<number>() };
  let next = 0;
  for (const phrase of phrases) {
    const places: number[] = [];
    for (; next < items.length && items[next]!.end <= phrase.end; next++) {
      if (isContent[next] && items[next]!.start >= phrase.start) places.push(next);
    }
    if (!places.some((place) => contains(phrase.head, items[place]!))) continue;
    edges.starts.add(places[0]!);
    edges.ends.add(places.at(-1)!);
    for (const place of places) edges.covered.add(place);
  }
  return edges;
}

/** Noun phrases without their determiners, and short chains of them. With no chunker, any short run of words. */
export function candidatesOf(text: ChunkedText): TermCandidate[] {
  const { items, isContent, phrases } = text;
  const edges = phrases && phraseEdges(text, phrases);
  const candidates: TermCandidate[] = [];
  for (let first = 0; first < items.length; first++) {
    if (!isContent[first] || isJoiningHyphen(items, first - 1) || edges?.starts.has(first) === false) continue;
    const lemmas: string[] = [];
    for (let last = first, contentWords = 0, gap = 0; last < items.length; last++) {
      const item = items[last]!;
      if (!isContent[last]) {
        if (++gap > LONGEST_GAP || !isLink(items, last)) break;
        if (item.kind === "word" && item.wordClass !== "DET") lemmas.push(item.lemma);
        continue;
      }
      if (++contentWords > MAX_CONTENT_WORDS || edges?.covered.has(last) === false) break;
      gap = 0;
      lemmas.push(lemmaOf(item));
      if (isJoiningHyphen(items, last + 1) || isAbbreviation(items, last) || edges?.ends.has(last) === false) continue;
      candidates.push({ text, first, last, key: lemmas.join(" "), contentWords });
    }
  }
  return candidates;
}

const OPEN_CLASSES: ReadonlySet<WordClass> = new Set(["NOUN", "PROPN", "ADJ", "VERB", "ADV", "X"]);

/** With no stop list, a word is grammar where it is very short, or is short, frequent and no name. */
const GUESS = { veryShort: 3, short: 5, shareOfTexts: 0.02, minTexts: 10 } as const;

function guessedFunctionWords(texts: readonly Analysis[]): Set<string> {
  const isShort = ({ kind, text }: Item): boolean =>
    kind === "word" && text.length <= GUESS.short && /^\p{Ll}/u.test(text);
  const counts = countsOf(texts.flatMap(({ items }) => [...new Set(items.filter(isShort).map(({ text }) => text))]));
  const minCount = Math.max(GUESS.minTexts, texts.length * GUESS.shareOfTexts);
  return new Set([...counts].flatMap(([word, count]) => (count >= minCount ? [word] : [])));
}

/** Tells the words that carry a term's meaning from grammar, figures, marks and entities. */
export function contentTest(language: Language, texts: readonly Analysis[]): (item: Item) => boolean {
  const hasStopList = texts.some(({ items }) => items.some(({ text }) => language.isStopWord(text)));
  const guessed = hasStopList ? undefined : guessedFunctionWords(texts);
  return (item) => {
    if (item.kind !== "word" || item.text.length < 2 || !OPEN_CLASSES.has(item.wordClass)) return false;
    if (language.isStopWord(item.text) || language.isNegation(item.text)) return false;
    if (!guessed) return true;
    // Two letters are a whole word in a script that has no capitals, such as Chinese.
    const isVeryShort = item.text.length <= GUESS.veryShort && /\p{Cased}/u.test(item.text);
    return !isVeryShort && !guessed.has(item.text.toLowerCase());
  };
}
