// The forms that a term may take in a sentence, for an engine to choose among.
import { cachedByWord } from "../util/cache.ts";
import type { Language } from "./language.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** The endings that are tried where a pack has only a stemmer. Longer ones would mostly make other words. */
const ENDINGS = ["", ...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];
/** A shorter word of a term is taken to be one that does not inflect. */
const SHORTEST_INFLECTED = 4;
/** Bounds the product of the words' forms. The words after that keep the form that they were given in. */
const MAX_FORMS = 400;

/** The words with the same stem that differ only in their endings. A last word keeps its last consonant. */
function withEndings(word: string, isLast: boolean, language: Language): string[] {
  if (word.length < SHORTEST_INFLECTED || !/\p{Ll}$/u.test(word)) return [word];
  const stemOf = (text: string): string => language.tag([{ kind: "word", text, start: 0, end: text.length }])[0]!.lemma;
  const stem = stemOf(word);
  const shortened = !isLast || /[aeiouy]$/.test(word) ? ["", ...LETTERS].map((last) => word.slice(0, -1) + last) : [];
  const tried = new Set([...ENDINGS.map((ending) => word + ending), ...shortened]);
  return [...tried].filter((form) => stemOf(form) === stem);
}

function findForms(term: string, language: Language): string[] {
  const { forms, inflect } = language.syntax;
  const inflected = forms.flatMap((form) => inflect(term, form) ?? []);
  if (inflected.length > 0) return [...new Set(inflected)];
  const words = term.split(" ");
  return words.reduce(
    (starts, word, at) => {
      const all = withEndings(word, at === words.length - 1, language);
      const next = starts.length * all.length > MAX_FORMS ? [word] : all;
      return starts.flatMap((start) => next.map((form) => `${start} ${form}`.trim()));
    },
    [""],
  );
}

const known = new WeakMap<Language, (term: string) => string[]>();

/** By the pack's grammar where it knows the term. Otherwise by its stems, and then not all of them are words. */
export function inflectedForms(term: string, language: Language): string[] {
  if (!known.has(language))
    known.set(
      language,
      cachedByWord((text) => findForms(text, language), 1000),
    );
  return known.get(language)!(term);
}
