import { cachedByWord } from "../../util/cache.ts";
import { applyEdits, indexesIn, nounPhraseOf, RECENT_SENTENCES } from "../phrases.ts";
import { type Form, inBothNumbers, type Syntax } from "../syntax.ts";
import { tokenize } from "../tokenize.ts";
import { wordSet } from "../words.ts";
import { chunksOf, isInvariable, parse } from "./chunks.ts";
import { allows, isVerb, likeliestForm, type PhraseForm, toForm, verbForm } from "./forms.ts";
import type { Generator } from "./generator.ts";
import { Inflection } from "./inflect.ts";
import { isModifier, isNoun, type Tagger } from "./tagger.ts";
import { usualLemmas } from "./words.ts";

const CALL_FOR_PLURAL = wordSet("wszystek wszelki niektóry poszczególny");

export function createSyntax(tagger: Tagger, generate: Generator): Syntax {
  const analyse = cachedByWord((text) => {
    const sentence = parse(tokenize(text), tagger);
    const earlier: PhraseForm[] = [];
    const phrases = chunksOf(sentence).map((chunk) => {
      const agreement = isInvariable(sentence, chunk.head)
        ? undefined
        : (likeliestForm(sentence, chunk, earlier) ?? likeliestForm(sentence, chunk, earlier, isModifier));
      if (agreement) earlier.push(agreement);
      return { ...chunk, agreement };
    });
    return { ...sentence, phrases };
  }, RECENT_SENTENCES);
  const parsed = cachedByWord((phrase) => parse(tokenize(phrase), tagger), 5_000);

  const inflect = (phrase: string, form: Form): string | undefined => {
    const edits = new Inflection(parsed(phrase), generate).edits(form);
    return edits && applyEdits(phrase, edits);
  };

  return {
    nounPhrases(text) {
      const { tokens, phrases } = analyse(text);
      return phrases.map((chunk) => nounPhraseOf(tokens, chunk, chunk.agreement && toForm(chunk.agreement)));
    },

    formOf(text, span) {
      const sentence = analyse(text);
      const { tokens, options, chosen, phrases } = sentence;
      const indexes = indexesIn(tokens, span);
      const verb = indexes.map((index) => chosen[index]).find((reading) => reading && reading.wordClass !== "PART");
      if (verb && isVerb(verb)) return verbForm(verb);
      const headed = phrases.find(({ head }) => indexes.includes(head));
      if (headed) return headed.agreement && toForm(headed.agreement);

      const index = indexes.find((one) => options[one]!.some(isModifier));
      if (index === undefined) return undefined;
      // An adjective outside any phrase agrees with the nearest noun before it that it can.
      const around = phrases.filter(({ first }) => first <= index).reverse();
      const agreed = around.find(({ agreement }) => agreement && options[index]!.some((one) => allows(one, agreement)));
      const own =
        agreed?.agreement ?? likeliestForm(sentence, { first: index, head: index, last: index }, [], isModifier);
      const degree = /:(com|sup)\b/.exec(chosen[index]?.tag ?? "")?.[1] ?? "pos";
      return own && { ...toForm(own), degree };
    },

    inflect,
    forms: inBothNumbers(["nom", "gen", "dat", "acc", "inst", "loc"].map((name) => ({ case: name }))),

    citationForm(phrase) {
      const { chosen, options } = parsed(phrase);
      const index = chosen.findIndex((reading) => reading && reading.wordClass !== "PART");
      // On its own `stanie` is read as a verb, but a glossary means `stan`.
      const isUsualNoun = options[index]?.some((reading) => isNoun(reading) && usualLemmas.has(reading.lemma));
      if (chosen[index] && isVerb(chosen[index]) && !isUsualNoun) return inflect(phrase, { tense: "inf" }) ?? phrase;
      const number = chosen.some((reading) => reading && CALL_FOR_PLURAL.has(reading.lemma)) ? "plural" : "singular";
      const nominative = { case: "nom", gender: "m3" };
      return inflect(phrase, { ...nominative, number }) ?? inflect(phrase, nominative) ?? phrase;
    },
  };
}
