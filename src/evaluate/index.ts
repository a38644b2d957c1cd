// `precedent-tm/evaluate`: both papers' measures and experiments, and tuning.

export { renderHtml } from "../report/html.ts";
export type { Report } from "../report/report.ts";
export { renderText } from "../report/text.ts";
export { indexCoherence } from "./coherence/index.ts";
export { coherenceOfFiles } from "./coherence/of-files.ts";
export { coherenceReport } from "./coherence/report.ts";
export { type ParallelCorpus, parallelOfMemory, readParallel } from "./data/parallel.ts";
export { type ExperimentOptions, runExperiment } from "./experiment/index.ts";
export { experimentReport } from "./experiment/report.ts";
export { type CrossValidation, crossValidate, type FoldsOptions } from "./folds/index.ts";
export { foldsReport } from "./folds/report.ts";
export { evaluateHuman, studyJudgements, writeJudgingSheet } from "./human/files.ts";
export type { Judgement } from "./human/judgement.ts";
export { humanReport } from "./human/report.ts";
export { scoresOf } from "./metrics/counts.ts";
export { Scorer } from "./metrics/scorer.ts";
export { evaluatePhrases } from "./phrases/files.ts";
export { phraseReport } from "./phrases/report.ts";
export { scoreFiles, scoreSuggestions } from "./score/files.ts";
export { scoreReport } from "./score/report.ts";
export { bootstrap, type Estimate, pairedBootstrap } from "./statistics.ts";
export { dropTuning, type TuneOptions, type TuneResult, tune, tuningOf } from "./tune/index.ts";
export { tuneReport } from "./tune/report.ts";
