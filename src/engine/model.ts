// An encoder-decoder model on ONNX Runtime: the encoder, the decoder with its cache of keys and values, and the output
// layer, each of which can be run alone.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type * as Onnx from "onnxruntime-common";
import { message, verbatim } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError } from "../model/problem.ts";
import { type ModelConfig, parseFile, readConfig } from "./config.ts";
import { filesIn } from "./files.ts";
import { CACHED, editEncoder, LOG_PROBS, NEW, STATES, splitDecoder } from "./graph.ts";
import { Tokenizer } from "./tokenizer.ts";

/**
 * The runtime is an optional dependency, held at 1.17.0. From 1.17.3 on its install script fetches CUDA from outside
 * the registry. 1.31 also carries a telemetry client, has no build for Intel Macs, and decodes no faster.
 */
export function loadRuntime(): typeof Onnx {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (error) {
    const cause = verbatim((error as Error).message.split("\n")[0]!);
    throw new PrecedentError(message("engine.no-runtime", { system: `${process.platform} ${process.arch}`, cause }));
  }
}

interface Network {
  readonly Tensor: typeof Onnx.Tensor;
  readonly config: ModelConfig;
  readonly encoder: Onnx.InferenceSession;
  readonly decoder: Onnx.InferenceSession;
  readonly outputLayer: Onnx.InferenceSession;
}

/** The runtime adds four products at a time, and rounds a remainder otherwise. With none, padding changes no bit. */
const WIDTH_STEP = 4;

/** Token ids as a matrix, padded on the right to a multiple of `step`. */
function matrixOf({ Tensor }: Network, rows: readonly (readonly number[])[], padding: number, step = 1): Onnx.Tensor {
  const width = step * Math.ceil(Math.max(...rows.map((row) => row.length)) / step);
  const data = new BigInt64Array(rows.length * width).fill(BigInt(padding));
  for (const [at, row] of rows.entries()) data.set(row.map(BigInt), at * width);
  return new Tensor("int64", data, [rows.length, width]);
}

const slicesOf = (data: Float32Array, count: number): Float32Array[] =>
  Array.from({ length: count }, (_, at) => data.subarray((at * data.length) / count, ((at + 1) * data.length) / count));

/** Appends tokens to a cache of [sentence, head, token, unit], in place while its buffer has room. */
function extendCache({ Tensor }: Network, cache: Onnx.Tensor, added: Onnx.Tensor): Onnx.Tensor {
  const [rows, heads, length, headSize] = cache.dims as [number, number, number, number];
  const [old, fresh] = [cache.data as Float32Array, added.data as Float32Array];
  const size = old.length + fresh.length;
  const hasRoom = old.buffer.byteLength >= size * Float32Array.BYTES_PER_ELEMENT;
  const data = hasRoom ? new Float32Array(old.buffer, 0, size) : new Float32Array(2 * size).subarray(0, size);
  if (!hasRoom) data.set(old);
  const [before, more] = [length * headSize, added.dims[2]! * headSize];
  for (let head = rows * heads - 1; head >= 0; head--) {
    const start = head * (before + more);
    data.copyWithin(start, head * before, (head + 1) * before);
    for (let at = 0; at < more; at++) data[start + before + at] = fresh[head * more + at]!;
  }
  return new Tensor("float32", data, [rows, heads, length + added.dims[2]!, headSize]);
}

/** Sentences that are being decoded together. */
export class Batch {
  readonly #network: Network;
  /** The decoder's inputs that have a row for each sentence. */
  readonly #inputs: Record<string, Onnx.Tensor>;
  /** How many tokens of each sentence have been read. */
  #length = 0;

  constructor(network: Network, encoded: Onnx.Tensor, mask: Onnx.Tensor) {
    const { config, decoder, Tensor } = network;
    const heads = config.model_type === "t5" ? config.num_heads : config.decoder_attention_heads;
    const headSize = config.model_type === "t5" ? config.d_kv : config.d_model / heads;
    const empty = new Tensor("float32", new Float32Array(), [mask.dims[0]!, heads, 0, headSize]);
    this.#network = network;
    this.#inputs = { encoder_hidden_states: encoded, encoder_attention_mask: mask };
    for (const name of decoder.inputNames) if (name.startsWith("past_key_values.")) this.#inputs[name] = empty;
  }

