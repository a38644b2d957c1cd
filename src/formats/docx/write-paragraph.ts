import type { Edit, Mark } from "../../model/document.ts";
import { type Anchor, markEdges } from "../editing/edits.ts";
import type { Format, Paragraph } from "../editing/paragraph.ts";
import { lowerDigits, RAISED_NUMBER } from "../editing/raised-digits.ts";
import { narrowFields, toWriteSteps } from "../editing/steps.ts";
import { escapeXml } from "../xml/write.ts";
import type { Changes, WordPackage } from "./package.ts";
import type { RunText } from "./read-paragraph.ts";
import { withProperties } from "./styles.ts";
import { endTag, find, type Markup, runContent, startTagWithPrefix, writePart } from "./xml.ts";

/** The children of an edited paragraph. `comment` is called once for each mark, with the marked text. */
export function writeParagraph(
  paragraph: Paragraph<RunText>,
  edits: readonly Edit[],
  language: string,
  comment: (mark: Mark, marked: string) => CommentAnchor,
): Markup {
  const output: Markup[] = [[find(paragraph.element, "pPr") ?? ""]];
  let formats: { id: string; format: Format<RunText> }[] = [];
  let openMarks = 0;
  let depth = 0;
  let afterBreak = false;
  // A comment's reference waits until it is outside all fields and controls, which would lose or refuse it.
  const references: string[] = [];
  for (const step of narrowFields(
    toWriteSteps(paragraph, edits, (edit) => markEdges(edit, comment)),
    paragraph.text,
    paragraph.codes,
  )) {
    if (step.kind === "kept") {
      const { source, properties } = step.run;
      if (typeof source !== "string") output.push(source);
      else output.push(run([properties ?? ""], source.slice(step.offset, step.offset + step.text.length)));
    } else if (step.kind === "new") {
      // The space that follows a page break in a block's text is not in the file.
      const text = afterBreak ? step.text.replace(/^ /, "") : step.text;
      output.push(newRuns(text, formats.at(-1)?.format ?? paragraph.usual, language, openMarks > 0));
    } else if (step.kind === "point") {
      const { opens, anchor } = step.point;
      openMarks += opens ? 1 : -1;
      output.push([opens ? anchor.start : anchor.end]);
      if (!opens) references.push(anchor.reference);
    } else {
      const { id, kind, native } = step.code;
      if (Array.isArray(native)) {
        output.push(native);
        depth += { open: 1, close: -1, standalone: 0 }[kind];
      } else if (kind === "open") formats.push({ id, format: native });
      else formats = formats.filter((open) => open.id !== id);
    }
    afterBreak = step.kind === "code" && step.code.type === "break";
    if (depth === 0) output.push(references.splice(0));
  }
  return output.flat();
}

function newRuns(text: string, { properties }: Format<RunText>, language: string, marked: boolean): Markup {
  const changes = {
    lang: `<w:lang w:val="${escapeXml(language)}"/>`,
    noProof: "",
    ...(marked && { highlight: '<w:highlight w:val="yellow"/>' }),
  };
  const raised = { ...changes, position: "", vertAlign: '<w:vertAlign w:val="superscript"/>' };
  return text.split(RAISED_NUMBER).flatMap((part, index) => {
    if (index % 2) return run(withProperties(properties, raised), lowerDigits(part));
    return part ? run(withProperties(properties, changes), part) : [];
  });
}

function run(properties: Markup, text: string): Markup {
  return ["<w:r>", ...properties, runContent(text), "</w:r>"];
}

export interface CommentAnchor extends Anchor {
  readonly reference: string;
}

export const NO_ANCHOR: CommentAnchor = { start: "", end: "", reference: "" };

/** The comments that one draft adds. They have no date, so that the same input gives the same bytes. */
export class NewComments {
  readonly #written: string[] = [];

  add(id: number, message: string): CommentAnchor {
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
