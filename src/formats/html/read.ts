import type { Block } from "../../model/document.ts";
import type { Span } from "../../model/segment.ts";
import type { NativeCode } from "../editing/edits.ts";
import { raiseDigits } from "../editing/raised-digits.ts";
import {
  attributeOf,
  BLOCKS,
  FURNITURE,
  isNoteMark,
  isRaised,
  isUntranslated,
  PREFORMATTED,
  raisedNumberOf,
  TEXT_ONLY,
  typeOf,
} from "./elements.ts";
import type { HtmlElement, HtmlNode } from "./tree.ts";

interface HtmlCode extends NativeCode {
  readonly source: Span;
}

export interface HtmlRun {
  readonly text: string;
  /** Set where the text is written as an element: a line break, or a raised number. */
  readonly source?: Span;
}

export interface BlockContext {
  readonly role: Block["role"];
  readonly isPreformatted: boolean;
  readonly isTextOnly: boolean;
}

/** The text between two block tags, or in an attribute. Its span is in the file's text. */
export interface HtmlTextUnit extends Span, BlockContext {
  readonly text: string;
  readonly runs: readonly HtmlRun[];
  readonly codes: readonly HtmlCode[];
  readonly attribute?: string;
}

const PAGE: BlockContext = { role: "body", isPreformatted: false, isTextOnly: false };
const READABLE_ATTRIBUTES = ["alt", "title", "placeholder", "aria-label"];
const BLANK = /^[ \t\r\n\f]*$/;
/** These take no room, so that the spaces around them collapse. */
const UNSEEN_TYPES = new Set(["comment", "bookmark"]);

/** A page's text units, with those in attributes last. */
export function textUnitsIn(page: readonly HtmlNode[], source: string): HtmlTextUnit[] {
  const textUnits: HtmlTextUnit[] = [];
  const inAttributes: HtmlTextUnit[] = [];
  const blocks = new Set<HtmlNode>();

  /** An inline element that holds a block ends a sentence like one. Says whether the node is either. */
  function survey(node: HtmlNode): boolean {
    if (node.kind !== "element") return false;
    if (!isUntranslated(node)) inAttributes.push(...attributeTextUnits(node));
    const holdsBlock = !isUntranslated(node) && node.children.filter(survey).length > 0;
    if (holdsBlock || BLOCKS.has(node.name)) blocks.add(node);
    return blocks.has(node);
  }

  function readBlock(nodes: readonly HtmlNode[], context: BlockContext): void {
    let inline: HtmlNode[] = [];
    for (const node of [...nodes, undefined]) {
      if (node && !blocks.has(node)) {
        inline.push(node);
        continue;
      }
      const isContent = (one: HtmlNode): boolean =>
        one.kind === "element" || (one.kind === "text" && !BLANK.test(one.text));
      const content = inline.slice(Math.max(0, inline.findIndex(isContent)), inline.findLastIndex(isContent) + 1);
      const textUnit = content.length > 0 ? readInline(content, context, source) : undefined;
      if (textUnit?.text.trim()) textUnits.push(textUnit);
      inline = [];
      if (node?.kind === "element" && !isUntranslated(node)) readBlock(node.children, inside(node, context));
    }
  }

  page.forEach(survey);
  readBlock(page, PAGE);
  return [...textUnits, ...inAttributes];
}

function inside(element: HtmlElement, { role, isPreformatted }: BlockContext): BlockContext {
  // LibreOffice writes a document's header and footer as titled divisions.
  const isFurniture = FURNITURE.has(element.name) || isPageMargin(element);
  return {
    role: isFurniture ? "furniture" : role,
    isPreformatted:
      isPreformatted || PREFORMATTED.has(element.name) || /white-space:\s*pre/i.test(attributeOf(element, "style")),
    isTextOnly: TEXT_ONLY.has(element.name),
  };
}

function isPageMargin(element: HtmlElement): boolean {
  return element.name === "div" && /^(header|footer)$/.test(attributeOf(element, "title"));
}

