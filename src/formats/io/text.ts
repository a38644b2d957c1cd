import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import { chardet } from "jschardet";
import { FileError } from "../../model/problem.ts";
import { MEGABYTE } from "./files.ts";
import { rethrowForFile } from "./system-error.ts";

/**
 * What the detector may answer, and the decoder's name for it. With more candidates, one short Polish sentence in five
 * is taken for Cyrillic.
 */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1250: "windows-1250",
  "iso8859-2": "iso-8859-2",
  cp1252: "windows-1252",
};

/** A declaration that can be read a byte to a letter is not in UTF-16, whatever it says. */
export const XML_ENCODING = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i;

/** Unicode is believed before a declaration, since editors change a file's encoding and leave what it says of it. */
function encodingOf(bytes: Buffer, file: string, declaration?: RegExp): string {
  const head = bytes.toString("latin1", 0, MEGABYTE);
  // The detector weighs 16 KB only, so it is shown the place where plain ASCII ends.
  const sample = bytes.subarray(Math.max(0, head.search(/[\0\x80-\xff]/) - 256));
  const { encoding } = chardet.detect(sample, { includeEncodings: Object.keys(ENCODINGS), compatNames: false });
  if (!encoding) throw new FileError({ file, message: "this is a binary file, not text" });
  if (encoding === "utf-16" && bytes[0] === 0xfe) return "utf-16be";
  const declared = encoding.startsWith("utf") ? undefined : declaration?.exec(head)?.[1];
  return declared ?? ENCODINGS[encoding]!;
}

/** Decodes a file's pieces in turn; a call with none ends it. */
function decoderFor(start: Buffer, file: string, declaration?: RegExp): (piece?: Buffer) => string {
  const encoding = encodingOf(start, file, declaration);
  let decoder: TextDecoder | undefined;
  return (piece) => {
    try {
      decoder ??= new TextDecoder(encoding, { fatal: true });
      return decoder.decode(piece, { stream: piece !== undefined });
    } catch (cause) {
      const message = `the text cannot be read as ${encoding.toUpperCase()}; check it in an editor, and save it as UTF-8`;
      throw new FileError({ file, message }, { cause });
    }
  };
}

function emptyFile(file: string): FileError {
  return new FileError({ file, message: "the file is empty" });
}

/** The text of a whole file, without its byte-order mark. `declaration` captures the encoding that a format states. */
export function decodeText(bytes: Uint8Array, file: string, declaration?: RegExp): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const decode = decoderFor(buffer, file, declaration);
  const text = decode(buffer) + decode();
  if (text === "") throw emptyFile(file);
  return text;
}

/** The same for a file of any size, in pieces. */
export async function* streamText(path: string, declaration?: RegExp): AsyncIterable<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let isEmpty = true;
  try {
    for await (const piece of createReadStream(path, { highWaterMark: MEGABYTE }) as AsyncIterable<Buffer>) {
      decode ??= decoderFor(piece, path, declaration);
      const text = decode(piece);
      isEmpty &&= text === "";
      yield text;
    }
  } catch (error) {
    rethrowForFile(error, path);
  }
  if (!decode || isEmpty) throw emptyFile(path);
  yield decode();
}
