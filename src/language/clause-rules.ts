/** What it takes to tell a whole clause from a fragment. Words and phrases are in lower case. */
export interface ClauseRules {
  /** After a comma, these begin a clause that can be translated alone, and the text before them can stop. */
  readonly openers: readonly string[];
  /** After a comma, these begin an addition: the text before them can stop, but they cannot stand alone. */
  readonly additions: readonly string[];
  /** A sentence that begins with one of these has its main clause after a comma. */
  readonly prefaces: readonly string[];
  /** The words with which such a main clause can begin; left out where any word that is not `dependent` can. */
  readonly mainClauseStarts?: readonly string[];
  /** A main clause whose subject is a name, and so has none of those words. */
  readonly namedSubject?: RegExp;
  /** Words that need a finite verb after them. */
  readonly subordinators: readonly string[];
  /** Words that lean on something earlier, so that no text can begin with them. */
  readonly dependent: readonly string[];
  /** Words that need something after them, so that no text can end on them. */
  readonly unfinished: readonly string[];
  /** Words, such as `as follows`, that complete the lead-in to a list when they stand near its end. */
  readonly leadIns: readonly string[];
  /** Words that have a capital only at the start of a sentence: anywhere else, a heading is glued before them. */
  readonly sentenceStarts: readonly string[];
  /** Picks the finite forms from the words that are tagged as verbs. */
  readonly finiteVerb: RegExp;
  /** Words that do the work of a finite verb without being tagged as one, such as Polish `mowa` and `trzeba`. */
  readonly predicates: readonly string[];
  /** Finds a sentence's verb by its place, where the tagger may take it for a noun or its form hides that it is finite. */
  readonly verbByPlace?: RegExp;
  /** Whole lines with no verb that are translated as they stand, such as those in the head of a judgment. */
  readonly setLines?: readonly RegExp[];
  /** The start of a sentence whose subject, unless it names one, is in the sentence before. */
  readonly leansBack?: RegExp;
  /** The start of a sentence that names its subject in a word whose case the tagger cannot tell. */
  readonly caselessSubject?: RegExp;
  /** Words that change nothing in a legal text: two sentences that differ only in them are one item. */
  readonly lightWords?: string;
  /** The start of a text that was cut off within the title of an act, before its date. */
  readonly cutCitation?: RegExp;
  /** Words that point, count or link, and so are part of no term. This and the next are matched in any inflection. */
  readonly vagueWords?: string;
  /** Words that any text has. A term needs one that is not among them. */
  readonly everydayWords?: string;
  /** Nouns that make a free phrase of any term after them, as in `use of the Service`. No term starts with one. */
  readonly lightNouns?: string;
  /** The end of a noun phrase that the chunker has cut short, as in `liability by reason`. */
  readonly cutTerm?: RegExp;
  /** Terms whose dictionary form the pack's inflection misses, as where a noun has this sense in the plural only. */
  readonly irregularTerms?: readonly string[];
  /** A definition that only says where the meaning is given, and so shows nothing of its term. */
  readonly definedElsewhere?: RegExp;
  /** Words that are terms of law by themselves, though no document defines them. */
  readonly legalWords?: string;
  /** Page headers and footers, filing legends and the lines of a signature block. */
  readonly furniture: readonly RegExp[];
}

/** A list written as one text, with commas between its entries. */
export function phrases(list: string): string[] {
  return list.split(",").map((phrase) => phrase.trim());
}

/** For a pack with no rules of its own: only whole sentences are mined. */
export const WHOLE_SENTENCES: ClauseRules = {
  openers: [],
  additions: [],
  prefaces: [],
  subordinators: [],
  dependent: [],
  unfinished: [],
  leadIns: [],
  sentenceStarts: [],
  finiteVerb: /(?!)/,
  predicates: [],
  furniture: [],
};
