// The datastore of nearest-neighbour decoding (Khandelwal et al. 2021): for each token of a unit's target, the
// decoder's state before it. A state is kept as one bit for each of its units, which says whether that unit is above
// its mean, and states are compared by Hamming distance. On held-out sentences such keys predicted the next token as
// well as whitened floats did, and they take a thirty-second of the room. Beside each key of the memory's sample
// stands what the model itself would have written there, for residuals.ts.
import { capitalised } from "../model/letter-case.ts";
import { bitCount, pack, type Sections, unpack } from "../util/packed.ts";
import { forcedStates, type TextPair, teacherForce } from "./decode.ts";
import { type CallOptions, free, type Model } from "./model.ts";
import { highestScores } from "./scores.ts";

/** Changes whenever a unit's keys could, or the features that trust.ts weighs. */
export const KEYS_VERSION = 5;

/** The model's expectations at a place are of the unit's own token, and after it of its two likeliest others. */
export const TOKENS_PER_PLACE = 3;
/** A surprisal is kept in a byte, in steps of this many nats. */
export const SURPRISAL_STEP = 1 / 16;

const SECTIONS = {
  tokens: Int32Array,
  keys: Int32Array,
  isCopied: Uint8Array,
  expected: Int32Array,
  surprisals: Uint8Array,
};

/**
 * For each place of a target and for its end: the token, the key, and whether it is part of a figure or a name. Then,
 * if they were asked for, the model's expectations: some tokens, and their surprisals.
 */
export type UnitKeys = Sections<typeof SECTIONS>;

export const openKeys = (bytes: Uint8Array): UnitKeys => unpack(SECTIONS, bytes);

// A thousand states give each mean to about 3% of its unit's spread.
const RANDOM_TEXTS = 40;
const RANDOM_TEXT_TOKENS = 24;

/**
 * The mean is taken over random text, with tokens drawn by Zipf's law. It serves as well as the memory's own would, and
 * so a key depends on its unit alone, and on no other client's text.
 */
async function meanState(model: Model): Promise<Float32Array> {
  const pieces = model.tokenizer.texts.filter((text) => text !== "" && text !== "\uFFFD");
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  const pieceAt = (draw: number) => pieces[Math.floor(pieces.length ** ((draw * draw * goldenRatio) % 1)) - 1];
  const pairs = Array.from({ length: RANDOM_TEXTS }, (_, at) => {
    const drawn = Array.from({ length: RANDOM_TEXT_TOKENS }, (_, place) => pieceAt(at * RANDOM_TEXT_TOKENS + place));
    return { source: drawn.join(""), target: drawn.join("") };
  });
  const states = (
    await forcedStates(
      model,
      pairs.filter((pair) => fits(model, pair)),
    )
  ).flatMap((one) => one.states);
  const mean = new Float32Array(model.stateSize);
  for (const state of states)
    for (let unit = 0; unit < mean.length; unit++) mean[unit]! += state[unit]! / states.length;
  return mean;
}

function setBits(state: Float32Array, mean: Float32Array, keys: Int32Array, start: number): void {
  for (let unit = 0; unit < mean.length; unit++)
    keys[start + (unit >> 5)]! |= +(state[unit]! > mean[unit]!) << (unit & 31);
}

const means = new WeakMap<Model, Promise<Float32Array>>();

/** The function that turns this model's states into keys. */
export async function keyEncoder(model: Model): Promise<(states: readonly Float32Array[]) => Int32Array> {
  if (!means.has(model)) means.set(model, meanState(model));
  const mean = await means.get(model)!;
  const size = Math.ceil(mean.length / 32);
  return (states) => {
    const keys = new Int32Array(states.length * size);
    for (const [at, state] of states.entries()) setBits(state, mean, keys, at * size);
    return keys;
  };
}

export const fits = ({ tokenizer, maxTokens }: Model, { source, target }: TextPair): boolean =>
  Math.max(tokenizer.encodeSource(source).length, tokenizer.encodeTarget(target).length) <= maxTokens;

const SHORTEST_WORD = 5;

/**
 * Models read capitals as noise, so sentences come to them in ordinary letters, and examples must too. The vocabulary
 * tells how a word is usually written: in the way that takes fewer tokens. A short word alone is an abbreviation.
 */
function truecased(text: string, encode: (text: string) => readonly number[]): string {
  return text.replace(/(?<!\p{L})\p{Lu}+(?:[^\p{L}]+\p{Lu}+)*(?!\p{L})/gu, (run: string, start: number) => {
    const words = run.split(/\P{L}+/u);
    if (words.every(({ length }) => length < SHORTEST_WORD)) return run;
    return run.replace(/\p{L}+/gu, (word: string, offset: number) => {
      const [small, title] = [word.toLowerCase(), capitalised(word.toLowerCase())];
      const isTitle = start + offset === 0 || words.length === 1 || encode(title).length < encode(small).length;
      return isTitle ? title : small;
    });
  });
}

