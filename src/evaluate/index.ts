// `precedent-tm/evaluate`: both papers' measures and experiments, and tuning.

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
