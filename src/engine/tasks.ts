// What a `ModelTranslator` has its processes do. Each is an `EngineTask`.
export { encodeUnits } from "./datastore.ts";
export { likelihoods } from "./likelihoods.ts";
export { translateSentences, unknownCharacters } from "./sentences.ts";
export { fitTrust } from "./trust.ts";
