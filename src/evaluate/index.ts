// `precedent-tm/evaluate`: the measures and experiments of Hodász and of Jaworski and Jassem, and tuning.
// - metrics/ has a file for each metric; statistics/ has the bootstrap, correlation, agreement and regression.
// - dataset/ reads what is evaluated on, splits it by document, and makes memories of the parts.
// - score/, folds/, experiment/, coherence/, phrases/, human/ and tune/ are one command each. In each, index.ts
//   computes the result as plain data, and report.ts lays it out.

export { renderHtml } from "../report/html.ts";
export type { Report } from "../report/report.ts";
export { renderText } from "../report/text.ts";
export { coherenceOfFiles } from "./coherence/index.ts";
export { indexCoherence } from "./coherence/measure.ts";
export { coherenceReport } from "./coherence/report.ts";
export { type ParallelCorpus, parallelOfMemory, readParallel } from "./dataset/parallel-corpus.ts";
export { type ExperimentOptions, runExperiment } from "./experiment/index.ts";
export { experimentReport } from "./experiment/report.ts";
export { type CrossValidation, crossValidate, type FoldsOptions } from "./folds/index.ts";
export { foldsReport } from "./folds/report.ts";
export { evaluateHuman, studyJudgements, writeJudgingSheet } from "./human/index.ts";
export type { Judgement } from "./human/judgement.ts";
export { humanReport } from "./human/report.ts";
export { Scorer, scoresOf } from "./metrics/scorer.ts";
export { evaluatePhrases } from "./phrases/index.ts";
export { phraseReport } from "./phrases/report.ts";
export { scoreFiles, scoreSuggestions } from "./score/index.ts";
export { scoreReport } from "./score/report.ts";
export { bootstrap, type Estimate, pairedBootstrap } from "./statistics/bootstrap.ts";
export { dropTuning, type TuneOptions, type TuneResult, tune, tuningOf } from "./tune/index.ts";
export { tuneReport } from "./tune/report.ts";
