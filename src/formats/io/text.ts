import { createReadStream } from "node:fs";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { FileError } from "../../model/problem.ts";
import { MEGABYTE } from "./files.ts";
import { rethrowForFile } from "./system-error.ts";

// With more candidates, one short Polish sentence in five is taken for Cyrillic.
const ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be windows-1250 iso-8859-2 windows-1252".split(" ");
const REPLACEMENT = "\ufffd";

export const XML_ENCODING = /^<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)/;

/** Unicode is believed before a declaration, since editors change a file's encoding and leave what it says of it. */
function encodingOf(bytes: Buffer, file: string, declaration?: RegExp): string {
  const head = bytes.toString("latin1", 0, MEGABYTE);
  // The detector weighs 16 KB only, so it is shown the place where plain ASCII ends.
  const sample = bytes.subarray(Math.max(0, head.search(/[\0\x80-\xff]/) - 256));
  const { encoding } = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: MEGABYTE / 2 });
  if (!encoding) throw new FileError({ file, message: "this is a binary file, not text" });
  if (/^utf-16$/i.test(encoding)) return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  if (/^utf/i.test(encoding)) return encoding.replace(/-sig$/i, "");
  const declared = declaration?.exec(head)?.[1]?.replace(/^(?:iso-8859-1|latin-?1)$/i, "windows-1252") ?? "";
  if (!/^(?:utf|ucs|unicode|base64|hex)|ascii/i.test(declared) && iconv.encodingExists(declared)) return declared;
  return encoding === "ascii" || isDamagedUtf8(sample) ? "utf-8" : encoding;
}

/** One bad byte would have the detector garble every accented letter of the file. */
function isDamagedUtf8(sample: Buffer): boolean {
  const letters = sample.toString("utf8", 0, MEGABYTE).replace(/\p{ASCII}+/gu, "");
  return letters.replaceAll(REPLACEMENT, "").length > 0.75 * letters.length;
}

/** Decodes a file's pieces in turn, and refuses bytes that mean nothing in its encoding. */
function decoderFor(start: Buffer, file: string, declaration?: RegExp): (piece?: Buffer) => string {
  const encoding = encodingOf(start, file, declaration);
  const decoder = iconv.getDecoder(encoding);
  let line = 1;
  return (piece) => {
    const text = (piece ? decoder.write(piece) : decoder.end()) ?? "";
    const isOwn = /^utf/i.test(encoding) && piece?.includes(Buffer.from(iconv.encode(REPLACEMENT, encoding)));
    const fault = isOwn ? -1 : text.indexOf(REPLACEMENT);
    for (let at = text.indexOf("\n"); at >= 0 && (fault < 0 || at < fault); at = text.indexOf("\n", at + 1)) line++;
    if (fault < 0) return text;
    const message = `a character is not valid ${encoding.toUpperCase()}: the file is damaged, or mixes two encodings`;
    throw new FileError({ file, place: `line ${line}`, message });
  };
}

function emptyFile(file: string): FileError {
  return new FileError({ file, message: "the file is empty" });
}

/** The text of a whole file, without its byte-order mark. `declaration` captures the encoding that a format states. */
export function decodeText(bytes: Uint8Array, file: string, declaration?: RegExp): string {
  if (bytes.length === 0) throw emptyFile(file);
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
