// Neural translation engines: Marian, M2M-100 and T5 models in ONNX, run on the processor. This folder knows nothing of
// memories: a sentence comes with its examples (memory/steering/), and the model keeps nothing of them.
//
// In the program, with no model's code loaded:
//   add.ts        defaults, and the trial of a new model      source.ts     the hub or a folder, resumed and verified
//   installed.ts  the user's engines in the data folder       files.ts      which files make up a model
//   engine.ts     starts an engine's process and calls it
//   translator.ts what drafting asks of any engine            shared.ts     one running engine for each direction
//   model-translator.ts  a model as a `Translator`            server/       a chat server as one
//   processes.ts  a model's processes, and their queue        known-sentences.ts  for trials and lengths
// In that process (process.ts), which runs those of tasks.ts:
//   sentences.ts  translates sentences with their examples    likelihoods.ts  of whole translations, for the checks
//   translate.ts  a prefix, required and forbidden terms      decode.ts     beam search, and teacher forcing
//   endings.ts    the ending of a required term               datastore.ts  a unit's states as keys
//   term-bias.ts  makes required terms likelier               residuals.ts  where translators and the model disagree
//   steering.ts   the memory's say in each token              trust.ts      fits its weights
//   scores.ts     the next token's, as they are changed
//   model.ts      the runtime's sessions and the cache        graph.ts      edits the graphs, through protobuf.ts
//   tokenizer.ts  text, tokens and the direction              config.ts     the model's configuration
export {
  type AddEngineOptions,
  type AddedEngine,
  defaultModel,
  type EnginePlan,
  type EngineRequest,
  planEngine,
} from "./add.ts";
export type { ScoredTokens, Steer, Step, TextPair } from "./decode.ts";
export type { Engine, EngineTask } from "./engine.ts";
export { damageOf, type EngineDescription, findEngine, listEngines, removeEngine } from "./installed.ts";
export type { Translation, TranslationRequest } from "./translate.ts";
