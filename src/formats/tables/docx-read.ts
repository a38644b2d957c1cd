import { strFromU8 } from "fflate";
import { FileError } from "../../model/problem.ts";
import { raiseDigits } from "../documents/raised-digits.ts";
import { unzip } from "../io/zip.ts";
import { childNamed, childrenNamed, type XmlElement, xmlRecords } from "../units/xml-records.ts";
import { type Row, type Table, tidyRows } from "./table.ts";

const CHARACTERS = new Map(Object.entries({ tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "\u2011" }));
const UNSHOWN = ["del", "moveFrom", "pPr", "rPr"];

function isSuperscript(run: XmlElement): boolean {
  return Object.values(childNamed(childNamed(run, "rPr"), "vertAlign")?.attributes ?? {}).includes("superscript");
}

/** As it reads with its tracked changes accepted. */
function shownText(node: XmlElement | string): string {
  if (typeof node === "string" || UNSHOWN.includes(node.name)) return "";
  if (node.name === "t") return node.children.join("");
  if (node.name === "r" && isSuperscript(node)) return raiseDigits(node.children.map(shownText).join(""));
  return CHARACTERS.get(node.name) ?? node.children.map(shownText).join("") + (node.name === "p" ? "\n" : "");
}

/** The rows of all the tables of a Word document, as one table. */
export async function docxTable(bytes: Uint8Array, file: string): Promise<Table> {
  const body = unzip(bytes, file)["word/document.xml"];
  if (!body) throw new FileError({ file, message: "this is not a Word document; save it again as .docx" });
  const rows: Row[] = [];
  for await (const { element } of xmlRecords(file, "document", ["tr"], { text: strFromU8(body) })) {
    const isDeleted = childNamed(childNamed(element, "trPr"), "del") !== undefined;
    rows.push({ number: rows.length + 1, cells: isDeleted ? [] : childrenNamed(element, "tc").map(shownText) });
  }
  if (rows.length === 0) throw new FileError({ file, message: "the document has no table" });
  return { sheet: "table", rows: tidyRows(rows) };
}
