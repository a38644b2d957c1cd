import { runContent } from "./characters.ts";
import type { Changes, WordPackage } from "./package.ts";
import { endTag, startTagWithPrefix, writePart } from "./xml.ts";

/** The markup that ties a comment to a stretch of text. */
export interface Anchor {
  readonly start: string;
  readonly end: string;
  readonly reference: string;
}

export const NO_ANCHOR: Anchor = { start: "", end: "", reference: "" };

/** The comments that one draft adds. They have no date, so that the same input gives the same bytes. */
export class NewComments {
  readonly #written: string[] = [];

  add(id: number, message: string): Anchor {
    const paragraph = `<w:p><w:r><w:annotationRef/></w:r><w:r>${runContent(message)}</w:r></w:p>`;
    this.#written.push(`<w:comment w:id="${id}" w:author="Precedent" w:initials="P">${paragraph}</w:comment>`);
    return {
      start: `<w:commentRangeStart w:id="${id}"/>`,
      end: `<w:commentRangeEnd w:id="${id}"/>`,
      reference: `<w:r><w:commentReference w:id="${id}"/></w:r>`,
    };
  }

  changesTo(zip: WordPackage): Changes {
    if (this.#written.length === 0) return new Map();
    const [part] = zip.related("comments");
    if (part) {
      const { name, root } = part;
      return new Map([
        [name, writePart([startTagWithPrefix(root), ...root.childNodes, ...this.#written, endTag(root)])],
      ]);
    }
    const opening = `<w:comments xmlns:w="${zip.main.root.namespaceURI}">`;
    return zip.add("comments", writePart([opening, ...this.#written, "</w:comments>"]));
  }
}
