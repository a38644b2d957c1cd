import { digest } from "../../util/digest.ts";
import type { SegmentDraft } from "../bilingual/draft.ts";
import { escapeXml } from "../io/xml.ts";
import { childNamed, type XmlElement } from "../units/xml-records.ts";
import { element } from "../units/xml-writing.ts";
import type { Attributes, Splice, XmlText } from "./xml-text.ts";

const NAMESPACE = "http://sdl.com/FileTypes/SdlXliff/1.0";
// Trados needs a date, and a fixed one keeps the same input giving the same bytes.
const COMMENT = { severity: "Medium", user: "Precedent", date: "2000-01-01T00:00:00", version: "1.0" };

export function tradosState({ grade, percent }: SegmentDraft): Attributes {
  return {
    conf: grade === "exact" ? "Translated" : "Draft",
    origin: "tm",
    "origin-system": "Precedent",
    percent,
    // These say that an earlier target was a match in context.
    "struct-match": undefined,
    "text-match": undefined,
  };
}

/** Trados keeps comments at the top of the file, and a mark in the target refers to them. */
export class TradosComments {
  readonly #definitions: string[] = [];
  readonly #xml: XmlText;

  constructor(xml: XmlText) {
    this.#xml = xml;
  }

  /** The content of a segment, marked as having these comments. */
  around(content: string, notes: readonly string[]): string {
    if (notes.length === 0) return content;
    const id = digest(`${this.#xml.text.length} ${this.#definitions.length} ${content}`).replace(
      /^(.{8})(.{4})(.{4})(.{4})(.{12}).*/,
      "$1-$2-$3-$4-$5",
    );
    const comments = notes.map((note) => element("Comment", COMMENT, escapeXml(note)));
    this.#definitions.push(element("cmt-def", { id }, element("Comments", {}, comments.join(""))));
    return element("mrk", { mtype: "x-sdl-comment", "sdl:cid": id }, content);
  }

  /** Writes the comments that were gathered since the last call. */
  flush(root: XmlElement, docInfo: XmlElement | undefined): Splice[] {
    const definitions = this.#definitions.splice(0).join("");
    if (!definitions) return [];
    const list = element("cmt-defs", {}, definitions);
    if (!docInfo) {
      const at = root.afterStartTag;
      return [{ start: at, end: at, text: element("doc-info", { xmlns: NAMESPACE }, list) }];
    }
    const [earlier, revisions] = [childNamed(docInfo, "cmt-defs"), childNamed(docInfo, "rev-defs")];
    if (earlier) return [this.#xml.append(earlier, definitions)];
    return [revisions ? this.#xml.insertBefore(revisions, list) : this.#xml.append(docInfo, list)];
  }
}