  /**
   * Reads more tokens of each sentence, and gives the state after each of them. Only the first call may give a sentence
   * more than one. The last call need not keep the cache.
   */
  async advance(tokens: readonly (readonly number[])[], isLast = false): Promise<Float32Array[][]> {
    const { config, decoder, Tensor } = this.#network;
    const ids = matrixOf(this.#network, tokens, config.pad_token_id, isLast ? WIDTH_STEP : 1);
    // What attends to the source is worked out in the first step alone.
    const isWanted = (name: string) => name.startsWith(NEW) || (this.#length === 0 && name !== STATES);
    const cache = isLast ? [] : decoder.outputNames.filter(isWanted);
    // The runtime never yields, so this lets other requests in between two steps.
    await setImmediate();
    const outputs = await decoder.run(
      {
        ...this.#inputs,
        input_ids: ids,
        use_cache_branch: new Tensor("bool", [this.#length > 0], [1]),
        [CACHED]: new Tensor("int64", [this.#length], [1]),
      },
      [STATES, ...cache],
    );
    for (const name of cache) {
      const input = name.replace(/^.*present/, "past_key_values");
      const output = outputs[name]!;
      this.#inputs[input] = name.startsWith(NEW) ? extendCache(this.#network, this.#inputs[input]!, output) : output;
    }
    this.#length += ids.dims[1]!;
    return slicesOf(outputs[STATES]!.data as Float32Array, tokens.length).map((states, row) =>
      slicesOf(states, ids.dims[1]!).slice(0, tokens[row]!.length),
    );
  }

  /**
   * Gives each row the cache of its parent, and drops the rows after the last. A parent that is not dropped must be
   * its own, so that no row is overwritten before it is read.
   */
  rearrange(parents: readonly number[]): void {
    for (const [name, { type, data, dims }] of Object.entries(this.#inputs)) {
      const [rows, ...rest] = dims as [number, ...number[]];
      const old = new Uint8Array((data as Float32Array).buffer, 0, (data as Float32Array).byteLength);
      const size = old.length / rows;
      const hasRoom = old.buffer.byteLength >= parents.length * size;
      const bytes = hasRoom ? new Uint8Array(old.buffer) : new Uint8Array(2 * parents.length * size);
      if (!hasRoom) bytes.set(old);
      for (const [row, parent] of parents.entries())
        if (row !== parent) bytes.copyWithin(row * size, parent * size, (parent + 1) * size);
      const Values = type === "int64" ? BigInt64Array : Float32Array;
      const values = new Values(bytes.buffer as ArrayBuffer, 0, (parents.length * size) / Values.BYTES_PER_ELEMENT);
      this.#inputs[name] = new this.#network.Tensor(type, values, [parents.length, ...rest]);
    }
  }
}

export class Model {
  readonly tokenizer: Tokenizer;
  /** The length of a decoder state. */
  readonly stateSize: number;
  /** The most tokens of a source or a target. */
  readonly maxTokens: number;
  readonly #network: Network;

  static async load(folder: string, pair: LanguagePair, threads: number): Promise<Model> {
    const { InferenceSession, Tensor } = loadRuntime();
    // Failures are thrown, so the runtime need not log them too.
    const open = (graph: Uint8Array) =>
      InferenceSession.create(graph, { intraOpNumThreads: threads, logSeverityLevel: 4, enableMemPattern: false });
    const files = await filesIn(folder);
    const config = await readConfig(join(folder, files.config));
    const tokenizer = await Tokenizer.load(folder, files, config, pair);
    const encoder = await parseFile(join(folder, files.encoder), (bytes) => open(editEncoder(bytes)));
    return parseFile(join(folder, files.decoder), async (bytes) => {
      const graphs = splitDecoder(bytes);
      const [decoder, outputLayer] = [await open(graphs.decoder), await open(graphs.outputLayer)];
      return new Model(tokenizer, { Tensor, config, encoder, decoder, outputLayer });
    });
  }

  private constructor(tokenizer: Tokenizer, network: Network) {
    const { config } = network;
    const positions = config.model_type === "t5" ? config.n_positions : config.max_position_embeddings;
    this.tokenizer = tokenizer;
    this.stateSize = config.d_model;
    this.maxTokens = WIDTH_STEP * Math.floor(positions / WIDTH_STEP) - tokenizer.targetStart.length;
    this.#network = network;
  }

  /** Runs the encoder. */
  async encode(sources: readonly (readonly number[])[]): Promise<Batch> {
    const network = this.#network;
    const ones = sources.map((source) => source.map(() => 1));
    const mask = matrixOf(network, ones, 0, WIDTH_STEP);
    const ids = matrixOf(network, sources, network.config.pad_token_id, WIDTH_STEP);
    const outputs = await network.encoder.run({ input_ids: ids, attention_mask: mask }, ["last_hidden_state"]);
    return new Batch(network, outputs.last_hidden_state!, mask);
  }

  /** For each state, the natural logarithm of every token's probability to come next. Padding never does. */
  async logProbs(states: readonly Float32Array[]): Promise<Float32Array[]> {
    if (states.length === 0) return [];
    const { config, outputLayer, Tensor } = this.#network;
    const data = new Float32Array(states.length * this.stateSize);
    for (const [at, state] of states.entries()) data.set(state, at * this.stateSize);
    const outputs = await outputLayer.run({ [STATES]: new Tensor(data, [1, states.length, this.stateSize]) });
    const rows = slicesOf(outputs[LOG_PROBS]!.data as Float32Array, states.length);
    for (const row of rows) row[config.pad_token_id] = Number.NEGATIVE_INFINITY;
    return rows;
  }
}