export const readable = ({ tokenizer }: Model, { source, target }: TextPair): TextPair => ({
  source: truecased(source, (text) => tokenizer.encodeSource(text)),
  target: truecased(target, (text) => tokenizer.encodeTarget(text)),
});

/** A name may take an ending in either language. */
const isSameName = (a: string, b: string): boolean =>
  a === b || (Math.min(a.length, b.length) >= 4 && (a.startsWith(b) || b.startsWith(a)));

/**
 * The places of the tokens that no example may teach: its figures, what the model cannot write, and the names that a
 * sentence with these words lacks. A name is one that the unit lists, or a capitalised word that is on both its sides.
 */
export function copiedPlaces(
  pieces: readonly string[],
  unit: { readonly source: string; readonly names?: readonly string[] },
  words: readonly string[] = [],
): Set<number> {
  const capitalisedWords = (unit.source.match(/\p{L}+/gu) ?? []).filter((word) => /\p{Lu}/u.test(word));
  const names = [...capitalisedWords, ...(unit.names ?? [])]
    .map((word) => word.toLowerCase())
    .filter((name) => !words.some((word) => isSameName(name, word)));
  const isName = (word: string): boolean =>
    names.some((name) => (/\p{Lu}/u.test(word) ? isSameName(name, word.toLowerCase()) : name === word));
  const placeOfCharacter = pieces.flatMap((piece, place) => new Array<number>(piece.length).fill(place));
  const copied = new Set<number>();
  for (const { 0: word, index } of pieces.join("").matchAll(/\p{L}+|[\p{N}\uFFFD]+/gu)) {
    if (/^\p{L}/u.test(word) && !isName(word)) continue;
    for (const place of placeOfCharacter.slice(index, index + word.length)) copied.add(place);
  }
  return copied;
}

async function expectationsAt(model: Model, states: readonly Float32Array[], tokens: readonly number[]) {
  const rows = await model.logProbs(states);
  const kept = rows.flatMap((row, at) =>
    [...new Set([tokens[at]!, ...highestScores(row, TOKENS_PER_PLACE)])]
      .slice(0, TOKENS_PER_PLACE)
      .map((token) => ({ token, surprisal: -row[token]! / SURPRISAL_STEP })),
  );
  if (rows[0]) free(rows[0]);
  return {
    expected: Int32Array.from(kept, ({ token }) => token),
    surprisals: Uint8Array.from(kept, ({ surprisal }) => Math.min(255, Math.round(surprisal))),
  };
}

export interface UnitToRead extends TextPair {
  /** The model's expectations are wanted too. They take the output layer, which is a third of the work or more. */
  readonly isOfSample?: boolean;
}

/** Whether keys are all that `encodeUnits` would give for a unit. */
export function serves(bytes: Uint8Array, { isOfSample }: UnitToRead): boolean {
  const { tokens, expected } = openKeys(bytes);
  return !isOfSample || expected.length === TOKENS_PER_PLACE * tokens.length;
}

/** An `EngineTask`: each unit's keys, for `openKeys`. A unit that is too long for the model has none. */
export async function encodeUnits(
  model: Model,
  given: readonly UnitToRead[],
  options: CallOptions,
): Promise<Uint8Array[]> {
  const keysOf = await keyEncoder(model);
  const units = given.map((unit) => ({ ...unit, ...readable(model, unit) }));
  async function packed({ source, isOfSample }: UnitToRead, tokens: number[] = [], states: Float32Array[] = []) {
    const copied = copiedPlaces(
      tokens.map((token) => model.tokenizer.texts[token]!),
      { source },
    );
    return pack(SECTIONS, {
      tokens: Int32Array.from(tokens),
      keys: keysOf(states),
      isCopied: Uint8Array.from(tokens, (_, place) => Number(copied.has(place))),
      ...(await expectationsAt(model, isOfSample ? states : [], tokens)),
    });
  }
  const fitting = units.filter((unit) => fits(model, unit));
  const read = await teacherForce(model, fitting, options, ({ tokens, states }, at) =>
    packed(fitting[at]!, tokens, states),
  );
  return Promise.all(units.map((unit) => read[fitting.indexOf(unit)] ?? packed(unit)));
}

/** In how many bits a key differs from the one at a place among others. */
export function distanceTo(key: Int32Array, keys: Int32Array, place: number): number {
  let distance = 0;
  for (let word = 0, start = place * key.length; word < key.length; word++)
    distance += bitCount(key[word]! ^ keys[start + word]!);
  return distance;
}

/** 1 where all bits of two keys agree, and 0 where half of them do. */
export const similarityOf = (distance: number, bits: number): number => 1 - (2 * distance) / bits;
