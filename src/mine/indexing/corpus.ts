// The documents that a list is chosen from, as integers, and their indexes: fuzzy-matches.ts finds similar sentences,
// ngrams.ts shared six-word n-grams, and phrases.ts shared phrases of up to three lemmas, which lemmas.ts numbers.

import type { Progress } from "../../model/progress.ts";
import type { ItemSaving } from "../../model/worklist.ts";
import { MIN_WORDS, mayBeShortHeading } from "../collection/fingerprint.ts";
import { findFamilies, renumbered } from "../collection/near-duplicates.ts";
import { SequenceTable, Vocabulary } from "../structures/interning.ts";
import { IntBuffer, Lists, membersOf } from "../structures/lists.ts";

/**
 * Documents as integers. A *wording* is a distinct text. A *sentence* is a distinct sequence of words, so it gathers
 * the wordings that differ only in letter case, punctuation and figures. A *family* is a document with its copies
 * and versions.
 */
export interface Corpus {
  /** The words of each sentence. An index into `sentences.values` is a *position*. */
  readonly sentences: Lists;
  readonly vocabularySize: number;
  /** How each word is spelled, in lower case; all figures are "0". */
  readonly vocabulary: readonly string[];
  readonly texts: readonly string[];
  readonly sentenceOfWording: Int32Array;
  readonly wordingsOfSentence: Lists;
  /** Each document's wordings, in the order of its text. */
  readonly documents: Lists;
  /** In rising order, once for each occurrence. */
  readonly documentsOfWording: Lists;
  readonly familyOfDocument: Int32Array;
  readonly documentsOfFamily: Lists;
  readonly familiesOfSentence: Lists;
  /** Beside `familiesOfSentence.values`: the share of that family's documents that have the sentence. */
  readonly familyShares: Float32Array;
  /** For each sentence, the sum of those shares. */
  readonly weights: Float32Array;
  /** Beside `familiesOfSentence.values`: how many revisions of the family's document the sentence has outlived. */
  readonly revisionsOutlived: Uint8Array;
  /** The words of any text; one that no document has is `vocabularySize`. */
  encode(text: string): Int32Array;
  /** The sentence with just these words, or -1. */
  find(words: Int32Array): number;
}

/** Reads the documents once. Those with no sentence to count are left out. Families are found unless they are given. */
export function buildCorpus(input: Iterable<readonly string[]>, progress?: Progress, families?: Int32Array): Corpus {
  const vocabulary = new Vocabulary();
  const table = new SequenceTable();
  const wordingOfText = new Map<string, number>();
  const wordingSentences = new IntBuffer();
  const occurrences = new IntBuffer();
  const documentStarts = new IntBuffer();

  documentStarts.push(0);
  for (const document of input) {
    const start = occurrences.length;
    for (const text of document) {
      let wording = wordingOfText.get(text);
      if (wording === undefined) {
        const words = vocabulary.learn(text);
        if (words.length < MIN_WORDS && !mayBeShortHeading(text)) continue;
        wording = wordingOfText.size;
        wordingOfText.set(text, wording);
        wordingSentences.push(table.add(words));
      }
      occurrences.push(wording);
    }
    if (occurrences.length > start) documentStarts.push(occurrences.length);
    progress?.("Counting sentences", documentStarts.length - 1);
  }

  const sentences = table.lists();
  const sentenceOfWording = wordingSentences.toArray();
  const documents = new Lists(documentStarts.toArray(), occurrences.toArray());
  const texts = [...wordingOfText.keys()];
  const textsOf = (document: number): string[] => Array.from(documents.at(document), (wording) => texts[wording]!);
  const familyOfDocument = families ?? findFamilies(Array.from({ length: documents.count }, (_, at) => textsOf(at)));
  return {
    sentences,
    vocabularySize: vocabulary.spellings.length,
    vocabulary: vocabulary.spellings,
    texts,
    sentenceOfWording,
    ...countedIn(documents, familyOfDocument, sentenceOfWording, sentences.count),
    encode: (text) => vocabulary.encode(text),
    find: (words) => table.find(words),
  };
}

/**
 * The corpus as if some documents had never been read. Words, wordings and sentences keep their numbers, so the whole's
 * indexes serve it too. A sentence that only those documents have is left with no wording and no family.
 */
export function withoutDocuments(corpus: Corpus, heldOut: ReadonlySet<number>): Corpus {
  const kept = [...corpus.familyOfDocument.keys()].filter((document) => !heldOut.has(document));
  const documents = Lists.grouped(kept.length, (add) => {
    for (const [at, document] of kept.entries()) for (const wording of corpus.documents.at(document)) add(at, wording);
  });
  const families = renumbered(Int32Array.from(kept, (document) => corpus.familyOfDocument[document]!));
  return { ...corpus, ...countedIn(documents, families, corpus.sentenceOfWording, corpus.sentences.count) };
}

