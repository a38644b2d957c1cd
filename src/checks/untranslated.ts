// Finds source text that was left in the translation: a run of shared words that reads as the source's language.

import { message } from "../messages/index.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import { overlaps, type Span, textAt } from "../model/segment.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import type { Token } from "../model/token.ts";
import type { CheckedSide, Sides } from "./side.ts";

const SHORTEST_RUN = 4;
const QUOTATION = /["„“«»][^"„“”«»]{1,200}["”“«»]|(?<!\p{L})['‘][^'‘’]{1,200}['’](?!\p{L})/gu;

interface KeyedWord extends Token {
  readonly key: string;
}

function wordsOf({ items, translated }: CheckedSide): KeyedWord[] {
  const words: KeyedWord[] = [];
  for (const { kind, text, start, end } of items) {
    if (kind === "word" && translated[start] !== " ")
      words.push({ kind, text, start, end, key: translated.slice(start, end).trim() });
  }
  return words;
}

/** Names have capitals, and Latin has neither the source's small words nor its dictionary's. */
function isSourceProse(run: readonly KeyedWord[], [{ language: ours }, { language: theirs }]: Sides): boolean {
  const isUpperCase = run.length > SHORTEST_RUN && run.every(({ text }) => text.length < 2 || isAllCapitals(text));
  const plain = run.filter(({ text }) => isUpperCase || /^\p{Ll}/u.test(text));
  const content = plain.filter(({ key }) => key.length > 2 && !ours.isStopWord(key));
  if (content.length === 0 || plain.length * 2 <= run.length || run.every(({ text }) => /^[IVXLA-D]+$/.test(text)))
    return false;
  const small = plain.filter(({ key }) => ours.isStopWord(key) && !theirs.isStopWord(key));
  if (content.length >= 2 && small.some(({ key }) => key.length > 2)) return true;
  const known = content.filter(({ key }) => ours.isCommonWord(key) && !theirs.isCommonWord(key));
  return known.length === content.length && known.length + small.length >= 2;
}

function isCopy(words: readonly KeyedWord[], sides: Sides): boolean {
  const [source, target] = sides;
  if (source.folded.trim() !== target.folded.trim()) return false;
  const isSentence = /[.!?]\s*$/.test(source.text) && words.filter(({ text }) => /^\p{Ll}{3}/u.test(text)).length >= 4;
  return isSentence || isSourceProse(words, sides);
}

/** The longest stretches of words that both sides have, in the order of the translation. */
function sharedRuns(ours: readonly KeyedWord[], theirs: readonly KeyedWord[]): [KeyedWord[], KeyedWord[]][] {
  const places = new Map<string, number[]>();
  for (const [at, { key }] of ours.entries()) places.get(key)?.push(at) ?? places.set(key, [at]);
  const runs: [KeyedWord[], KeyedWord[]][] = [];
  for (let at = 0; at < theirs.length; ) {
    let [from, length] = [0, 0];
    for (const start of places.get(theirs[at]!.key) ?? []) {
      let shared = 1;
      while (at + shared < theirs.length && ours[start + shared]?.key === theirs[at + shared]!.key) shared++;
      if (shared > length) [from, length] = [start, shared];
    }
    if (length >= SHORTEST_RUN) runs.push([ours.slice(from, from + length), theirs.slice(at, at + length)]);
    at += Math.max(1, length);
  }
  return runs;
}

const extent = (run: readonly KeyedWord[]): Span => ({ start: run[0]!.start, end: run.at(-1)!.end });

export function checkUntranslated(sides: Sides): Warning[] {
  const [source, target] = sides;
  if (source.language.code === target.language.code) return [];
  const theirs = wordsOf(target);
  const runs = sharedRuns(wordsOf(source), theirs);
  if (runs.length === 0 && source.text.trim().length !== target.text.trim().length) return [];
  const quotations = [...target.text.matchAll(QUOTATION)].map(({ index, 0: text }) => ({
    start: index,
    end: index + text.length,
  }));
  const unquoted = (run: readonly KeyedWord[]): KeyedWord[] =>
    run.filter((word) => !quotations.some((span) => overlaps(span, word)));
  if (isCopy(unquoted(theirs), sides)) {
    return [warning("untranslated", message("fault.copy"), extent(theirs), extent(theirs))];
  }
  return runs
    .filter(([, run]) => unquoted(run).length >= SHORTEST_RUN && isSourceProse(unquoted(run), sides))
    .map(([ours, run]) =>
      warning(
        "untranslated",
        message("fault.untranslated", { text: textAt(target.text, extent(run)), language: source.language.name }),
        extent(ours),
        extent(run),
      ),
    );
}
