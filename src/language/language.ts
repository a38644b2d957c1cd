import type { Sentence } from "../model/segment.ts";
import type { TaggedToken, Token } from "../model/token.ts";
import type { CertifiedWording } from "./certified-wording.ts";
import type { ClauseRules } from "./clause-rules.ts";
import type { Conventions } from "./conventions.ts";
import type { MeaningRules } from "./meaning-rules.ts";
import type { Counting, NameGrammar } from "./names.ts";
import type { SpellingRules } from "./spelling-rules.ts";
import type { StandInRules } from "./stand-in-rules.ts";
import type { Syntax } from "./syntax.ts";

/** What a pack has loaded, for `precedent languages`. */
export interface Resources {
  /** Such as `Morfologik 2.1` or `Snowball stemmer`. */
  readonly morphology: string;
  /** The one command that adds the full dictionary, where it is absent. */
  readonly install?: string;
}

/** A language pack, loaded and ready. */
export interface Language {
  /** The primary subtag, such as `pl`. */
  readonly code: string;
  /** In English. */
  readonly name: string;
  /** The pack's own folder, which holds its data files. */
  readonly folder: URL;
  readonly resources: Resources;
  readonly conventions: Conventions;
  readonly clauses: ClauseRules;
  readonly standIns: StandInRules;
  readonly syntax: Syntax;
  readonly names: NameGrammar;
  readonly counting: Counting;
  /** Absent where the pack cannot tell; the checks that need it then stay silent. */
  readonly meaning?: MeaningRules;
  readonly spelling?: SpellingRules;
  /** Absent where a sworn translator must write their own. */
  readonly certified?: CertifiedWording;
  /** Changes whenever tokens or lemmas could: caches made under another stamp are rebuilt. */
  readonly stamp: string;
  sentences(text: string): Sentence[];
  tokenize(text: string): Token[];
  /** True only if `tokenize` cuts the text, and any part of it, as the plain tokeniser in tokenize.ts does. */
  hasPlainTokens(text: string): boolean;
  /** Takes the tokens of one sentence. */
  tag(tokens: readonly Token[]): TaggedToken[];
  /** As `tag` for a word that stands alone. It remembers nothing of the word, for a caller that does. */
  tagAlone(word: Token): TaggedToken;
  /** The functions below take a word as it is written, in any letter case. */
  isStopWord(word: string): boolean;
  isNegation(word: string): boolean;
  /** Whether the dictionary has it as an ordinary word rather than only as a name; undefined with no dictionary. */
  isCommonWord(word: string): boolean | undefined;
}
