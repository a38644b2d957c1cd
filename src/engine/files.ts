// Which files make up a model, on the hub or in a folder.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { rethrowForFile } from "../io/files.ts";
import { message } from "../messages/index.ts";
import { fileError } from "../model/problem.ts";

/** Paths within the model, with forward slashes. */
export interface ModelFiles {
  readonly config: string;
  readonly encoder: string;
  readonly decoder: string;
  /** Marian's two SentencePiece models and its vocabulary, or else one `tokenizer.json`. */
  readonly tokenizer: readonly [string] | readonly [source: string, target: string, vocabulary: string];
}

const MARIAN_TOKENIZER = ["source.spm", "target.spm", "vocab.json"] as const;

/** Takes the 8-bit graphs where there are any. An export by Optimum has its graphs at the top, with no `onnx/`. */
export function chooseFiles(model: string, paths: readonly string[]): ModelFiles {
  const first = (...choices: string[]): string => {
    const path = choices.find((choice) => paths.includes(choice));
    if (!path) throw fileError(model, message("engine.file-missing", { name: choices[0]! }));
    return path;
  };
  const graph = (name: string): string =>
    first(...[`${name}_quantized.onnx`, `${name}.onnx`].flatMap((file) => [`onnx/${file}`, file]));
  return {
    config: first("config.json"),
    encoder: graph("encoder_model"),
    decoder: graph("decoder_model_merged"),
    tokenizer: MARIAN_TOKENIZER.every((path) => paths.includes(path)) ? MARIAN_TOKENIZER : [first("tokenizer.json")],
  };
}

export const pathsOf = (files: ModelFiles): string[] => Object.values(files).flat();

export async function filesIn(folder: string): Promise<ModelFiles> {
  const list = (...path: string[]): Promise<string[]> =>
    readdir(join(folder, ...path)).catch((error) => rethrowForFile(error, join(folder, ...path)));
  const top = await list();
  const graphs = top.includes("onnx") ? await list("onnx") : [];
  return chooseFiles(folder, [...top, ...graphs.map((name) => `onnx/${name}`)]);
}
