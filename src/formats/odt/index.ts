// OpenDocument text, translated in place. `read.ts` finds the paragraphs and their content, with `styles.ts`. This file
// and `write-paragraph.ts` write the draft, and `xml.ts` knows the namespaces.

import type { Element } from "@xmldom/xmldom";
import { unzip, zipEntries } from "../../io/zip.ts";
import { message } from "../../messages/index.ts";
import type { Document, Edit, Mark } from "../../model/document.ts";
import { fileError } from "../../model/problem.ts";
import { type Anchor, editsByBlock } from "../editing/edits.ts";
import { childrenOf, endTag, type Markup, type Part, parsePart, startTag, writePart } from "../xml/dom.ts";
import { type OdtTextUnit, readTextUnits } from "./read.ts";
import { NewStyles, writeParagraph } from "./write-paragraph.ts";
import { attribute, NAMESPACES, nameOf, spanContent } from "./xml.ts";

const TEXT_TYPE = "application/vnd.oasis.opendocument.text";

export function readOdt(bytes: Uint8Array, file: string): Document {
  const { mimetype = Buffer.from(TEXT_TYPE), ...entries } = unzip(bytes, file);
  if (Buffer.from(entries["META-INF/manifest.xml"] ?? []).includes(":encryption-data")) {
    throw fileError(file, message("file.password"));
  }
  const [content, styles] = ["content.xml", "styles.xml"].map(
    (name): Part | undefined => entries[name] && { name, root: parsePart(entries[name], file, name) },
  );
  if (content?.root.namespaceURI !== NAMESPACES.office || !Buffer.from(mimetype).includes(TEXT_TYPE)) {
    throw fileError(file, message("odt.no-document"));
  }
  const textUnits = readTextUnits(content, styles);
  const blocks = textUnits.map(({ block }) => block);
  return {
    blocks,
    draftExtensions: [".odt"],
    render(edits, language) {
      const changes = renderParts(textUnits, editsByBlock(blocks, edits), language);
      // The type must come first, and uncompressed.
      return zipEntries({ mimetype: [mimetype, { level: 0 }], ...entries, ...changes });
    },
  };
}

// New markup is written with the usual prefixes, which a file need not have declared.
const DECLARATIONS = Object.fromEntries(Object.entries(NAMESPACES).map(([prefix, uri]) => [`xmlns:${prefix}`, uri]));
const AFTER_STYLES = new Set(["office:body", "office:master-styles"]);

/** The new bytes of each part that has an edit, by name. */
function renderParts(
  textUnits: readonly OdtTextUnit[],
  edits: ReadonlyMap<number, readonly Edit[]>,
  language: string,
): Record<string, Uint8Array> {
  const parts = new Set(textUnits.map(({ part }) => part));
  const newName = namesUnusedIn(parts);
  const changes: Record<string, Uint8Array> = {};
  for (const part of parts) {
    const styles = new NewStyles(language);
    const rewritten = new Map<Element, Markup>();
    const hosted = new Map<Element | undefined, string>();
    for (const [index, group] of edits) {
      const { part: holder, paragraph, host } = textUnits[index]!;
      const comment = ({ message }: Mark, marked: string): Anchor => {
        const anchor = annotation(newName(), host ? `Text box${marked && `, “${marked}”`}: ${message}` : message);
        if (!host) return anchor;
        hosted.set(host(), (hosted.get(host()) ?? "") + anchor.start + anchor.end);
        return { start: "", end: "" };
      };
      if (holder === part) rewritten.set(paragraph.element, writeParagraph(paragraph, group, styles, comment));
    }
    if (rewritten.size === 0) continue;
    changes[part.name] = writePart(withStyles(part.root, styles), (element) => {
      if (!rewritten.has(element) && !hosted.has(element)) return undefined;
      const children = rewritten.get(element) ?? element.childNodes;
      return [startTag(element), ...children, hosted.get(element) ?? "", endTag(element)];
    });
  }
  return changes;
}

function annotation(name: string, message: string): Anchor {
  const paragraphs = message.split("\n").map((line) => `<text:p>${spanContent(line)}</text:p>`);
  return {
    start: `<office:annotation office:name="${name}"><dc:creator>Precedent</dc:creator>${paragraphs.join("")}</office:annotation>`,
    end: `<office:annotation-end office:name="${name}"/>`,
  };
}

function namesUnusedIn(parts: Iterable<Part>): () => string {
  const annotations = [...parts].flatMap(({ root }) => [
    ...root.getElementsByTagNameNS(NAMESPACES.office, "annotation"),
  ]);
  const used = new Set(annotations.map((one) => attribute(one, "office", "name")));
  let number = 0;
  return () => {
    do number++;
    while (used.has(`Precedent_${number}`));
    return `Precedent_${number}`;
  };
}

function withStyles(root: Element, styles: NewStyles): Markup {
  const children = childrenOf(root);
  const list = children.find((child) => nameOf(child) === "office:automatic-styles");
  const merged = [
    list ? startTag(list) : "<office:automatic-styles>",
    ...childrenOf(list),
    ...styles.missingFrom(list),
    list ? endTag(list) : "</office:automatic-styles>",
  ];
  const others = children.filter((child) => child !== list);
  const at = others.findIndex((child) => AFTER_STYLES.has(nameOf(child)));
  return [startTag(root, DECLARATIONS), ...others.slice(0, at), ...merged, ...others.slice(at), endTag(root)];
}
