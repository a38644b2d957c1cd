// The stored form of a trained word aligner.
import { crc32 } from "node:zlib";
import { message } from "../../messages/index.ts";
import { PrecedentError } from "../../model/problem.ts";
import type { TagModel } from "./tag-model.ts";
import type { TranslationTable } from "./translation-table.ts";

export interface Model {
  readonly lemma: TranslationTable;
  readonly stem: TranslationTable;
  readonly tagModel: TagModel;
}

/** Raise it with any change to keys, tags or the layout below: stored models must then be trained again. */
export const MODEL_VERSION = 1;

const WORD_BYTES = 4;
/** The checksum of all that follows it, and the version. */
const HEADER_WORDS = 2;

/** After the header comes each array, led by its length; every number takes four bytes. */
export function encodeModel({ lemma, stem, tagModel }: Model): Uint8Array {
  const arrays = [
    ...arraysOf(lemma),
    ...arraysOf(stem),
    tagModel.tagWeights,
    tagModel.sourceJumps,
    tagModel.targetJumps,
  ];
  const words = new Uint32Array(arrays.reduce((sum, { length }) => sum + 1 + length, HEADER_WORDS));
  let at = HEADER_WORDS;
  for (const { buffer, byteOffset, length } of arrays) {
    words[at] = length;
    words.set(new Uint32Array(buffer, byteOffset, length), at + 1);
    at += 1 + length;
  }
  words[1] = MODEL_VERSION;
  words[0] = crc32(words.subarray(1));
  return new Uint8Array(words.buffer);
}

function arraysOf(table: TranslationTable): (Int32Array | Float32Array)[] {
  const keys = (["source", "target"] as const).flatMap((side) => [
    table[`${side}Keys`],
    table[`${side}Occurrences`],
    table[`${side}Links`],
  ]);
  return [...keys, table.starts, table.partners, table.links, table.total];
}

export function decodeModel(bytes: Uint8Array): Model {
  // A copy, since the bytes need not start at a multiple of four.
  const { buffer } = new Uint8Array(bytes);
  const words = new Uint32Array(buffer, 0, Math.floor(bytes.length / WORD_BYTES));
  if (words[1] !== MODEL_VERSION || words[0] !== crc32(bytes.subarray(WORD_BYTES))) {
    throw new PrecedentError(message("align.damaged-model"));
  }
  let at = HEADER_WORDS;
  const integers = (): Int32Array => {
    const array = new Int32Array(buffer, (at + 1) * WORD_BYTES, words[at]);
    at += 1 + array.length;
    return array;
  };
  const floats = (): Float32Array => {
    const { byteOffset, length } = integers();
    return new Float32Array(buffer, byteOffset, length);
  };
  const table = (): TranslationTable => ({
    sourceKeys: integers(),
    sourceOccurrences: floats(),
    sourceLinks: floats(),
    targetKeys: integers(),
    targetOccurrences: floats(),
    targetLinks: floats(),
    starts: integers(),
    partners: integers(),
    links: floats(),
    total: floats(),
  });
  return {
    lemma: table(),
    stem: table(),
    tagModel: { tagWeights: floats(), sourceJumps: floats(), targetJumps: floats() },
  };
}
