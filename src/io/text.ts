// Decodes a file, whole or streamed. One encoding is chosen for all of it, and bytes that are invalid in it are an
// error.

import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import { chardet } from "jschardet";
import { type Message, message } from "../messages/index.ts";
import { fileError, UsageError } from "../model/problem.ts";
import { countUtf8, detectCodePage } from "./encodings.ts";
import { asBuffer, MEGABYTE, readBytes, rethrowForFile } from "./files.ts";

/** An XML declaration's encoding. `utf-16` is ignored: a declaration that is readable as ASCII is not in UTF-16. */
export const XML_ENCODING = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i;

// The library is trusted to detect UTF-16 and binary files, but not code pages, which it guesses even from one letter.
const DETECTED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "iso8859-2", "cp1252"];

/** Such bytes are neither UTF-16 nor binary. The library takes longer to say so than splitting their sentences does. */
const isPlainUtf8 = (bytes: Buffer): boolean => isUtf8(bytes) && !/[^\t-\r -\xff]/.test(bytes.toString("latin1"));

/** Detected Unicode overrides `stated`, since editors save a file as UTF-8 without updating its declaration. */
function chooseEncoding(bytes: Buffer, file: string, stated: string | undefined): string {
  // The sample starts shortly before the place where plain ASCII ends.
  const start = Math.max(0, bytes.toString("latin1").search(/[\0\x80-\xff]/) - 256);
  const sample = bytes.subarray(start, start + MEGABYTE);
  const encoding = isPlainUtf8(sample)
    ? "utf-8"
    : chardet.detect(sample, { includeEncodings: DETECTED, compatNames: false }).encoding;
  if (encoding?.startsWith("utf-16")) return encoding === "utf-16-be" || bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  const { valid, invalid, doubtful } = countUtf8(sample);
  if (!encoding && (invalid === 0 || valid < invalid)) throw fileError(file, message("file.binary"));
  if (valid > 0 && (valid >= invalid || !stated)) return "utf-8";
  const chosen = stated ?? (invalid + doubtful === 0 ? "utf-8" : detectCodePage(sample));
  if (chosen) return chosen;
  throw fileError(file, message("encoding.unclear"), invalid > 0 ? placeOfDamage(bytes, 1, 0) : undefined);
}

function lineEndsIn(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, at + 1)) count++;
  return count;
}

/** Where UTF-8 first breaks in `bytes`, which start on `line`, after `offset` bytes of their file. */
function placeOfDamage(bytes: Buffer, line: number, offset: number): Message {
  const repaired = Buffer.from(bytes.toString());
  const differs = repaired.findIndex((byte, at) => byte !== bytes[at]);
  const at = repaired.lastIndexOf("\ufffd", differs);
  return message("place.line-byte", { line: line + lineEndsIn(bytes.subarray(0, at)), byte: offset + at + 1 });
}

/** The standard name of an encoding that a caller names. */
function checkedEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new UsageError(message("encoding.unknown", { name }));
  }
}

/** Decodes a file's chunks in turn; a call with none ends it. */
function decoderFor(first: Buffer, file: string, named?: string, declaration?: RegExp): (chunk?: Buffer) => string {
  const stated = named ? checkedEncoding(named) : declaration?.exec(first.toString("latin1", 0, MEGABYTE))?.[1];
  const encoding = chooseEncoding(first, file, stated);
  const isInUtf8 = /^utf-?8$/i.test(encoding);
  let decoder: TextDecoder | undefined;
  // The line and offset of the first byte that has not become text yet, and the bytes from there on.
  let [line, offset, pending]: [number, number, Buffer] = [1, 0, Buffer.alloc(0)];
  return (chunk) => {
    if (chunk && isInUtf8) pending = pending.length > 0 ? Buffer.concat([pending, chunk]) : chunk;
    try {
      decoder ??= new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      const [isStart, used] = [offset === 0, Buffer.byteLength(text)];
      [line, offset, pending] = [line + lineEndsIn(pending), offset + used, pending.subarray(used)];
      return isStart ? text.replace(/^\ufeff/, "") : text;
    } catch (cause) {
      const place = isInUtf8 ? placeOfDamage(pending, line, offset) : undefined;
      throw fileError(file, message("encoding.damaged", { encoding: encoding.toUpperCase() }), place, cause);
    }
  };
}

/**
 * The text of a whole file, without its byte-order mark. For a file that is not Unicode, `encoding` overrides the
 * file's own declaration, which the pattern `declaration` captures.
 */
export function decodeText(bytes: Uint8Array, file: string, encoding?: string, declaration?: RegExp): string {
  const buffer = asBuffer(bytes);
  const decode = decoderFor(buffer, file, encoding, declaration);
  const text = decode(buffer) + decode();
  if (text === "") throw fileError(file, message("file.empty"));
  return text;
}

export async function readText(path: string, encoding?: string, declaration?: RegExp): Promise<string> {
  return decodeText(await readBytes(path), path, encoding, declaration);
}

/** The same for a file of any size, in chunks. */
export async function* streamText(path: string, encoding?: string, declaration?: RegExp): AsyncIterable<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let isEmpty = true;
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: MEGABYTE }) as AsyncIterable<Buffer>) {
      decode ??= decoderFor(chunk, path, encoding, declaration);
      const text = decode(chunk);
      isEmpty &&= text === "";
      yield text;
    }
  } catch (error) {
    rethrowForFile(error, path);
  }
  if (!decode || isEmpty) throw fileError(path, message("file.empty"));
  yield decode();
}

/** The line of a text that an offset is on. */
export const placeAt = (text: string, offset: number): Message =>
  message("place.line", { number: text.slice(0, offset).split("\n").length });
