import type { Edit, Mark } from "../../model/document.ts";
import type { Span } from "../../model/segment.ts";
import { marksOf } from "../editing/edits.ts";
import { lowerDigits, RAISED_NUMBER } from "../editing/raised-digits.ts";
import { toWriteSteps } from "../editing/steps.ts";
import { editedText } from "../text/index.ts";
import { xmlCharacters } from "../xml/write.ts";
import type { HtmlTextUnit } from "./read.ts";

const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
// A mark with no text would not show.
const POINT_STYLE = "padding:0 .25em";

const escapeText = (text: string): string => xmlCharacters(text).replace(/[&<>]/g, (one) => ESCAPES[one]!);

export const writeAttribute = (name: string, value: string): string =>
  `${name}="${escapeText(value).replaceAll('"', ESCAPES['"']!)}"`;

/** What takes the place of an edited text unit. `copy` gives a span of the file. */
export function writeTextUnit(textUnit: HtmlTextUnit, edits: readonly Edit[], copy: (span: Span) => string): string {
  if (textUnit.attribute) return writeAttribute(textUnit.attribute, editedText(textUnit.text, edits));
  if (textUnit.isTextOnly && textUnit.codes.length === 0) return escapeText(editedText(textUnit.text, edits));

  const edgesOf = (edit: Edit): { at: number; mark: Mark }[] =>
    marksOf(edit).flatMap((mark) => [...new Set([mark.start, mark.end])].map((at) => ({ at, mark })));
  const openMarks = new Set<Mark>();
  let raisedDepth = 0;
  let output = "";
  function written(text: string): string {
    const escaped = escapeText(text.replace(/\r\n?|\v/g, "\n"));
    const lines = textUnit.isPreformatted ? escaped : escaped.replaceAll("\n", "<br/>");
    return raisedDepth > 0 ? lowerDigits(lines) : lines;
  }

  for (const step of toWriteSteps(textUnit, edits, edgesOf)) {
    if (step.kind === "kept") {
      const { source, text } = step.run;
      output += source && text === step.text ? copy(source) : written(step.text);
    } else if (step.kind === "new") {
      const parts = written(step.text).split(RAISED_NUMBER);
      const markup = parts.map((part, index) => (index % 2 ? `<sup>${lowerDigits(part)}</sup>` : part)).join("");
      // Each stretch of text has a mark of its own, so that none crosses another element.
      const title = [...openMarks].map(({ message }) => message).join("\n");
      output += openMarks.size > 0 ? `<mark ${writeAttribute("title", title)}>${markup}</mark>` : markup;
    } else if (step.kind === "point") {
      const { mark } = step.point;
      if (mark.start === mark.end)
        output += `<mark ${writeAttribute("title", mark.message)} style="${POINT_STYLE}"></mark>`;
      else if (!openMarks.delete(mark)) openMarks.add(mark);
    } else {
      const { kind, type, source } = step.code;
      output += copy(source);
      if (type === "superscript") raisedDepth += { open: 1, close: -1, standalone: 0 }[kind];
    }
  }
  return output;
}
