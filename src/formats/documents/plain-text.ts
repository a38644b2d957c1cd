import type { Block, Document, Edit, TextOptions } from "../../model/document.ts";
import { decodeText } from "../io/text.ts";
import { bracketsOf } from "./brackets.ts";
import { editsByBlock } from "./edits.ts";

export function readPlainText(bytes: Uint8Array, file: string, { encoding }: TextOptions = {}): Document {
  const text = decodeText(bytes, file, encoding);
  const blocks: Block[] = [{ text, codes: [], role: "body" }];
  return {
    blocks,
    render: (edits) => new TextEncoder().encode(editedText(text, editsByBlock(blocks, edits).get(0) ?? [])),
  };
}

/** A text after its edits, with their marks as brackets. */
export function editedText(text: string, edits: readonly Edit[]): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  let output = "";
  let copied = 0;
  for (const edit of edits) {
    output += text.slice(copied, edit.start) + bracketed(edit).replace(/\r\n?|\n/g, lineEnd);
    copied = edit.end;
  }
  return output + text.slice(copied);
}

function bracketed(edit: Edit): string {
  const { text } = edit.replacement;
  let output = "";
  let copied = 0;
  for (const bracket of bracketsOf(edit)) {
    output += text.slice(copied, bracket.at) + bracket.text;
    copied = bracket.at;
  }
  return output + text.slice(copied);
}
