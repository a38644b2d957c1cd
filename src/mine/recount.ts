import type { Progress } from "../model/progress.ts";
import { plainWords } from "../model/words.ts";
import type { WorklistItem } from "../model/worklist.ts";
import type { Executor, Task } from "../parallel/task.ts";
import { groupBy } from "../util/lists.ts";
import type { Collection } from "./collection/collection.ts";
import { unpackSentences } from "./collection/fingerprint.ts";
import { MatchIndex } from "./indexing/fuzzy-matches.ts";
import { byFrequency } from "./items.ts";
import { Vocabulary } from "./structures/interning.ts";
import { Lists } from "./structures/lists.ts";

interface ListedItem {
  /** The source, and then its variants. */
  readonly texts: readonly string[];
  readonly isClause: boolean;
  /** For a term: its forms, as plain words with spaces between them. */
  readonly forms?: readonly string[];
}

/** The number of an item that serves a document, how often it does, and how often the document has each of its texts. */
type Hit = readonly [listed: number, occurrences: readonly number[]];

/** Finds the items that serve a sentence. The list is indexed, and the sentences are looked up in it. */
function servedBy(list: readonly ListedItem[]): (sentence: string) => Set<number> {
  const vocabulary = new Vocabulary();
  const learned = list.map(({ texts, forms }) => (forms ? [] : vocabulary.learn(texts[0]!)));
  const sources = Lists.grouped(learned.length, (add) => {
    for (const [listed, words] of learned.entries()) for (const word of words) add(listed, word);
  });
  const matches = new MatchIndex(sources, vocabulary.spellings.length);
  // A cluster of `qt` may hold a variant that is no match.
  const byText = new Map(
    list.flatMap(({ texts, forms }, listed) => (forms ? [] : texts.map((text) => [text, listed] as const))),
  );
  const clauses = list.flatMap(({ isClause }, listed) =>
    isClause ? { listed, key: ` ${learned[listed]!.join(" ")} ` } : [],
  );
  return (sentence) => {
    const words = vocabulary.encode(sentence);
    const served = new Set(matches.find(words).sentences);
    if (byText.has(sentence)) served.add(byText.get(sentence)!);
    const key = clauses.length > 0 ? ` ${words.join(" ")} ` : "";
    for (const clause of clauses) if (key.includes(clause.key)) served.add(clause.listed);
    return served;
  };
}

/** Finds the terms in a sentence, each as often as it stands there. */
function termsIn(list: readonly ListedItem[]): (sentence: string) => number[] {
  const forms = list.flatMap(({ forms = [] }, listed) => forms.map((form) => ({ words: form.split(" "), listed })));
  const byFirstWord = groupBy(forms, ({ words }) => words[0]);
  return (sentence) => {
    const found: number[] = [];
    const own = forms.length > 0 ? plainWords(sentence) : [];
    own.forEach((first, start) => {
      for (const { words, listed } of byFirstWord.get(first) ?? [])
        if (words.every((word, at) => word === own[start + at])) found.push(listed);
    });
    return found;
  };
}

export const COUNT_SERVED: Task<readonly ListedItem[], Uint8Array, Hit[]> = {
  name: "count what is served",
  module: import.meta.url,
  async prepare(list) {
    const itemsServing = servedBy(list);
    const termsOf = termsIn(list);
    return {
      perform(packed) {
        const hits = new Map<number, number[]>();
        const count = (listed: number, found: readonly number[]): void => {
          const before = hits.get(listed);
          hits.set(
            listed,
            found.map((times, at) => (before?.[at] ?? 0) + times),
          );
        };
        for (const sentence of unpackSentences(packed)) {
          for (const listed of termsOf(sentence)) count(listed, [1]);
          for (const listed of itemsServing(sentence)) {
            const { texts, isClause } = list[listed]!;
            const has = (text: string): boolean => (isClause ? sentence.includes(text) : sentence === text);
            count(listed, [1, ...texts.map((text) => Number(has(text)))]);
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
  formsOfTerms: readonly (readonly string[] | undefined)[],
  collection: Collection,
  executor: Executor,
  progress?: Progress,
): Promise<WorklistItem[]> {
  const list = items.map(({ source, variants, kind }, at) => ({
    texts: [source, ...variants.map(({ text }) => text)],
    isClause: kind === "clause",
    forms: formsOfTerms[at],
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
      served.add(family, occurrences[0]!);
      for (const [at, counter] of ofTexts.entries()) counter.add(family, occurrences[at + 1] ?? 0);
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
      occurrences: served.occurrences,
      ...(item.verbatim && { verbatim: { documents: ofTexts[0]!.documents, occurrences: ofTexts[0]!.occurrences } }),
      variants: variants.sort(byFrequency),
    };
  });
}
