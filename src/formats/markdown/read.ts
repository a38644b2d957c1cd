import type { Heading, Nodes, Paragraph, PhrasingContent, TableCell } from "mdast";
import type { Span } from "../../model/segment.ts";
import type { NativeCode } from "../editing/edits.ts";
import { raiseDigits } from "../editing/raised-digits.ts";

export interface MarkdownCode extends NativeCode {
  readonly markup: string;
}

export interface MarkdownRun {
  readonly text: string;
  /** For a line break that shows, its markup. */
  readonly hardBreak?: string;
  /** A number that the file raises with `<sup>`. */
  readonly isRaised?: boolean;
}

/** The inline content of a paragraph, heading or cell. Its span is in the file's text. */
export interface MarkdownTextUnit extends Span {
  readonly type: (Paragraph | Heading | TableCell)["type"];
  readonly text: string;
  readonly runs: readonly MarkdownRun[];
  readonly codes: readonly MarkdownCode[];
}

const TYPES: Readonly<Record<string, string>> = {
  strong: "bold",
  emphasis: "italic",
  delete: "strike",
  linkReference: "link",
  imageReference: "image",
  inlineCode: "code",
  footnoteReference: "footnote",
};

export const SUP_TAG = /^<\/?sup[\s>]/i;

const startOf = (node: Nodes): number => node.position!.start.offset!;
const endOf = (node: Nodes): number => node.position!.end.offset!;

export function textUnitsIn(node: Nodes, source: string): MarkdownTextUnit[] {
  if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell") {
    const textUnit = node.children.length > 0 ? readTextUnit(node, source) : undefined;
    return textUnit?.text.trim() ? [textUnit] : [];
  }
  return "children" in node ? node.children.flatMap((child) => textUnitsIn(child, source)) : [];
}

function readTextUnit({ type, children }: Paragraph | Heading | TableCell, source: string): MarkdownTextUnit {
  const runs: MarkdownRun[] = [];
  const codes: MarkdownCode[] = [];
  let text = "";
  let lastId = 0;
  let isRaised = false;

  function addText(run: MarkdownRun): void {
    runs.push(run);
    text += run.text;
  }

  function read(node: PhrasingContent): void {
    const whole = source.slice(startOf(node), endOf(node));
    if (node.type === "html" && SUP_TAG.test(whole)) isRaised = !whole.startsWith("</");
    if (node.type === "text")
      addText({ text: (isRaised ? raiseDigits(node.value) : node.value).replace(/\r\n?/g, "\n") });
    else if (node.type === "break") addText({ text: "\n", hardBreak: whole.replace(/[\r\n].*/s, "\n") });
    else if (node.type === "html" && /^<br ?\/?>$/i.test(whole)) addText({ text: "\n", hardBreak: whole });
    else {
      const code = { id: String(++lastId), type: TYPES[node.type] ?? node.type };
      // The text of `<https://…>` is its address, and cannot change without it.
      if (!("children" in node) || node.children.length === 0 || whole.startsWith("<")) {
        codes.push({ ...code, kind: "standalone", at: text.length, moveConstraint: "free", markup: whole });
        return;
      }
      const opening = source.slice(startOf(node), startOf(node.children[0]!));
      // `[text]` finds its address by its text, so a translated one has to name the label.
      const closing =
        node.type === "linkReference" && node.referenceType !== "full"
          ? `]${whole.replace(/\[\]$/, "")}`
          : source.slice(endOf(node.children.at(-1)!), endOf(node));
      codes.push({ ...code, kind: "open", at: text.length, moveConstraint: "nested", markup: opening });
      readAll(node.children);
      codes.push({ ...code, kind: "close", at: text.length, moveConstraint: "nested", markup: closing });
    }
  }

  /** A raised number says all in its characters, and needs no codes. */
  function readAll(nodes: readonly PhrasingContent[]): void {
    for (let index = 0; index < nodes.length; index++) {
      const values = nodes
        .slice(index, index + 3)
        .map((node) => (node.type === "html" || node.type === "text" ? node.value : " "));
      const digits = nodes[index]!.type === "html" && /^<sup>(\d+)<\/sup>$/i.exec(values.join(""))?.[1];
      if (digits) {
        addText({ text: raiseDigits(digits), isRaised: true });
        index += 2;
      } else read(nodes[index]!);
    }
  }

  readAll(children);
  return { type, start: startOf(children[0]!), end: endOf(children.at(-1)!), text, runs, codes };
}
