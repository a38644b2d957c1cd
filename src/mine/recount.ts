import type { Progress } from "../model/progress.ts";
import { plainWords } from "../model/words.ts";
import type { WorklistItem } from "../model/worklist.ts";
import type { Executor, Task } from "../parallel/task.ts";
import type { Collection } from "./collection/collection.ts";
import { unpackSentences } from "./collection/fingerprint.ts";
import { MatchIndex } from "./indexing/fuzzy-matches.ts";
import { NGRAM, NgramIndex } from "./indexing/ngrams.ts";
import { byFrequency } from "./items.ts";
import { Vocabulary } from "./structures/interning.ts";
import { IntBuffer, Lists } from "./structures/lists.ts";

interface ListedItem {
  /** The source, and then its variants. */
  readonly texts: readonly string[];
  readonly isClause: boolean;
}

/** The number of an item that serves a document, and how often it has each of its texts. */
type Hit = readonly [listed: number, occurrences: readonly number[]];

/** Finds the items that serve a sentence. The list is indexed, and the sentences are looked up in it. */
function servedBy(list: readonly ListedItem[]): (sentence: string) => Set<number> {
  const vocabulary = new Vocabulary();
  const learned = list.map(({ texts }) => vocabulary.learn(plainWords(texts[0]!)));
  const sources = Lists.grouped(learned.length, (add) => {
    for (const [listed, words] of learned.entries()) for (const word of words) add(listed, word);
  });
  const matches = new MatchIndex(sources, vocabulary.spellings.length);
  const ngrams = new NgramIndex(sources);
  // A cluster of `qt` may hold a variant that is no match.
  const byText = new Map(list.flatMap(({ texts }, listed) => texts.map((text) => [text, listed] as const)));
  const positions = new IntBuffer();
  return (sentence) => {
    const words = vocabulary.encode(sentence);
    const served = new Set(matches.find(words).sentences);
    if (byText.has(sentence)) served.add(byText.get(sentence)!);
    positions.length = 0;
    for (const ngram of ngrams.ngramsOf(words))
      for (const position of ngrams.positions.at(ngram)) positions.push(position);
    let [last, shared, end] = [-1, 0, 0];
    for (const position of positions.values.subarray(0, positions.length).sort()) {
      const listed = ngrams.sentenceAt[position]!;
      shared = (listed === last ? shared : 0) + position + NGRAM - Math.max(position, end);
      [last, end] = [listed, position + NGRAM];
      if (2 * shared >= sources.lengthOf(listed)) served.add(listed);
    }
    return served;
  };
}

export const COUNT_SERVED: Task<readonly ListedItem[], Uint8Array, Hit[]> = {
  name: "count what is served",
  module: import.meta.url,
  async prepare(list) {
    const itemsServing = servedBy(list);
    return {
      perform(packed) {
        const hits = new Map<number, number[]>();
        for (const sentence of unpackSentences(packed)) {
          for (const listed of itemsServing(sentence)) {
            const { texts, isClause } = list[listed]!;
            const has = (text: string): boolean => (isClause ? sentence.includes(text) : sentence === text);
            const before = hits.get(listed);
            hits.set(
              listed,
              texts.map((text, at) => (before?.[at] ?? 0) + Number(has(text))),
            );
          }
        }
        return [...hits];
      },
    };
  },
};

class FamilyCounter {
  documents = 0;
  occurrences = 0;
  #lastFamily = -1;

  /** A family's documents must come together. */
  add(family: number, occurrences: number): void {
    if (occurrences === 0) return;
    if (family !== this.#lastFamily) this.documents++;
    this.#lastFamily = family;
    this.occurrences += occurrences;
  }
}

/** Items that were described from a draw, with their counts taken again from every document. */
export async function recounted(
  items: readonly WorklistItem[],
  collection: Collection,
  executor: Executor,
  progress?: Progress,
): Promise<WorklistItem[]> {
  const list = items.map(({ source, variants, kind }) => ({
    texts: [source, ...variants.map(({ text }) => text)],
    isClause: kind === "clause",
  }));
  const counters = list.map(({ texts }) => ({
    served: new FamilyCounter(),
    ofTexts: texts.map(() => new FamilyCounter()),
  }));
  const documents = collection.documentsOfFamily.values;
  function* inputs(): Generator<Uint8Array> {
    for (const document of documents) yield collection.packedAt(document);
  }
  let done = 0;
  for await (const hits of executor.map(COUNT_SERVED, list, inputs())) {
    const family = collection.familyOfDocument[documents[done++]!]!;
    for (const [listed, occurrences] of hits) {
      const { served, ofTexts } = counters[listed]!;
      served.add(family, 1);
      for (const [at, counter] of ofTexts.entries()) counter.add(family, occurrences[at]!);
    }
    progress?.("Counting in all documents", done, documents.length);
  }
  return items.map((item, listed) => {
    const { served, ofTexts } = counters[listed]!;
    const variants = item.variants.map(({ text }, at) => {
      const { documents, occurrences } = ofTexts[at + 1]!;
      return { text, documents, occurrences };
    });
    return {
      ...item,
      documents: served.documents,
      occurrences: ofTexts[0]!.occurrences,
      variants: variants.sort(byFrequency),
    };
  });
}
