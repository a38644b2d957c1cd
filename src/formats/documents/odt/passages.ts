import type { Element } from "@xmldom/xmldom";
import type { Block } from "../../../model/document.ts";
import { publicCode } from "../code-order.ts";
import { type Paragraph, toParagraph } from "../paragraph.ts";
import { childrenOf } from "../xml-part.ts";
import { nameOf } from "./names.ts";
import { readContent, type SpanText } from "./read-content.ts";
import { Styles } from "./styles.ts";

export interface Part {
  readonly name: string;
  readonly root: Element;
}

/** A block, and where the file has it. */
export interface Passage {
  readonly block: Block;
  readonly part: Part;
  readonly paragraph: Paragraph<SpanText>;
  /** Set in a drawing, which can hold no comment: gives the paragraph that takes its comments. */
  readonly host?: () => Element | undefined;
}

interface Surroundings extends Pick<Passage, "host"> {
  readonly role: Block["role"];
  readonly paragraph?: Element;
}

/** Comments and deleted text. */
const UNREAD = new Set(["office:annotation", "text:tracked-changes"]);
const FURNITURE = new Set(["office:master-styles", "text:index-body"]);

/** All of a document's text: the body with its notes, tables and text boxes, then headers and footers. */
export function readPassages(content: Part, shared: Part | undefined): Passage[] {
  const passages: Passage[] = [];
  for (const part of shared ? [content, shared] : [content]) {
    const styles = new Styles(part.root, shared?.root);
    let firstParagraph: Element | undefined;
    const read = (element: Element, outer: Surroundings): void => {
      const name = nameOf(element);
      if (UNREAD.has(name)) return;
      let around = FURNITURE.has(name) ? { ...outer, role: "furniture" as const } : outer;
      if (name.startsWith("draw:")) around = { host: () => outer.paragraph ?? firstParagraph, ...around };
      if (name === "text:p" || name === "text:h") {
        const { role, host } = around;
        const paragraph = toParagraph<SpanText>(element, readContent(element, styles), styles);
        if (paragraph) {
          const block = { text: paragraph.text, codes: paragraph.codes.map(publicCode), role };
          passages.push({ block, part, paragraph, host });
        }
        if (!host) firstParagraph ??= element;
        around = { ...around, paragraph: element };
      }
      for (const child of childrenOf(element)) read(child, around);
    };
    read(part.root, { role: "body" });
  }
  return passages;
}
