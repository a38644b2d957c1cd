import { citedAlone } from "../../align/terms/extract/citation.ts";
import type { Language } from "../../language/language.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import { plainWords } from "../../model/words.ts";
import type { Corpus } from "../indexing/corpus.ts";
import { formsAt } from "./places.ts";
import type { Phrase } from "./termhood.ts";

const MIN_FORMS = 3;

/**
 * The pack's dictionary form, checked against the documents, since inflection can misread a word. Where they never
 * have it, a complement stays as it is in their commonest form, and so does a word that they never inflect. With hardly
 * any other form either, the phrase is part of a formula, as in `w dobrej wierze`.
 */
export function dictionaryForm(
  { uses, places, lemmas }: Phrase,
  corpus: Corpus,
  language: Language,
): string | undefined {
  const forms = formsAt(corpus, places, lemmas.length);
  const irregular = language.clauses.irregularTerms?.find((term) => forms.includes(term));
  if (irregular) return irregular;

  const cited = citedAlone(uses, language);
  const words = plainWords(cited);
  if (forms.includes(words.join(" "))) return cited;
  if (words.length !== lemmas.length) return undefined;
  const tail = forms[0]!.split(" ").slice(1);
  const isComplement = language.syntax.citationForm(forms[0]!).endsWith(` ${tail.join(" ")}`);
  const withTail = [words[0]!, ...tail];
  if (isComplement && forms.includes(withTail.join(" "))) return respelled(cited, withTail);
  if (forms.length < MIN_FORMS) return undefined;
  const uninflected = words.map((word, at) => {
    const [only, other] = new Set(forms.map((form) => form.split(" ")[at]!));
    return other === undefined ? only! : word;
  });
  return respelled(cited, uninflected);
}

/** The text with these words in place of its own, in their letter case. */
function respelled(text: string, words: readonly string[]): string {
  let at = 0;
  return text.replace(/\p{L}+|\p{N}+/gu, (word) => inCaseOf(word, words[at++]!));
}
