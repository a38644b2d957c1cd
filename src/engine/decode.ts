// Greedy decoding in batches, which a sentence leaves when it ends, and teacher forcing, which reads a given target in
// one pass.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Model } from "./model.ts";

// Chosen, not fitted: at this size the caches of a model like OPUS-MT take about 100 MB.
const BATCH_SENTENCES = 32;
const BATCH_TOKENS = 1536;
/** Bounds the memory for probabilities, of which each token has a whole vocabulary's. */
const SCORED_AT_ONCE = 64;

/** A translation that runs past this has looped. Marian's own decoder allows three times the source. */
const lengthLimit = (sourceTokens: number): number => 3 * sourceTokens + 10;

/** A sentence whose next token is about to be chosen. */
export interface Step {
  /** The place of its request among those of the call. */
  readonly request: number;
  readonly tokens: readonly number[];
  /** The decoder's last hidden state. */
  readonly state: Float32Array;
  /** Every token's log probability, to be changed in place. The highest is chosen. Valid only during the call. */
  readonly scores: Float32Array;
}

/** Is called before each choice, with all the sentences of a batch that are past their forced tokens. */
export type Steer = (steps: readonly Step[]) => void | Promise<void>;

export interface CallOptions {
  readonly signal?: AbortSignal;
}

export interface DecodeOptions extends CallOptions {
  readonly steer?: Steer;
}

export interface DecodeRequest {
  readonly source: readonly number[];
  /** The tokens that the translation starts with. */
  readonly forced: readonly number[];
  /** The most tokens in all, the forced ones included. */
  readonly maxTokens?: number;
}

export interface ScoredTokens {
  /** The last is the end token, unless the translation was cut off. */
  readonly tokens: number[];
  /** The model's own log probability of each token, whatever forced or steered it. */
  readonly logProbs: number[];
}

/** Works through batches of items of like length, which need little padding. The results are in the items' order. */
async function inBatches<T>(
  model: Model,
  lengths: readonly number[],
  work: (indexes: number[]) => Promise<T[]>,
): Promise<T[]> {
  const order = [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!);
  const longest = lengths[order[0] ?? 0] ?? 0;
  if (longest > model.maxTokens)
    throw new PrecedentError(message("engine.too-long", { tokens: longest, most: model.maxTokens }));
  const results = new Array<T>(lengths.length);
  while (order.length > 0) {
    const indexes = order.splice(0, Math.min(BATCH_SENTENCES, Math.ceil(BATCH_TOKENS / lengths[order[0]!]!)));
    for (const [at, result] of (await work(indexes)).entries()) results[indexes[at]!] = result;
  }
  return results;
}

function argmax(scores: Float32Array): number {
  let best = 0;
  let highest = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < scores.length; token++) {
    if (scores[token]! > highest) {
      highest = scores[token]!;
      best = token;
    }
  }
  return best;
}

/** Each token's log probability, given the state before it. */
async function logProbsOf(model: Model, states: readonly Float32Array[], tokens: readonly number[]): Promise<number[]> {
  const logProbs: number[] = [];
  for (let from = 0; from < states.length; from += SCORED_AT_ONCE) {
    const rows = await model.logProbs(states.slice(from, from + SCORED_AT_ONCE));
    logProbs.push(...rows.map((row, at) => row[tokens[from + at]!]!));
  }
  return logProbs;
}

interface Hypothesis extends ScoredTokens {
  readonly request: number;
  readonly forced: readonly number[];
  readonly limit: number;
  /** A copy of the log probabilities for `steer` to change. */
  scores?: Float32Array;
}

