// `tune`: learning to rank a memory's examples and drafts. candidates.ts collects n-best lists on held-out segments,
// learn.ts fits weights to them by ridge regression, and validate.ts cross-validates those weights.

import { storedRanking, storeRanking, type Tuning } from "../../draft/ranking/index.ts";
import { EXAMPLES_RANKED, type Ranking } from "../../draft/ranking/order.ts";
import type { Memory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { PrecedentError } from "../../model/problem.ts";
import type { Settings } from "../../report/report.ts";
import { analysisSettings, parallelOfMemory } from "../dataset/parallel-corpus.ts";
import type { ScratchOptions } from "../dataset/scratch-memory.ts";
import { clustersOf, type Split, splitIntoFolds, unitsOf } from "../dataset/split.ts";
import { WORD_EDITS_SIGNATURE } from "../metrics/word-edits.ts";
import { LOWEST_SCORE, nBestListsOf } from "./candidates.ts";
import { learnRanking } from "./learn.ts";
import { type Validation, validate } from "./validate.ts";

/** `rules` and `style` are only named in the settings: the analysis is the memory's own. */
export interface TuneOptions extends Pick<ScratchOptions, "progress" | "rules" | "style"> {
  /** The default is 5. */
  readonly folds?: number;
  readonly seed?: number;
  /** Learns from at most this many segments. The default is 10,000. */
  readonly sample?: number;
  /** Uses whole documents of at most this many units in all. The default is 50,000. */
  readonly sampleUnits?: number;
  /** Measures, and stores nothing. */
  readonly dryRun?: boolean;
}

export interface TuneResult extends Validation {
  readonly by: Split["by"];
  readonly units: number;
  /** Learned from every fold. */
  readonly ranking: Ranking;
  /** Whether the drafts needed fewer edits over the whole interval, and no more strict edits. */
  readonly wins: boolean;
  readonly adopted: boolean;
  /** Whether a tuning from before stays in use. */
  readonly keptEarlier: boolean;
  readonly settings: Settings;
}

const TUNE_DEFAULTS = { folds: 5, sample: 10_000, sampleUnits: 50_000 } as const;

/** With fewer, a bootstrap would find wins by chance. */
const FEWEST = { segments: 50, documents: 10 };

/** Learns a ranking for the memory's direction, and stores it only if it wins on held-out documents. */
export async function tune(memory: Memory, options: TuneOptions = {}): Promise<TuneResult> {
  const { seed = 1, folds = TUNE_DEFAULTS.folds, dryRun = false } = options;
  const { sample = TUNE_DEFAULTS.sample, sampleUnits = TUNE_DEFAULTS.sampleUnits } = options;
  const corpus = await parallelOfMemory(memory);
  const split = splitIntoFolds(corpus, { folds, seed, units: sampleUnits });
  const nBestLists = await nBestListsOf(split, memory, { ...options, seed, sample });
  const documents = clustersOf(nBestLists).length;
  if (nBestLists.length < FEWEST.segments || documents < FEWEST.documents) {
    throw new PrecedentError(
      message("evaluate.tune.too-small", {
        name: corpus.name,
        fewestSegments: FEWEST.segments,
        fewestDocuments: FEWEST.documents,
        segments: nBestLists.length,
        documents,
      }),
    );
  }

  const rankings = split.folds.map((_, fold) => learnRanking(nBestLists, fold));
  const validation = validate(nBestLists, rankings, seed);
  const { learnedRanking, strict } = validation.drafts;
  const wins = learnedRanking.fewerEdits.low > 0 && strict.edits <= strict.untuned;
  const adopted = wins && !dryRun;
  const ranking = learnRanking(nBestLists);
  const units = unitsOf(split.folds.flat()).length;
  const tuning = { ...ranking, units, fewerEdits: learnedRanking.fewerEdits.value };
  if (adopted) await storeRanking(memory.records, memory.languages, tuning);
  return {
    wins,
    adopted,
    keptEarlier: !adopted && (await tuningOf(memory)) !== undefined,
    by: split.by,
    units,
    ranking,
    ...validation,
    settings: {
      ...analysisSettings(corpus, await memory.direction(), { ...options, client: memory.client }),
      ...{ folds, by: split.by, seed, min: LOWEST_SCORE, examples: EXAMPLES_RANKED, sample, sampleUnits },
      wordEdits: WORD_EDITS_SIGNATURE,
    },
  };
}

/** What the memory uses in its direction. */
export function tuningOf(memory: Memory): Promise<Tuning | undefined> {
  return storedRanking(memory.records, memory.languages);
}

/** Whether there was one. */
export async function dropTuning(memory: Memory): Promise<boolean> {
  const isTuned = (await tuningOf(memory)) !== undefined;
  if (isTuned) await storeRanking(memory.records, memory.languages);
  return isTuned;
}
