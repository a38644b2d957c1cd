// Beam search in batches, which a sentence leaves when it ends, and teacher forcing, which reads a given target in one
// pass. The beam is pruned by a threshold (Freitag and Al-Onaizan 2017), and hypotheses that end alike are
// recombined, as in phrase-based decoders. So it is wide only where the model is in doubt.
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { EMPTY_HASH, hashPair } from "../util/hash.ts";
import { groupBy, longestFirst, sum } from "../util/lists.ts";
import { type CallOptions, free, type Model, PASS_TOKENS, type Row } from "./model.ts";
import { Scores } from "./scores.ts";

// Chosen, not fitted: at this size the caches of a model like OPUS-MT take about 70 MB.
const BATCH_SENTENCES = 32;
const BATCH_TOKENS = 1024;
/** Bounds the memory for probabilities, of which each token has a whole vocabulary's. */
const SCORED_AT_ONCE = 64;

// Hypotheses are recombined when so many last tokens agree, and one is at most so many tokens behind the other. That
// spared a third of the work, and left about as many words to edit.
const RECOMBINED_TOKENS = 2;
const RECOMBINED_LAG = 4;

/** A translation that runs past this has looped. Marian's own decoder allows three times the source. */
const lengthLimit = (sourceTokens: number): number => 3 * sourceTokens + 10;

/** A hypothesis whose next token is about to be chosen. */
export interface Step {
  /** The place of its request among those of the call. */
  readonly request: number;
  readonly tokens: readonly number[];
  /** Tells these tokens from others: the last of their `prefixHashes`. */
  readonly hash: number;
  /** The decoder's last hidden state. */
  readonly state: Float32Array;
  /** To be changed in place. Valid only during the call. */
  readonly scores: Scores;
}

/** A hash of each start of some tokens, from the empty one to the whole. */
export function prefixHashes(tokens: readonly number[]): number[] {
  const hashes = [EMPTY_HASH];
  for (const token of tokens) hashes.push(hashPair(hashes.at(-1)!, token));
  return hashes;
}

/** Is called before each choice, with all the hypotheses of a batch. */
export type Steer = (steps: readonly Step[]) => void | Promise<void>;

export interface DecodeOptions extends CallOptions {
  readonly steer?: Steer;
  /** By default the search is greedy. */
  readonly beam?: Beam;
}

export interface Beam {
  /** The most hypotheses of a sentence. */
  readonly width: number;
  /** A hypothesis is dropped when its log probability is this far below the best. */
  readonly threshold: number;
}

const GREEDY: Beam = { width: 1, threshold: 0 };

export interface DecodeRequest {
  readonly source: readonly number[];
  /** The tokens that the translation starts with. */
  readonly forced: readonly number[];
  /** The most tokens in all, the forced ones included. At least one follows those. */
  readonly maxTokens?: number;
  /** It has one hypothesis, whatever the beam. */
  readonly isGreedy?: boolean;
}

export interface ScoredTokens {
  /** The last is the end token, unless the translation was cut off. */
  readonly tokens: number[];
  /** The model's own log probability of each token, whatever forced or steered it. */
  readonly logProbs: number[];
}

/** Works through batches of items of one kind and of like length, which need little padding. The results are in the items' order. */
async function inBatches<T>(
  model: Model,
  lengths: readonly number[],
  batchTokens: number,
  work: (indexes: number[]) => Promise<T[]>,
  kindOf: (index: number) => number = () => 0,
): Promise<T[]> {
  const order = longestFirst(lengths);
  const longest = lengths[order[0] ?? 0] ?? 0;
  if (longest > model.maxTokens)
    throw new PrecedentError(message("engine.too-long", { tokens: longest, most: model.maxTokens }));
  const results = new Array<T>(lengths.length);
  for (const rest of groupBy(order, kindOf).values()) {
    while (rest.length > 0) {
      const indexes = rest.splice(0, Math.min(BATCH_SENTENCES, Math.ceil(batchTokens / lengths[rest[0]!]!)));
      for (const [at, result] of (await work(indexes)).entries()) results[indexes[at]!] = result;
    }
  }
  return results;
}

/** Each token's log probability, given the state before it. */
async function logProbsOf(model: Model, states: readonly Float32Array[], tokens: readonly number[]): Promise<number[]> {
  const logProbs: number[] = [];
  for (let from = 0; from < states.length; from += SCORED_AT_ONCE) {
    const rows = await model.logProbs(states.slice(from, from + SCORED_AT_ONCE));
    logProbs.push(...rows.map((row, at) => row[tokens[from + at]!]!));
    free(rows[0]!);
  }
  return logProbs;
}

