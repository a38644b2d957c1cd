import type { TaggedToken, Token } from "../../model/token.ts";
import { cachedByWord } from "../../util/cache.ts";
import { applyEdits, indexesIn, nounPhraseOf, RECENT_SENTENCES } from "../phrases.ts";
import { type Form, inBothNumbers, type Syntax } from "../syntax.ts";
import { chunksOf } from "./chunks.ts";
import { headOf, isVerb, nounEdits, nounForm, verbEdits, verbForm } from "./inflect.ts";
import { tokenize } from "./words.ts";

export function createSyntax(
  tag: (tokens: readonly Token[]) => TaggedToken[],
  isCommonWord: (word: string) => boolean,
): Syntax {
  const analyse = cachedByWord((text) => {
    const tokens = tag(tokenize(text));
    return { tokens, chunks: chunksOf(tokens) };
  }, RECENT_SENTENCES);
  const tagged = cachedByWord((phrase) => tag(tokenize(phrase)), 5_000);

  /** A word such as `pays` or `made`, which even `the` before it does not make a noun. */
  const isOnlyVerb = (tokens: readonly TaggedToken[]): boolean =>
    tokens.length === 1 && isVerb(tokens[0]!) && isVerb(tagged(`the ${tokens[0]!.text} of`)[1]!);

  /** The tagger gives a word only such classes as it can have, so a frame that calls for a verb tells if it is one. */
  const asVerb = (token: TaggedToken): TaggedToken | undefined => {
    if (token.kind !== "word" || !isCommonWord(token.text)) return undefined;
    const word = token.text.toLowerCase();
    const framed = ["they will", "it", "they have"].map((frame) => tagged(`${frame} ${word} the fee`).at(-3)!);
    return [token, ...framed].find(isVerb);
  };

  const inflect = (phrase: string, form: Form): string | undefined => {
    const tokens = tagged(phrase);
    const first = tokens[0];
    if (!first) return undefined;
    const isVerbal = form.tense !== undefined || (!form.case && isOnlyVerb(tokens));
    const verb = isVerbal ? asVerb(first) : undefined;
    if (isVerbal && !verb) return undefined;
    if (!isVerbal && !form.case && tokens.length === 1 && first.wordClass === "ADJ") return phrase;
    const edits = verb ? verbEdits(tokens, verb.lemma, form) : nounEdits(tokens, form, isCommonWord);
    return edits && applyEdits(phrase, edits);
  };

  return {
    nounPhrases(text) {
      const { tokens, chunks } = analyse(text);
      return chunks.map((chunk) => nounPhraseOf(tokens, chunk, nounForm(tokens, chunk.head)));
    },

    formOf(text, span) {
      const { tokens, chunks } = analyse(text);
      const indexes = indexesIn(tokens, span);
      const [first] = indexes;
      if (first === undefined) return undefined;
      const chunk = chunks.find(({ head }) => indexes.includes(head));
      if (isVerb(tokens[first]!) && !(chunk && chunk.first <= first)) return verbForm(tokens, first);
      if (chunk) return nounForm(tokens, chunk.head);
      const head = first + headOf(indexes.map((index) => tokens[index]!));
      if (/^(?:NOUN|PROPN)$/.test(tokens[head]?.wordClass ?? "")) return nounForm(tokens, head);
      return tokens[head]?.wordClass === "ADJ" ? {} : undefined;
    },

    inflect,
    forms: inBothNumbers([{}]),

    citationForm(phrase) {
      const form: Form = isOnlyVerb(tagged(phrase)) ? { tense: "base" } : { case: "common", number: "singular" };
      return inflect(phrase, form) ?? phrase;
    },
  };
}
