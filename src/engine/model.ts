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
import { ADDED, ENCODER_OUTPUT, editEncoder, LOG_PROBS, POOL, SLOTS, STATES, splitDecoder } from "./graph.ts";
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

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Resolves when no more urgent call is running. */
  readonly turn?: () => Promise<void>;
}

/** The runtime never yields, so this lets other calls in before each pass. */
async function giveWay({ signal, turn }: CallOptions): Promise<void> {
  await setImmediate();
  await turn?.();
  signal?.throwIfAborted();
}

interface Network {
  readonly Tensor: typeof Onnx.Tensor;
  readonly config: ModelConfig;
  readonly encoder: Onnx.InferenceSession;
  readonly firstPass: Onnx.InferenceSession;
  readonly step: Onnx.InferenceSession;
  readonly outputLayer: Onnx.InferenceSession;
}

/** The runtime adds four products at a time, and rounds a remainder otherwise. With none, padding changes no bit. */
const WIDTH_STEP = 4;
/** A pass over so many tokens keeps the processor busy, stays in its cache, and is soon over for a call that waits. */
export const PASS_TOKENS = 160;

/** Token ids as a matrix, padded on the right to a multiple of `step`. */
function matrixOf({ Tensor }: Network, rows: readonly (readonly number[])[], padding: number, step = 1): Onnx.Tensor {
  const width = step * Math.ceil(Math.max(...rows.map((row) => row.length)) / step);
  const data = new BigInt64Array(rows.length * width).fill(BigInt(padding));
  for (const [at, row] of rows.entries()) data.set(row.map(BigInt), at * width);
  return new Tensor("int64", data, [rows.length, width]);
}

const slicesOf = (data: Float32Array, count: number): Float32Array[] =>
  Array.from({ length: count }, (_, at) => data.subarray((at * data.length) / count, ((at + 1) * data.length) / count));

const { port1: closedPort } = new MessageChannel();
closedPort.close();

/** Frees an array's whole buffer now. Each step makes megabytes of them, and each 64 MB costs a full collection. */
export const free = ({ buffer }: ArrayBufferView): void => closedPort.postMessage(null, [buffer as ArrayBuffer]);

/** The array at another length, in its own buffer while that has room. It must not be read again. */
function resized(values: Float32Array, length: number): Float32Array {
  if (values.buffer.byteLength >= length * values.BYTES_PER_ELEMENT) return new Float32Array(values.buffer, 0, length);
  const larger = new Float32Array(2 * length).subarray(0, length);
  larger.set(values);
  free(values);
  return larger;
}

const ENCODED = "encoder_hidden_states";

/** A source, and the start of a target that the decoder has read. It is of use only in the batch that made it. */
export interface Row {
  /** The place of its source among the batch's. */
  readonly sentence: number;
  /** For each head, where the pools hold each token's key and value. */
  readonly slots: readonly (readonly number[])[];
  /** The decoder's state after each of the tokens that it read last. */
  readonly states: Float32Array[];
}

/** Sentences that are being decoded together. */
export class Batch {
  readonly #network: Network;
  readonly #options: CallOptions;
  readonly #heads: number;
  readonly #headSize: number;
  /** The padded length of the sources. */
  readonly #width: number;
  /** Of [sentence, token]. */
  readonly #mask: BigInt64Array;
  readonly #sentences: number;
  /** The states, keys and values of the sources, by the names of their inputs. */
  readonly #bySentence = new Map<string, Float32Array>();
  /** The same with a copy for each row, as the decoder takes them, and the sentence whose copy is in each place. */
  readonly #byRow = new Map<string, Float32Array>();
  #copied: readonly number[] = [];
  /** The keys and values of the targets, of [slot, unit]. They are only appended to. */
  readonly #pools = new Map<string, Float32Array>();
  #slotCount = 0;

  constructor(network: Network, encoded: Float32Array, mask: Onnx.Tensor, options: CallOptions) {
    const { config, step } = network;
    this.#network = network;
    this.#options = options;
    this.#heads = config.model_type === "t5" ? config.num_heads : config.decoder_attention_heads;
    this.#headSize = config.model_type === "t5" ? config.d_kv : config.d_model / this.#heads;
    this.#width = mask.dims[1]!;
    this.#mask = mask.data as BigInt64Array;
    this.#sentences = mask.dims[0]!;
    this.#bySentence.set(ENCODED, encoded);
    for (const name of step.inputNames) if (name.startsWith(POOL)) this.#pools.set(name, new Float32Array());
  }