export interface DecodedTokens extends ScoredTokens {
  /** The sum of the tokens' log probabilities as they were steered. */
  readonly score: number;
}

/** The search for one request. */
interface Search {
  readonly request: number;
  readonly forced: readonly number[];
  readonly limit: number;
  readonly beam: Beam;
  readonly finished: DecodedTokens[];
  /** For each run of last tokens, the best hypothesis that has lately ended with it. */
  readonly endings: Map<string, Hypothesis>;
}

interface Hypothesis extends DecodedTokens {
  readonly search: Search;
  /** It has read all the tokens but the last, or all of them if they were forced. */
  readonly row: Row;
  readonly hash: number;
  readonly parent?: Hypothesis;
  /** A better one has come to the same tokens. */
  isBeaten?: boolean;
}

const isBeaten = (one: Hypothesis | undefined, depth = RECOMBINED_LAG): boolean =>
  one !== undefined && depth >= 0 && (one.isBeaten === true || isBeaten(one.parent, depth - 1));

/** Two hypotheses with the same last tokens would go on alike, so the less likely is beaten. */
function recombine(one: Hypothesis): void {
  const { tokens, score, search } = one;
  const ending = tokens.slice(-RECOMBINED_TOKENS).join();
  const other = search.endings.get(ending);
  const isRival =
    other &&
    tokens.length - other.tokens.length <= RECOMBINED_LAG &&
    other.tokens.some((token, at) => token !== tokens[at]);
  if (isRival) (other.score >= score ? one : other).isBeaten = true;
  if (!one.isBeaten) search.endings.set(ending, one);
}

/** Those of a search's longer hypotheses that stay in its beam. The likeliest does, unless a finished one is far ahead. */
function pruned(rivals: Hypothesis[], { finished, beam: { width, threshold } }: Search): Hypothesis[] {
  rivals.sort((a, b) => b.score - a.score);
  const floor = Math.max(rivals[0]!.score, ...finished.map(({ score }) => score)) - threshold;
  const near = rivals.filter(({ score }) => score >= floor);
  for (const one of near) recombine(one);
  const unbeaten = near.filter((one) => !isBeaten(one));
  return (unbeaten.length > 0 ? unbeaten : near.slice(0, 1)).slice(0, width - finished.length);
}

/**
 * The best comes first. One that was cut off has looped, and is never the best. Within a pruned beam, dividing by the
 * length or rewarding it left more words to edit.
 */
export function byMerit(end: number): (a: DecodedTokens, b: DecodedTokens) => number {
  const hasEnded = ({ tokens }: DecodedTokens): number => Number(tokens.at(-1) === end);
  return (a, b) => hasEnded(b) - hasEnded(a) || b.score - a.score;
}

/** Puts each hypothesis in a place that its sentence had in the step before where it can, so that few caches are copied. */
function inPlacesOf(before: readonly Row[], hypotheses: readonly Hypothesis[]): Hypothesis[] {
  const rest = groupBy(hypotheses, ({ row }) => row.sentence);
  const placed = hypotheses.map((_, at) => before[at] && rest.get(before[at].sentence)?.shift());
  const moved = [...rest.values()].flat();
  return placed.map((one) => one ?? moved.pop()!);
}

