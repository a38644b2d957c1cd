import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { FileError } from "../../model/problem.ts";
import { rethrowForFile } from "./system-error.ts";

// With more candidates, one short Polish sentence in five is taken for Cyrillic.
const ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be windows-1250 iso-8859-2 windows-1252".split(" ");
const SAMPLE_BYTES = 256 * 1024;

function decoderFor(bytes: Uint8Array, file: string, maxBytes = bytes.length): ReturnType<typeof iconv.getDecoder> {
  // The detector weighs only its first 16 KB, so it is given the text from just before where plain ASCII ends.
  const firstTelling = Math.max(
    0,
    bytes.findIndex((byte) => byte === 0 || byte > 0x7f),
  );
  const telling = bytes.subarray(firstTelling < 1024 ? 0 : firstTelling - 256);
  const { encoding } = chardet.detect(telling, {
    includeEncodings: ENCODINGS,
    maxBytes: Math.min(maxBytes, telling.length),
  });
  if (!encoding) throw new FileError({ file, message: "this is a binary file, not text" });
  // The detector's names for marked text are `UTF-8-SIG`, and `UTF-16` for both byte orders; iconv needs the order.
  return iconv.getDecoder(encoding.replace(/-sig$/i, ""), {
    defaultEncoding: bytes[0] === 0xfe ? "utf-16be" : "utf-16le",
  });
}

function emptyFile(file: string): FileError {
  return new FileError({ file, message: "the file is empty" });
}

/** The text of a whole file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  if (bytes.length === 0) throw emptyFile(file);
  const decoder = decoderFor(bytes, file);
  const text = decoder.write(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)) + (decoder.end() ?? "");
  if (text === "") throw emptyFile(file);
  return text;
}

/** The text of a file of any size, in pieces. */
export async function* streamText(path: string): AsyncIterable<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let sample = Buffer.alloc(0);
  const stream = createReadStream(path);
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if (decoder) {
        yield decoder.write(chunk);
      } else if (sample.length === 0 && isAscii(chunk) && !chunk.includes(0)) {
        // ASCII says nothing of the encoding, so the sample starts where it ends.
        yield chunk.toString("ascii");
      } else {
        sample = Buffer.concat([sample, chunk]);
        if (sample.length <= SAMPLE_BYTES) continue;
        decoder = decoderFor(sample, path, SAMPLE_BYTES);
        yield decoder.write(sample);
      }
    }
  } catch (error) {
    rethrowForFile(error, path);
  }
  if (stream.bytesRead === 0) throw emptyFile(path);
  if (decoder) yield decoder.end() ?? "";
  else if (sample.length > 0) yield decodeText(sample, path);
}
