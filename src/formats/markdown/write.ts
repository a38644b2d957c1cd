import type { Edit } from "../../model/document.ts";
import { lowerDigits, RAISED_NUMBER } from "../editing/raised-digits.ts";
import { toWriteSteps } from "../editing/steps.ts";
import { bracketsOf } from "../text/index.ts";
import { parseMarkdown } from "./parse.ts";
import { type MarkdownCode, type MarkdownRun, type MarkdownTextUnit, SUP_TAG, textUnitsIn } from "./read.ts";

const HTML_TAGS: Readonly<Record<string, string>> = { bold: "strong", italic: "em", strike: "del" };

/** Text to be escaped, finished markup, or a code. */
type Item = { text: string } | { markup: string } | MarkdownCode;

/** The lines of an edited text unit. */
export function writeTextUnit(textUnit: MarkdownTextUnit, edits: readonly Edit[]): string[] {
  const items = itemsOf(textUnit, edits);
  const native = linesOf(items, textUnit);
  const html = linesOf(items.map(asHtml), textUnit);
  // Asterisks are emphasis only beside the right neighbours; where new text takes those away, tags still work.
  return native.join() === html.join() || shownText(native) === shownText(html) ? native : html;
}

function itemsOf(textUnit: MarkdownTextUnit, edits: readonly Edit[]): Item[] {
  const items: Item[] = [];
  const addText = (text: string, hardBreak: string | undefined): void => {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) items.push({ markup: textUnit.type === "paragraph" ? (hardBreak ?? "\n") : "<br>" });
      const last = items.at(-1);
      if (last && "text" in last) last.text += line;
      else if (line) items.push({ text: line });
    }
  };
  let isInSup = false;
  /** Text takes its line breaks and raised numbers in the way of the runs that it stands for. */
  const addLike = (text: string, runs: readonly MarkdownRun[]): void => {
    const hardBreak = runs.find((run) => run.hardBreak)?.hardBreak;
    if (isInSup) addText(lowerDigits(text), hardBreak);
    else if (!runs.some((run) => run.isRaised)) addText(text, hardBreak);
    else {
      for (const [index, part] of text.split(RAISED_NUMBER).entries()) {
        if (index % 2) items.push({ markup: `<sup>${lowerDigits(part)}</sup>` });
        else addText(part, hardBreak);
      }
    }
  };
  for (const step of toWriteSteps(textUnit, edits, bracketsOf)) {
    if (step.kind === "code") {
      items.push(step.code);
      if (SUP_TAG.test(step.code.markup)) isInSup = !step.code.markup.startsWith("</");
    } else if (step.kind === "point") addText(step.point.text, undefined);
    else addLike(step.text, step.kind === "kept" ? [step.run] : step.replaced);
  }
  return items;
}

function asHtml(item: Item): Item {
  const tag = "kind" in item && HTML_TAGS[item.type ?? ""];
  return tag ? { markup: item.kind === "open" ? `<${tag}>` : `</${tag}>` } : item;
}

function linesOf(items: readonly Item[], { type }: MarkdownTextUnit): string[] {
  const markupAt = (index: number): string => {
    const item = items[index];
    return item && "markup" in item ? item.markup : "";
  };
  const written = items.map((item, index) => {
    // Two code spans that touch would read as one.
    if ("markup" in item)
      return (item.markup[0] === "`" && markupAt(index - 1).endsWith("`") ? "<!---->" : "") + item.markup;
    let text = escapeInline(item.text);
    if (markupAt(index - 1).endsWith("]")) text = text.replace(/^[(:]/, "\\$&");
    if (markupAt(index + 1).startsWith("[")) text = text.replace(/!$/, "\\!");
    return type === "heading" ? text.replaceAll("#", "\\#") : text;
  });
  // A line end inside a code's own markup is followed by its own indentation, which must not be escaped.
  const lines = [""];
  for (const part of written) {
    if (part.endsWith("\n")) lines.push(`${lines.pop()}${part.slice(0, -1)}`, "");
    else lines[lines.length - 1] += part;
  }
  return lines.filter((line) => line.trim() !== "").map(escapeLineStart);
}

function shownText(lines: readonly string[]): string {
  // The letter keeps a tag at the start from being read as a block of HTML.
  const source = `x ${lines.join("\n")}`;
  return textUnitsIn(parseMarkdown(source), source)
    .map(({ text }) => text)
    .join("\n");
}

// An underscore between letters or digits is no emphasis, and an escape would break it in a web address.
const INLINE_SYNTAX = /[\\`*[\]<~|]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const BLOCK_SYNTAX = /^[#>+=:-]|(?<=^\d{1,9})[.)](?=\s|$)/;

function escapeInline(text: string): string {
  return text.replace(INLINE_SYNTAX, "\\$&");
}

/** Keeps a line from starting a heading, list, quotation, table or code block. */
function escapeLineStart(line: string): string {
  return line.replace(/^[ \t]+/, "").replace(BLOCK_SYNTAX, "\\$&");
}
