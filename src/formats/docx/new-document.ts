import { zipEntries } from "../../io/zip.ts";
import type { Block, Document } from "../../model/document.ts";
import { editsByBlock } from "../editing/edits.ts";
import { editedText } from "../text/index.ts";
import { writePart } from "../xml/dom.ts";
import { xmlCharacters } from "../xml/write.ts";
import { readDocx } from "./index.ts";
import { runContent } from "./xml.ts";

export type ExtractedParagraph = Pick<Block, "text" | "role">;

/** The text of a format that cannot be written in place. Its draft is a new, plain file. */
export function extractedDocument(paragraphs: readonly ExtractedParagraph[], file: string): Document {
  const blocks = paragraphs
    .map(({ text, role }): Block => ({ text: tidy(text), codes: [], role }))
    .filter(({ text }) => text !== "");
  return {
    blocks,
    draftExtensions: [".docx", ".txt"],
    render(edits, language, extension) {
      if (extension !== ".txt")
        return readDocx(plainDocx(blocks.map(({ text }) => text)), file).render(edits, language);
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

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml";
const SPACING = '<w:pPr><w:spacing w:after="160"/></w:pPr>';

/** A new Word document of unformatted paragraphs. */
export function plainDocx(paragraphs: readonly string[]): Uint8Array {
  return zipEntries({
    "[Content_Types].xml": writePart([
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      `<Override PartName="/word/document.xml" ContentType="${MAIN_TYPE}"/></Types>`,
    ]),
    "_rels/.rels": writePart([
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" `,
      `Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    ]),
    "word/document.xml": writePart([
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>`,
      ...paragraphs.map((text) => `<w:p>${SPACING}<w:r>${runContent(text)}</w:r></w:p>`),
      "</w:body></w:document>",
    ]),
  });
}
