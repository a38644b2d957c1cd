import { isCapitalised } from "../../model/letter-case.ts";
import { definedIn, isInCapitals, isJoiningHyphen, replacing, type TextEdit } from "../phrases.ts";
import type { Form } from "../syntax.ts";
import { fold } from "../words.ts";
import {
  CONJUNCTIONS,
  continuesName,
  isInvariable,
  isNumeral,
  isParticiple,
  modifies,
  opensComplement,
  type Parse,
  POSSESSIVES,
} from "./chunks.ts";
import { type Agreement, allows, governsGenitive, isVerb, likeliestForm, numberName, verbForm } from "./forms.ts";
import type { Generator, Inflected } from "./generator.ts";
import type { Reading } from "./readings.ts";
import { isModifier, isNoun } from "./tagger.ts";

const declines = (reading: Reading): boolean => reading.cases.length > 0;
const isAdjective = (reading: Reading): boolean => isModifier(reading) && declines(reading);
const hasNoSingular = (gender: string): boolean => gender.startsWith("p");

/** The changes that put one phrase into a form. Each method gives undefined where a word or a form is unknown. */
export class Inflection {
  readonly #phrase: Parse;
  readonly #generate: Generator;

  constructor(phrase: Parse, generate: Generator) {
    this.#phrase = phrase;
    this.#generate = generate;
  }

  edits(form: Form): TextEdit[] | undefined {
    const { tokens, options, chosen } = this.#phrase;
    const first = chosen.findIndex((reading) => reading && reading.wordClass !== "PART");
    const verb = [chosen[first], ...(form.tense ? (options[first] ?? []) : [])].find((one) => one && isVerb(one));
    if (verb && (form.tense || !form.case)) return this.#conjugate(first, verb, form);
    if (form.tense || (verb && !options[first]!.some(declines))) return undefined;
    const isAcronym = tokens.length === 1 && isInCapitals(tokens[0]!.text) && options[0]!.length === 0;
    return isAcronym ? [] : this.#decline(0, form);
  }

