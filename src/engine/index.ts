// Neural translation engines: Marian, M2M-100 and T5 models in ONNX, run on the processor. This folder knows nothing of
// memories: a sentence comes with its examples (memory/steering.ts), and the model keeps nothing of them.
//
// In the program, with no model's code loaded:
//   add.ts        defaults, and the trial of a new model      source.ts     the hub or a folder, resumed and verified
//   installed.ts  the user's engines in the data folder       files.ts      which files make up a model
//   engine.ts     starts an engine's process and calls it
//   translator.ts what drafting asks of any engine            shared.ts     one running engine for each direction
//   model-translator.ts  a model as a `Translator`           server/       a chat server as one
//   known-sentences.ts   sentences for trials and lengths
// In that process (process.ts):
//   translate.ts  a prefix, required and forbidden terms      decode.ts     beam search, and teacher forcing
//   endings.ts    the ending of a required term               datastore.ts  a unit's states as keys
//   steering.ts   the examples' votes on each token           trust.ts      fits the votes' weights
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
export type { ForcedStates, ScoredTokens, Steer, Step, TextPair } from "./decode.ts";
export type { Engine, EngineTask } from "./engine.ts";
export { type EngineDescription, findEngine, listEngines, openEngine, removeEngine } from "./installed.ts";
export type { Translation, TranslationRequest } from "./translate.ts";
