// Mining chooses the texts most worth translating. index.ts runs these steps, and this file prepares the choice:
// - collection/ groups the documents into families of versions, and samples a collection that is too large.
// - indexing/ encodes the sample, on the arrays of structures/. filter/ says which spans of it may be listed.
//   best-matches.ts knows how well each sentence is matched already. context.ts holds the three together.
// - A strategy (strategy.ts, coverage/, qt/) picks spans. The default also buys terms/, and heeds an engine's
//   doubts.ts. items.ts describes the spans, and recount.ts counts them in all documents. forecast/ estimates the saving
//   on new documents while masking-thread.ts has the list masked, and report.ts shows it.
import type { Analyzer } from "../entities/analyzer.ts";
import { loadDetector } from "../language/detect.ts";
import type { Progress } from "../model/progress.ts";
import type { Strategy } from "../model/worklist.ts";
import { cachedByWord } from "../util/cache.ts";
import type { Draw } from "./collection/collection.ts";
import { unpackSentences } from "./collection/fingerprint.ts";
import { MiningContext } from "./context.ts";
import { coverage } from "./coverage/index.ts";
import { isForeign, requireLanguage } from "./filter/foreign.ts";
import { Grammar } from "./filter/grammar.ts";
import { CandidateFilter } from "./filter/index.ts";
import { buildCorpus, type Corpus } from "./indexing/corpus.ts";
import { type BareItem, bareItem } from "./items.ts";
import { qt } from "./qt/index.ts";
import { frequency, type Known, type Limits, random, type Selector, type StrategyFactory } from "./strategy.ts";

/** Everything that determines a list, except the analyzer. */
export interface MiningJob extends Known {
  readonly draw: Draw;
  readonly strategy: Strategy;
  readonly limits: Limits;
  readonly seed: number;
}

/** A job's documents, indexed and ready to be chosen from. */
export interface PreparedJob {
  readonly mining: MiningContext;
  readonly select: Selector;
  readonly limits: Limits;
}

type StrategyLoader = (analyzer: Analyzer, known: Known, progress?: Progress) => StrategyFactory;

export const STRATEGIES: Readonly<Record<Strategy, StrategyLoader>> = {
  coverage,
  qt: (analyzer, _, progress) => qt(analyzer, progress),
  frequency: () => frequency,
  random: () => random,
};

export function corpusOf(draw: Draw, progress?: Progress): Corpus {
  function* documents(): Generator<string[]> {
    for (const packed of draw.packed) yield unpackSentences(packed);
  }
  return buildCorpus(documents(), progress, draw.familyOfDocument);
}

export async function prepareJob(job: MiningJob, analyzer: Analyzer, progress?: Progress): Promise<PreparedJob> {
  const { draw, strategy, limits, covered, seed } = job;
  const { language } = analyzer;
  const corpus = corpusOf(draw, progress);
  const detect = await loadDetector();
  requireLanguage(corpus, language, detect);
  const isOtherLanguage = cachedByWord((text) => isForeign(text, language, detect));
  const filter = new CandidateFilter(corpus, new Grammar(language), isOtherLanguage);
  progress?.("Indexing", 0);
  const mining = new MiningContext(corpus, filter, covered, seed);
  progress?.("Choosing", 0);
  return { mining, select: STRATEGIES[strategy](analyzer, job, progress)(mining), limits };
}

/** The list before masking, and without an engine's doubts. The forecast calls this on a part of the documents. */
export function chooseItems({ mining, select, limits }: PreparedJob, part = mining): BareItem[] {
  return select(limits, undefined, part).map((span) => bareItem(part, span));
}