  #conjugate(index: number, reading: Reading, form: Form): TextEdit[] | undefined {
    const token = this.#phrase.tokens[index]!;
    const { tense, number, gender, person = "ter" } = { ...verbForm(reading), ...definedIn(form) } as Form;
    const fitting = this.#generate(fold(token.text), reading).filter(({ reading: one }) => {
      const own = verbForm(one);
      if (own.tense !== tense || (own.number && own.number !== number)) return false;
      return (!own.person || own.person === person) && (!own.gender || one.genders.includes(gender ?? ""));
    });
    const found = fitting.find(({ word }) => word === fold(token.text)) ?? fitting[0];
    return found && [replacing(token, found.word)];
  }

  /** The first noun after any modifiers; failing that, the last of the adjectives. */
  #headFrom(start: number): number | undefined {
    const { tokens, options, chosen } = this.#phrase;
    let adjective: number | undefined;
    for (let index = start; index < tokens.length; index++) {
      const own = options[index]!;
      if (
        tokens[index]!.kind !== "word" ||
        (isJoiningHyphen(tokens, index + 1) && own.some((one) => one.category === "adja"))
      )
        continue;
      if (isInvariable(this.#phrase, index)) return index;
      if (own.length === 0) return undefined;
      if (chosen[index]?.wordClass === "ADP" && !own.some(isNoun)) break;
      const next = chosen[index + 1];
      const leadsOn = next && (isNoun(next) || isModifier(next));
      if (own.some(isNumeral) && leadsOn && !modifies(this.#phrase, index + 1, index)) continue;
      const prefersAdjective = isAdjective(chosen[index] ?? own[0]!) && next && isNoun(next);
      const isBeforeNoun = own.some(isAdjective) && (prefersAdjective || modifies(this.#phrase, index, index + 1));
      if (own.some(isNoun) && !isBeforeNoun && !(own.some(isAdjective) && this.#nounFollows(index))) return index;
      if (own.some(isAdjective)) adjective = index;
    }
    return adjective;
  }

  /** Whether only adjectives stand between a word and a noun that it agrees with. */
  #nounFollows(index: number): boolean {
    const { chosen } = this.#phrase;
    let next = index + 1;
    while (chosen[next] && isModifier(chosen[next]!)) next++;
    return isAdjective(chosen[index]!) && modifies(this.#phrase, index, next);
  }

  #lastFrom(head: number): number {
    const phrase = this.#phrase;
    const { tokens, options, chosen } = phrase;
    const belongs = (index: number): boolean => {
      const own = options[index] ?? [];
      if (!own.some(isAdjective) || opensComplement(phrase, index, head)) return false;
      if (!isAdjective(chosen[index]!) && !isNoun(chosen[index]!)) return false;
      if (modifies(phrase, index, head)) return true;
      // A genitive such as `Zamawiającego` is a complement; any other adjective came with another noun.
      const isComplement = own.some((one) => one.cases.includes("gen") && (isNoun(one) || isParticiple(one)));
      return !isComplement && isAdjective(chosen[index]!);
    };
    let last = head;
    for (;;) {
      if (belongs(last + 1) || continuesName(phrase, last + 1)) last++;
      else if (isJoiningHyphen(tokens, last + 2) && belongs(last + 3)) last += 3;
      else if (
        last > head &&
        CONJUNCTIONS.has(tokens[last + 1]?.text ?? "") &&
        belongs(last + 2) &&
        !modifies(phrase, last + 2, last + 3)
      )
        last += 2;
      else return last;
    }
  }

  #decline(first: number, form: Form): TextEdit[] | undefined {
    const { tokens, options, chosen } = this.#phrase;
    const head = this.#headFrom(first);
    if (head === undefined) return undefined;
    if (isInvariable(this.#phrase, head)) return [];
    const last = this.#lastFrom(head);
    const isLoneAdjective =
      first === last && isAdjective(chosen[head] ?? options[head]![0]!) && !isCapitalised(tokens[head]!.text);
    const isNominal =
      options[head]!.some(isNoun) &&
      !isLoneAdjective &&
      !(form.degree && first === last && options[head]!.some(isAdjective));
    const shared = this.#coordinatedCases(head, last);
    const canHead = (one: Reading): boolean =>
      (isNominal ? isNoun(one) : isAdjective(one)) &&
      (shared.length === 0 || one.cases.some((name) => shared.includes(name)));
    const own = likeliestForm(this.#phrase, { first, head, last }, undefined, canHead);
    if (!own) return chosen[head]?.category === "brev" && first === last ? [] : undefined;

    // A defined term such as `Zamawiający` is a noun, whatever the dictionary says.
    const keepsGender = isNominal || (isCapitalised(tokens[head]!.text) && !form.degree);
    const gender = keepsGender ? own.gender : (form.gender ?? own.gender);
    const counting = options.findLastIndex(
      (readings, index) => index >= first && index < head && readings.some(isNumeral),
    );
    const digits =
      own.number === "pl" ? tokens.slice(first, head).findLast(({ kind }) => kind === "number") : undefined;
    const isFixed = hasNoSingular(gender) || counting >= 0 || digits !== undefined;
    const number = isFixed || (form.number ?? numberName(own.number)) === "plural" ? "pl" : "sg";
    const outer: Agreement = { case: form.case ?? own.case, number, gender };

    const isDirect = outer.case === "nom" || outer.case === "acc";
    const isGoverned =
      counting >= 0
        ? this.#forms(counting, options[counting]!.filter(isNumeral), outer)?.reading.tag.endsWith("rec")
        : digits && governsGenitive(digits.text, gender);
    const inner = isDirect && isGoverned ? { ...outer, case: "gen" } : outer;

    const edits: TextEdit[] = [];
    for (let index = first; index <= last; index++) {
      const readings = index === head ? [own.reading] : this.#agreeing(index, head, own.gender);
      if (!readings) return undefined;
      if (readings.length === 0) continue;
      const found = this.#forms(index, readings, isNumeral(readings[0]!) ? outer : inner);
      if (!found) return undefined;
      edits.push(replacing(tokens[index]!, found.word));
    }
    if (shared.length === 0) return edits;
    const rest = this.#decline(last + 2, form);
    return rest && [...edits, ...rest];
  }

  /** The readings under which a word follows the head's form: none if it stays as it is. */
  #agreeing(index: number, head: number, gender: string): Reading[] | undefined {
    const { tokens, options } = this.#phrase;
    const own = options[index]!;
    if (
      tokens[index]!.kind !== "word" ||
      POSSESSIVES.has(fold(tokens[index]!.text)) ||
      isJoiningHyphen(tokens, index + 1)
    )
      return [];
    if (own.length === 0) return undefined;
    if (index < head && own.some(isNumeral)) return own.filter(isNumeral);
    const names = index > head ? own.filter((one) => one.isName && one.genders.includes(gender)) : [];
    if (names.length > 0 && continuesName(this.#phrase, index)) return names;
    return own.filter(isAdjective).sort((a, b) => b.weight - a.weight);
  }

  #forms(index: number, readings: readonly Reading[], wanted: Agreement): Inflected | undefined {
    const word = fold(this.#phrase.tokens[index]!.text);
    for (const reading of readings) {
      const asItIs = this.#phrase.options[index]!.find(
        (one) => one.lemma === reading.lemma && one.category === reading.category && allows(one, wanted),
      );
      if (asItIs) return { word, reading: asItIs };
      const found = this.#generate(word, reading).find((one) => allows(one.reading, wanted));
      if (found) return found;
    }
    return undefined;
  }

  /** The cases that the head shares with a second phrase that is joined on: `prawa i obowiązki`. */
  #coordinatedCases(head: number, last: number): string[] {
    const { tokens, options } = this.#phrase;
    const joint = fold(tokens[last + 1]?.text ?? "");
    const second = CONJUNCTIONS.has(joint) || joint === "," ? this.#headFrom(last + 2) : undefined;
    if (second === undefined) return [];
    const casesAt = (index: number): string[] => options[index]!.filter(isNoun).flatMap(({ cases }) => cases);
    return casesAt(head).filter((name) => casesAt(second).includes(name));
  }
}
