import { cachedByWord } from "../../util/cache.ts";
import { applyEdits, nounPhraseOf, RECENT_SENTENCES } from "../phrases.ts";
import { type Form, inBothNumbers, type Syntax } from "../syntax.ts";
import { tokenize } from "../tokenize.ts";
import { chunksOf, isNoun, type Word, wordsOf } from "./chunks.ts";
import { CASES, nominalForm, verbForm } from "./forms.ts";
import type { Generator } from "./generator.ts";
import { Inflector, isNominal } from "./inflect.ts";
import type { Tagger } from "./tagger.ts";

function formOfWord({ reading, features }: Word): Form | undefined {
  if (reading?.wordClass === "VERB") return verbForm(reading);
  const declines = !reading || isNominal(reading);
  return declines && features && !features.some((name) => name.startsWith("An_")) ? nominalForm(features) : undefined;
}

export function createSyntax(tagger: Tagger, generate: Generator): Syntax {
  const inflector = new Inflector(tagger, generate);
  const wordsIn = (text: string): Word[] => wordsOf(text, tokenize(text), tagger);
  const sentence = cachedByWord(wordsIn, RECENT_SENTENCES);
  const parsed = cachedByWord(wordsIn, 5_000);

  const inflect = (phrase: string, form: Form): string | undefined => {
    const edits = inflector.edits(parsed(phrase), form);
    return edits && applyEdits(phrase, edits);
  };

  return {
    nounPhrases(text) {
      const words = sentence(text);
      return chunksOf(words).map((chunk) => nounPhraseOf(words, chunk, formOfWord(words[chunk.head]!)));
    },

    formOf(text, { start, end }) {
      const words = sentence(text).filter(
        (word) => word.kind !== "punctuation" && word.start < end && word.end > start,
      );
      // A verb may have its prefix after it: `állapítja meg`.
      const verb = words.some(isNoun) ? undefined : words.find(({ reading }) => reading?.wordClass === "VERB");
      const head = verb ?? words.at(-1);
      return head && formOfWord(head);
    },

    inflect,
    forms: inBothNumbers(["NOM", ...CASES.keys()].map((name) => ({ case: name }))),

    citationForm(phrase) {
      const isVerb = parsed(phrase).at(-1)?.reading?.wordClass === "VERB";
      const form: Form = isVerb
        ? { tense: "PRES_INDIC", object: "INDEF", person: "3", potential: "no" }
        : { case: "NOM", possessor: "none" };
      return inflect(phrase, { ...form, number: "singular" }) ?? phrase;
    },
  };
}
