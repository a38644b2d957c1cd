import type { Block, Document } from "../../model/document.ts";
import { xmlCharacters } from "../io/xml.ts";
import { readDocx } from "./docx/index.ts";
import { plainDocx } from "./docx/plain.ts";
import { editsByBlock } from "./edits.ts";
import { editedText } from "./plain-text.ts";

export type ExtractedParagraph = Pick<Block, "text" | "role">;

/** The text of a format that cannot be written in place. Its draft is a new, plain file. */
export function extractedDocument(paragraphs: readonly ExtractedParagraph[], file: string): Document {
  const blocks = paragraphs
    .map(({ text, role }): Block => ({ text: tidy(text), codes: [], role }))
    .filter(({ text }) => text !== "");
  return {
    blocks,
    draftEndings: [".docx", ".txt"],
    render(edits, language, ending) {
      if (ending !== ".txt") return readDocx(plainDocx(blocks.map(({ text }) => text)), file).render(edits, language);
      const grouped = editsByBlock(blocks, edits);
      const texts = blocks.map(({ text }, index) => editedText(text, grouped.get(index) ?? []));
      return new TextEncoder().encode(`${texts.join("\n\n")}\n`);
    },
  };
}

/** Leaves only what a Word file gives back unchanged, so that an edit's offsets hold there too. */
function tidy(text: string): string {
  // The private characters are the bullets of the Symbol and Wingdings fonts.
  return xmlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/[\uf0a7\uf0b7]/g, "•")
    .replaceAll("\u00ad", "")
    .trim();
}
