// `evaluate folds`: k-fold cross-validation of drafting. stages.ts is the ablation, from a classic match to the full
// draft. summary.ts breaks the scores down. reference-phrases.ts puts reference phrases in the aligner's place.
// engine.ts measures the user's engine beside them.
import { basename } from "node:path";
import { findEngine } from "../../engine/installed.ts";
import type { Language } from "../../language/language.ts";
import { checkedPair } from "../../memory/languages.ts";
import { type OpenOptions, withMemory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { bandsFrom } from "../../model/match-band.ts";
import { PrecedentError, type Problem, UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { NewUnit } from "../../model/unit.ts";
import type { Settings } from "../../report/report.ts";
import { groupBy, sum } from "../../util/lists.ts";
import { coherenceSignature, streamCoherence } from "../coherence/measure.ts";
import {
  analysisSettings,
  type ParallelCorpus,
  parallelOfMemory,
  readParallel,
  unitOfPair,
  visibleTo,
} from "../dataset/parallel-corpus.ts";
import { type ReferencePair, readPhraseReference } from "../dataset/phrase-reference.ts";
import { type ScratchOptions, withScratchMemories } from "../dataset/scratch-memory.ts";
import {
  heldOut,
  outsideFold,
  progressInFold,
  type Split,
  sampleOf,
  splitIntoFolds,
  type TestSegment,
  unitsOf,
} from "../dataset/split.ts";
import { type Metric, Scorer } from "../metrics/scorer.ts";
import { draftBySystems, type EngineDrafted, type EngineFindings, engineFindings } from "./engine.ts";
import { ReferencePhrases } from "./reference-phrases.ts";
import { byStage, draftInStages } from "./stages.ts";
import { type Findings, findingsOf, type Outcome, type Shares } from "./summary.ts";

export interface FoldsOptions extends Omit<ScratchOptions, "from" | "to"> {
  /** The default is 10. */
  readonly folds?: number;
  readonly seed?: number;
  /** The lowest score of a match. The default is 0.5. */
  readonly min?: number;
  /** How many matches the last stage chooses among. The default is 1; `suggest` takes 5. */
  readonly examples?: number;
  /** Also tests the segments that the memory holds whole. */
  readonly wholeMatches?: boolean;
  /** Tests at most this many segments. */
  readonly sample?: number;
  /** Uses whole documents of at most this many units in all. */
  readonly sampleUnits?: number;
  /** With `false`, the direction's engine is not measured. The stages never use it. */
  readonly engine?: boolean;
  /** The engine is measured on at most this many of the tested segments. The default is 300. */
  readonly engineSample?: number;
  /** People's phrases, which take the aligner's place in the pairs that they cover. */
  readonly phrases?: readonly ReferencePair[];
}

export interface CrossValidation extends Findings {
  readonly corpus: {
    readonly by: Split["by"];
    readonly documents: number;
    readonly units: number;
    readonly wholeMatches: number;
    readonly withoutWords: number;
    readonly withReferencePhrases?: number;
  };
  /** Absent where no engine ran to the end. */
  readonly engine?: EngineFindings;
  readonly settings: Settings;
  readonly signatures: Readonly<Record<Metric, string>>;
}

type Drafted = Omit<Outcome, "counts">;

/** A document's coherence is that of all its test segments, whether or not the sample has them. */
async function coherenceIn(
  segments: readonly TestSegment[],
  known: readonly NewUnit[],
  language: Language,
): Promise<(segment: TestSegment) => Outcome["coherence"]> {
  const sourcesOf = (list: readonly TestSegment[]): string[] => list.map(({ source }) => source);
  const sources = known.map(({ source }) => source.text);
  const meter = await streamCoherence(sourcesOf(segments), sources, language);
  const sharesOf = (list: readonly TestSegment[]): Shares => {
    const { share, printed } = meter(sourcesOf(list));
    return { share, printed };
  };
  const fold = sharesOf(segments);
  const documents = new Map([...groupBy(segments, (one) => one.document)].map(([key, own]) => [key, sharesOf(own)]));
  return (segment) => ({ segment: sharesOf([segment]), document: documents.get(segment.document)!, fold });
}

/** Hodász's cross-validation. Each fold is drafted from a memory of the others, whose aligner has seen only those. */
export async function crossValidate(corpus: ParallelCorpus, options: FoldsOptions = {}): Promise<CrossValidation> {
  const { folds = 10, seed = 1, min = 0.5, examples = 1, wholeMatches = false, sample, sampleUnits } = options;
  if (!Number.isInteger(examples) || examples < 1)
    throw new UsageError(message("evaluate.folds.example-count", { examples }));
  const bands = bandsFrom(min);
  const split = splitIntoFolds(corpus, { folds, seed, units: sampleUnits });
  const units = unitsOf(split.folds.flat());
  const reference = options.phrases && new ReferencePhrases(options.phrases);
  const covered = reference && units.filter(({ source, target }) => reference.of(source.text, target.text)).length;
  if (covered === 0) throw new PrecedentError(message("evaluate.folds.unrelated-phrases", { name: corpus.name }));
  const known = (fold: number) => unitsOf(outsideFold(split, fold));
  const tests = split.folds.map((families, fold) => heldOut(families, known(fold), wholeMatches));
  const testable = tests.flatMap(({ segments }) => segments);
  const chosen = new Set(sampleOf(testable, sample, seed));
  if (chosen.size === 0) {
    throw new PrecedentError(message("evaluate.folds.nothing-to-test", { name: corpus.name }));
  }

  const { engineSample = 300 } = options;
  const engine = options.engine === false ? undefined : await findEngine(corpus.languages);
  const forEngine = new Set(engine && sampleOf([...chosen], engineSample, seed));
  let byEngine: EngineDrafted[] | undefined = engine && [];

  let fold = 0;
  const progress: Progress = (...step) => progressInFold(fold, folds, options.progress)(...step);
  return withScratchMemories({ ...options, ...corpus.languages, progress }, async (withMemoryOf, direction, empty) => {
    const drafted: Drafted[] = [];
    for (; fold < folds; fold++) {
      const { segments } = tests[fold]!;
      const own = segments.filter((segment) => chosen.has(segment));
      if (own.length === 0) continue;
      const others = known(fold);
      await withMemoryOf(others, async (memory) => {
        const context = await (reference?.contextOf(memory) ?? memory.draftContext());
        const coherenceOf = await coherenceIn(segments, others, direction.source.language);
        for (const [at, segment] of own.entries()) {
          progress("Drafting", at, own.length);
          const staged = await draftInStages(segment.source, memory.examples(), context, { min, limit: examples });
          drafted.push({ ...segment, ...staged, fold, coherence: coherenceOf(segment) });
        }
        const sampled = own.filter((segment) => forEngine.has(segment));
        const more = byEngine && (await draftBySystems(sampled, { memory, empty }, min, progress));
        byEngine = more && byEngine!.concat(more);
      });
    }

    const references = drafted.map(({ reference: text }) => text);
    const scorer = new Scorer(direction.target.language, references, { dropGaps: true });
    const outcomes = drafted.map((one, at): Outcome => {
      options.progress?.("Scoring", at, drafted.length);
      const texts = new Set(Object.values(one.drafts));
      const counts = new Map([...texts].map((suggestion) => [suggestion, scorer.count({ ...one, suggestion })]));
      return { ...one, counts: byStage((stage) => counts.get(one.drafts[stage])!) };
    });
    return {
      corpus: {
        by: split.by,
        documents: split.folds.flat(2).length,
        units: units.length,
        wholeMatches: sum(tests.map((test) => test.wholeMatches)),
        withoutWords: sum(tests.map((test) => test.withoutWords)),
        ...(covered && { withReferencePhrases: covered }),
      },
      ...findingsOf(outcomes, bands, seed),
      ...(byEngine && { engine: engineFindings(engine!.model, byEngine, direction.target.language, seed) }),
      settings: {
        ...analysisSettings(corpus, direction, options),
        ...{ folds, by: split.by, seed, min, examples, wholeMatches, sample, sampleUnits },
        ...(byEngine && { engine: engine!.model, engineSample }),
        phrases: reference ? "reference" : "aligner",
        coherence: coherenceSignature(direction.source.language),
      },
      signatures: scorer.signatures(),
    };
  });
}

interface FoldsFileOptions extends Omit<FoldsOptions, "phrases">, Pick<OpenOptions, "from" | "to" | "client"> {
  /** Judged in the place of files. It is only read. */
  readonly memory?: string;
  /** The path of a phrase reference. With no files and no memory, its own pairs are judged. */
  readonly phrases?: string;
  readonly onProblem?: (problem: Problem) => void;
}

async function corpusFor(
  paths: readonly string[],
  options: FoldsFileOptions,
  pairs?: readonly ReferencePair[],
): Promise<ParallelCorpus> {
  const { memory, from, to, client, phrases } = options;
  if (memory !== undefined && paths.length > 0) throw new UsageError(message("evaluate.folds.files-and-memory"));
  if (memory !== undefined) return withMemory(memory, { from, to, client }, parallelOfMemory);
  if (paths.length > 0) {
    const corpus = visibleTo(client, await readParallel(paths, options));
    if (corpus.units.length > 0) return corpus;
    const { name } = corpus;
    throw new PrecedentError(
      client
        ? message("evaluate.folds.none-for-client", { name, client })
        : message("evaluate.folds.none-common", { name }),
    );
  }
  if (!pairs || !phrases) throw new UsageError(message("evaluate.folds.no-input"));
  if (!from || !to) throw new UsageError(message("evaluate.folds.needs-languages"));
  const units = pairs.map(unitOfPair);
  return { name: basename(phrases), languages: checkedPair({ from, to }), units, problems: [] };
}

/** Cross-validates files that `import` takes, a memory, or the pairs of a phrase reference. */
export async function crossValidateFiles(
  paths: readonly string[],
  options: FoldsFileOptions = {},
): Promise<CrossValidation> {
  const phrases = options.phrases === undefined ? undefined : await readPhraseReference(options.phrases);
  const corpus = await corpusFor(paths, options, phrases);
  for (const problem of corpus.problems) options.onProblem?.(problem);
  return crossValidate(corpus, { ...options, phrases });
}
