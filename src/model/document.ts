import type { Problem } from "./problem.ts";
import type { Segment, Span } from "./segment.ts";

/** A paragraph, a cell, or the whole of a plain text file. No sentence crosses a block's boundary. */
export interface Block extends Segment {
  /** Headers, footers and tables of contents are `furniture`: translated, but never mined. */
  readonly role: "body" | "furniture";
}

/** A place in a draft that a person must look at. */
export interface Mark extends Span {
  readonly message: string;
}

/** New text for a span of a block. Edits of one block do not overlap. */
export interface Edit extends Span {
  readonly block: number;
  /**
   * Takes the place of the span, and holds exactly those codes of the block that stand strictly inside the span,
   * with `at` counted from the start of the new text. Codes at the span's two edges stay outside it.
   */
  readonly replacement: Segment;
  /** Counted from the start of the new text. */
  readonly marks: readonly Mark[];
}

/** A file opened for reading its text, and for writing a copy with some of that text replaced. */
export interface Document {
  readonly blocks: readonly Block[];
  /** The extensions that a copy may have, such as `.docx`. Absent where it keeps the extension of its source. */
  readonly draftExtensions?: readonly string[];
  /** Some of the text was recognised in a picture, so any letter or figure may be wrong. */
  readonly isScan?: boolean;
  /** The bytes of the copy. `language` is the tag of the new text; `extension` is one of `draftExtensions`, or the first. */
  render(edits: readonly Edit[], language: string, extension?: string): Uint8Array;
}

export interface TextOptions {
  /** The encoding of text files that are not Unicode, such as `windows-1250`. By default it is detected. */
  readonly encoding?: string;
}

export interface ReadOptions extends TextOptions {
  /** The tags of the languages that the text may be in. Only a scan needs them. */
  readonly languages?: readonly string[];
  /** Called for each part that cannot be read, such as one scanned page. Without this callback, such a part throws. */
  readonly onProblem?: (problem: Problem) => void;
}
