import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Print, printOf } from "../corpus/print.ts";

/** What mining takes from one document. Any thread or machine can make it. */
export interface Digest {
  readonly words: number;
  readonly print: Print;
  /** The sentences that count, for `unpackSentences`. */
  readonly packed: Uint8Array;
}

export function digestOf(document: readonly string[]): Digest {
  const { print, sentences, words } = printOf(document);
  return { words, print, packed: deflateRawSync(serialize(sentences), { level: 1 }) };
}

export function unpackSentences(packed: Uint8Array): string[] {
  return deserialize(inflateRawSync(packed));
}
