// Finds the paragraphs of each story, which is Word's term for a separate flow of text: the body, a note, a header, a
// footer or a text box.
import type { Element } from "@xmldom/xmldom";
import { message, verbatim } from "../../messages/index.ts";
import type { Block } from "../../model/document.ts";
import { fileError } from "../../model/problem.ts";
import { publicCode } from "../editing/edits.ts";
import { type Paragraph, toParagraph } from "../editing/paragraph.ts";
import type { Part } from "../xml/dom.ts";
import type { WordPackage } from "./package.ts";
import { OpenFields, type RunText, readParagraphContent } from "./read-paragraph.ts";
import { formatKey, formatType, Styles, showsOnSpaces } from "./styles.ts";
import { attribute, childrenOf, find, wordName } from "./xml.ts";

const FORMAT_RULES = { key: formatKey, type: formatType, showsOnSpaces };

/** A block, and where the file has it. */
export interface DocxParagraph {
  readonly block: Block;
  readonly part: Part;
  /** More than one where a text box is stored both for new and for old versions of Word. */
  readonly copies: Paragraph<RunText>[];
  /**
   * Set where Word allows no comment, as in a header. Comments then go to the paragraph `host`, or to the body's first,
   * and start with the name of the `place`.
   */
  readonly commentRedirect?: { readonly place: string; readonly host: Element | undefined };
}

export interface Stories {
  readonly parts: readonly Part[];
  readonly paragraphs: readonly DocxParagraph[];
  /** The first paragraph of the body that can carry a comment. */
  readonly firstParagraph: Element | undefined;
}

interface StoryContext extends Pick<DocxParagraph, "part" | "commentRedirect"> {
  readonly role: Block["role"];
  readonly fields: OpenFields;
  readonly paragraph?: Element;
}

/** All of a document's text: the body with its tables and text boxes, then notes, headers and footers. */
export function readStories(zip: WordPackage, file: string): Stories {
  const styles = new Styles(zip.related("styles")[0]?.root);
  let firstParagraph: Element | undefined;

  function readStory(element: Element, around: Omit<StoryContext, "fields">): DocxParagraph[] {
    const fields = new OpenFields();
    const paragraphs = readChildren(element, { ...around, fields });
    if (fields.inInstruction) {
      const reason = message("docx.open-field");
      throw fileError(file, reason, verbatim(around.part.name));
    }
    return paragraphs;
  }

  function readChildren(element: Element, around: StoryContext): DocxParagraph[] {
    return childrenOf(element).flatMap((child) => read(child, around));
  }

  function read(element: Element, around: StoryContext): DocxParagraph[] {
    switch (wordName(element)) {
      case "p":
        return readParagraph(element, around);
      case "txbxContent":
        return readStory(element, { commentRedirect: { place: "Text box", host: around.paragraph }, ...around });
      case "sdt":
        return readChildren(element, insideControl(element, around));
      case "del":
      case "moveFrom":
      case "pPr":
      case "rPr":
        return [];
      default:
        return element.localName === "AlternateContent"
          ? mergeCopies(childrenOf(element).map((branch) => readChildren(branch, around)))
          : readChildren(element, around);
    }
  }

  function readParagraph(element: Element, around: StoryContext): DocxParagraph[] {
    const { part, commentRedirect, fields } = around;
    if (part === zip.main && !commentRedirect) firstParagraph ??= element;
    const paragraph = toParagraph<RunText>(element, readParagraphContent(element, styles, fields), FORMAT_RULES);
    const inTextBoxes = readChildren(element, { ...around, paragraph: element });
    if (!paragraph) return inTextBoxes;
    const listsContents =
      paragraph.runs.some((run) => run.inTableOfContents) ||
      styles.isTableOfContents(attribute(find(element, "pPr", "pStyle")));
    const role = listsContents ? "furniture" : around.role;
    const block = { text: paragraph.text, codes: paragraph.codes.map(publicCode), role };
    return [{ block, part, copies: [paragraph], commentRedirect }, ...inTextBoxes];
  }

  const margins = (kind: string, place: string): Omit<StoryContext, "fields">[] =>
    zip.related(kind).map((part) => ({ part, role: "furniture", commentRedirect: { place, host: undefined } }));
  const stories = [
    ...[zip.main, ...zip.related("footnotes"), ...zip.related("endnotes")].map((part) => ({
      part,
      role: "body" as const,
    })),
    ...margins("header", "Header"),
    ...margins("footer", "Footer"),
  ];
  const paragraphs = stories.flatMap((story) => readStory(story.part.root, story));
  return { parts: stories.map(({ part }) => part), paragraphs, firstParagraph };
}

function insideControl(control: Element, around: StoryContext): StoryContext {
  const properties = find(control, "sdtPr");
  if (attribute(find(properties, "docPartObj", "docPartGallery")) === "Table of Contents") {
    return { ...around, role: "furniture" };
  }
  if (!find(properties, "text")) return around;
  return { commentRedirect: { place: "Content control", host: around.paragraph }, ...around };
}

/**
 * Merges the branches of `AlternateContent`. A paragraph that is the same in several is translated once, for them all.
 */
function mergeCopies([chosen = [], ...others]: readonly DocxParagraph[][]): DocxParagraph[] {
  const different = others.flatMap((branch) =>
    branch.filter(({ block, copies }, index) => {
      const twin = chosen[index];
      if (JSON.stringify(twin?.block) !== JSON.stringify(block)) return true;
      twin?.copies.push(...copies);
      return false;
    }),
  );
  return [...chosen, ...different];
}
