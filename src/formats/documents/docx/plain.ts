import { writePart } from "../xml-part.ts";
import { zipEntries } from "../zip-entries.ts";
import { runContent } from "./characters.ts";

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