function attributeTextUnits(element: HtmlElement): HtmlTextUnit[] {
  // A mark's title is a draft's own warning, and a link's names a style sheet.
  if (element.name === "mark" || element.name === "link" || isPageMargin(element)) return [];
  const isDescription = element.name === "meta" && attributeOf(element, "name").toLowerCase() === "description";
  return (isDescription ? ["content"] : READABLE_ATTRIBUTES).flatMap((attribute) => {
    const { value: text = "", start = 0, end = 0 } = element.attributes.get(attribute) ?? {};
    const context: BlockContext = { role: "furniture", isPreformatted: true, isTextOnly: true };
    return text.trim() ? [{ ...context, attribute, start, end, text, runs: [{ text }], codes: [] }] : [];
  });
}

function readInline(nodes: readonly HtmlNode[], context: BlockContext, source: string): HtmlTextUnit {
  const runs: HtmlRun[] = [];
  const codes: HtmlCode[] = [];
  let length = 0;
  let afterSpace = true;
  let lastId = 0;

  function addRun(run: HtmlRun): void {
    if (run.text === "") return;
    runs.push(run);
    length += run.text.length;
    afterSpace = /[ \n]$/.test(run.text);
  }

  function addObject(type: string, span: Span, moveConstraint: HtmlCode["moveConstraint"]): void {
    codes.push({ id: String(++lastId), kind: "standalone", type, at: length, moveConstraint, source: span });
    if (moveConstraint === "free" && !UNSEEN_TYPES.has(type)) afterSpace = false;
  }

  function readText(written: string, raised: boolean): void {
    const text = (raised ? raiseDigits(written) : written).replaceAll("\u00ad", "").replace(/\r\n?/g, "\n");
    const collapsed = text.replace(/[ \t\n\f]+/g, " ");
    addRun({ text: context.isPreformatted ? text : afterSpace ? collapsed.replace(/^ /, "") : collapsed });
  }

  function readAll(siblings: readonly HtmlNode[], raised: boolean): void {
    let previous: HtmlElement | undefined;
    for (const node of siblings) {
      if (node.kind === "text") readText(node.text, raised);
      else if (node.kind === "other") addObject("comment", node, "nested");
      else readElement(node, raised, previous);
      previous = node.kind === "element" ? node : undefined;
    }
  }

  function readElement(element: HtmlElement, raised: boolean, previous: HtmlElement | undefined): void {
    const { start, contentStart, contentEnd, end } = element;
    const digits = raisedNumberOf(element);
    if (isNoteMark(element)) addObject("footnote", element, "free");
    else if (element.name === "br") addRun({ text: "\n", source: element });
    else if (digits) addRun({ text: raiseDigits(digits), source: element });
    else if (isUntranslated(element) || element.children.length === 0) {
      const isClosed = contentEnd < end || element.name === "img";
      addObject(
        isUntranslated(element) && element.name !== "del" ? "object" : typeOf(element),
        element,
        isClosed ? "free" : "nested",
      );
      if (!isClosed) afterSpace = false;
    } else {
      const tagOf = (one: HtmlElement): string => source.slice(one.start, one.contentStart);
      const type = typeOf(element);
      // Converters cut one format into many elements, even inside a word.
      const isTwin =
        previous && tagOf(previous) === tagOf(element) && type !== "link" && codes.at(-1)?.kind === "close";
      const twin = isTwin && codes.at(-1)!.source.end === start ? codes.pop() : undefined;
      const code = { id: twin?.id ?? String(++lastId), type, moveConstraint: "nested" } as const;
      if (!twin) codes.push({ ...code, kind: "open", at: length, source: { start, end: contentStart } });
      readAll(element.children, raised || isRaised(element));
      codes.push({ ...code, kind: "close", at: length, source: { start: contentEnd, end } });
    }
  }

  readAll(nodes, false);
  const text = runs.map((run) => run.text).join("");
  return { ...context, start: nodes[0]!.start, end: nodes.at(-1)!.end, text, runs, codes };
}
