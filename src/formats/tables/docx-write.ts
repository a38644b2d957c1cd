import { strFromU8, strToU8, unzipSync } from "fflate";
import { runContent } from "../documents/docx/characters.ts";
import { plainDocx } from "../documents/docx/plain.ts";
import { zipEntries } from "../documents/zip-entries.ts";
import type { Sheet, SheetColumn } from "./xlsx-write.ts";

const MAIN_PART = "word/document.xml";
// A4 on its side, in twentieths of a point.
const PAGE = { width: 16838, height: 11906, margin: 720 };
const SECTION = `<w:sectPr><w:pgSz w:w="${PAGE.width}" w:h="${PAGE.height}" w:orient="landscape"/><w:pgMar ${["top", "right", "bottom", "left", "header", "footer"].map((side) => `w:${side}="${PAGE.margin}"`).join(" ")} w:gutter="0"/></w:sectPr>`;
const BORDERS = ["top", "left", "bottom", "right", "insideH", "insideV"]
  .map((side) => `<w:${side} w:val="single" w:sz="4" w:color="D0D5DB"/>`)
  .join("");
const MARGINS = ["left", "right"].map((side) => `<w:${side} w:w="70" w:type="dxa"/>`).join("");
const LOOKS = {
  title: { fill: "27405C", run: '<w:b/><w:color w:val="FFFFFF"/><w:sz w:val="16"/>' },
  input: { fill: "FFF9E3", run: '<w:sz w:val="20"/>' },
  aside: { fill: "FFFFFF", run: '<w:color w:val="555555"/><w:sz w:val="16"/>' },
  plain: { fill: "FFFFFF", run: '<w:sz w:val="20"/>' },
};

function paragraph(text: string, look: keyof typeof LOOKS): string {
  const properties = `<w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>${LOOKS[look].run}</w:rPr>`;
  return `<w:p><w:pPr><w:spacing w:after="60"/>${properties}</w:pPr><w:r>${properties}${runContent(text)}</w:r></w:p>`;
}

function docxOfBody(body: readonly string[]): Uint8Array {
  const parts = unzipSync(plainDocx([]));
  const filled = strFromU8(parts[MAIN_PART]!).replace(
    /<w:body>.*<\/w:body>/s,
    () => `<w:body>${body.join("")}</w:body>`,
  );
  return zipEntries({ ...parts, [MAIN_PART]: strToU8(filled) });
}

/** A Word document of some lines of introduction and one table, whose header is repeated on each page. */
export function tableDocx(introduction: readonly string[], { columns, rows }: Sheet): Uint8Array {
  const scale = (PAGE.width - 2 * PAGE.margin) / columns.reduce((sum, { width }) => sum + width, 0);
  const widthOf = ({ width }: SheetColumn): number => Math.floor(width * scale);
  const cell = (column: SheetColumn, text: string, look: keyof typeof LOOKS): string =>
    `<w:tc><w:tcPr><w:tcW w:w="${widthOf(column)}" w:type="dxa"/><w:shd w:val="clear" w:fill="${LOOKS[look].fill}"/></w:tcPr>${paragraph(text, look)}</w:tc>`;
  return docxOfBody([
    ...introduction.map((line) => paragraph(line, "aside")),
    `<w:tbl><w:tblPr><w:tblBorders>${BORDERS}</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>${MARGINS}</w:tblCellMar></w:tblPr>`,
    `<w:tblGrid>${columns.map((column) => `<w:gridCol w:w="${widthOf(column)}"/>`).join("")}</w:tblGrid>`,
    `<w:tr><w:trPr><w:tblHeader/></w:trPr>${columns.map((column) => cell(column, column.title, "title")).join("")}</w:tr>`,
    ...rows.map(
      (row) =>
        `<w:tr>${columns.map((column, at) => cell(column, String(row[at] ?? ""), column.look ?? "plain")).join("")}</w:tr>`,
    ),
    `</w:tbl><w:p/>${SECTION}`,
  ]);
}
