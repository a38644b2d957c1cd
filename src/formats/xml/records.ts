// XML for the codecs. This file streams a file's records as small trees (SAX), in constant memory. `dom.ts` parses a
// whole part of a document, `write.ts` makes new XML, `splice.ts` changes XML in place, and `checksum.ts` marks
// outputs.
import { SaxesParser } from "saxes";
import { streamText, XML_ENCODING } from "../../io/text.ts";
import { type Message, message } from "../../messages/index.ts";
import type { TextOptions } from "../../model/document.ts";
import { fileError } from "../../model/problem.ts";

const DEEPEST_NESTING = 100;
const LONGEST_RECORD = 5_000_000;
// Trados keeps the whole original document in one element of the header.
const LONGEST_STRETCH = 200_000_000;
/** So few characters that their records are used and gone before the garbage collector has to move them. */
const PARSED_AT_ONCE = 32_768;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (XmlElement | string)[];
  /** Offsets in the file's text. They are equal for an element that is one tag, and for one that is still open. */
  readonly afterStartTag: number;
  afterEndTag: number;
}

export interface XmlRecord {
  readonly element: XmlElement;
  /** From the root down, without their children. */
  readonly ancestors: readonly XmlElement[];
  readonly line: number;
}

/**
 * Streams the elements of the given names, each as a small tree. No DTD is read and no entity of one is expanded.
 * `text` is for a caller that has read the file already.
 */
export async function* xmlRecords(
  file: string,
  root: string | readonly string[],
  names: readonly string[],
  { text, encoding }: TextOptions & { readonly text?: string } = {},
): AsyncGenerator<XmlRecord> {
  const roots = [root].flat();
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const ready: XmlRecord[] = [];
  let record: XmlRecord | undefined;
  let prefix = "";
  let start = 0;
  let fed = 0;

  const fail = (what: Message): never => {
    throw fileError(file, what, message("place.line-column", { line: parser.line, column: parser.column + 1 }));
  };
  const checkRecordLength = (position: number): void => {
    const limit = record ? LONGEST_RECORD : LONGEST_STRETCH;
    if (position - start > limit) fail(message("xml.long-element", { limit: limit.toLocaleString("en") }));
  };
  const keepText = (text: string): void => {
    if (record) open.at(-1)?.children.push(text);
  };
  const explain = (error: Error): string => error.message.replace(/^\d+:\d+: |\.$/g, "");

  parser.on("error", (error) => fail(message("xml.broken", { detail: explain(error) })));
  parser.on("text", keepText);
  parser.on("cdata", keepText);
  parser.on("opentag", (tag) => {
    if (open.length === 0) prefix = tag.name.slice(0, tag.name.indexOf(":") + 1);
    const name = tag.name.startsWith(prefix) ? tag.name.slice(prefix.length) : tag.name;
    if (open.length === 0 && !roots.includes(name))
      fail(message("xml.other-root", { format: roots[0]!.toUpperCase(), name: tag.name }));
    if (open.length >= DEEPEST_NESTING) fail(message("xml.nested-elements", { limit: DEEPEST_NESTING }));
    // The rows of a table do nest. Any other record would be lost in the one around it.
    if (name === record?.element.name && name !== "tr") fail(message("xml.nested-record", { name }));
    const at = parser.position;
    const element: XmlElement = { name, attributes: tag.attributes, children: [], afterStartTag: at, afterEndTag: at };
    if (record) open.at(-1)?.children.push(element);
    else {
      start = parser.position;
      if (names.includes(name)) record = { element, ancestors: [...open], line: parser.line };
    }
    open.push(element);
  });
  parser.on("closetag", () => {
    const closed = open.pop();
    if (closed) closed.afterEndTag = parser.position;
    if (closed !== record?.element || !record) return;
    checkRecordLength(parser.position);
    ready.push(record);
    record = undefined;
  });

  for await (const chunk of text === undefined ? streamText(file, encoding, XML_ENCODING) : [text]) {
    for (let at = 0; at < chunk.length; at += PARSED_AT_ONCE) {
      const piece = chunk.slice(at, at + PARSED_AT_ONCE);
      parser.write(piece);
      fed += piece.length;
      checkRecordLength(fed);
      for (const one of ready.splice(0)) yield one;
    }
  }
  if (open.length > 0) fail(message("xml.cut-off", { name: open.at(-1)!.name }));
  parser.close();
}

export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter((one): one is XmlElement => typeof one !== "string" && one.name === name);
}

export function childNamed(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenNamed(parent, name)[0];
}

export function descendantsOf(parent: XmlElement | undefined): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (one: XmlElement | string): void => {
    if (typeof one === "string") return;
    found.push(one);
    one.children.forEach(visit);
  };
  parent?.children.forEach(visit);
  return found;
}

export function textOf(node: XmlElement | string): string {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}
