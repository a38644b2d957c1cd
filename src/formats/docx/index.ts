// Word documents (ECMA-376), translated in place. The entry point is `readDocx`, in this file.
//
// Reading: package.ts finds the parts, stories.ts finds their paragraphs, and read-paragraph.ts reads one paragraph's
// runs and fields, with styles.ts. Writing: `renderDocx` here, with write-paragraph.ts. new-document.ts makes a plain
// document for formats that cannot be written, and xml.ts has Word's namespaces.

import type { Element } from "@xmldom/xmldom";
import type { Document, Edit, Mark } from "../../model/document.ts";
import { editsByBlock } from "../editing/edits.ts";
import type { Part } from "../xml/dom.ts";
import { WordPackage } from "./package.ts";
import { readStories, type Stories } from "./stories.ts";
import { type CommentAnchor, NewComments, NO_ANCHOR, writeParagraph } from "./write-paragraph.ts";
import {
  attribute,
  childrenOf,
  endTag,
  find,
  type Markup,
  startTag,
  startTagWithPrefix,
  wordName,
  writePart,
} from "./xml.ts";

export function readDocx(bytes: Uint8Array, file: string): Document {
  const zip = new WordPackage(bytes, file);
  const stories = readStories(zip, file);
  const blocks = stories.paragraphs.map(({ block }) => block);
  return {
    blocks,
    draftExtensions: [".docx"],
    render: (edits, language) => renderDocx(zip, stories, editsByBlock(blocks, edits), language),
  };
}

/** The bytes of a draft. Only parts with an edit or a new comment are written anew. */
function renderDocx(
  zip: WordPackage,
  { parts, paragraphs, firstParagraph }: Stories,
  edits: ReadonlyMap<number, readonly Edit[]>,
  language: string,
): Uint8Array {
  const newId = idsUnusedIn([...parts, ...zip.related("comments")]);
  const comments = new NewComments();
  const rewritten = new Map<Element, Markup>();
  /** The markup to append to each paragraph that carries comments for a place where Word allows none. */
  const redirectedComments = new Map<Element, string>();
  const unbound = new Set<Element>();
  const touched = new Set<Part>();

  for (const [index, group] of edits) {
    const { part, copies, commentRedirect } = paragraphs[index]!;
    const comment = ({ message }: Mark, marked: string): CommentAnchor => {
      if (!commentRedirect) return comments.add(newId(), message);
      const host = commentRedirect.host ?? firstParagraph;
      if (host) {
        const { start, end, reference } = comments.add(
          newId(),
          `${commentRedirect.place}${marked && `, “${marked}”`}: ${message}`,
        );
        redirectedComments.set(host, (redirectedComments.get(host) ?? "") + start + end + reference);
        if (host === firstParagraph) touched.add(zip.main);
      }
      return NO_ANCHOR;
    };
    for (const [number, copy] of copies.entries()) {
      rewritten.set(copy.element, writeParagraph(copy, group, language, number === 0 ? comment : () => NO_ANCHOR));
      for (const binding of dataBindings(copy.element)) unbound.add(binding);
    }
    touched.add(part);
  }

  const writtenRevisions = new Set<Element>();
  function substitute(element: Element): Markup | undefined {
    if (unbound.has(element)) return [];
    if (rewritten.has(element) || redirectedComments.has(element)) {
      const children = rewritten.get(element) ?? element.childNodes;
      return [startTagWithPrefix(element), ...children, redirectedComments.get(element) ?? "", endTag(element)];
    }
    if (wordName(element) !== "rPrChange") return undefined;
    // A run with a tracked format may be split, and each of its parts needs an id of its own.
    const changes = writtenRevisions.has(element) ? { [`${element.prefix ?? "w"}:id`]: String(newId()) } : {};
    writtenRevisions.add(element);
    return [startTag(element, changes), ...element.childNodes, endTag(element)];
  }

  const changes = comments.changesTo(zip);
  for (const { name, root } of touched) changes.set(name, writePart([root], substitute));
  return zip.zip(changes);
}

/** Comments, bookmarks and tracked changes share one range of ids. */
function idsUnusedIn(parts: readonly Part[]): () => number {
  const used = new Set<number>();
  function collect(element: Element): void {
    used.add(Number(attribute(element, "id")));
    childrenOf(element).forEach(collect);
  }
  for (const { root } of parts) collect(root);
  let next = 0;
  return () => {
    while (used.has(next)) next++;
    return next++;
  };
}

/** On opening a file, Word fills a bound content control from its data again, which would undo the translation. */
function dataBindings(paragraph: Element): Element[] {
  const bindings = Array.from(paragraph.getElementsByTagNameNS("*", "dataBinding"));
  for (let above = paragraph.parentElement; above; above = above.parentElement) {
    const properties = wordName(above) === "sdt" ? find(above, "sdtPr") : undefined;
    bindings.push(...childrenOf(properties).filter(({ localName }) => localName === "dataBinding"));
  }
  return bindings;
}
