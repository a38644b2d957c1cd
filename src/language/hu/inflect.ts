import { definedIn, isInCapitals, replacing, speltLike, type TextEdit } from "../phrases.ts";
import type { Form } from "../syntax.ts";
import { fold, wordSet } from "../words.ts";
import { ARTICLES, isAttribute, isDemonstrative, isNoun, isPossessive, type Word } from "./chunks.ts";
import { conventions } from "./conventions.ts";
import { CASES, nominalFeatures, nominalForm, verbFeatures, verbForm } from "./forms.ts";
import type { Generator } from "./generator.ts";
import type { Reading } from "./readings.ts";
import type { Tagger } from "./tagger.ts";

/** An abbreviation that is spelt out takes the endings of a noun that sounds like the name of its last letter. */
const SOUNDS_LIKE: readonly (readonly [RegExp, string])[] = [
  [/[bcdeégiíjptvwz]$/, "tévé"],
  [/[aáhkoóquú]$/, "hordó"],
  [/[öőüű]$/, "mentő"],
  [/f$/, "séf"],
  [/l$/, "jel"],
  [/m$/, "elem"],
  [/n$/, "gén"],
  [/r$/, "vezér"],
  [/s$/, "kés"],
];
/** Too short, or too poor in vowels, to be read as a word. */
const SPELT_OUT = /^(?:\p{Lu}{1,2}|[AEIOU]\p{Lu}[^AEIOU\P{Lu}]|[^AEIOU\P{Lu}]+[AEIOU]?|(?:Kft|Zrt|Nyrt|Rt|Bt)\.?)$/u;
const QUANTIFIERS = wordSet("minden valamennyi néhány több számos mindkét sok összes");
export const isNominal = ({ wordClass }: Reading): boolean => /^(?:NOUN|PROPN|ADJ|NUM|PRON)$/.test(wordClass);

/** The changes that put a phrase into a form. Each method gives undefined where a word or a form is unknown. */
export class Inflector {
  readonly #tagger: Tagger;
  readonly #generate: Generator;

  constructor(tagger: Tagger, generate: Generator) {
    this.#tagger = tagger;
    this.#generate = generate;
  }

  edits(words: readonly Word[], form: Form): TextEdit[] | undefined {
    const index = words.findLastIndex(({ kind }) => kind !== "punctuation");
    const head = words[index];
    // A figure with a stop may be an ordinal, which is read otherwise.
    if (!head || (head.kind === "number" && words[index + 1]?.text === ".")) return undefined;
    const isVerbal = form.tense !== undefined || (!form.case && head.reading?.wordClass === "VERB");
    return isVerbal ? this.#conjugate(words, form) : this.#decline(words.slice(0, index), head, form);
  }

