import type { Document } from "../../../model/document.ts";
import { editsByBlock } from "../edits.ts";
import { WordPackage } from "./package.ts";
import { renderDocx } from "./render.ts";
import { readStories } from "./stories.ts";

export function readDocx(bytes: Uint8Array, file: string): Document {
  const zip = new WordPackage(bytes, file);
  const stories = readStories(zip, file);
  const blocks = stories.passages.map(({ block }) => block);
  return {
    blocks,
    draftEndings: [".docx"],
    render: (edits, language) => renderDocx(zip, stories, editsByBlock(blocks, edits), language),
  };
}
