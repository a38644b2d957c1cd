import type { Progress } from "../../model/progress.ts";
import { plainWords } from "../../model/words.ts";
import type { WorklistItem } from "../../model/worklist.ts";
import type { Crew, Task } from "../../parallel/task.ts";
import { IntBuffer, Lists } from "../corpus/lists.ts";
import { MatchIndex } from "../corpus/matches.ts";
import { RUN, RunIndex } from "../corpus/runs.ts";
import { WordNumbers } from "../corpus/word-numbers.ts";
import { byFrequency } from "../items.ts";
import type { Archive } from "./archive.ts";
import { unpackSentences } from "./digest.ts";

interface Question {
  /** The source, and then its variants. */
  readonly texts: readonly string[];
  readonly isClause: boolean;
}

/** The number of a question that a document serves, and how often it has each of its texts. */
type Answer = readonly [question: number, occurrences: readonly number[]];

/** Finds the questions that a sentence serves. The index is of the list, and the documents are its queries. */
function servedBy(questions: readonly Question[]): (sentence: string) => Set<number> {
  const vocabulary = new WordNumbers();
  const learned = questions.map(({ texts }) => vocabulary.learn(plainWords(texts[0]!)));
  const sources = Lists.grouped(learned.length, (add) => {
    for (const [question, words] of learned.entries()) for (const word of words) add(question, word);
  });
  const matches = new MatchIndex(sources, vocabulary.spellings.length);
  const runs = new RunIndex(sources);
  // A cluster of `qt` may hold a variant that is no match.
  const byText = new Map(questions.flatMap(({ texts }, question) => texts.map((text) => [text, question] as const)));
  const positions = new IntBuffer();
  return (sentence) => {
    const words = vocabulary.encode(sentence);
    const served = new Set(matches.find(words).sentences);
    if (byText.has(sentence)) served.add(byText.get(sentence)!);
    positions.length = 0;
    for (const run of runs.runsOf(words)) for (const position of runs.positions.at(run)) positions.push(position);
    let [last, shared, end] = [-1, 0, 0];
    for (const position of positions.values.subarray(0, positions.length).sort()) {
      const question = runs.sentenceAt[position]!;
      shared = (question === last ? shared : 0) + position + RUN - Math.max(position, end);
      [last, end] = [question, position + RUN];
      if (2 * shared >= sources.lengthOf(question)) served.add(question);
    }
    return served;
  };
}

export const COUNT_SERVED: Task<readonly Question[], Uint8Array, Answer[]> = {
  name: "count what is served",
  async prepare(questions) {
    const questionsOf = servedBy(questions);
    return {
      perform(packed) {
        const answers = new Map<number, number[]>();
        for (const sentence of unpackSentences(packed)) {
          for (const question of questionsOf(sentence)) {
            const { texts, isClause } = questions[question]!;
            const has = (text: string): boolean => (isClause ? sentence.includes(text) : sentence === text);
            const before = answers.get(question);
            answers.set(
              question,
              texts.map((text, at) => (before?.[at] ?? 0) + Number(has(text))),
            );
          }
        }
        return [...answers];
      },
    };
  },
};

class Tally {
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
  archive: Archive,
  crew: Crew,
  progress?: Progress,
): Promise<WorklistItem[]> {
  const questions = items.map(({ source, variants, kind }) => ({
    texts: [source, ...variants.map(({ text }) => text)],
    isClause: kind === "clause",
  }));
  const tallies = questions.map(({ texts }) => ({ served: new Tally(), ofTexts: texts.map(() => new Tally()) }));
  const documents = archive.documentsOfFamily.values;
  function* inputs(): Generator<Uint8Array> {
    for (const document of documents) yield archive.packedAt(document);
  }
  let done = 0;
  for await (const answers of crew.map(COUNT_SERVED, questions, inputs())) {
    const family = archive.familyOfDocument[documents[done++]!]!;
    for (const [question, occurrences] of answers) {
      const { served, ofTexts } = tallies[question]!;
      served.add(family, 1);
      for (const [at, tally] of ofTexts.entries()) tally.add(family, occurrences[at]!);
    }
    progress?.("Counting in all documents", done, documents.length);
  }
  return items.map((item, question) => {
    const { served, ofTexts } = tallies[question]!;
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
