import type { Element, Node } from "@xmldom/xmldom";
import type { Block } from "../../model/document.ts";
import { publicCode } from "../editing/edits.ts";
import { type NonText, type Paragraph, toParagraph } from "../editing/paragraph.ts";
import { baselineOf, raiseDigits } from "../editing/raised-digits.ts";
import { childrenOf, endTag, isElement, type Markup, type Part, startTag } from "../xml/dom.ts";
import { type SpanText, Styles } from "./styles.ts";
import { attribute, nameOf } from "./xml.ts";

/** A block, and where the file has it. */
export interface OdtTextUnit {
  readonly block: Block;
  readonly part: Part;
  readonly paragraph: Paragraph<SpanText>;
  /** Set in a drawing, which can hold no comment: gives the paragraph that takes its comments. */
  readonly host?: () => Element | undefined;
}

interface ParagraphContext extends Pick<OdtTextUnit, "host"> {
  readonly role: Block["role"];
  readonly paragraph?: Element;
}

/** Comments and deleted text. */
const UNREAD = new Set(["office:annotation", "text:tracked-changes"]);
const FURNITURE = new Set(["office:master-styles", "text:index-body"]);

/** All of a document's text: the body with its notes, tables and text boxes, then headers and footers. */
export function readTextUnits(content: Part, shared: Part | undefined): OdtTextUnit[] {
  const textUnits: OdtTextUnit[] = [];
  for (const part of shared ? [content, shared] : [content]) {
    const styles = new Styles(part.root, shared?.root);
    let firstParagraph: Element | undefined;
    const read = (element: Element, outer: ParagraphContext): void => {
      const name = nameOf(element);
      if (UNREAD.has(name)) return;
      let around = FURNITURE.has(name) ? { ...outer, role: "furniture" as const } : outer;
      if (name.startsWith("draw:")) around = { host: () => outer.paragraph ?? firstParagraph, ...around };
      if (name === "text:p" || name === "text:h") {
        const { role, host } = around;
        const paragraph = toParagraph<SpanText>(element, readContent(element, styles), styles);
        if (paragraph) {
          const block = { text: paragraph.text, codes: paragraph.codes.map(publicCode), role };
          textUnits.push({ block, part, paragraph, host });
        }
        if (!host) firstParagraph ??= element;
        around = { ...around, paragraph: element };
      }
      for (const child of childrenOf(element)) read(child, around);
    };
    read(part.root, { role: "body" });
  }
  return textUnits;
}

// In per cent of the letters' size. PDF converters move ordinary text by less.
const MIN_RAISED_OFFSET = 12;
const MAX_SPACES = 1000;

const CONTAINERS: Readonly<Record<string, string>> = {
  "text:a": "link",
  "text:meta": "tag",
  "text:meta-field": "control",
  "loext:content-control": "control",
};
const CHARACTERS: Readonly<Record<string, string>> = { "text:tab": "\t", "text:line-break": "\n" };
/** Their text is not a part of the sentence. */
const UNSHOWN = new Set([
  "text:p",
  "text:h",
  "text:number",
  "text:script",
  "text:hidden-text",
  "text:hidden-paragraph",
  "text:execute-macro",
]);
/** The two ends of a range, which must not change places. */
const RANGE_EDGE = /-(start|end)$|^office:annotation$|^text:change$/;

export function inSpans(spans: readonly Element[], markup: Markup): Markup {
  return [...spans.map((span) => startTag(span)), ...markup, ...spans.map(endTag).reverse()];
}

/** A paragraph's content as a flat list: its text, and everything between the text. */
export function readContent(paragraph: Element, styles: Styles): (SpanText | NonText)[] {
  const content: (SpanText | NonText)[] = [];
  // White space in the XML collapses, across elements too.
  let afterSpace = true;

  function addText(source: string, spans: readonly Element[]): void {
    if (source) content.push({ kind: "text", text: source, source, properties: spans, raised: false });
  }

  function readText(node: Node, spans: readonly Element[]): void {
    if (node.nodeType !== node.TEXT_NODE && node.nodeType !== node.CDATA_SECTION_NODE) return;
    const collapsed = node.nodeValue!.replaceAll("\u00ad", "").replace(/[ \t\r\n]+/g, " ");
    addText(afterSpace ? collapsed.replace(/^ /, "") : collapsed, spans);
    if (collapsed) afterSpace = collapsed.endsWith(" ");
  }

  function readPair(element: Element, type: string, spans: readonly Element[]): void {
    // A field holds bare text, so its spans stay around it.
    const around = type === "field" ? spans : [];
    const code = { type, moveConstraint: "nested", owner: element } as const;
    content.push({ ...code, kind: "open", markup: [...around, element].map((one) => startTag(one)) });
    for (const child of element.childNodes) read(child, spans);
    content.push({ ...code, kind: "close", markup: [...around, element].map(endTag).reverse() });
  }

  function read(node: Node, spans: readonly Element[]): void {
    if (!isElement(node)) {
      readText(node, spans);
      return;
    }
    const name = nameOf(node);
    const characters = name === "text:s" ? spacesOf(node) : CHARACTERS[name];
    const isHidden = name === "text:span" && styles.isHidden([...spans, node]);
    if (name === "text:span" && !isHidden) for (const child of node.childNodes) read(child, [...spans, node]);
    else if (CONTAINERS[name]) readPair(node, CONTAINERS[name], spans);
    else if (characters) {
      addText(characters, spans);
      afterSpace = false;
    } else if (!isHidden && isField(node)) readPair(node, "field", spans);
    else if (name !== "text:soft-page-break") {
      const moveConstraint = RANGE_EDGE.test(name) ? "ordered" : "free";
      const type = isHidden ? "hidden" : typeOf(node);
      content.push({ kind: "standalone", type, moveConstraint, markup: inSpans(spans, [node]), owner: node });
      afterSpace = false;
    }
  }

  for (const child of paragraph.childNodes) read(child, []);
  const offsetOf = ({ properties }: SpanText): number => styles.verticalOffset(properties);
  const baseline = baselineOf(
    content.flatMap((run) => (run.kind === "text" ? { ...run, verticalOffset: offsetOf(run) } : [])),
  );
  return content.map((item) =>
    item.kind === "text" && offsetOf(item) - Math.max(0, baseline) >= MIN_RAISED_OFFSET
      ? { ...item, text: raiseDigits(item.text), raised: true }
      : item,
  );
}

function spacesOf(element: Element): string {
  return " ".repeat(Math.min(MAX_SPACES, Math.max(1, Number(attribute(element, "text", "c")) || 1)));
}

/** There are about eighty kinds of field, and all hold just their result. */
function isField(element: Element): boolean {
  const name = nameOf(element);
  const isShown = !UNSHOWN.has(name) && attribute(element, "text", "display") !== "none";
  return (
    name.startsWith("text:") && isShown && childrenOf(element).length === 0 && Boolean(element.textContent?.trim())
  );
}

function typeOf(element: Element): string {
  const name = nameOf(element);
  if (name === "text:note") return attribute(element, "text", "note-class") === "endnote" ? "endnote" : "footnote";
  if (name.startsWith("draw:")) return "drawing";
  if (name.startsWith("office:annotation")) return "comment";
  if (name.startsWith("text:change")) return name === "text:change" ? "deletion" : "change";
  return /^text:(bookmark|reference-mark)/.test(name) ? "bookmark" : "object";
}