/** The fields of a corpus that depend on which documents it has. */
function countedIn(documents: Lists, familyOfDocument: Int32Array, sentenceOfWording: Int32Array, sentences: number) {
  const documentsOfFamily = membersOf(familyOfDocument);
  const documentsOfWording = Lists.grouped(sentenceOfWording.length, (add) => {
    for (let document = 0; document < documents.count; document++) {
      for (const wording of documents.at(document)) add(wording, document);
    }
  });
  const wordingsOfSentence = Lists.grouped(sentences, (add) => {
    sentenceOfWording.forEach((sentence, wording) => {
      if (documentsOfWording.lengthOf(wording) > 0) add(sentence, wording);
    });
  });
  const sentencesOfDocument = new Lists(
    documents.starts,
    documents.values.map((wording) => sentenceOfWording[wording]!),
  );
  return {
    wordingsOfSentence,
    documents,
    documentsOfWording,
    familyOfDocument,
    documentsOfFamily,
    ...spreadOverFamilies(sentences, sentencesOfDocument, documentsOfFamily),
  };
}

function spreadOverFamilies(
  sentenceCount: number,
  sentencesOfDocument: Lists,
  documentsOfFamily: Lists,
): Pick<Corpus, "familiesOfSentence" | "familyShares" | "weights" | "revisionsOutlived"> {
  // Each pair of a sentence and a family that has it.
  const [sentences, families, holders, outlived] = [new IntBuffer(), new IntBuffer(), new IntBuffer(), new IntBuffer()];
  const lastPair = new Int32Array(sentenceCount).fill(-1);
  const lastDocument = lastPair.slice();
  for (let family = 0; family < documentsOfFamily.count; family++) {
    const [first, versions] = [sentences.length, documentsOfFamily.at(family)];
    for (const document of versions) {
      for (const sentence of sentencesOfDocument.at(document)) {
        if (lastPair[sentence]! < first) {
          lastPair[sentence] = sentences.length;
          sentences.push(sentence);
          families.push(family);
          holders.push(0);
          outlived.push(0);
        }
        if (lastDocument[sentence] !== document) holders.values[lastPair[sentence]!]!++;
        lastDocument[sentence] = document;
      }
    }
    if (versions.length < 2) continue;
    const survivors = survivorsOfRevision(Array.from(versions, (one) => new Set(sentencesOfDocument.at(one))));
    for (const [sentence, editions] of survivors) outlived.values[lastPair[sentence]!] = editions;
  }
  const { starts, values: pairs } = Lists.grouped(sentenceCount, (add) => sentences.toArray().forEach(add));
  const familyShares = new Float32Array(pairs.length);
  const revisionsOutlived = new Uint8Array(pairs.length);
  const weights = new Float32Array(sentenceCount);
  pairs.forEach((pair, at) => {
    const share = holders.values[pair]! / documentsOfFamily.lengthOf(families.values[pair]!);
    familyShares[at] = share;
    weights[sentences.values[pair]!]! += share;
    revisionsOutlived[at] = Math.min(outlived.values[pair]!, 0xff);
  });
  const familiesOfSentence = new Lists(
    starts,
    pairs.map((pair) => families.values[pair]!),
  );
  return { familiesOfSentence, familyShares, weights, revisionsOutlived };
}

/** How many families have any of these wordings, and how often the documents have them. */
export function countWordings(corpus: Corpus, wordings: Iterable<number>): { documents: number; occurrences: number } {
  const families = new Set<number>();
  let occurrences = 0;
  for (const wording of wordings) {
    for (const document of corpus.documentsOfWording.at(wording)) families.add(corpus.familyOfDocument[document]!);
    occurrences += corpus.documentsOfWording.lengthOf(wording);
  }
  return { documents: families.size, occurrences };
}

/** Words `from` up to `to` of a distinct sentence: all of it, whole clauses, or a use of a term. */
export interface SentenceSpan {
  readonly sentence: number;
  readonly from: number;
  readonly to: number;
  /** The sentences that it stands for, where the strategy groups them itself; else those that match it. */
  readonly cluster?: readonly number[];
  readonly term?: TermUses;
  /** Where the strategy estimates it. */
  readonly saves?: ItemSaving;
}

interface TermUses {
  /** Its dictionary form. */
  readonly source: string;
  /** The positions at which it starts in any inflection, and those of them that are outside longer terms. */
  readonly places: Int32Array;
  readonly free: Int32Array;
}

export type TermSpan = SentenceSpan & { readonly term: TermUses };

export function wholeSentence(corpus: Corpus, sentence: number): SentenceSpan {
  return { sentence, from: 0, to: corpus.sentences.lengthOf(sentence) };
}

export function wordsOf(corpus: Corpus, { sentence, from, to }: SentenceSpan): Int32Array {
  return corpus.sentences.at(sentence).subarray(from, to);
}

/** A version is a new edition if it has this many sentences that no earlier version has. */
const REVISED_SENTENCES = 3;

/** In how many more editions of a document than one each sentence stands. Copies and slight changes make no edition. */
function survivorsOfRevision(versions: readonly ReadonlySet<number>[]): Map<number, number> {
  const survivors = new Map<number, number>();
  const seen = new Set<number>();
  // The longest first, so that a version that only adds text is no new edition of a shorter one.
  for (const version of versions.toSorted((a, b) => b.size - a.size)) {
    const kept = [...version].filter((sentence) => seen.has(sentence));
    if (version.size - kept.length >= REVISED_SENTENCES)
      for (const sentence of kept) survivors.set(sentence, (survivors.get(sentence) ?? 0) + 1);
    for (const sentence of version) seen.add(sentence);
  }
  return survivors;
}
