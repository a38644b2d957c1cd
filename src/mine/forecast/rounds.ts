// The rounds of the cross-validation. Each chooses a list without some documents, and measures it on them. They share
// the indexes of all documents, but whatever counts documents or families is counted again, so that nothing that a
// strategy knows of a held-out document can flatter it.

import { createHash } from "node:crypto";
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import { budgetsToReach } from "../../model/worklist.ts";
import { addTo } from "../../util/lists.ts";
import { seededRandom, shuffle } from "../../util/random.ts";
import type { Draw } from "../collection/collection.ts";
import type { Corpus } from "../indexing/corpus.ts";
import type { BareItem } from "../items.ts";
import { chooseItems, type MiningJob, type PreparedJob } from "../job.ts";
import { type MatchedDocument, Matcher } from "./matches.ts";

export const MIN_FAMILIES = 10;
export const FOLDS = 5;
/** With so many documents measured, the last round is left out. It would narrow an interval by a tenth or less. */
const ENOUGH_DOCUMENTS = 400;
const BUDGET_SHARES = [0, 1 / 32, 1 / 16, 1 / 8, 3 / 16, 1 / 4, 3 / 8, 1 / 2, 3 / 4, 1];
/** A document is from a known template if one other has this share of its words. Chosen, not fitted. */
const TEMPLATE_SHARE = 1 / 2;
/** Where thousands of documents are on one form, the first few show it as well as all. */
const HOLDERS_READ = 200;

export interface MeasuredDocument extends MatchedDocument {
  readonly isFromTemplate: boolean;
}

export const budgetsOf = ({ limits }: MiningJob): number[] => [
  ...new Set(BUDGET_SHARES.map((part) => Math.ceil(part * limits.budget))),
];

export const familyCount = (draw: Draw): number => new Set(draw.familyOfDocument).size;

/**
 * The documents that each round holds out. Versions of one document may fall on both sides, as they will in life.
 * Exact copies are one document: only the first is measured, and they leave together.
 */
function foldsOf({ draw, seed }: MiningJob): { measured: number[]; heldOut: Set<number> }[] {
  const copies = new Map<string, number[]>();
  for (const [document, packed] of draw.packed.entries())
    addTo(copies, createHash("sha256").update(packed).digest("hex"), document);
  const distinct = shuffle([...copies.values()], seededRandom(seed));
  const rounds = ((FOLDS - 1) / FOLDS) * distinct.length >= ENOUGH_DOCUMENTS ? FOLDS - 1 : FOLDS;
  return Array.from({ length: rounds }, (_, fold) => {
    const own = distinct.filter((_, at) => at % FOLDS === fold).slice(0, 2 * ENOUGH_DOCUMENTS);
    return { measured: own.map(([first]) => first!), heldOut: new Set(own.flat()) };
  });
}

/** Whether one document of the corpus has half of the words of these encoded sentences. */
export function isFromTemplate(corpus: Corpus, sentences: readonly Int32Array[]): boolean {
  const shared = new Int32Array(corpus.documents.count);
  const lastShared = new Int32Array(shared.length).fill(-1);
  let all = 0;
  for (const [place, words] of sentences.entries()) {
    const sentence = corpus.find(words);
    all += words.length;
    if (sentence < 0) continue;
    for (const wording of corpus.wordingsOfSentence.at(sentence).subarray(0, HOLDERS_READ)) {
      for (const document of corpus.documentsOfWording.at(wording).subarray(0, HOLDERS_READ)) {
        if (lastShared[document] !== place) shared[document]! += words.length;
        lastShared[document] = place;
      }
    }
  }
  return shared.some((words) => words >= TEMPLATE_SHARE * all);
}

/** Terms take their part of the budget, but match no sentence. */
function sourcesWithin(items: readonly BareItem[], budget: number): string[] {
  const needed = budgetsToReach(items);
  return items.flatMap(({ source, kind }, at) => (needed[at]! <= budget && kind !== "term" ? [source] : []));
}

/** The held-out documents of all rounds, each as the list of its own round serves it. */
export function crossValidate(
  job: MiningJob,
  prepared: PreparedJob,
  analyzer: Analyzer,
  progress?: Progress,
): MeasuredDocument[] {
  const { corpus } = prepared.mining;
  const folds = foldsOf(job);
  const matcher = new Matcher(corpus, job.covered, analyzer);
  const documents = folds.flatMap(({ measured, heldOut }, round) => {
    progress?.("Forecasting", round, folds.length);
    const part = prepared.mining.withoutDocuments(heldOut);
    const items = chooseItems(prepared, part);
    const cuts = budgetsOf(job).map((budget) => sourcesWithin(items, budget).length);
    const match = matcher.against(sourcesWithin(items, job.limits.budget), cuts);
    return measured.map((document) => {
      const wordings = corpus.documents.at(document);
      const sentences = Array.from(wordings, (wording) => corpus.sentences.at(corpus.sentenceOfWording[wording]!));
      return { ...match(wordings), isFromTemplate: isFromTemplate(part.corpus, sentences) };
    });
  });
  progress?.("Forecasting", folds.length, folds.length);
  return documents;
}