  /**
   * Reads the start of each sentence's target in one pass. Starts of one token are read as they are, and others padded,
   * so a batch that has both kinds would round the first kind otherwise.
   */
  start(targets: readonly (readonly number[])[], goesOn = true): Promise<Row[]> {
    const slots = Array.from({ length: this.#heads }, () => []);
    const rows = targets.map((_, sentence) => ({ sentence, slots, states: [] }));
    const widthStep = goesOn && targets.every(({ length }) => length === 1) ? 1 : WIDTH_STEP;
    return this.#read(this.#network.firstPass, rows, targets, widthStep, this.#bySentence, goesOn);
  }

  /** Reads one more token after each of some equally long rows. It is fastest where sentences keep their places. */
  advance(rows: readonly Row[], tokens: readonly number[]): Promise<Row[]> {
    const { step } = this.#network;
    for (const [name, source] of this.#bySentence) {
      if (!step.inputNames.includes(name)) continue;
      const size = source.length / this.#sentences;
      const copies = resized(this.#byRow.get(name) ?? new Float32Array(), rows.length * size);
      for (const [at, { sentence }] of rows.entries())
        if (this.#copied[at] !== sentence)
          copies.set(source.subarray(sentence * size, (sentence + 1) * size), at * size);
      this.#byRow.set(name, copies);
    }
    this.#copied = rows.map(({ sentence }) => sentence);
    const added = tokens.map((token) => [token]);
    return this.#read(step, rows, added, 1, this.#byRow, true);
  }

  /** Frees the caches. The states stay valid. */
  close(): void {
    for (const caches of [this.#bySentence, this.#byRow, this.#pools])
      for (const values of caches.values()) free(values);
  }

  async #read(
    decoder: Onnx.InferenceSession,
    rows: readonly Row[],
    tokens: readonly (readonly number[])[],
    widthStep: number,
    sources: ReadonlyMap<string, Float32Array>,
    keepsCaches: boolean,
  ): Promise<Row[]> {
    const ids = matrixOf(this.#network, tokens, this.#network.config.pad_token_id, widthStep);
    const width = ids.dims[1]!;
    const caches = keepsCaches ? decoder.outputNames.filter((name) => name !== STATES) : [];
    await giveWay(this.#options);
    const outputs = await decoder.run({ ...this.#inputs(rows, sources), input_ids: ids }, [STATES, ...caches]);
    for (const name of caches) this.#keep(name.slice(ADDED.length), outputs[name]!.data as Float32Array);
    const first = this.#slotCount;
    this.#slotCount += rows.length * this.#heads * width;
    return slicesOf(outputs[STATES]!.data as Float32Array, rows.length).map((states, at) => ({
      sentence: rows[at]!.sentence,
      slots: rows[at]!.slots.map((old, head) =>
        old.concat(tokens[at]!.map((_, place) => first + (at * this.#heads + head) * width + place)),
      ),
      states: slicesOf(states, width).slice(0, tokens[at]!.length),
    }));
  }

  #inputs(rows: readonly Row[], sources: ReadonlyMap<string, Float32Array>): Record<string, Onnx.Tensor> {
    const { config, Tensor } = this.#network;
    const [heads, width, unit] = [this.#heads, this.#width, this.#headSize];
    const { length } = rows[0]!.slots[0]!;
    const slots = new Int32Array(rows.length * heads * length);
    for (const [at, some] of rows.flatMap((row) => row.slots).entries()) slots.set(some, at * length);
    const mask = new BigInt64Array(rows.length * width);
    for (const [at, { sentence }] of rows.entries())
      mask.set(this.#mask.subarray(sentence * width, (sentence + 1) * width), at * width);
    const inputs: Record<string, Onnx.Tensor> = {
      encoder_attention_mask: new Tensor("int64", mask, [rows.length, width]),
      [SLOTS]: new Tensor(slots, [rows.length, heads, length]),
    };
    for (const [name, values] of this.#pools) inputs[name] = new Tensor(values, [this.#slotCount, unit]);
    for (const [name, values] of sources) {
      const dims = name === ENCODED ? [width, config.d_model] : [heads, width, unit];
      inputs[name] = new Tensor(values, [rows.length, ...dims]);
    }
    return inputs;
  }

  #keep(name: string, added: Float32Array): void {
    const pool = this.#pools.get(POOL + name);
    if (!pool) return void this.#bySentence.set(name, added);
    const { length } = pool;
    const values = resized(pool, length + added.length);
    values.set(added, length);
    free(added);
    this.#pools.set(POOL + name, values);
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
    // Failures are thrown, so the runtime need not log them too. Its arena never shrinks, and pays only for the
    // many small tensors of a step.
    const open = (graph: Uint8Array, enableCpuMemArena = false) =>
      InferenceSession.create(graph, {
        intraOpNumThreads: threads,
        logSeverityLevel: 4,
        enableMemPattern: false,
        enableCpuMemArena,
      });
    const files = await filesIn(folder);
    const config = await readConfig(join(folder, files.config));
    const tokenizer = await Tokenizer.load(folder, files, config, pair);
    const encoder = await parseFile(join(folder, files.encoder), (bytes) => open(editEncoder(bytes)));
    return parseFile(join(folder, files.decoder), async (bytes) => {
      const graphs = splitDecoder(bytes);
      const [firstPass, step] = [await open(graphs.firstPass), await open(graphs.step, true)];
      const outputLayer = await open(graphs.outputLayer);
      return new Model(tokenizer, { Tensor, config, encoder, firstPass, step, outputLayer });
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

  /** Runs the encoder, on a few sources at a time. They need least padding where the longest come first. */
  async encode(sources: readonly (readonly number[])[], options: CallOptions = {}): Promise<Batch> {
    const network = this.#network;
    const maskOf = (some: typeof sources) =>
      matrixOf(
        network,
        some.map((source) => source.map(() => 1)),
        0,
        WIDTH_STEP,
      );
    const mask = maskOf(sources);
    const size = mask.dims[1]! * this.stateSize;
    const encoded = new Float32Array(sources.length * size);
    for (let done = 0; done < sources.length; ) {
      const some = sources.slice(done, done + Math.ceil(PASS_TOKENS / sources[done]!.length));
      const ids = matrixOf(network, some, network.config.pad_token_id, WIDTH_STEP);
      await giveWay(options);
      const outputs = await network.encoder.run({ input_ids: ids, attention_mask: maskOf(some) });
      const all = outputs[ENCODER_OUTPUT]!.data as Float32Array;
      for (const states of slicesOf(all, some.length)) encoded.set(states, done++ * size);
      free(all);
    }
    return new Batch(network, encoded, mask, options);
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
