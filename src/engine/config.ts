// What decoding needs of a model's `config.json`, and the one way in which its files are read.
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { rethrowForFile } from "../io/files.ts";
import { message, verbatim } from "../messages/index.ts";
import { fileError } from "../model/problem.ts";

/** The runtime's complaints may list a whole graph. */
const CAUSE_LENGTH = 300;

/** Reads one of a model's files. Whatever `parse` throws becomes an error that names the file. */
export async function parseFile<T>(path: string, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  const bytes = await readFile(path).catch((error) => rethrowForFile(error, path));
  try {
    return await parse(bytes);
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw fileError(
      path,
      message("engine.unreadable", { cause: verbatim(cause.replace(/\s+/g, " ").slice(0, CAUSE_LENGTH)) }),
      undefined,
      error,
    );
  }
}

const whole = z.int().nonnegative();
const COMMON = { d_model: whole, decoder_start_token_id: whole, eos_token_id: whole, pad_token_id: whole };
const CONFIG = z.discriminatedUnion("model_type", [
  z.object({
    ...COMMON,
    model_type: z.enum(["marian", "m2m_100"]),
    decoder_attention_heads: whole,
    max_position_embeddings: whole,
  }),
  z.object({
    ...COMMON,
    model_type: z.literal("t5"),
    num_heads: whole,
    d_kv: whole,
    n_positions: whole.default(512),
    task_specific_params: z.record(z.string(), z.object({ prefix: z.string().optional() })).nullish(),
  }),
]);

export type ModelConfig = z.infer<typeof CONFIG>;

export const readConfig = (path: string): Promise<ModelConfig> =>
  parseFile(path, (bytes) => CONFIG.parse(JSON.parse(bytes.toString())));
