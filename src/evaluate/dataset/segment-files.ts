import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { message } from "../../messages/index.ts";
import { fileError, PrecedentError } from "../../model/problem.ts";

/** Edit distances take the square of a segment's length. */
export const LONGEST_SEGMENT = 20_000;

interface SegmentFile {
  readonly file: string;
  readonly lines: readonly string[];
  /** Where the file is the output of `suggest --jsonl`. */
  readonly sources?: readonly string[];
}

function fromJsonLines(file: string, lines: readonly string[]): SegmentFile {
  const suggestions = lines.flatMap((line, at) => {
    if (!line.trim()) return [];
    const fault = fileError(file, message("evaluate.not-suggest-output"), message("place.line", { number: at + 1 }));
    let value: { source?: unknown; target?: unknown } | null;
    try {
      value = JSON.parse(line);
    } catch {
      throw fault;
    }
    const { source, target } = value ?? {};
    if (typeof source !== "string" || (typeof target !== "string" && target !== null)) throw fault;
    return { source, target: target ?? "" };
  });
  return { file, lines: suggestions.map(({ target }) => target), sources: suggestions.map(({ source }) => source) };
}

/** A segment a line. An empty line is a segment too, even at the end: only the last line's own ending is dropped. */
export async function readSegmentFile(file: string, encoding?: string): Promise<SegmentFile> {
  const text = decodeText(await readBytes(file), file, encoding);
  const lines = text.split(text.includes("\n") ? /\r{0,2}\n/ : "\r");
  if (lines.at(-1) === "") lines.pop();
  const isJson = /\.jsonl$/i.test(file) || text.startsWith('{"source":');
  const read = isJson ? fromJsonLines(file, lines) : { file, lines };
  const long = read.lines.findIndex(({ length }) => length > LONGEST_SEGMENT);
  if (long < 0) return read;
  const tooLong = message("evaluate.segment-too-long", { most: LONGEST_SEGMENT.toLocaleString("en") });
  throw fileError(file, tooLong, message("place.line", { number: long + 1 }));
}

/**
 * The lines of a file of references or sources, one for each suggestion. Empty lines after those are no segments. In
 * a file of suggestions they are, so that a line too many there cannot pass unseen.
 */
export function linesBeside(suggestions: SegmentFile, other: SegmentFile): readonly string[] {
  const { length } = suggestions.lines;
  if (other.lines.length >= length && other.lines.slice(length).every((line) => !line.trim()))
    return other.lines.slice(0, length);
  throw new PrecedentError(
    message("evaluate.line-counts-differ", {
      file: suggestions.file,
      lines: length,
      other: other.file,
      otherLines: other.lines.length,
    }),
  );
}
