// Reads one Word paragraph (`w:p`) into a flat list of text runs and other items. editing/paragraph.ts turns that list
// into text with inline codes.
import type { Element } from "@xmldom/xmldom";
import type { NonText, Run } from "../editing/paragraph.ts";
import { baselineOf, raiseDigits } from "../editing/raised-digits.ts";
import type { Styles } from "./styles.ts";
import { attribute, childrenOf, endTag, find, type Markup, startTag, wordName } from "./xml.ts";

export interface RunText extends Run {
  readonly properties: Element | undefined;
  /** The characters as the file has them, or the markup that stands for the whole text. */
  readonly source: string | Markup;
  readonly inTableOfContents: boolean;
}

export type Content = RunText | NonText;

const CONTAINERS = new Map(
  Object.entries({
    hyperlink: "link",
    fldSimple: "field",
    sdt: "control",
    ins: "insertion",
    moveTo: "insertion",
    smartTag: "tag",
    customXml: "tag",
    dir: "direction",
    bdo: "direction",
  }),
);
const CONTAINER_PROPERTIES = new Set(["sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr", "fldData"]);
const OBJECTS = new Map(
  Object.entries({
    footnoteReference: "footnote",
    footnoteRef: "footnote",
    endnoteReference: "endnote",
    endnoteRef: "endnote",
    commentReference: "comment",
    commentRangeStart: "comment",
    commentRangeEnd: "comment",
    bookmarkStart: "bookmark",
    bookmarkEnd: "bookmark",
    del: "deletion",
    moveFrom: "deletion",
    drawing: "drawing",
    pict: "drawing",
    sym: "symbol",
    br: "break",
    ptab: "break",
  }),
);
const CHARACTERS = new Map(Object.entries({ tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "\u2011", softHyphen: "" }));

/** A paragraph's content as a flat list: its text, and everything between the text. */
export function readParagraphContent(paragraph: Element, styles: Styles, fields: OpenFields): Content[] {
  const paragraphStyle = attribute(find(paragraph, "pPr", "pStyle"));
  const baseline = baselineOf(
    runsIn(paragraph).map((run) => ({
      text: find(run, "t")?.textContent ?? "",
      verticalOffset: styles.verticalOffset(find(run, "rPr")),
    })),
  );
  const content: Content[] = [];
  let hasText = false;
  /** A field's whole instruction is one code, so that no text can be put inside it. */
  let instruction = fields.inInstruction ? startInstruction(paragraph) : undefined;

  function startInstruction(owner: object): Markup {
    const markup: Markup = [];
    content.push({ kind: "open", type: "field", moveConstraint: "nested", markup, owner });
    return markup;
  }

  function add(item: NonText): void {
    if (instruction) instruction.push(...item.markup);
    else content.push(item);
  }

  function readChild(element: Element): void {
    const name = wordName(element);
    const type = CONTAINERS.get(name);
    if (name === "r") readRun(element);
    else if (type) readContainer(element, type);
    else if (name !== "pPr" && name !== "proofErr") {
      const type = OBJECTS.get(name) ?? "object";
      add({ kind: "standalone", type, moveConstraint: "ordered", markup: [element], owner: element });
    }
  }

  function readContainer(element: Element, type: string): void {
    const inner = find(element, "sdtContent");
    const isProperties = (child: Element): boolean => CONTAINER_PROPERTIES.has(wordName(child));
    const opening = [startTag(element), ...childrenOf(element).filter(isProperties), inner ? startTag(inner) : ""];
    const closing = [inner ? endTag(inner) : "", endTag(element)];
    add({ kind: "open", type, moveConstraint: "nested", markup: opening, owner: element });
    for (const child of childrenOf(inner ?? element)) if (!isProperties(child)) readChild(child);
    add({ kind: "close", type, moveConstraint: "nested", markup: closing, owner: element });
  }

  function readRun(run: Element): void {
    const properties = find(run, "rPr");
    const hidden = styles.isHidden(properties, paragraphStyle);
    const raised = styles.isRaised(properties, baseline);
    const addText = (text: string, source: RunText["source"]): void => {
      content.push({ kind: "text", text, source, properties, raised, inTableOfContents: fields.inTableOfContents });
      hasText = true;
    };
    for (const child of childrenOf(run)) {
      const name = wordName(child);
      if (name === "rPr" || name === "lastRenderedPageBreak") continue;
      const markup = [startTag(run), properties ?? "", child, endTag(run)];
      const boundary = fields.advance(child);
      if (boundary?.type === "begin") instruction ??= startInstruction(boundary.field);
      const character = name === "br" && !isLineBreak(child) ? undefined : CHARACTERS.get(name);
      if (instruction) {
        instruction.push(...markup);
        if (!fields.inInstruction) instruction = undefined;
      } else if (boundary) {
        add({ kind: "close", type: "field", moveConstraint: "nested", markup, owner: boundary.field });
      } else if (!hidden && name === "t") {
        // Word shows a line feed inside this element as a space.
        const source = (child.textContent ?? "").replace(/[\r\n]/g, " ");
        if (source) addText(raised ? raiseDigits(source) : source, source);
      } else if (!hidden && character !== undefined) {
        addText(character, markup);
      } else {
        const type = hidden ? "hidden" : (OBJECTS.get(name) ?? "object");
        add({
          kind: "standalone",
          type,
          moveConstraint: name === "commentReference" ? "ordered" : "free",
          markup,
          owner: child,
        });
        // A page break must survive any edit, so it is a code; a space that is never written keeps the words apart.
        if (type === "break" && hasText) addText(" ", []);
      }
    }
  }

  childrenOf(paragraph).forEach(readChild);
  return content;
}

function runsIn(element: Element): Element[] {
  return childrenOf(element).flatMap((child) => (wordName(child) === "r" ? child : runsIn(child)));
}

function isLineBreak(element: Element): boolean {
  return (attribute(element, "type") ?? "textWrapping") === "textWrapping";
}

export interface Field {
  instruction: string;
  inResult: boolean;
}

/**
 * The complex fields open at a place in the text. Each runs `begin`, instruction, `separate`, result, `end`, across
 * any number of runs and paragraphs; only the result is text.
 */
export class OpenFields {
  readonly #open: Field[] = [];
  #instructions = 0;
  #tablesOfContents = 0;

  get inInstruction(): boolean {
    return this.#instructions > 0;
  }

  get inTableOfContents(): boolean {
    return this.#tablesOfContents > 0;
  }

  /** Takes a run's next child; for a field character, tells which one it is and of which field. */
  advance(child: Element): { type: string; field: Field } | undefined {
    const field = this.#open.at(-1);
    if (wordName(child) === "instrText" && field && !field.inResult) field.instruction += child.textContent;
    const type = wordName(child) === "fldChar" ? attribute(child, "fldCharType") : undefined;
    if (type === "begin") {
      this.#open.push({ instruction: "", inResult: false });
      this.#instructions++;
      return { type, field: this.#open.at(-1)! };
    }
    if (!field || !type || (type !== "end" && field.inResult)) return undefined;
    const listsContents = Number(/^\s*TOC\b/i.test(field.instruction));
    if (field.inResult) this.#tablesOfContents -= listsContents;
    else this.#instructions--;
    if (type === "end") this.#open.pop();
    else {
      field.inResult = true;
      this.#tablesOfContents += listsContents;
    }
    return { type, field };
  }
}