async function decodeBatch(
  model: Model,
  sources: readonly (readonly number[])[],
  hypotheses: readonly Hypothesis[],
  { steer, signal }: DecodeOptions,
): Promise<void> {
  const { targetStart, end } = model.tokenizer;
  const batch = await model.encode(sources);
  const active = [...hypotheses];

  // As many forced tokens as every sentence has are read in one pass.
  const shared = Math.min(...active.map(({ forced, limit }) => Math.min(forced.length, limit - 1)));
  for (const { tokens, forced } of active) tokens.push(...forced.slice(0, shared));
  let states = await batch.advance(active.map(({ tokens }) => [...targetStart, ...tokens]));
  for (const [row, { tokens, logProbs }] of active.entries())
    logProbs.push(...(await logProbsOf(model, states[row]!.slice(targetStart.length - 1, -1), tokens)));

  for (;;) {
    signal?.throwIfAborted();
    const last = states.map((row) => row.at(-1)!);
    const logProbs = await model.logProbs(last);
    await steer?.(
      active.flatMap((hypothesis, row) => {
        const { request, tokens, forced } = hypothesis;
        if (tokens.length < forced.length) return [];
        hypothesis.scores ??= new Float32Array(logProbs[row]!.length);
        hypothesis.scores.set(logProbs[row]!);
        return { request, tokens, state: last[row]!, scores: hypothesis.scores };
      }),
    );
    for (let row = active.length - 1; row >= 0; row--) {
      const hypothesis = active[row]!;
      const token = hypothesis.forced[hypothesis.tokens.length] ?? argmax(hypothesis.scores ?? logProbs[row]!);
      hypothesis.logProbs.push(logProbs[row]![token]!);
      if (hypothesis.tokens.push(token) < hypothesis.limit && token !== end) continue;
      batch.remove(row);
      active[row] = active.at(-1)!;
      active.pop();
    }
    if (active.length === 0) return;
    states = await batch.advance(active.map(({ tokens }) => tokens.slice(-1)));
  }
}

export function decode(
  model: Model,
  requests: readonly DecodeRequest[],
  options: DecodeOptions = {},
): Promise<ScoredTokens[]> {
  const lengths = requests.map(({ source, forced }) => Math.max(source.length, forced.length));
  return inBatches(model, lengths, async (indexes) => {
    const hypotheses = indexes.map((request): Hypothesis => {
      const { source, forced, maxTokens = forced.length + lengthLimit(source.length) } = requests[request]!;
      return { request, forced, limit: Math.max(1, Math.min(maxTokens, model.maxTokens)), tokens: [], logProbs: [] };
    });
    const sources = indexes.map((at) => requests[at]!.source);
    await decodeBatch(model, sources, hypotheses, options);
    return hypotheses.map(({ tokens, logProbs }) => ({ tokens, logProbs }));
  });
}

export interface TextPair {
  readonly source: string;
  readonly target: string;
}

export interface ForcedStates {
  /** The target's tokens, and the end token. */
  readonly tokens: number[];
  /** The decoder's state before each token. They are views of a whole batch's, so copy what is to be kept. */
  readonly states: Float32Array[];
}

function teacherForce<T>(
  model: Model,
  pairs: readonly TextPair[],
  signal: AbortSignal | undefined,
  finish: (forced: ForcedStates) => T | Promise<T>,
): Promise<T[]> {
  const { tokenizer } = model;
  const sources = pairs.map(({ source }) => tokenizer.encodeSource(source));
  const targets = pairs.map(({ target }) => tokenizer.encodeTarget(target));
  const lengths = sources.map((source, at) => Math.max(source.length, targets[at]!.length));
  return inBatches(model, lengths, async (indexes) => {
    signal?.throwIfAborted();
    const batch = await model.encode(indexes.map((at) => sources[at]!));
    const read = indexes.map((at) => [...tokenizer.targetStart, ...targets[at]!]);
    const results: T[] = [];
    for (const [row, states] of (await batch.advance(read, true)).entries()) {
      const tokens = [...targets[indexes[row]!]!, tokenizer.end];
      results.push(await finish({ tokens, states: states.slice(-tokens.length) }));
    }
    return results;
  });
}

/** The keys and values of a nearest-neighbour datastore (Khandelwal et al. 2021). The output layer is not run. */
export function forcedStates(
  model: Model,
  pairs: readonly TextPair[],
  { signal }: CallOptions = {},
): Promise<ForcedStates[]> {
  return teacherForce(model, pairs, signal, (forced) => forced);
}

/** How likely the model finds each token of the given targets. */
export function score(model: Model, pairs: readonly TextPair[], { signal }: CallOptions = {}): Promise<ScoredTokens[]> {
  return teacherForce(model, pairs, signal, async ({ tokens, states }) => ({
    tokens,
    logProbs: await logProbsOf(model, states, tokens),
  }));
}
