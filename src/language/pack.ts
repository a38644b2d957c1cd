import { cleanView, isSurelyClean } from "../model/clean-text.ts";
import { textAt } from "../model/segment.ts";
import type { Token } from "../model/token.ts";
import type { Language } from "./language.ts";
import type { Morphology } from "./morphology.ts";
import { unknownNames } from "./names.ts";
import { splitSentences } from "./sentences/index.ts";
import type { SentenceRules } from "./sentences/rules.ts";
import { noSyntax } from "./syntax.ts";
import { tokenize } from "./tokenize.ts";
import { fold } from "./words.ts";

/** Raise it with any change to tokens or lemmas, so that stored caches are rebuilt. */
const ANALYSER_VERSION = 4;

export interface PackRequest {
  readonly code: string;
  readonly dictionaries: boolean;
}

/** What the `index.ts` of a pack's folder exports. */
export interface Pack {
  load(request: PackRequest): Promise<Language>;
}

/** A pack's own way to cut the texts that hold certain characters. */
export interface Tokenizer {
  readonly characters: RegExp;
  tokenize(text: string): Token[];
}

type Derived =
  | "resources"
  | "stamp"
  | "sentences"
  | "tokenize"
  | "hasPlainTokens"
  | "tag"
  | "tagAlone"
  | "syntax"
  | "isStopWord"
  | "isNegation"
  | "isCommonWord";

export interface PackDefinition
  extends Omit<Language, Derived | "names" | "counting">,
    Partial<Pick<Language, "names" | "counting">> {
  readonly morphology: Morphology;
  readonly sentenceRules: SentenceRules;
  readonly stopWords: ReadonlySet<string>;
  readonly negations: ReadonlySet<string>;
  readonly tokenizer?: Tokenizer;
}

export function createLanguage(definition: PackDefinition): Language {
  const { morphology, sentenceRules, stopWords, negations, tokenizer, ...own } = definition;
  return {
    ...own,
    names: own.names ?? unknownNames,
    counting: own.counting ?? (() => undefined),
    tokenize(text) {
      const clean = cleanView(text);
      const tokens = tokenizer?.characters.test(clean.text) ? tokenizer.tokenize(clean.text) : tokenize(clean.text);
      if (clean.text === text) return tokens;
      return tokens.map(clean.inOriginal).map((token) => ({ ...token, text: textAt(text, token) }));
    },
    hasPlainTokens: (text) => isSurelyClean(text) && !tokenizer?.characters.test(text),
    resources: morphology.resources,
    stamp: `${own.code}/${ANALYSER_VERSION}/${morphology.stamp}`,
    sentences: (text) => splitSentences(text, sentenceRules, morphology.isCommonWord),
    tag: morphology.tag,
    tagAlone: morphology.tagAlone,
    syntax: morphology.syntax ?? noSyntax,
    isStopWord: (word) => stopWords.has(fold(word)),
    isNegation: (word) => negations.has(fold(word)),
    isCommonWord: morphology.isCommonWord,
  };
}
