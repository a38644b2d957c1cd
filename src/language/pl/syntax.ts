import { cachedByWord } from "../cache.ts";
import { applyEdits, indexesIn, RECENT_SENTENCES, spanOf } from "../phrases.ts";
import type { Form, Syntax } from "../syntax.ts";
import { tokenize } from "../tokenize.ts";
import { chunksOf, isInvariable, parse } from "./chunks.ts";
import { allows, isVerb, type Judgement, judge, toForm, verbForm } from "./forms.ts";
import type { Generator } from "./generator.ts";
import { Inflection } from "./inflect.ts";
import { isModifier, type Tagger } from "./tagger.ts";

export function createSyntax(tagger: Tagger, generate: Generator): Syntax {
  const analyse = cachedByWord((text) => {
    const sentence = parse(tokenize(text), tagger);
    const earlier: Judgement[] = [];
    const phrases = chunksOf(sentence).map((chunk) => {
      const judgement = isInvariable(sentence, chunk.head)
        ? undefined
        : (judge(sentence, chunk, earlier) ?? judge(sentence, chunk, earlier, isModifier));
      if (judgement) earlier.push(judgement);
      return { ...chunk, judgement };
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
      return phrases.map(({ first, head, last, judgement }) => ({
        ...spanOf(tokens, first, last),
        head: spanOf(tokens, head),
        form: judgement ? toForm(judgement) : {},
      }));
    },

    formOf(text, span) {
      const sentence = analyse(text);
      const { tokens, options, chosen, phrases } = sentence;
      const indexes = indexesIn(tokens, span);
      const verb = indexes.map((index) => chosen[index]).find((reading) => reading && reading.wordClass !== "PART");
      if (verb && isVerb(verb)) return verbForm(verb);
      const headed = phrases.find(({ head }) => indexes.includes(head));
      if (headed) return headed.judgement && toForm(headed.judgement);

      const index = indexes.find((one) => options[one]!.some(isModifier));
      if (index === undefined) return undefined;
      // An adjective outside any phrase agrees with the nearest noun before it that it can.
      const around = phrases.filter(({ first }) => first <= index).reverse();
      const agreed = around.find(({ judgement }) => judgement && options[index]!.some((one) => allows(one, judgement)));
      const own = agreed?.judgement ?? judge(sentence, { first: index, head: index, last: index }, [], isModifier);
      const degree = /:(com|sup)\b/.exec(chosen[index]?.tag ?? "")?.[1] ?? "pos";
      return own && { ...toForm(own), degree };
    },

    inflect,

    citationForm(phrase) {
      const nominative = (number: "singular" | "plural"): string | undefined =>
        inflect(phrase, { case: "nom", number, gender: "m3" });
      const first = parsed(phrase).chosen.find((reading) => reading && reading.wordClass !== "PART");
      const cited =
        first && isVerb(first) ? inflect(phrase, { tense: "inf" }) : (nominative("singular") ?? nominative("plural"));
      return cited ?? phrase;
    },
  };
}
