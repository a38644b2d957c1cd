// What a person adds to masking: names to hide throughout a list, and the words and numbers that are worth a look.
import type { Language } from "../../language/language.ts";
import { Lexicon } from "../../mask/lexicon.ts";
import { type SecretKind, spansOf } from "../../mask/secret.ts";
import { StandIns } from "../../mask/stand-ins.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { Span } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Suspect } from "./model.ts";

const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
/** Three figures or more, with the letters and separators among them. */
const NUMBER = /(?<![\p{L}\d])(?:\p{Lu}+[-/]?)?\d(?:(?:[ .,/-]|[-/]?\p{Lu}+[-/]?)?\d){2,}/gu;
/** A shorter word is too easily part of another, or the start of one. */
const DISTINCTIVE = 5;
const LONGEST_ENDING = 4;

interface Token {
  /** Without letter case or accents. */
  readonly bare: string;
  readonly stem: string;
  readonly lemma: string;
  readonly hasCapital: boolean;
}

const bareOf = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** In doubt a word counts as a form of the name: hiding too much is seen, and hiding too little is not. */
function isFormOf(name: Token, word: Token): boolean {
  if (word.bare === name.bare) return true;
  if (name.bare.length < 3 || /\p{N}/u.test(name.bare)) return false;
  if (word.stem === name.stem || word.stem === name.bare || word.lemma === name.lemma) return true;
  if (name.bare.length >= DISTINCTIVE && word.bare.includes(name.bare)) return true;
  // An ending may change the stem's last letter, as in `Velmora`, `Velmorze`.
  const root = name.stem.length >= DISTINCTIVE ? name.stem.slice(0, -1) : name.stem;
  return word.hasCapital && word.bare.startsWith(root) && word.bare.length <= name.stem.length + LONGEST_ENDING;
}

function kindOf(name: string): SecretKind {
  if (name.includes("@")) return "email";
  return /\d/.test(name) && !/\p{L}{3}/u.test(name) ? "identifier" : "name";
}

export interface MaskedTexts {
  readonly texts: string[];
  readonly standIns: string[];
  /** The words that were taken out. */
  readonly forms: string[];
}

/** Hides the names that a person gives, in any inflection, letter case and spacing. */
export class NameMasker {
  static readonly #made = new WeakMap<Language, NameMasker>();
  readonly #lexicon: Lexicon;
  readonly #tokenOf = cachedByWord((text): Token => {
    const [word] = this.#lexicon.wordsOf(text);
    const [stem, lemma] = word ? [word.stem, this.#lexicon.baseOf(word).text] : [text, text];
    return { bare: bareOf(text), stem: bareOf(stem), lemma: bareOf(lemma), hasCapital: word?.hasCapital ?? false };
  });

  private constructor(language: Language) {
    this.#lexicon = new Lexicon(language);
  }

  static for(language: Language): NameMasker {
    if (!NameMasker.#made.has(language)) NameMasker.#made.set(language, new NameMasker(language));
    return NameMasker.#made.get(language)!;
  }

  /** `texts` are all of one item, in which a name has one stand-in. `taken` are the stand-ins that it has already. */
  hide(originals: readonly string[], names: readonly string[], taken: readonly string[]): MaskedTexts {
    const hidden: MaskedTexts = { texts: [...originals], standIns: [], forms: [] };
    if (names.length === 0) return hidden;
    const texts = originals.map((text) => cleanText(text));
    const places = texts.map((text) => this.#placesOf(names, text));
    const present = names.filter((name) => places.flat().some((place) => place.name === name));
    if (present.length === 0) return hidden;

    const source = new StandIns(this.#lexicon, [...texts, ...names]);
    // These kinds are numbered, and the first numbers may be in use.
    for (const standIn of taken) for (const kind of ["email", "identifier"] as const) source.for(kind, standIn);
    // Chosen in the order of hiding, so that one more name changes no stand-in that has been translated.
    const standIns = new Map(present.map((name) => [name, source.for(kindOf(name), name)]));
    return {
      texts: texts.map((text, at) =>
        places[at]!.reduceRight(
          (rest, { start, end, name }) => {
            const standIn = standIns.get(name)!;
            return source.leadingTo(standIn, rest.slice(0, start)) + standIn + rest.slice(end);
          },
          places[at]!.length > 0 ? text : originals[at]!,
        ),
      ),
      standIns: [...standIns.values()],
      forms: [...new Set(texts.flatMap((text, at) => places[at]!.map(({ start, end }) => text.slice(start, end))))],
    };
  }

  /** Numbers, and capitalised words that are neither terms nor public names. What `originals` lack is a stand-in. */
  suspects(texts: readonly string[], originals: readonly string[]): Suspect[] {
    const lexicon = this.#lexicon;
    const real = new Set(plainWords(originals.join(" ")));
    const isReal = (text: string): boolean => plainWords(text).every((part) => real.has(part));
    const isOrdinary = (word: string): boolean => lexicon.language.isCommonWord(word) === true;
    const clean = texts.map((text) => cleanText(text));
    const words = clean.flatMap((text) =>
      lexicon.wordsOf(text).flatMap((word, at) => {
        if (!word.hasCapital || lexicon.isHarmless(word) || lexicon.isFormedAsTerm(word)) return [];
        const isForced = at === 0 || text === text.toUpperCase();
        return isForced && isOrdinary(word.text) ? [] : [word.text];
      }),
    );
    const numbers = clean.flatMap((text) => text.match(NUMBER) ?? []);
    return [...new Set([...words, ...numbers])].filter(isReal).map((word) => ({
      word,
      isOrdinary: !numbers.includes(word) && isOrdinary(word),
      isNumber: numbers.includes(word),
    }));
  }

  /** In the order of the text. Places that overlap become one, so that no part of either name is left. */
  #placesOf(names: readonly string[], text: string): (Span & { name: string })[] {
    const spans = spansOf(text, WORD);
    const words = spans.map(({ start, end }) => this.#tokenOf(text.slice(start, end)));
    const found = names.flatMap((name) => {
      const parts = (cleanText(name).match(WORD) ?? []).map(this.#tokenOf);
      const joined = parts.map(({ bare }) => bare).join("");
      return spans.flatMap(({ start }, from) => {
        let to = from;
        let run = "";
        while (to < words.length && run.length < joined.length && joined.startsWith(run)) run += words[to++]!.bare;
        if (run !== joined) {
          to = from + parts.length;
          if (to > words.length || !parts.every((part, at) => isFormOf(part, words[from + at]!))) return [];
        }
        return to > from ? [{ start, end: spans[to - 1]!.end, name }] : [];
      });
    });
    const places: typeof found = [];
    for (const place of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      const last = places.at(-1);
      if (last && place.start < last.end) last.end = Math.max(last.end, place.end);
      else places.push(place);
    }
    return places;
  }
}
