import type { Progress } from "../../model/progress.ts";
import { plainWords } from "../../model/words.ts";
import { survivorsOfRevision } from "./editions.ts";
import { findFamilies } from "./families.ts";
import { IntBuffer, Lists, membersOf } from "./lists.ts";
import { MIN_WORDS } from "./print.ts";
import { SentenceTable } from "./sentence-table.ts";
import { WordNumbers } from "./word-numbers.ts";

export { MIN_WORDS };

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
  /** Likewise: 1 where the sentence outlived a revision, standing in two editions of the family's document. */
  readonly outlivedRevision: Uint8Array;
  /** The words of any text; one that no document has is `vocabularySize`. */
  encode(text: string): Int32Array;
  /** The sentence with just these words, or -1. */
  find(words: Int32Array): number;
}

/** Reads the documents once. Those with no sentence to count are left out. Families are found unless they are given. */
export function buildCorpus(input: Iterable<readonly string[]>, progress?: Progress, families?: Int32Array): Corpus {
  const vocabulary = new WordNumbers();
  const table = new SentenceTable();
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
        const words = plainWords(text);
        if (words.length < MIN_WORDS) continue;
        wording = wordingOfText.size;
        wordingOfText.set(text, wording);
        wordingSentences.push(table.add(vocabulary.learn(words)));
      }
      occurrences.push(wording);
    }
    if (occurrences.length > start) documentStarts.push(occurrences.length);
    progress?.("Counting sentences", documentStarts.length - 1);
  }

  const sentences = table.lists();
  const sentenceOfWording = wordingSentences.toArray();
  const documents = new Lists(documentStarts.toArray(), occurrences.toArray());
  const sentencesOfDocument = new Lists(
    documents.starts,
    documents.values.map((wording) => sentenceOfWording[wording]!),
  );
  const texts = [...wordingOfText.keys()];
  const textsOf = (document: number): string[] => Array.from(documents.at(document), (wording) => texts[wording]!);
  const familyOfDocument = families ?? findFamilies(Array.from({ length: documents.count }, (_, at) => textsOf(at)));
  const documentsOfFamily = membersOf(familyOfDocument);
  return {
    sentences,
    vocabularySize: vocabulary.spellings.length,
    vocabulary: vocabulary.spellings,
    texts,
    sentenceOfWording,
    wordingsOfSentence: membersOf(sentenceOfWording),
    documents,
    documentsOfWording: Lists.grouped(sentenceOfWording.length, (add) => {
      for (let document = 0; document < documents.count; document++) {
        for (const wording of documents.at(document)) add(wording, document);
      }
    }),
    familyOfDocument,
    documentsOfFamily,
    ...spreadOverFamilies(sentences.count, sentencesOfDocument, documentsOfFamily),
    encode: (text) => vocabulary.encode(text),
    find: (words) => table.find(words),
  };
}

function spreadOverFamilies(
  sentenceCount: number,
  sentencesOfDocument: Lists,
  documentsOfFamily: Lists,
): Pick<Corpus, "familiesOfSentence" | "familyShares" | "outlivedRevision"> {
  const eachPair = (visit: (sentence: number, family: number, share: number, outlived: boolean) => void): void => {
    for (let family = 0; family < documentsOfFamily.count; family++) {
      const holders = new Map<number, number>();
      const versions = Array.from(
        documentsOfFamily.at(family),
        (document) => new Set(sentencesOfDocument.at(document)),
      );
      for (const version of versions) {
        for (const sentence of version) holders.set(sentence, (holders.get(sentence) ?? 0) + 1);
      }
      const survivors = survivorsOfRevision(versions);
      for (const [sentence, count] of holders)
        visit(sentence, family, count / versions.length, survivors.has(sentence));
    }
  };
  const familiesOfSentence = Lists.grouped(sentenceCount, eachPair);
  const familyShares = new Float32Array(familiesOfSentence.values.length);
  const next = familiesOfSentence.starts.slice();
  const outlivedRevision = new Uint8Array(familyShares.length);
  eachPair((sentence, _family, share, outlived) => {
    const at = next[sentence]!++;
    familyShares[at] = share;
    outlivedRevision[at] = Number(outlived);
  });
  return { familiesOfSentence, familyShares, outlivedRevision };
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