  #conjugate(words: readonly Word[], form: Form): TextEdit[] | undefined {
    const word = words.find(({ reading }) => reading?.wordClass === "VERB") ?? words.at(-1)!;
    const reading = this.#tagger.readings(word.text).find(({ wordClass }) => wordClass === "VERB");
    const own = reading && verbForm(reading);
    const made = own && this.#generate(reading, verbFeatures({ ...own, ...definedIn(form) }));
    return made ? [replacing(word, made)] : undefined;
  }

  #decline(before: readonly Word[], head: Word, form: Form): TextEdit[] | undefined {
    const lastPart = head.base === head.text ? head.text.slice(head.text.lastIndexOf("-") + 1) : "";
    const readings = this.#tagger.readings(lastPart).filter(isNominal);
    const hasPossessor = before.some((word, index) => this.#mayPossess(word, before[index + 1] ?? head));
    const isPossessed = ({ features }: Reading): boolean => features.some(isPossessive);
    const nouns = readings.filter(
      ({ wordClass, lemma }) => wordClass === "NOUN" || wordClass === "PROPN" || /[óő]$/.test(lemma),
    );
    const reading =
      (hasPossessor ? nouns.find(isPossessed) : undefined) ??
      (head.reading && isNoun(head) ? head.reading : nouns[0]) ??
      readings[0];
    const features = reading?.features ?? head.features;
    if (!features && !SPELT_OUT.test(head.text)) return undefined;

    const own = nominalForm(features ?? []);
    const isCounted = before.slice(before.findLastIndex(isNoun) + 1).some(counts);
    const target: Form = {
      ...own,
      ...definedIn(form),
      ...(isCounted && { number: own.number }),
      // The ending in `a szerződés megszűnése` answers to the phrase's own possessor.
      ...(hasPossessor && own.possessor !== "none" && { possessor: own.possessor }),
    };
    const wanted = nominalFeatures(target, features ?? []);
    const front = head.text.slice(0, head.text.length - lastPart.length);
    let made: string | undefined = head.text;
    if (wanted.join() !== features?.join()) {
      const isAbbreviation =
        !reading || (reading.isName && isInCapitals(lastPart)) || (SPELT_OUT.test(head.base) && reading.isName);
      const word = isAbbreviation ? undefined : this.#word(lastPart, reading, wanted);
      made = word ? front + word : this.#hyphenated(head.base, wanted);
    }
    const agreeing = this.#determinerEdits(before, head, hasPossessor ? undefined : target);
    return made && agreeing ? [...agreeing, { start: head.start, end: head.end, text: made }] : undefined;
  }

  #mayPossess(word: Word, next: Word): boolean {
    const { case: name } = nominalForm(word.features ?? []);
    return isNoun(word) && (name === "NOM" || (name === "DAT" && ARTICLES.has(next.text)));
  }

  #word(text: string, reading: Reading, features: readonly string[]): string | undefined {
    const made = this.#generate(reading, features);
    const superlative = reading.lemma.startsWith("leg") ? "" : (/^(?:leges)*leg/.exec(fold(text))?.[0] ?? "");
    return made && speltLike(text, superlative + made);
  }

  /** A figure or an abbreviation, with its ending after a hyphen. */
  #hyphenated(base: string, features: readonly string[]): string | undefined {
    if (features.length === 0) return base;
    let ending: string | undefined;
    const figure = /\d+(?:,\d+)?$/.exec(base)?.[0];
    if (figure) {
      const model = features.length === 1 ? CASES.get(features[0]!)?.ending : undefined;
      ending = model && conventions.endingAfter?.(model, figure.replace(",", "."), "number");
    } else {
      const listed = this.#generate({ lemma: fold(base), wordClass: "NOUN", isName: true }, features);
      const sound = base.endsWith("%")
        ? "százalék"
        : SPELT_OUT.test(base) && SOUNDS_LIKE.find(([last]) => last.test(fold(base).replace(".", "")))?.[1];
      if (listed?.includes("-")) ending = listed.slice(listed.lastIndexOf("-") + 1);
      else if (listed && !isInCapitals(base)) return speltLike(base, listed);
      else if (sound)
        ending = this.#generate({ lemma: sound, wordClass: "NOUN", isName: false }, features)?.slice(sound.length);
    }
    return ending && `${base}-${ending}`;
  }

  /** The article follows the next sound, and `ez` in `ez a rendelet` takes the noun's number and case. */
  #determinerEdits(before: readonly Word[], head: Word, target: Form | undefined): TextEdit[] | undefined {
    const [first, second] = before;
    if (!first) return [];
    const points = (isDemonstrative(first) || fold(first.text) === "az") && second && ARTICLES.has(second.text);
    const at = points ? 1 : 0;
    const article = before[at]!;
    const fitting = conventions.formBefore!(fold(article.text), (before[at + 1] ?? head).text);
    // Only the writer knows how an abbreviation or a bracket is read.
    const isSure = ARTICLES.has(fitting) && /^\p{L}\p{Ll}/u.test((before[at + 1] ?? head).text);
    const edits = isSure ? [replacing(article, fitting)] : [];
    if (!points || !target) return edits;
    const lemma = isDemonstrative(first) ? first.reading!.lemma : "az";
    const pronoun = demonstrative(lemma, target, this.#generate);
    return pronoun ? [...edits, replacing(first, pronoun)] : undefined;
  }
}

/** A noun that is counted stays singular. */
function counts(word: Word): boolean {
  if (QUANTIFIERS.has(fold(word.text)) || /^\d+(?:,\d+)?$/.test(word.text)) return true;
  return isAttribute(word) && word.reading?.wordClass === "NUM" && !/(?:dik|első)$/.test(word.text);
}

/** The `z` of `ez` and `az` becomes the first consonant of an ending: `ebben`, `arról`. */
function demonstrative(lemma: string, form: Form, generate: Generator): string | undefined {
  const regular = lemma.endsWith("ez") ? "lemez" : "doboz";
  const features = nominalFeatures({ ...form, possessor: "none" }, []);
  const ending = generate({ lemma: regular, wordClass: "NOUN", isName: false }, features)?.slice(regular.length);
  if (ending === undefined) return undefined;
  if (/^e?t$/.test(ending)) return `${lemma}t`;
  if (ending === "ig") return `${lemma.slice(0, -1)}ddig`;
  return /^[bhknrt]/.test(ending) ? lemma.slice(0, -1) + ending[0] + ending : lemma + ending;
}