async function decodeBatch(
  model: Model,
  sources: readonly (readonly number[])[],
  searches: readonly Search[],
  options: DecodeOptions,
): Promise<void> {
  const { targetStart, end } = model.tokenizer;
  const batch = await model.encode(sources, options);

  // The forced tokens are read in one pass. A sentence then waits until the others are as long as it is.
  let waiting: Hypothesis[] = [];
  for (const row of await batch.start(searches.map(({ forced }) => [...targetStart, ...forced]))) {
    const search = searches[row.sentence]!;
    const tokens = [...search.forced];
    const logProbs = await logProbsOf(model, row.states.slice(targetStart.length - 1, -1), tokens);
    waiting.push({ search, row, tokens, hash: prefixHashes(tokens).at(-1)!, logProbs, score: sum(logProbs) });
  }

  let [active, rows]: [Hypothesis[], Row[]] = [[], []];
  for (let length = 0; active.length + waiting.length > 0; length++) {
    const joining = waiting.filter(({ tokens }) => tokens.length === length);
    waiting = waiting.filter(({ tokens }) => tokens.length > length);
    active.push(...joining);
    rows.push(...joining.map(({ row }) => row));
    if (active.length === 0) continue;
    const last = rows.map(({ states }) => states.at(-1)!);
    const own = await model.logProbs(last);
    const steps = active.map(
      ({ search: { request }, tokens, hash }, row): Step => ({
        request,
        tokens,
        hash,
        state: last[row]!,
        scores: new Scores(own[row]!),
      }),
    );
    await options.steer?.(steps);

    const extended = active.flatMap((parent, row) => {
      const { search, tokens, logProbs, score } = parent;
      const { scores } = steps[row]!;
      return scores.highest(search.beam.width, search.beam.threshold).map((token) => ({
        search,
        row: rows[row]!,
        parent,
        tokens: [...tokens, token],
        hash: hashPair(parent.hash, token),
        logProbs: [...logProbs, scores.own[token]!],
        score: score + scores.shift + scores.get(token),
      }));
    });
    free(own[0]!);
    const open: Hypothesis[] = [];
    for (const [search, rivals] of groupBy(extended, (one) => one.search)) {
      for (const rival of pruned(rivals, search)) {
        const { tokens, logProbs, score } = rival;
        if (tokens.length < search.limit && tokens.at(-1) !== end) open.push(rival);
        else search.finished.push({ tokens, logProbs, score });
      }
    }
    active = inPlacesOf(rows, open);
    const [read, next] = [active.map(({ row }) => row), active.map(({ tokens }) => tokens.at(-1)!)];
    rows = active.length > 0 ? await batch.advance(read, next) : [];
  }
  batch.close();
}

/** Each request's hypotheses, the best first. There are none only where steering has ruled out every token. */
export function decode(
  model: Model,
  requests: readonly DecodeRequest[],
  options: DecodeOptions = {},
): Promise<DecodedTokens[][]> {
  const lengths = requests.map(({ source, forced }) => Math.max(source.length, forced.length));
  async function work(indexes: number[]): Promise<DecodedTokens[][]> {
    const searches = indexes.map((request): Search => {
      const { source, forced, isGreedy, maxTokens = forced.length + lengthLimit(source.length) } = requests[request]!;
      return {
        request,
        forced,
        limit: Math.min(maxTokens, model.maxTokens),
        beam: isGreedy ? GREEDY : (options.beam ?? GREEDY),
        finished: [],
        endings: new Map(),
      };
    });
    const sources = indexes.map((at) => requests[at]!.source);
    await decodeBatch(model, sources, searches, options);
    return searches.map(({ finished }) => finished.sort(byMerit(model.tokenizer.end)));
  }
  return inBatches(model, lengths, BATCH_TOKENS, work, (at) => Number(requests[at]!.forced.length > 0));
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

/** Reads given targets, and has `finish` make something of each. */
export function teacherForce<T>(
  model: Model,
  pairs: readonly TextPair[],
  options: CallOptions,
  finish: (forced: ForcedStates, at: number) => T | Promise<T>,
): Promise<T[]> {
  const { tokenizer } = model;
  const sources = pairs.map(({ source }) => tokenizer.encodeSource(source));
  const targets = pairs.map(({ target }) => tokenizer.encodeTarget(target));
  const lengths = sources.map((source, at) => Math.max(source.length, targets[at]!.length));
  return inBatches(model, lengths, PASS_TOKENS, async (indexes) => {
    const batch = await model.encode(
      indexes.map((at) => sources[at]!),
      options,
    );
    const read = indexes.map((at) => [...tokenizer.targetStart, ...targets[at]!]);
    const results: T[] = [];
    for (const { sentence, states } of await batch.start(read, false)) {
      const tokens = [...targets[indexes[sentence]!]!, tokenizer.end];
      results.push(await finish({ tokens, states: states.slice(-tokens.length) }, indexes[sentence]!));
    }
    batch.close();
    return results;
  });
}

/** The keys and values of a nearest-neighbour datastore (Khandelwal et al. 2021). The output layer is not run. */
export function forcedStates(
  model: Model,
  pairs: readonly TextPair[],
  options: CallOptions = {},
): Promise<ForcedStates[]> {
  return teacherForce(model, pairs, options, (forced) => forced);
}

/** How likely the model finds each token of the given targets. */
export function score(model: Model, pairs: readonly TextPair[], options: CallOptions = {}): Promise<ScoredTokens[]> {
  return teacherForce(model, pairs, options, async ({ tokens, states }) => ({
    tokens,
    logProbs: await logProbsOf(model, states, tokens),
  }));
}
