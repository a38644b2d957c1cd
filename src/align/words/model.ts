import { crc32 } from "node:zlib";
import { PrecedentError } from "../../model/problem.ts";
import type { Habits } from "./matrix.ts";
import type { Table } from "./translation-table.ts";

export interface Model {
  readonly lemma: Table;
  readonly stem: Table;
  readonly habits: Habits;
}

/** Raise it with any change to keys, roles or the layout below: stored models must then be trained again. */
export const MODEL_VERSION = 1;

const WORD_BYTES = 4;
/** The checksum of all that follows it, and the version. */
const HEADER_WORDS = 2;

/** After the header comes each array, led by its length; every number takes four bytes. */
export function encodeModel({ lemma, stem, habits }: Model): Uint8Array {
  const arrays = [...arraysOf(lemma), ...arraysOf(stem), habits.roleWeights, habits.sourceJumps, habits.targetJumps];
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

function arraysOf(table: Table): (Int32Array | Float32Array)[] {
  const { sourceKeys, sourceOccurrences, sourceLinks, targetKeys, targetOccurrences, targetLinks } = table;
  const { starts, partners, links, total } = table;
  return [
    sourceKeys,
    sourceOccurrences,
    sourceLinks,
    targetKeys,
    targetOccurrences,
    targetLinks,
    starts,
    partners,
    links,
    total,
  ];
}

export function decodeModel(bytes: Uint8Array): Model {
  // A copy, since the bytes need not start at a multiple of four.
  const { buffer } = new Uint8Array(bytes);
  const words = new Uint32Array(buffer, 0, Math.floor(bytes.length / WORD_BYTES));
  if (words[1] !== MODEL_VERSION || words[0] !== crc32(bytes.subarray(WORD_BYTES))) {
    throw new PrecedentError("the word alignment model is damaged, or was made by another version of Precedent");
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
  const table = (): Table => ({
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
    habits: { roleWeights: floats(), sourceJumps: floats(), targetJumps: floats() },
  };
}
